/* A guide from a route that is known to work. A fight has no landmarks. */
#include "solver/guide.h"

#include "sim/body.h"
#include "sim/bosses/boss.h"
#include "sim/collapse.h"
#include "sim/ground.h"
#include "sim/switches.h"

enum {
    SPACING = PX(280), /* Along the way, between landmarks on the ground. */
    AIR_SPACING = PX(520),
    ZONE_COLUMNS = 2, /* How far a landmark in the air reaches each way, under `moves`. */
    ZONE_ROWS = 4,
    WINDOW = 9 * CELL,                 /* How far a field goes round the two ends of its leg. */
    LOOP_TICKS = 30 * TICKS_PER_SECOND /* The longest loop that is noticed. */
};

/* A milestone's bit that `after` has and `before` lacks. */
static int32_t new_bit(const Level *level, const Checkpoint *before, const World *after,
                       bool with_cores)
{
    bool has_changed = false;

    for (int32_t word = 0; word * 64 < level->bit_count; word++)
        has_changed |= before->bits[word] != after->now.bits[word];
    for (int32_t i = 0; i < level->spawn_count && has_changed; i++) {
        const Spawn *spawn = &level->spawns[i];

        if (search_is_milestone(spawn, with_cores) &&
            !(spawn->trigger && spawn->trigger->figures->repeat) &&
            world_has_bit(after, spawn->bit) &&
            !(before->bits[spawn->bit / 64] >> spawn->bit % 64 & 1))
            return spawn->bit;
    }
    return NO_BIT;
}

/* Only terrain that stays makes a landmark to stand on: for a player who comes later, a platform
 * will have moved and a collapse will have passed. */
static bool is_on_lasting_terrain(World *world, const Level *level)
{
    const Sim sim = {.world = world, .level = level};
    const Body *body = &world->robot.body;

    return body->grounded && !collapse_of(level, cell_of(body->x), cell_of(body->y)) &&
           body_floor_below(&sim, body_box(body), 0) != NO_SURFACE;
}

/* The bit of the timed switch whose open gate the robot is in, or NO_BIT. */
static int32_t timed_gate(const TerrainGrid *grid, const Level *level, const World *world)
{
    const Rect cell =
        cells_within(grid->area, box_around((Point){world->robot.body.x, world->robot.body.y}, 0));
    const uint16_t gate = terrain_grid_cell(grid, cell.x, cell.y).gate;

    return gate != NO_SPAWN && switch_ticks_left(world, gate) > 0 ? level->spawns[gate].bit
                                                                  : NO_BIT;
}

/* One for each tick until the route ends or the last fight begins. In another, the feet stay put.
 * Returns how many. */
static int32_t trace(Landmark *preview, const Guide *guide, World world, const Route *route)
{
    const Level *level = guide->level;

    for (int32_t tick = 0; tick < route->ticks; tick++) {
        const Checkpoint before = world.now;

        world_step(&world, level, route->inputs[tick], NULL);

        const Actor *boss = boss_in_fight(&world);
        if (boss && actor_spawn(level, boss)->bit == NO_BIT)
            return tick;
        preview[tick] = (Landmark){.feet = {world.robot.body.x, world.robot.body.y},
                                   .bit = new_bit(level, &before, &world, guide->all_cores),
                                   .grounded = is_on_lasting_terrain(&world, level),
                                   .rotor = world.robot.rotor,
                                   .needs = timed_gate(guide->grid, level, &world)};
        /* There is no going back in a scrolling view, so what is missed must not bar the way. */
        if (world.robot.rotor_kind == ROTOR_GREAT && world.channels[CHANNEL_CAMERA] > 0 &&
            world.now.cores == before.cores)
            preview[tick].bit = NO_BIT;
        if (boss)
            preview[tick].feet = tick > 0 ? preview[tick - 1].feet : preview[tick].feet;
    }
    return route->ticks;
}

/* Turns the charge held into half of the charge used before the next refill. */
static void keep_needed_charge(Landmark *preview, int32_t count)
{
    for (int32_t tick = count - 1, later = 0, left_over = INT32_MAX; tick >= 0; tick--) {
        const int32_t held = preview[tick].rotor;

        left_over = held < later ? held : int_min(left_over, held);
        later = held;
        preview[tick].rotor = (held - left_over) / 2;
    }
}

