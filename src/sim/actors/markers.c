/* The objects that mark a level's course: its start, checkpoints, signs and exit. */
#include "sim/actors/markers.h"

#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"

static const Figure marker_figures[] = {
    OPTIONAL_FIGURE(Marker, air, ROTOR, NO_ROTOR, ROTOR_KIND_COUNT - 1, NO_ROTOR,
                    "Hangs it in the air. The robot appears there hovering on this rotor"),
    OPTIONAL_FIGURE(Marker, facing, WAY, -1, 1, 0,
                    "The way that the robot faces there, `left` or `right`"),
};

Marker marker_of(const Spawn *spawn)
{
    return *(const Marker *)spawn->figures;
}

RotorKind marker_air(const Spawn *spawn)
{
    return (RotorKind)marker_of(spawn).air;
}

static bool is_at(Point place, Fixed x, Fixed y)
{
    return int_abs(place.x - x) <= CELL / 2 && int_abs(place.y - y) <= CELL / 2;
}

Marker marker_at(const Level *level, Point place)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->kind == KIND_CHECKPOINT && is_at(place, spawn->x, spawn->y))
            return marker_of(spawn);
    }
    return is_at(place, level->start.x, level->start.y) ? level->start_marker : PLAIN_MARKER;
}

const Kind kind_start = {
    .name = "start",
    .help = "Where the robot begins",
    .flags = IS_PLACED | IS_RESPAWN,
    .figures = marker_figures,
    .figure_count = COUNT_OF(marker_figures),
};

const Kind kind_sign = {
    .name = "sign",
    .help = "Shows its text while the robot is near",
    .flags = IS_PLACED | IS_FIXTURE | IS_SCENERY | HAS_TEXT,
    .animations = {"idle"},
    .box = {PX(-110), PX(-160), PX(110), PX(20)},
};

static void exit_touch(Sim *sim, Actor *actor)
{
    if (actor_spawn(sim->level, actor)->next)
        sim->world->branch = (uint16_t)(actor->spawn + 1);
    sim_win(sim);
}

const Kind kind_exit = {
    .name = "exit",
    .help = "Touching it wins the level",
    .flags = IS_PLACED | IS_FIXTURE | IS_GOAL | HAS_NEXT,
    .animations = {"idle"},
    .box = {PX(-20), PX(-110), PX(20), 0},
    .touch = exit_touch,
};

/* Those of one in the air come after those of one on the ground. */
enum { PLAY_IDLE, PLAY_RAISE, PLAY_ACTIVE, IN_THE_AIR };
/* One in the air is lit from anywhere this near across, and within the view's height. In a free
 * fall, that gate lies flat. */
enum { GATE_HALF_WIDTH = PX(24), GATE_HALF_HEIGHT = PX(VIEW_HEIGHT / 2) };

static bool is_in_air(const Sim *sim, const Actor *actor)
{
    return marker_air(actor_spawn(sim->level, actor)) != NO_ROTOR;
}

static void play(const Sim *sim, Actor *actor, int32_t role)
{
    actor_play(sim, actor, is_in_air(sim, actor) ? IN_THE_AIR + role : role);
}

static bool is_lit(const Sim *sim, const Actor *actor)
{
    return world_has_bit(sim->world, actor_spawn(sim->level, actor)->bit);
}

static void checkpoint_wake(Sim *sim, Actor *actor)
{
    if (is_lit(sim, actor))
        play(sim, actor, PLAY_ACTIVE);
    else if (is_in_air(sim, actor))
        play(sim, actor, PLAY_IDLE);
}

static void light(Sim *sim, Actor *actor)
{
    World *world = sim->world;

    if (is_lit(sim, actor))
        return;
    sim_set_bit(sim, actor_spawn(sim->level, actor)->bit);
    world->now.place = actor_post(sim->level, actor);
    world->now.lit++;
    world->saved = world->now;
    /* A respawn here would restore its health, so lighting it does too. */
    world->robot.health = (int16_t)robot_figures(sim->level)->health;
    play(sim, actor, PLAY_RAISE);
    sim_emit(sim, EVENT_CHECKPOINT, actor->body.x, actor->body.y - PX(64), 0);
}

/* Gives what a respawn here would, so that dying is never the better choice. A robot that has
 * chosen another rotor keeps it, unless that is no more than the glide that a spent one leaves. */
static void top_up(Sim *sim, const Actor *actor, RotorKind air)
{
    const int16_t full = (int16_t)rotor_full_charge(sim->level, air);
    Robot *robot = &sim->world->robot;
    ThrownRotor *thrown = &sim->world->thrown;

    if (robot->rotor == 0 && rotor_is_thrown(sim->world)) {
        thrown->charge = (int16_t)(thrown->kind == air ? full : thrown->charge);
    } else if (robot->rotor_kind == air) {
        robot->rotor = full;
    } else if (robot->rotor == 0 || air == ROTOR_GREAT ||
               (robot->rotor_kind == ROTOR_GLIDER && robot->rotor <= TICKS_PER_SECOND)) {
        robot_catch_rotor(sim, air, actor->spawn);
    }
}

static void checkpoint_step(Sim *sim, Actor *actor)
{
    if (!is_in_air(sim, actor) || is_lit(sim, actor) || sim->world->status != STATUS_PLAYING)
        return;

    const Robot *robot = &sim->world->robot;
    const Box post = {actor->body.x, actor->body.y - 1, actor->body.x + 1, actor->body.y};
    const Point centre = robot_centre(robot);
    const bool lies_flat = robot->free_fall > 0;
    const Box gate = lies_flat ? box_grown(post, PX(VIEW_WIDTH), GATE_HALF_WIDTH)
                               : box_grown(post, GATE_HALF_WIDTH, GATE_HALF_HEIGHT);
    const Box line = box_union(post, lies_flat ? box_moved(post, centre.x - actor->body.x, 0)
                                               : box_moved(post, 0, centre.y - actor->body.y));
    if (!box_overlaps(body_box(&robot->body), gate) || !ground_is_clear(sim, line))
        return;
    light(sim, actor);
    top_up(sim, actor, rotor_in_level(sim->level, marker_air(actor_spawn(sim->level, actor))));
}

/* One in the air is lit by its step, which reaches further than its shape does. */
static void checkpoint_touch(Sim *sim, Actor *actor)
{
    if (!is_in_air(sim, actor))
        light(sim, actor);
}

static int32_t checkpoint_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const Box post = {spawn->x, spawn->y, spawn->x + 1, spawn->y};

    aids[0] = (Aid){AID_TOP_UP, box_grown(post, 0, GATE_HALF_HEIGHT), 0, marker_air(spawn)};
    return marker_air(spawn) != NO_ROTOR;
}

const Kind kind_checkpoint = {
    .name = "checkpoint",
    .help = "Repairs the robot, which returns here after a death",
    .flags = IS_PLACED | IS_RESPAWN | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_MARKER,
    .figures = marker_figures,
    .figure_count = COUNT_OF(marker_figures),
    .animations = {"idle", "raise", "active", "air_idle", "air_raise", "air_active"},
    .stand_ins = {[IN_THE_AIR + PLAY_IDLE] = {"idle", KIND_FLIGHT},
                  [IN_THE_AIR + PLAY_RAISE] = {"raise", KIND_FLIGHT},
                  [IN_THE_AIR + PLAY_ACTIVE] = {"active", KIND_FLIGHT}},
    .box = {PX(-24), PX(-200), PX(24), 0},
    .wake = checkpoint_wake,
    .step = checkpoint_step,
    .touch = checkpoint_touch,
    .aids = checkpoint_aids,
};
