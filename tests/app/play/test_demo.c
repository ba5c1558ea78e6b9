/* The stretch of its replay that the title shows. */
#include "app/play/demo.h"
#include "content/stage.h"
#include "replay/playback.h"
#include "support/pack.h"
#include "support/recording.h"

static void free_stage(void *stage)
{
    stage_free(stage);
}

static const Level *load(const char *level)
{
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    test_defer(free_stage, stage);
    assert_true(stage_load(stage, &(StageRequest){.level = level, .roots = pack_loader()->roots},
                           test_diag()));
    return &stage->level;
}

static void a_secret_counts_from_a_little_beyond_the_view(void **state)
{
    static const char *const secrets[] = {"core", "talker text=Hi", "trigger text=Hi",
                                          "exit next=other", "nut"};
    World world;

    for (int32_t i = 0; i < COUNT_OF(secrets); i++) {
        const Level *level = load(scratch_write(
            "a.txt", test_format("! moves: flight\n! x = %s\n P%sx E\n%s\n", secrets[i],
                                 pack_repeat(" ", 28), pack_repeat("8", 40))));

        world_start(&world, level, level->start);
        assert_false(demo_is_near_secret(&world, level));
        world.camera.x = 7 * CELL;
        assert_int_equal(demo_is_near_secret(&world, level), !text_equal(secrets[i], "nut"));
    }
}

static void the_title_shows_a_long_flight_that_is_far_from_any_secret(void **state)
{
    Replay *replay = test_replay();
    Demo demo;
    uint32_t airborne = 0;

    assert_true(replay_load(replay, test_diag(), "assets/title.replay"));

    const Level *level = load(replay->level);
    demo_find(&demo, replay, level);
    assert_true(demo.end_tick - demo.first.tick >= 8 * TICKS_PER_SECOND);
    for (World world = demo.first; world.tick < demo.end_tick;) {
        playback_step(replay, level, &world, NULL);
        assert_false(demo_is_near_secret(&world, level));
        airborne += !world.robot.body.grounded;
    }
    assert_true(2 * airborne > demo.end_tick - demo.first.tick);
}

int main(void)
{
    return RUN_TESTS(TEST(a_secret_counts_from_a_little_beyond_the_view),
                     TEST(the_title_shows_a_long_flight_that_is_far_from_any_secret));
}
