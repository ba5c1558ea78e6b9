/* Saving, as someone at the game's screens meets it. */
#include <stdio.h>

#include "app/screens/packs.h"
#include "app/screens/panel.h"
#include "support/pack.h"
#include "support/player.h"

#define FLAG_MAP "! f = checkpoint\n\nP  f                  E\n88888888888888888888888\n"

static PlayScreen *enter(App *app, const char *level)
{
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = level})));
    return player_play_screen(app);
}

static App *start_in_slot(void)
{
    scratch_write("pack/levels/a.txt", FLAG_MAP);
    scratch_write("pack/levels/b.txt", FLAG_MAP);

    App *app = player_start();
    library_use_slot(&app->library, 0);
    return app;
}

static LevelRecord record_of(const App *app, const char *level)
{
    return progress_level(&app->library.progress, campaign_find(&app->library.campaign, level));
}

static void win_by_running(App *app, const char *level)
{
    const PlayScreen *play = enter(app, level);

    player_hold(app, SDL_SCANCODE_RIGHT, 240);
    assert_int_equal(play->run.now.status, STATUS_COMPLETE);
}

static void a_checkpoint_outlasts_a_visit_to_another_level(void **state)
{
    App *app = start_in_slot();

    enter(app, "a");
    player_hold(app, SDL_SCANCODE_RIGHT, 60);
    enter(app, "b");
    player_wait(app, 5);
    assert_int_equal(enter(start_in_slot(), "a")->run.now.saved.lit, 1);
}

static void failed_saves_are_tried_again_on_quitting(void **state)
{
    const char *obstacle = scratch_write("data", "");
    App *app = start_in_slot();

    win_by_running(app, "a");
    app->settings.music_volume = 5;
    assert_false(settings_save(&app->settings, &app->store));
    library_use_slot(&app->library, 1);
    assert_int_equal(remove(obstacle), 0);

    app = start_in_slot();
    assert_true(record_of(app, "a").finished);
    assert_int_equal(progress_summary(&app->library.progress).ticks,
                     record_of(app, "a").best_ticks);
    assert_true(enter(app, "a")->race.has_best);
    assert_int_equal(app->settings.music_volume, 5);
}

static void an_unsaved_win_is_still_there_when_its_slot_is_chosen_again(void **state)
{
    scratch_write("data", "");

    App *app = start_in_slot();
    win_by_running(app, "a");
    library_use_slot(&app->library, 1);
    assert_false(record_of(app, "a").finished);
    library_use_slot(&app->library, 0);
    assert_true(record_of(app, "a").finished);
}

static void a_win_with_other_tuning_from_extras_leaves_the_usual_record_and_ghost(void **state)
{
    pack_write("data/packs/fast/tuning.json", "{'robot': {'run_speed': 20}}");

    App *app = start_in_slot();
    win_by_running(app, "a");

    const uint32_t usual = record_of(app, "a").best_ticks;
    assert_true(stack_reset(app, packs_screen(app)));
    PRESS(app, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN);
    assert_int_equal(app->library.roots.count, 3);
    win_by_running(app, "a");
    assert_in_range(record_of(app, "a").best_ticks, 1, usual - 1);

    app = start_in_slot();
    assert_int_equal(record_of(app, "a").best_ticks, usual);
    assert_int_equal(replay_end_tick(&enter(app, "a")->race.best), usual);
}

static void extras_shows_a_packs_title_or_else_its_folder(void **state)
{
    pack_write("data/packs/a/pack.json", "{'title': 'Crystal Caves'}");
    pack_write("data/packs/b/pack.json", "{'title': 7}");

    App *app = player_start();
    assert_true(stack_push(app, packs_screen(app)));
    player_wait(app, 1);

    const Menu *menu = &((const Panel *)stack_base(&app->stack))->menu;
    assert_string_equal(menu->rows[4].label, "Crystal Caves");
    assert_string_equal(menu->rows[5].label, "b");
    assert_message(app->diag, "b/pack.json: warning: \"title\" is 7");
}

int main(void)
{
    return RUN_TESTS(TEST(a_checkpoint_outlasts_a_visit_to_another_level),
                     TEST(failed_saves_are_tried_again_on_quitting),
                     TEST(an_unsaved_win_is_still_there_when_its_slot_is_chosen_again),
                     TEST(a_win_with_other_tuning_from_extras_leaves_the_usual_record_and_ghost),
                     TEST(extras_shows_a_packs_title_or_else_its_folder));
}
