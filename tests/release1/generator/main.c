#include <stdlib.h>

#include "generator.h"

const char *frozen(const char *name)
{
    return test_format("%s/%s", getenv("FROZEN"), name);
}

static void free_replay(void *replay)
{
    replay_free(replay);
}

const Replay *frozen_replay(const char *name)
{
    Replay *replay = ARENA_NEW(test_arena(), Replay, 1);

    assert_true(replay_load(replay, test_diag(), frozen(test_format("replays/%s.replay", name))));
    test_defer(free_replay, replay);
    return replay;
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

const Stage *load_stage(const char *level, Rules rules)
{
    static const char *const folders[] = {"assets"};
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);
    Diagnostics *diag = test_diag();

    diag->stream = stderr;
    assert_true(stage_load(stage, &(StageRequest){level, rules, {folders, 1}, image_decode}, diag));
    test_defer(free_stage, stage);
    return stage;
}

int main(void)
{
    return RUN_TESTS(TEST(record_random_play), TEST(write_data_folder));
}
