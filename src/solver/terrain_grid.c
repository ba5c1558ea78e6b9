#include "solver/terrain_grid.h"

#include "sim/air/aurora.h"
#include "sim/air/thin_air.h"
#include "sim/collapse.h"
#include "sim/deck.h"
#include "sim/moves/rotors.h"
#include "sim/track.h"
#include "sim/triggers.h"
#include "solver/errands.h"
#include "solver/stance.h"

enum { SKY_ROWS = 6 };

Rect cells_within(Rect area, Box box)
{
    const CellRange cells = cells_of(box);
    const int32_t left = int_clamp(cells.left, area.x, area.x + area.width - 1);
    const int32_t top = int_clamp(cells.top, area.y, area.y + area.height - 1);

    return (Rect){left, top, int_clamp(cells.right, left, area.x + area.width - 1) - left + 1,
                  int_clamp(cells.bottom, top, area.y + area.height - 1) - top + 1};
}

static uint32_t flags_at(const Level *level, int32_t column, int32_t row)
{
    return terrain_info[level_cell(level, column, row)].flags;
}

/* The trigger whose collapse may open a way through this cell, or NULL. A front that the robot sets
 * off from inside it is a chase, which takes only what the robot has passed. */
static const Trigger *opener_of(const Level *level, int32_t column, int32_t row)
{
    const Trigger *trigger = collapse_of(level, column, row);
    const Rect level_cells = {0, 0, level->columns, level->rows};

    if (!trigger || (trigger->figures->collapse_vx == 0 && trigger->figures->collapse_vy == 0) ||
        !trigger_is_touched(trigger))
        return trigger;
    return rect_area(
               rect_overlap(trigger->collapse, cells_within(level_cells, trigger->spawn->area))) > 0
               ? NULL
               : trigger;
}

static bool is_wall(const Level *level, int32_t column, int32_t row)
{
    return (flags_at(level, column, row) & (TERRAIN_BLOCKS | TERRAIN_BREAKS)) == TERRAIN_BLOCKS &&
           !opener_of(level, column, row);
}

static GridCell terrain_cell(const Level *level, int32_t column, int32_t row)
{
    const uint32_t here = flags_at(level, column, row);
    GridCell cell = {.marks = GRID_WALL, .rise = {NO_FOOTHOLD, NO_FOOTHOLD}, .gate = NO_SPAWN};

    if (is_wall(level, column, row))
        return cell;
    cell.marks = (uint8_t)((here & TERRAIN_BREAKS ? GRID_BREAKABLE : 0) |
                           (here & TERRAIN_HURTS ? GRID_HARMFUL : 0) |
                           (here & TERRAIN_KILLS ? GRID_DEADLY : 0) |
                           (is_wall(level, column, row - 1) ? GRID_CRAMPED : 0));
    if ((here & TERRAIN_BLOCKS) && opener_of(level, column, row)) {
        const Spawn *key = opener_of(level, column, row)->spawn->control;

        cell.marks |= GRID_BREAKABLE;
        cell.has_key = key != NULL;
        cell.key = key ? (uint16_t)(key - level->spawns) : NO_SPAWN;
        cell.gate = (uint16_t)(opener_of(level, column, row)->spawn - level->spawns);
        /* Once there is room here, what it stood on has gone too. */
        if (opener_of(level, column, row + 1) == opener_of(level, column, row))
            return cell;
    }
    if ((flags_at(level, column, row + 1) & TERRAIN_CARRIES) || (here & TERRAIN_SLOPES))
        cell.rise[0] = cell.rise[1] = JUMP_ROWS;
    else if (level_cell(level, column, row - 2) == TERRAIN_MAGNET)
        cell.rise[0] = cell.rise[1] = 0;
    return cell;
}

