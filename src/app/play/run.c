#include "app/play/run.h"

#include "replay/playback.h"

bool run_start(Run *run, const Stage *stage, const ReplayStart *start)
{
    const LevelName name = {stage->id, stage_is_loose(stage), (int32_t)stage->rules};

    run->stage = stage;
    world_resume(&run->now, &stage->level, &start->checkpoint, start->tick, start->deaths);
    run->before = run->now;
    run->furthest_tick = start->tick;
    run->timeline = run->timeline ? run->timeline : timeline_new();
    run->is_recording =
        run->timeline && recorder_start(&run->replay, name, &stage->level, &run->now);
    if (run->is_recording)
        timeline_clear(run->timeline);
    return run->is_recording;
}

void run_free(Run *run)
{
    replay_free(&run->replay);
    timeline_free(run->timeline);
    run->timeline = NULL;
}

void run_step(Run *run, Buttons held, Events *events)
{
    const Level *level = &run->stage->level;

    run->before = run->now;
    world_step(&run->now, level, held, events);
    if (run->now.tick > run->furthest_tick)
        run->furthest_tick = run->now.tick;
    run->best_chain = int_max(run->best_chain, run->now.chain.length);
    if (run->is_recording) {
        run->is_recording = recorder_add(&run->replay, level, &run->now);
        if (run->is_recording)
            timeline_add(run->timeline, &run->replay, &run->now);
    } else if (run->before.status == STATUS_DEAD && run->now.status == STATUS_PLAYING &&
               run->now.tick < TICK_LIMIT) {
        run_start(run, run->stage, &(ReplayStart){run->now.saved, run->now.tick, run->now.deaths});
    }
}

bool run_rewind(Run *run)
{
    const Level *level = &run->stage->level;

    run->before = run->now;
    if (!run->is_recording || run->replay.ticks == 0 ||
        run->furthest_tick - run->now.tick >= REWIND_TICKS)
        return false;
    timeline_seek(run->timeline, &run->replay, level, (int64_t)run->now.tick - 1, &run->now);
    recorder_cut(&run->replay, level, &run->now);
    timeline_add(run->timeline, &run->replay, &run->now);
    run->replay.assisted |= ASSISTED_REWIND;
    return true;
}

void run_move_to(Run *run, const Stage *stage, Point home)
{
    const Level *level = &stage->level;
    const World old = run->now;

    run->stage = stage;
    if (run->is_recording && playback_changes(&run->replay, level) == 0) {
        /* Played again, because animators point into sheets that may have been rearranged. */
        timeline_clear(run->timeline);
        timeline_seek(run->timeline, &run->replay, level, old.tick, &run->now);
    } else {
        world_carry(&run->now, level, &old, old.saved.lit > 0 ? old.saved.place : home);
        run->is_recording = false;
    }
    run->before = run->now;
}
