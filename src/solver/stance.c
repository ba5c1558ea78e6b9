#include "solver/stance.h"

#include "sim/moves/great.h"
#include "sim/moves/rotors.h"

/* Charge goes down a step on entering every so many columns, or for a lifter rows. Like the rest of
 * the guess, these suit the usual tuning. */
enum { CHARGE_COLUMNS = 5, LIFTER_CELLS = 2, SPENT_WINGS = 2 };
/* Dives and swoops sink a row in this many columns. */
enum { SWOOP_COLUMNS = 8 };
/* Ticks for a cell, on top of running's. */
enum { TO_SWOOP = -2, TO_DART = FASTEST_FLYING, TO_LIFT = 6 };
/* The great rotor goes no faster than the view scrolls, which is usually slower than a run. */
enum { TO_DRIFT = 10 };
/* Where it flies freely, up and down are no faster than across. */
enum { TO_CLIMB_OR_SINK = 4 };

int32_t wings_count(const TerrainGrid *grid)
{
    if (grid->offers_great)
        return 1 + GREAT_WINGS;
    return 1 + (grid->moves & MOVES_ROTORS ? FULL_LIFTER : grid->moves ? FULL_GLIDER : SOME_WINGS);
}

int32_t wings_full(RotorKind kind)
{
    return kind == ROTOR_DART ? FULL_DART : kind == ROTOR_LIFTER ? FULL_LIFTER : FULL_GLIDER;
}

RotorKind wings_kind(int32_t wings)
{
    if (wings <= FULL_GLIDER)
        return wings == NO_WINGS ? NO_ROTOR : ROTOR_GLIDER;
    if (wings == GREAT_WINGS)
        return ROTOR_GREAT;
    return wings <= FULL_DART ? ROTOR_DART : ROTOR_LIFTER;
}

static int32_t wings_after(int32_t wings)
{
    if (wings == GREAT_WINGS)
        return wings;
    return wings == FULL_GLIDER + 1 || wings == FULL_DART + 1 ? SPENT_WINGS : wings - 1;
}

int32_t wings_before(const TerrainGrid *grid, int32_t wings, int32_t before[WINGS_BEFORE_LIMIT])
{
    int32_t count = 0;

    before[count++] = wings;
    if (grid->moves && wings + 1 < wings_count(grid) && wings_after(wings + 1) == wings)
        before[count++] = wings + 1;
    if ((grid->moves & MOVES_ROTORS) && wings == SPENT_WINGS) {
        before[count++] = FULL_GLIDER + 1;
        before[count++] = FULL_DART + 1;
    }
    return count;
}

/* How far the robot is from entering the next column that is a multiple of `period`. */
static Fixed way_to_next(const Robot *robot, int32_t period)
{
    const Fixed x = robot->facing > 0 ? robot->body.x : CELL - 1 - robot->body.x;

    return period * CELL - (x % (period * CELL) + period * CELL) % (period * CELL);
}

int32_t wings_of(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const int32_t charge = robot->rotor > 0 ? robot->rotor : world->thrown.charge;
    const RotorKind kind = (RotorKind)(robot->rotor > 0 ? robot->rotor_kind : world->thrown.kind);
    const int32_t empty = kind == ROTOR_GLIDER ? NO_WINGS : wings_full((RotorKind)(kind - 1));
    const int32_t steps = 16 * (wings_full(kind) - empty);
    const int32_t left = steps * charge / int_max(rotor_full_charge(level, kind), 1);

    if (charge == 0)
        return NO_WINGS;
    if (robot_is_on_great(robot))
        return 16 * (level->moves & MOVES_ROTORS ? GREAT_WINGS : FULL_GLIDER);

    /* Just before a column that takes a step of charge, that step is as good as flown. */
    const int32_t flown =
        kind == ROTOR_LIFTER || robot->body.grounded
            ? 0
            : 16 - 16 * way_to_next(robot, CHARGE_COLUMNS) / (CHARGE_COLUMNS * CELL);
    return 16 * empty + int_clamp(left + flown, kind == ROTOR_GLIDER ? 1 : 16, steps);
}

static bool can_swoop(const TerrainGrid *grid)
{
    return (grid->moves & MOVES_FLIGHT) && !(grid->bans & BAN_DIVE);
}

static int32_t sink_columns(const TerrainGrid *grid)
{
    return can_swoop(grid) ? SWOOP_COLUMNS : GLIDE_COLUMNS;
}

Fixed stance_glide_height(const TerrainGrid *grid, const Robot *robot)
{
    return way_to_next(robot, sink_columns(grid)) / sink_columns(grid);
}

static void use_charge(Stance *stance, int32_t place, int32_t period)
{
    if (place % period == 0)
        stance->wings = wings_after(stance->wings);
}

/* For a stance that has just moved through the air, with nothing to push off. */
static int32_t fly(const TerrainGrid *grid, Stance *stance, Direction way)
{
    const RotorKind held = wings_kind(stance->wings);
    const bool is_thin = terrain_grid_cell(grid, stance->column, stance->row).is_thin;
    const bool is_useless =
        (grid->bans && bans_forbid_flying(grid->bans, held)) || (held != ROTOR_DART && is_thin);
    const RotorKind kind = is_useless ? NO_ROTOR : held;

    if (kind == ROTOR_LIFTER && way.dy <= 0) {
        use_charge(stance, way.dy < 0 ? stance->row : stance->column, LIFTER_CELLS);
        return TO_LIFT;
    }
    /* Or a dart would cross any gap, by leaving the level in just the columns that take charge. */
    if (kind == ROTOR_DART && is_thin && way.dx != 0 && way.dy != 0)
        use_charge(stance, stance->column, CHARGE_COLUMNS);
    if (way.dy < 0)
        return TO_FLY;
    if (kind == ROTOR_DART && way.dy == 0) {
        use_charge(stance, stance->column, CHARGE_COLUMNS);
        return TO_DART;
    }
    if (kind != ROTOR_GLIDER || way.dx == 0)
        return way.dy == 0 ? TO_HOVER : 0;
    use_charge(stance, stance->column, CHARGE_COLUMNS);
    return (can_swoop(grid) ? TO_SWOOP : 0) +
           (way.dy == 0 && stance->column % sink_columns(grid) == 0 ? TO_HOVER : 0);
}

int32_t stance_step(const TerrainGrid *grid, Stance *stance, Direction way)
{
    const bool has_rotor = stance->wings != NO_WINGS;
    const int32_t foothold = terrain_grid_cell(grid, stance->column, stance->row).rise[has_rotor];
    const int32_t rise = int_max(stance->rise, foothold);

    stance->column += way.dx;
    stance->row += way.dy;
    stance->rise = way.dy > 0 ? 0 : int_max(rise - 1, 0);
    if (grid->is_weightless)
        return TO_DRIFT;
    if (stance->wings == GREAT_WINGS)
        return way.dx == 0 ? TO_CLIMB_OR_SINK : 0;
    if (rise > 0 ||
        (way.dy == 0 &&
         (foothold != NO_FOOTHOLD ||
          terrain_grid_cell(grid, stance->column, stance->row).rise[has_rotor] != NO_FOOTHOLD)))
        return 0;
    return fly(grid, stance, way);
}