static Fixed distance_between(Point a, Point b)
{
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

/* The last tick on which the route is back at this spot with nothing gained. */
static int32_t end_of_loop(const Landmark *preview, int32_t count, int32_t from)
{
    int32_t end = from;

    for (int32_t tick = from + 1;
         preview[from].grounded && tick < int_min(count, from + LOOP_TICKS) &&
         preview[tick].bit == NO_BIT;
         tick++) {
        if (preview[tick].grounded && preview[tick].rotor <= preview[from].rotor &&
            distance_between(preview[tick].feet, preview[from].feet) < PX(4))
            end = tick;
    }
    return end;
}

/* A timed switch is needed all the way from where it was worked to its gate. */
static void spread_needs(Landmark *preview, int32_t count)
{
    for (int32_t tick = count - 2; tick >= 0; tick--) {
        if (preview[tick].needs == NO_BIT && preview[tick].bit != preview[tick + 1].needs)
            preview[tick].needs = preview[tick + 1].needs;
    }
}

/* No two flights are alike, so a landmark in the air is a wide gate. The fields, which lead one
 * into the next, say what height and charge are needed there. */
static bool aim_for_flight(Guide *guide, Leg *leg)
{
    const Level *level = guide->level;
    const Box spot = box_around(leg->end.feet, 0);

    leg->end.rotor = 0;
    for (int32_t i = 0; i < level->spawn_count && leg->end.bit != NO_BIT; i++) {
        if (level->spawns[i].bit == leg->end.bit)
            return guide_aim_at_object(guide, leg, &level->spawns[i], spot);
    }
    if (leg->end.grounded)
        return guide_aim(guide, leg, spot);

    Box *lines = ARENA_NEW(&guide->arena, Box, 2);
    if (!lines)
        return false;
    terrain_grid_sight_lines(guide->grid, spot, (Point){ZONE_COLUMNS, ZONE_ROWS}, lines, 2);
    leg->goal = (Goal){lines, 1, false};
    leg->end.zone = box_union(lines[0], lines[1]);
    return true;
}

static bool add_landmark(Guide *guide, Landmark landmark, Point before)
{
    const Box goal = box_around(landmark.feet, 0);
    const Box around = box_union(box_around(before, WINDOW), box_around(landmark.feet, WINDOW));
    Leg leg = {.end = landmark,
               .field = {.grid = guide->grid,
                         .shut = NO_SPAWN,
                         .window = cells_within(guide->grid->area, around)}};

    for (int32_t i = 0; i < guide->level->spawn_count && landmark.bit != NO_BIT; i++)
        leg.is_fight |= guide->level->spawns[i].bit == landmark.bit &&
                        (guide->level->spawns[i].flags & IS_BOSS);
    if (guide->level->moves)
        return aim_for_flight(guide, &leg) && guide_add(guide, leg);
    return guide_aim(guide, &leg, goal) &&
           distance_field_fill(&leg.field, &guide->arena, leg.goal) && guide_add(guide, leg);
}

/* An arc through thin air cannot be steered to a place on the way. */
static bool is_in_an_arc(const TerrainGrid *grid, const Landmark *landmark)
{
    const Rect cell = cells_within(grid->area, box_around(landmark->feet, 0));

    return !landmark->grounded && terrain_grid_cell(grid, cell.x, cell.y).is_thin;
}

static bool add_landmarks(Guide *guide, Landmark *preview, const World *start, const Route *route)
{
    const int32_t ticks = trace(preview, guide, *start, route);
    Point last = {start->robot.body.x, start->robot.body.y};

    keep_needed_charge(preview, ticks);
    spread_needs(preview, ticks);
    for (int32_t tick = 0; tick < ticks; tick = end_of_loop(preview, ticks, tick) + 1) {
        const Landmark *here = &preview[tick];
        const bool is_before_warp = tick + 1 < ticks && guide->level->warp_count > 0 &&
                                    distance_between(here->feet, here[1].feet) > 2 * CELL;

        if (here->bit == NO_BIT && !is_before_warp &&
            (is_in_an_arc(guide->grid, here) ||
             distance_between(here->feet, last) < (here->grounded ? SPACING : AIR_SPACING)))
            continue;
        if (!add_landmark(guide, *here, last))
            return false;
        last = here->feet;
    }
    return true;
}

bool guide_from_route(Guide *guide, const World *start, const Route *route, const Guide *rest,
                      int32_t rest_leg)
{
    Arena scratch = {0};
    Landmark *preview = ARENA_NEW(&scratch, Landmark, route->ticks);

    *guide = (Guide){.level = rest->level,
                     .grid = rest->grid,
                     .borrowed_count = rest->leg_count - rest_leg,
                     .all_cores = rest->all_cores,
                     .exit = rest->exit,
                     .takes_any_exit = rest->takes_any_exit};

    bool is_made = preview && add_landmarks(guide, preview, start, route);
    for (int32_t i = rest_leg; i < rest->leg_count && is_made; i++)
        is_made = guide_add(guide, rest->legs[i]);
    is_made = is_made && guide_join(guide, guide->leg_count - guide->borrowed_count);
    arena_free(&scratch);
    return is_made;
}
