#include "replay/playback.h"
#include "replay/timeline.h"
#include "support/recording.h"

static void free_timeline(void *timeline)
{
    timeline_free(timeline);
}

static Timeline *new_timeline(void)
{
    Timeline *timeline = timeline_new();

    assert_non_null(timeline);
    test_defer(free_timeline, timeline);
    return timeline;
}

static void play(Timeline *timeline, Replay *replay, Scene *scene, int32_t ticks, Buttons held)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        recording_hold(replay, scene, 1, held);
        timeline_add(timeline, replay, &scene->world);
    }
}

static void rewind_a_tick(Timeline *timeline, Replay *replay, Scene *scene)
{
    timeline_seek(timeline, replay, &scene->level, (int64_t)scene->world.tick - 1, &scene->world);
    recorder_cut(replay, &scene->level, &scene->world);
    timeline_add(timeline, replay, &scene->world);
}

static void rewinding_retraces_every_tick_through_deaths(void **state)
{
    enum { TICKS = 30 * TICKS_PER_SECOND };
    Scene *scene = scene_from_rows(state, " P  C  H    ", "88888888   8");
    Replay *replay = recording_start(scene);
    Timeline *timeline = new_timeline();
    uint64_t hashes[TICKS];

    for (int32_t tick = 0; tick < TICKS; tick++) {
        hashes[tick] = world_hash(&scene->world, &scene->level);
        play(timeline, replay, scene, 1, BUTTON_RIGHT);
    }
    assert_true(scene->world.deaths > 1);
    for (int32_t tick = TICKS - 1; tick >= 0; tick--) {
        rewind_a_tick(timeline, replay, scene);
        assert_int_equal(world_hash(&scene->world, &scene->level), hashes[tick]);
    }
    rewind_a_tick(timeline, replay, scene);
    assert_int_equal(replay->ticks, 0);
    assert_int_equal(replay->split_count, 0);
}

static void a_rewound_recording_forgets_the_old_future_and_stays_valid(void **state)
{
    Scene *scene = scene_from_rows(state, "      P     ", "88888888   8");
    Replay *replay = recording_start(scene);
    Timeline *timeline = new_timeline();
    World world;

    play(timeline, replay, scene, 500, BUTTON_RIGHT);
    while (scene->world.tick > 5)
        rewind_a_tick(timeline, replay, scene);
    recording_hold(replay, scene, 600, BUTTON_LEFT);

    assert_true(playback_run(replay, &scene->level, &world));
    timeline_seek(timeline, replay, &scene->level, 490, &world);
    assert_int_equal(world.deaths, 0);
}

static void seeking_is_exact_anywhere_in_a_long_replay(void **state)
{
    enum { STOPS = 14, APART = 10007 };
    Scene *scene = scene_from_rows(state, "    P    ", "888888888");
    Replay *replay = recording_start(scene);
    Timeline *timeline = new_timeline();
    uint64_t hashes[STOPS];
    World world;

    for (int32_t i = 0; i < STOPS; i++) {
        recording_mash(replay, scene, APART, (uint64_t)i);
        hashes[i] = world_hash(&scene->world, &scene->level);
    }
    for (int32_t i = 0; i < 2 * STOPS; i++) {
        const int32_t stop = i * 5 % STOPS;

        timeline_seek(timeline, replay, &scene->level, (stop + 1) * APART, &world);
        assert_int_equal(world_hash(&world, &scene->level), hashes[stop]);
    }
    timeline_seek(timeline, replay, &scene->level, INT64_MAX / 2, &world);
    assert_int_equal(world.tick, STOPS * APART);
}

int main(void)
{
    return RUN_TESTS(TEST(rewinding_retraces_every_tick_through_deaths),
                     TEST(a_rewound_recording_forgets_the_old_future_and_stays_valid),
                     TEST(seeking_is_exact_anywhere_in_a_long_replay));
}
