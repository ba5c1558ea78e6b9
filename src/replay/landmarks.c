#include "replay/landmarks.h"

#include "sim/body.h"
#include "sim/ground.h"
#include "sim/search.h"

enum {
    SPACING = PX(280), /* Along the way, between landmarks on the ground. */
    AIR_SPACING = PX(520),
    LOOP_TICKS = 30 * TICKS_PER_SECOND /* The longest loop that is noticed. */
};

/* A bit of a switch or core that `after` has and `before` lacks. */
static int32_t new_bit(const Level *level, const Checkpoint *before, const World *after,
                       bool with_cores)
{
    bool has_changed = false;

    for (int32_t word = 0; word * 64 < level->bit_count; word++)
        has_changed |= before->bits[word] != after->now.bits[word];
    for (int32_t i = 0; i < level->spawn_count && has_changed; i++) {
        const Spawn *spawn = &level->spawns[i];

        if ((search_is_switch(spawn) || (with_cores && spawn->kind == KIND_CORE)) &&
            world_has_bit(after, spawn->bit) &&
            !(before->bits[spawn->bit / 64] >> spawn->bit % 64 & 1))
            return spawn->bit;
    }
    return NO_BIT;
}

/* A platform will be somewhere else next time. */
static bool is_on_terrain(World *world, const Level *level)
{
    const Sim sim = {.world = world, .level = level};
    const Body *body = &world->robot.body;

    return body->grounded && body_floor_below(&sim, body_box(body), 0) != NO_SURFACE;
}

/* One for each tick until the route ends or a fight begins. Returns how many. */
static int32_t trace(Landmark *trail, const Level *level, World world, const Route *route,
                     bool with_cores)
{
    for (int32_t tick = 0; tick < route->ticks; tick++) {
        const Checkpoint before = world.now;

        world_step(&world, level, route->inputs[tick], NULL);
        if (search_progress(&world, level).is_fighting)
            return tick;
        trail[tick] = (Landmark){.feet = {world.robot.body.x, world.robot.body.y},
                                 .bit = new_bit(level, &before, &world, with_cores),
                                 .grounded = is_on_terrain(&world, level),
                                 .rotor = world.robot.rotor};
    }
    return route->ticks;
}

/* Turns the charge held into half of the charge used before the next refill. */
static void keep_needed_charge(Landmark *trail, int32_t count)
{
    for (int32_t tick = count - 1, later = 0, left_over = INT32_MAX; tick >= 0; tick--) {
        const int32_t held = trail[tick].rotor;

        left_over = held < later ? held : int_min(left_over, held);
        later = held;
        trail[tick].rotor = (held - left_over) / 2;
    }
}

static Fixed distance_between(Point a, Point b)
{
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

/* The last tick on which the route is back at this spot with nothing gained. */
static int32_t end_of_loop(const Landmark *trail, int32_t count, int32_t from)
{
    int32_t end = from;

    for (int32_t tick = from + 1;
         trail[from].grounded && tick < int_min(count, from + LOOP_TICKS) &&
         trail[tick].bit == NO_BIT;
         tick++) {
        if (trail[tick].grounded && trail[tick].rotor <= trail[from].rotor &&
            distance_between(trail[tick].feet, trail[from].feet) < PX(4))
            end = tick;
    }
    return end;
}

const Landmark *landmarks_find(Arena *arena, const Level *level, const World *start,
                               const Route *route, bool with_cores, int32_t *count)
{
    Landmark *trail = ARENA_NEW(arena, Landmark, route->ticks);
    Point last = {start->robot.body.x, start->robot.body.y};

    *count = 0;
    if (!trail)
        return NULL;

    const int32_t ticks = trace(trail, level, *start, route, with_cores);
    keep_needed_charge(trail, ticks);
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Landmark here = trail[tick];

        tick = end_of_loop(trail, ticks, tick);
        if (here.bit != NO_BIT ||
            distance_between(here.feet, last) >= (here.grounded ? SPACING : AIR_SPACING)) {
            trail[(*count)++] = here;
            last = here.feet;
        }
    }
    return trail;
}