static void apply_aid(GridCell *cell, const Aid *aid, uint16_t gate)
{
    if (cell->marks & GRID_WALL)
        return;
    /* A lift's switch is no gate where there is ground anyway. */
    if (gate != NO_SPAWN && (aid->type == AID_DOOR || cell->rise[0] == NO_FOOTHOLD))
        cell->gate = gate;
    if (aid->type == AID_ROTOR) {
        cell->marks |= GRID_GIVES_ROTOR;
        cell->gives |= (uint8_t)(1 << aid->rotor);
    }
    if (aid->type == AID_SNATCH)
        cell->marks |= GRID_SNATCH;
    if (aid->type == AID_TOP_UP)
        cell->tops_up |= (uint8_t)(1 << aid->rotor);
    if (aid->type == AID_LIFT)
        cell->rise[0] = (int16_t)int_max(cell->rise[0], aid->rows);
    if (aid->type == AID_LIFT || aid->type == AID_ROTOR_LIFT)
        cell->rise[1] = (int16_t)int_max(cell->rise[1], aid->rows);
}

/* Makes an aid what it is under the level's moves. Returns false if it is then none. */
static bool adapt_aid(const TerrainGrid *grid, const Level *level, Aid *aid)
{
    const bool has_flight = (level->moves & MOVES_FLIGHT) != 0;

    aid->rotor = rotor_in_level(level, aid->rotor);
    if (aid->type == AID_SNATCH && !has_flight)
        aid->type = AID_ROTOR;
    /* With `moves`, the guess has each catch lift the robot instead. */
    if (aid->type == AID_CATCH_LIFT && !level->moves)
        aid->type = AID_LIFT;
    /* A rotor then homes only from close by, and a diving robot is on its way down. */
    if ((aid->type == AID_ROTOR || aid->type == AID_SNATCH) && has_flight)
        aid->area = aid->type == AID_ROTOR
                        ? aid_foot(aid->area, aid->area.bottom - aid->area.top - CELL)
                        : box_moved(box_grown(aid->area, -CELL, -3 * CELL / 2), 0, -CELL / 2);
    return aid->type != AID_CATCH_LIFT && aid->type != AID_THROW_AT &&
           !(aid->type == AID_SNATCH && (grid->bans & (BAN_DIVE | BAN_GLIDE)));
}

/* There is a foothold all along its track. Returns how many cells that took. */
static int32_t mark_hoist(TerrainGrid *grid, const Spawn *hoist)
{
    enum { LONGEST = 4000 * CELL };
    const Fixed length = int_min(track_length(hoist, deck_offset(hoist)), LONGEST);
    const Fixed width = ((const DeckFigures *)hoist->figures)->width * CELL;
    int32_t marked = 0;

    for (Fixed distance = 0; distance <= length; distance += CELL / 2) {
        const Point place = track_point(hoist, deck_offset(hoist), distance);
        const Rect at = cells_within(grid->area, box_standing(place.x, place.y, width, 1));

        for (int32_t n = 0; n < at.width * at.height; n++) {
            GridCell *cell =
                &grid->cells[rect_index(grid->area, at.x + n % at.width, at.y + n / at.width)];

            apply_aid(cell, &(Aid){AID_LIFT, {0}, JUMP_ROWS, NO_ROTOR}, NO_SPAWN);
        }
        marked += at.width * at.height;
    }
    return marked;
}

/* Returns how many cells that took. */
static int32_t mark_object(TerrainGrid *grid, const Level *level, const Spawn *spawn)
{
    const Spawn *opener = spawn->control && !(spawn->flags & IS_AIR) ? spawn->control : spawn->wave;
    uint16_t gate = opener ? (uint16_t)(opener - level->spawns) : NO_SPAWN;
    Aid aids[AID_LIMIT];
    const Kind *kind = kinds[spawn->kind];
    int32_t count = kind->aids ? kind->aids(spawn, aids) : 0;
    int32_t marked = spawn->kind == KIND_HOIST ? mark_hoist(grid, spawn) : 0;

    /* Air that comes only in a fight would else be a gate across the way in. */
    if ((spawn->flags & IS_AIR) && spawn->wave && spawn->wave->trigger->figures->boss_health > 0)
        return 0;
    /* The middle of a mini-boss's arena is a gate that its defeat opens. */
    if ((spawn->flags & IS_BOSS) && (spawn->flags & IS_SWITCH)) {
        aids[count++] = (Aid){
            AID_DOOR, {spawn->x, spawn->area.top, spawn->x + 1, spawn->area.bottom}, 0, NO_ROTOR};
        gate = (uint16_t)(spawn - level->spawns);
    }
    for (Aid *aid = aids; aid < aids + count; aid++) {
        if (!adapt_aid(grid, level, aid))
            continue;

        const Rect cells = cells_within(grid->area, aid->area);
        for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
            for (int32_t column = cells.x; column < cells.x + cells.width; column++)
                apply_aid(&grid->cells[rect_index(grid->area, column, row)], aid, gate);
        }
        marked += cells.width * cells.height;
    }
    return marked;
}

