#include "replay/recorder.h"
#include "platform/path.h"

enum { FIRST_CAPACITY = 15 * 60 * TICKS_PER_SECOND };

static void take_result(Replay *replay, const Level *level, const World *world)
{
    const Ghost robot = ghost_from_world(world);

    replay->ticks = (int32_t)(world->tick - replay->start.tick);
    replay->result = (ReplayResult){
        .hash = world_hash(world, level),
        .score = world->now.score,
        .nuts = world->now.nuts,
        .cores = world->now.cores,
        .deaths = world->deaths,
        .hits = world->hits,
        .status = world->status,
        .robot = {fixed_floor(robot.feet.x), fixed_floor(robot.feet.y), robot.facing, robot.pose,
                  robot.rotor},
    };
}

static void take_name(Replay *replay, LevelName name)
{
    Arena arena = {0};
    const char *absolute = name.is_file ? path_absolute(&arena, name.name) : NULL;

    snprintf(replay->level, sizeof replay->level, "%s", absolute ? absolute : name.name);
    replay->nearby[0] = '\0';
    replay->level_is_file = name.is_file;
    replay->rules = name.rules;
    arena_free(&arena);
}

bool recorder_start(Replay *replay, LevelName name, const Level *level, const World *world)
{
    if (!replay_reserve(replay, FIRST_CAPACITY))
        return false;
    take_name(replay, name);
    replay->sim_version = SIM_VERSION;
    replay->layout_hash = level->layout_hash;
    replay->rules_hash = level->rules_hash;
    replay->assisted = 0;
    replay->start = (ReplayStart){world->saved, world->tick, world->deaths};
    replay->split_count = 0;
    take_result(replay, level, world);
    replay->path[0] = replay->result.robot;
    return true;
}

static void take_split(Replay *replay, const World *world)
{
    const int32_t lit = world->saved.lit - replay->start.checkpoint.lit;

    while (replay->split_count < int_min(lit, LEVEL_BIT_LIMIT))
        replay->splits[replay->split_count++] = (Split){world->tick, world->saved.place};
}

bool recorder_add(Replay *replay, const Level *level, const World *world)
{
    if (world->tick != replay_end_tick(replay) + 1)
        return world->tick == replay_end_tick(replay);
    if (replay->ticks == TICK_LIMIT ||
        (replay->ticks == replay->capacity &&
         !replay_reserve(replay, int_min(2 * replay->capacity + 1, TICK_LIMIT))))
        return false;

    replay->inputs[replay->ticks] = world->held;
    take_result(replay, level, world);
    take_split(replay, world);
    if (replay->ticks % REPLAY_HASH_TICKS == 0)
        replay->hashes[replay_hash_count(replay) - 1] = (uint32_t)replay->result.hash;
    if (replay->ticks % REPLAY_PATH_TICKS == 0)
        replay->path[replay_path_count(replay) - 1] = replay->result.robot;
    return true;
}

void recorder_cut(Replay *replay, const Level *level, const World *world)
{
    if (world->tick < replay->start.tick || world->tick > replay_end_tick(replay))
        return;
    take_result(replay, level, world);
    while (replay->split_count > 0 && replay->splits[replay->split_count - 1].tick > world->tick)
        replay->split_count--;
}

bool recorder_play(Replay *replay, const Level *level, World *world, const Buttons *inputs,
                   int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        world_step(world, level, inputs[i], NULL);
        if (!recorder_add(replay, level, world))
            return false;
    }
    return true;
}
