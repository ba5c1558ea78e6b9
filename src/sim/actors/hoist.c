#include "sim/actors/hoist.h"

#include "sim/body.h"
#include "sim/ground.h"
#include "sim/track.h"

#define HOIST(...) FIGURE(HoistFigures, __VA_ARGS__)

static const Figure hoist_figures[] = {
    TRACK_FIGURES,
    HOIST(speed, PIXELS, 1, 12, "Its speed with a rider"),
    HOIST(hurry_speed, PIXELS, 1, 12, "Its top speed while it follows the robot"),
    HOIST(runaway_speed, PIXELS, 1, 12, "Its speed with a rider once its switch is on"),
    HOIST(throw_height, PIXELS, 0, 2000, "How high it throws its rider at the end of its track"),
};

/* An actor's `count` is its speed along the track. */
enum {
    ACCELERATION = PX(1) / 4,
    BRAKING_TICKS = 20,
    CREEP = PX(1) / 4,
    DROP = 4 * CELL, /* How far it keeps below a robot in the air. */
    PROBE = CELL / 2
};

static Point place_at(const Spawn *spawn, Fixed distance)
{
    return track_point(spawn, deck_offset(spawn), distance);
}

static bool is_runaway(const Sim *sim, const Spawn *spawn)
{
    return spawn->control && world_has_bit(sim->world, spawn->control->bit);
}

/* How far it can go from `from` toward `to`, and leave its rider room before a bar. */
static Fixed free_until(const Sim *sim, const Actor *actor, Fixed from, Fixed to)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Fixed room = deck_width(sim->level, actor) * CELL / 2 + CELL;
    const Fixed last = is_runaway(sim, spawn) ? -1 : int_min(to + room, actor->track.length);

    for (Fixed distance = from / PROBE * PROBE; distance <= last; distance += PROBE) {
        const Point place = place_at(spawn, distance);

        if (ground_at(sim->world, sim->level, cell_of(place.x), cell_of(place.y))->flags &
            TERRAIN_BLOCKS)
            return int_max(distance - room, from);
    }
    return int_min(to, actor->track.length);
}

/* Level with a robot that stands, and under where one in the air is going. */
static Fixed distance_for_robot(const Sim *sim, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Body *robot = &sim->world->robot.body;
    const Point wanted = {robot->x + robot->vx * BRAKING_TICKS,
                          robot->y + (robot->grounded ? 0 : DROP)};
    const Point ends[] = {place_at(spawn, 0), place_at(spawn, actor->track.length)};
    int64_t leg_starts[] = {0, actor->track.length};

    if (spawn->path)
        return track_nearest(spawn, wanted);
    return track_nearest(&(Spawn){.path = ends, .path_count = 2, .leg_starts = leg_starts}, wanted);
}

static bool is_under_robot(const Sim *sim, const Actor *actor)
{
    const Robot *robot = &sim->world->robot;
    const Fixed reach = deck_width(sim->level, actor) * CELL / 2 + PX(robot->body.width) / 2;

    return robot->body.y <= actor->body.y && int_abs(robot->body.x - actor->body.x) < reach;
}

static bool is_ridden(const Sim *sim, const Actor *actor)
{
    const Body *robot = &sim->world->robot.body;

    return robot->grounded && robot->y == actor->body.y && is_under_robot(sim, actor);
}

static Fixed speed_to_cover(Fixed distance)
{
    return int_approach(0, distance, int_max(int_abs(distance) / BRAKING_TICKS, CREEP));
}

static Fixed wanted_speed(const Sim *sim, const Actor *actor, const HoistFigures *figures)
{
    const Robot *robot = &sim->world->robot;
    const Fixed riding =
        is_runaway(sim, actor_spawn(sim->level, actor)) ? figures->runaway_speed : figures->speed;

    if (is_ridden(sim, actor))
        return riding;

    const Fixed following =
        int_clamp(speed_to_cover(distance_for_robot(sim, actor) - actor->track.distance),
                  -figures->hurry_speed, figures->hurry_speed);
    if (robot->body.grounded || !is_under_robot(sim, actor))
        return following;
    /* It goes on under a jump, but it neither rises into a flight nor sinks from under a fall. */
    return int_max(following, robot->gliding || sim->world->chain.length > 0
                                  ? 0
                                  : int_clamp(actor->count, 0, riding));
}

/* Whether a move to `place` would scrape its rider off against terrain. */
static bool would_pin(const Sim *sim, const Actor *actor, Point place)
{
    return is_ridden(sim, actor) &&
           !ground_is_clear(sim, box_moved(body_box(&sim->world->robot.body),
                                           place.x - actor->body.x, place.y - actor->body.y));
}

static void hoist_wake(Sim *sim, Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    actor->track.length = track_length(spawn, deck_offset(spawn));
    actor->track.distance = free_until(sim, actor, 0, distance_for_robot(sim, actor));
    deck_place(actor, place_at(spawn, actor->track.distance));
    actor_play(sim, actor, HOIST_GEAR);
}

static void hoist_step(Sim *sim, Actor *actor)
{
    const HoistFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Fixed from = actor->track.distance;
    const bool was_moving = actor->count != 0;
    const Fixed speed = int_approach(actor->count, wanted_speed(sim, actor, figures), ACCELERATION);
    Fixed to = speed > 0 ? free_until(sim, actor, from, from + speed) : int_max(from + speed, 0);

    if (would_pin(sim, actor, place_at(spawn, to)))
        to = from;
    if (is_ridden(sim, actor) && from == actor->track.length && figures->throw_height > 0) {
        robot_launch(sim, figures->throw_height);
        actor_emit(sim, actor, EVENT_SPRING);
    } else if (is_ridden(sim, actor) && was_moving && to == from) {
        actor_emit(sim, actor, EVENT_LIFT_STOP);
    } else if (is_ridden(sim, actor) && !was_moving && to != from) {
        actor_emit(sim, actor, EVENT_LIFT_START);
    }
    if (was_moving != (to != from))
        actor_play(sim, actor, was_moving ? HOIST_GEAR : HOIST_TURNING);
    actor->count = (int16_t)(to - from);
    actor->track.distance = to;
    deck_move(sim, actor, place_at(spawn, to));
}

/* Only its throw: the solver marks a winding track cell by cell. */
static int32_t hoist_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const HoistFigures *figures = (const HoistFigures *)spawn->figures;
    const Point end = place_at(spawn, track_length(spawn, deck_offset(spawn)));
    const Fixed height = int_max(figures->throw_height - JUMP_ROWS * CELL, 1);

    aids[0] = (Aid){AID_LIFT, box_standing(end.x, end.y, figures->track.deck.width * CELL, height),
                    JUMP_ROWS, NO_ROTOR};
    return 1;
}

const Kind kind_hoist = {
    .name = "hoist",
    .help = "A one-way platform that carries the robot on along its track, and follows under it "
            "when it flies. It stops short of terrain that lies across the track, unless its "
            "`switch` is on",
    .flags = IS_PLACED | IS_DECK | HAS_PATH | HAS_SWITCH,
    .priority = PRIORITY_VITAL,
    .figures = hoist_figures,
    .figure_count = COUNT_OF(hoist_figures),
    .animations = {"middle", "left", "right", "single", "rail", "gear", "turning"},
    .reach = deck_track_reach,
    .wake = hoist_wake,
    .step = hoist_step,
    .aids = hoist_aids,
};
