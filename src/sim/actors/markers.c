/* The objects that mark a level's course: its start, checkpoints, signs and exit. */
#include "sim/actor.h"

const Kind kind_start = {
    .name = "start",
    .help = "Where the robot begins",
    .flags = IS_PLACED | IS_RESPAWN,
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
    (void)actor;
    sim_win(sim);
}

const Kind kind_exit = {
    .name = "exit",
    .help = "Touching it wins the level",
    .flags = IS_PLACED | IS_FIXTURE | IS_GOAL,
    .animations = {"idle"},
    .box = {PX(-20), PX(-110), PX(20), 0},
    .touch = exit_touch,
};

enum { PLAY_IDLE, PLAY_RAISE, PLAY_ACTIVE };

static bool is_lit(const Sim *sim, const Actor *actor)
{
    return world_has_bit(sim->world, actor_spawn(sim->level, actor)->bit);
}

static void checkpoint_wake(Sim *sim, Actor *actor)
{
    if (is_lit(sim, actor))
        actor_play(sim, actor, PLAY_ACTIVE);
}

static void checkpoint_touch(Sim *sim, Actor *actor)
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
    actor_play(sim, actor, PLAY_RAISE);
    sim_emit(sim, EVENT_CHECKPOINT, actor->body.x, actor->body.y - PX(64), 0);
}

const Kind kind_checkpoint = {
    .name = "checkpoint",
    .help = "Repairs the robot, which returns here after a death",
    .flags = IS_PLACED | IS_RESPAWN | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_VITAL,
    .animations = {"idle", "raise", "active"},
    .box = {PX(-24), PX(-200), PX(24), 0},
    .wake = checkpoint_wake,
    .touch = checkpoint_touch,
};
