/* Where the game's own story ends, for a player who comes from release 1. */
#include "support/player.h"
#include "support/program.h"

static const CampaignLevel *level_of(const App *app, const char *id)
{
    const CampaignLevel *level = campaign_find(&app->library.campaign, id);

    assert_non_null(level);
    return level;
}

static App *start_with_release_1_saves(void)
{
    scratch_copy("tests/release1/data", "data");
    scratch_copy("tests/release1/copper", "data/packs/copper");
    return player_start();
}

static bool is_open_in(App *app, int32_t slot, const char *id)
{
    library_use_slot(&app->library, slot);
    return progress_is_open(&app->library.progress, &app->library.campaign, level_of(app, id));
}

static void the_fall_is_open_only_to_the_save_that_beat_the_king(void **state)
{
    App *app = start_with_release_1_saves();

    assert_false(is_open_in(app, 0, "3-6"));
    assert_true(is_open_in(app, 1, "3-6"));
}

static void the_king_leads_to_the_fall_and_the_fall_to_the_ending(void **state)
{
    App *app = start_with_release_1_saves();
    const CampaignLevel *king = level_of(app, "3-5");
    const CampaignLevel *fall = level_of(app, "3-6");

    library_use_slot(&app->library, 1);
    assert_ptr_equal(library_level_after(&app->library, king, NULL), fall);
    assert_int_equal(king->stories[STORY_ENDING].count + king->stories[STORY_REWARD].count, 0);
    assert_int_equal(fall->stories[STORY_ENDING].count, 4);
    assert_int_equal(fall->stories[STORY_REWARD].count, 0);
}

static void the_last_act_opens_with_a_card_and_the_governor_has_the_reward(void **state)
{
    App *app = start_with_release_1_saves();
    const CampaignLevel *governor = level_of(app, "4-5");

    library_use_slot(&app->library, 1);
    assert_int_equal(level_of(app, "4-1")->stories[STORY_INTRO].count, 1);
    assert_int_equal(governor->stories[STORY_ENDING].count, 4);
    assert_int_equal(governor->stories[STORY_REWARD].count, 1);
    assert_ptr_equal(library_reward(&app->library), governor);
}

int main(void)
{
    return RUN_TESTS(TEST(the_fall_is_open_only_to_the_save_that_beat_the_king),
                     TEST(the_king_leads_to_the_fall_and_the_fall_to_the_ending),
                     TEST(the_last_act_opens_with_a_card_and_the_governor_has_the_reward));
}