Rect terrain_grid_warp_from(const TerrainGrid *grid, const Spawn *warp)
{
    return cells_within(grid->area, warp->area);
}

Rect terrain_grid_warp_to(const TerrainGrid *grid, const Spawn *warp)
{
    return cells_within(grid->area,
                        box_standing(warp->destination.x + 1, warp->destination.y, 2, 1));
}

/* Returns how many cells that took. */
static int32_t mark_gate(TerrainGrid *grid, const Level *level, Box area, const Spawn *opener)
{
    const Rect cells = opener ? cells_within(grid->area, area) : (Rect){0};

    for (int32_t n = 0; n < cells.width * cells.height; n++)
        grid->cells[rect_index(grid->area, cells.x + n % cells.width, cells.y + n / cells.width)]
            .gate = (uint16_t)(opener - level->spawns);
    return cells.width * cells.height;
}

/* Of the zones that are always there. Returns how many cells that took. */
static int32_t mark_thin_air(TerrainGrid *grid, const Level *level, bool is_thin)
{
    int32_t marked = 0;

    for (int32_t i = 0; i < level->zone_count && marked < LEVEL_CELL_LIMIT; i++) {
        const Spawn *zone = level->zones[i];
        if (zone->kind != KIND_THIN_AIR || thin_air_figures(zone)->thick == is_thin ||
            (is_thin && (zone->control || zone->wave)))
            continue;

        /* One that reaches the top of the level fills the sky. */
        Box area = zone->area;
        area.top = area.top <= 0 ? grid->area.y * CELL : area.top;

        const Rect cells = cells_within(grid->area, area);
        for (int32_t n = 0; n < cells.width * cells.height; n++)
            grid->cells[rect_index(grid->area, cells.x + n % cells.width,
                                   cells.y + n / cells.width)]
                .is_thin = is_thin;
        marked += cells.width * cells.height;
    }
    return marked;
}

/* It holds up a rotor all along its line. Returns how many cells that took. */
static int32_t mark_aurora(TerrainGrid *grid, const Spawn *aurora)
{
    enum { LONGEST = 4000 * CELL };
    const Fixed length = int_min(aurora_length(aurora), LONGEST);

    for (Fixed distance = 0; distance <= length; distance += CELL / 2) {
        const Point place = aurora_point(aurora, distance);
        const Rect at = cells_within(grid->area, box_standing(place.x, place.y + CELL, CELL, CELL));

        for (int32_t n = 0; n < at.width * at.height; n++) {
            GridCell *cell =
                &grid->cells[rect_index(grid->area, at.x + n % at.width, at.y + n / at.width)];

            apply_aid(cell, &(Aid){AID_ROTOR_LIFT, {0}, JUMP_ROWS, NO_ROTOR}, NO_SPAWN);
        }
    }
    return length / (CELL / 2);
}

/* A warp that waits for a wave is a gate, and so is a trigger that holds the view until a later one
 * releases it. Returns how many cells that took. */
static int32_t mark_zone(TerrainGrid *grid, const Level *level, const Spawn *spawn)
{
    if (spawn->kind == KIND_AURORA)
        return aurora_figures(spawn)->speed > 0 ? mark_aurora(grid, spawn) : 0;
    if (spawn->kind == KIND_WARP) {
        const Rect to = terrain_grid_warp_to(grid, spawn);

        grid->cells[rect_index(grid->area, to.x, to.y)].marks |= GRID_ARRIVAL;
        return mark_gate(grid, level, spawn->area, spawn->wave);
    }
    if (spawn->trigger && spawn->trigger->sets[CHANNEL_CAMERA])
        return mark_gate(grid, level, spawn->area, errand_to_release(level, spawn->trigger));
    return 0;
}

