#include "replay/playback.h"

uint32_t playback_changes(const Replay *replay, const Level *level)
{
    return (replay->layout_hash != level->layout_hash ? CHANGED_LEVEL : 0U) |
           (replay->rules_hash != level->rules_hash ? CHANGED_RULES : 0U) |
           (replay->sim_version != SIM_VERSION ? CHANGED_SIMULATION : 0U);
}

void playback_start(const Replay *replay, const Level *level, World *world)
{
    world_resume(world, level, &replay->start.checkpoint, replay->start.tick, replay->start.deaths);
}

bool playback_is_over(const Replay *replay, const World *world)
{
    return world->tick >= replay_end_tick(replay) || world->status == STATUS_COMPLETE;
}

void playback_step(const Replay *replay, const Level *level, World *world, Events *events)
{
    if (!playback_is_over(replay, world))
        world_step(world, level, replay->inputs[world->tick - replay->start.tick], events);
    else if (events)
        events->count = 0;
}

bool playback_agrees(const Replay *replay, const Level *level, const World *world)
{
    const ReplayResult *result = &replay->result;
    const uint32_t elapsed = world->tick - replay->start.tick;

    if (playback_is_over(replay, world))
        return world_hash(world, level) == result->hash && world->tick == replay_end_tick(replay) &&
               world->status == result->status && world->now.score == result->score &&
               world->now.nuts == result->nuts && world->now.cores == result->cores &&
               world->deaths == result->deaths && world->hits == result->hits;
    return elapsed == 0 || elapsed % REPLAY_HASH_TICKS != 0 ||
           (uint32_t)world_hash(world, level) == replay->hashes[elapsed / REPLAY_HASH_TICKS - 1];
}

bool playback_run(const Replay *replay, const Level *level, World *world)
{
    playback_start(replay, level, world);
    while (playback_agrees(replay, level, world)) {
        if (playback_is_over(replay, world))
            return true;
        playback_step(replay, level, world, NULL);
    }
    return false;
}
