/* Where a boss rush starts each fight. */
#include "app/challenge/fight.h"
#include "content/stage.h"
#include "replay/playback.h"
#include "support/recording.h"

static void free_stage(void *stage)
{
    stage_free(stage);
}

static const Stage *load(const char *level, uint64_t layout_hash)
{
    static const char *const folders[] = {"assets"};
    const StageRequest request = {
        .level = level, .roots = {folders, 1}, .decode = image_decode, .layout_hash = layout_hash};
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    test_defer(free_stage, stage);
    assert_true(stage_load(stage, &request, test_diag()));
    return stage;
}

static void assert_starts_as_in(const char *path)
{
    Replay *replay = test_replay();
    World *won = ARENA_NEW(test_arena(), World, 2);
    World *begun = won + 1;

    assert_true(replay_load(replay, test_diag(), path));

    const Stage *stage = load(replay->level, replay->layout_hash);
    const Level *level = &stage->level;
    const Spawn *boss = fight_boss(level);
    assert_non_null(boss);
    playback_start(replay, level, won);
    while (!playback_is_over(replay, won) && !fight_is_won(won, level, boss))
        playback_step(replay, level, won, NULL);
    assert_true(fight_is_won(won, level, boss));

    const Checkpoint start = fight_start(level, boss);
    const Checkpoint reached = won->saved;
    assert_memory_equal(&start.place, &reached.place, sizeof start.place);
    world_resume(won, level, &reached, 0, 0);
    world_resume(begun, level, &start, 0, 0);
    assert_ptr_equal(stage_music(stage, begun), stage_music(stage, won));
    assert_memory_equal(begun->looks.dimming, won->looks.dimming, sizeof won->looks.dimming);
}

static void each_starts_where_a_death_in_the_campaigns_fight_would_lead(void **state)
{
    const Campaign *campaign = &load("classic", 0)->campaign;
    int32_t bosses = 0;

    for (int32_t i = 0; i < campaign->count; i++) {
        if (campaign->levels[i].boss) {
            assert_starts_as_in(test_format("tests/replays/%s.replay", campaign->levels[i].id));
            bosses++;
        }
    }
    assert_true(bosses >= 3);
}

static void so_does_each_of_release_1(void **state)
{
    for (int32_t world = 1; world <= 3; world++)
        assert_starts_as_in(test_format("tests/release1/replays/%d-5.replay", world));
}

static void a_checkpoint_past_the_boss_is_not_its_start(void **state)
{
    const Level *level =
        &load(scratch_write("map.txt",
                            "! moves: flight\n! c = checkpoint\n! b = giant ends_level=false\n"
                            " P  c                        b             c    E\n"
                            "8888888888888888888888888888888888888888888888888888\n"),
              0)
             ->level;
    const Spawn *boss = fight_boss(level);

    assert_non_null(boss);
    assert_int_equal(cell_of(fight_start(level, boss).place.x), 4);
}

int main(void)
{
    return RUN_TESTS(TEST(each_starts_where_a_death_in_the_campaigns_fight_would_lead),
                     TEST(so_does_each_of_release_1),
                     TEST(a_checkpoint_past_the_boss_is_not_its_start));
}