/* Most of the sky is far from any foothold, and a field need not think of jumps there. */
static void mark_most_rise(TerrainGrid *grid)
{
    const Rect area = grid->area;

    for (int32_t n = 0; n < area.width * area.height; n++) {
        GridCell *cell = &grid->cells[n];
        const bool gives = (cell->marks & (GRID_GIVES_ROTOR | GRID_SNATCH)) != 0;

        cell->most_rise = (uint8_t)int_clamp(cell->rise[1], gives ? CATCH_ROWS : 0, JUMP_ROWS);
    }
    for (int32_t rise = JUMP_ROWS; rise > 1; rise--) {
        for (int32_t n = 0; n < area.width * area.height; n++) {
            for (int32_t i = 0; i < 6 && grid->cells[n].most_rise == rise; i++) {
                const int32_t column = n % area.width + i % 3 - 1;
                const int32_t row = area.y + n / area.width - i / 3;
                if (!rect_holds(area, column, row))
                    continue;

                GridCell *next = &grid->cells[rect_index(area, column, row)];
                next->most_rise = (uint8_t)int_max(next->most_rise, rise - 1);
            }
        }
    }
}

static bool has_free_fall(const Level *level)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        if (level->triggers[i].figures->free_fall > 0)
            return true;
    }
    return false;
}

bool terrain_grid_make(TerrainGrid *grid, Arena *arena, const Level *level, Bans bans)
{
    const Rect area = {0, -SKY_ROWS, level->columns, level->rows + SKY_ROWS};
    /* Thousands of level-wide fans would take minutes, and the marks are only a hint. */
    int32_t cells_left = 4 * LEVEL_CELL_LIMIT;

    *grid = (TerrainGrid){area,
                          ARENA_NEW(arena, GridCell, area.width * area.height),
                          level->moves,
                          rotor_in_level(level, (RotorKind)level->start_marker.air) == ROTOR_GREAT,
                          (level->moves & MOVES_ROTORS) && level_kinds(level).has[KIND_GREAT],
                          has_free_fall(level),
                          bans,
                          level->warps,
                          level->warp_count};
    if (!grid->cells)
        return false;
    for (int32_t n = 0; n < area.width * area.height; n++)
        grid->cells[n] = terrain_cell(level, n % area.width, area.y + n / area.width);
    cells_left -= mark_thin_air(grid, level, true);
    cells_left -= mark_thin_air(grid, level, false);
    for (int32_t i = 0; i < level->spawn_count && cells_left > 0; i++)
        cells_left -=
            mark_object(grid, level, &level->spawns[i]) + mark_zone(grid, level, &level->spawns[i]);
    if (level->moves)
        mark_most_rise(grid);
    return true;
}

/* How many cells in a line from this one are clear, up to `reach`. */
static int32_t clear_cells(const TerrainGrid *grid, Point cell, Direction way, int32_t reach)
{
    int32_t count = 0;

    for (; count < reach; count++) {
        cell = (Point){cell.x + way.dx, cell.y + way.dy};
        if (!rect_holds(grid->area, cell.x, cell.y) ||
            (terrain_grid_cell(grid, cell.x, cell.y).marks & GRID_WALL))
            break;
    }
    return count;
}

static Box sight_line(const TerrainGrid *grid, Point cell, Point reach)
{
    return (Box){(cell.x - clear_cells(grid, cell, (Direction){-1, 0}, reach.x)) * CELL,
                 (cell.y - clear_cells(grid, cell, (Direction){0, -1}, reach.y)) * CELL,
                 (cell.x + 1 + clear_cells(grid, cell, (Direction){1, 0}, reach.x)) * CELL,
                 (cell.y + 1 + clear_cells(grid, cell, (Direction){0, 1}, reach.y)) * CELL};
}

int32_t terrain_grid_sight_lines(const TerrainGrid *grid, Box target, Point reach, Box *lines,
                                 int32_t limit)
{
    const Rect cells = cells_within(grid->area, target);
    const int32_t bottom = cells.y + cells.height - 1;
    int32_t count = 0;

    for (int32_t column = cells.x; column < cells.x + cells.width && count < limit; column++)
        lines[count++] = sight_line(grid, (Point){column, bottom}, (Point){0, reach.y});
    for (int32_t row = bottom; row >= cells.y && count < limit; row--)
        lines[count++] = sight_line(grid, (Point){cells.x, row}, (Point){reach.x, 0});
    return count;
}
