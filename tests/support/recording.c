#include "support/recording.h"

#include "base/hash.h"

static void free_replay(void *replay)
{
    replay_free(replay);
}

Replay *test_replay(void)
{
    Replay *replay = ARENA_NEW(test_arena(), Replay, 1);

    assert_non_null(replay);
    test_defer(free_replay, replay);
    return replay;
}

Replay *recording_start(const Scene *scene)
{
    Replay *replay = test_replay();

    assert_true(recorder_start(replay, (LevelName){.name = "scene"}, &scene->level, &scene->world));
    return replay;
}

void recording_hold(Replay *replay, Scene *scene, int32_t ticks, Buttons held)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        scene_step(scene, held);
        assert_true(recorder_add(replay, &scene->level, &scene->world));
    }
}

void recording_mash(Replay *replay, Scene *scene, int32_t ticks, uint64_t seed)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        seed = hash_add(seed, tick);
        recording_hold(replay, scene, 1, (Buttons)(seed >> 40) & (BUTTON_RETRY - 1));
    }
}
