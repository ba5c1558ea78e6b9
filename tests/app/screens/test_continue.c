/* Continue, on the title. */
#include "app/flow.h"
#include "app/save/last_played.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"

#define ENTER SDL_SCANCODE_RETURN
#define DOWN SDL_SCANCODE_DOWN
#define RIGHT SDL_SCANCODE_RIGHT

enum { TO_THE_FLAG = 60, TO_THE_RESULTS = 240 };

static void write_pack(const char *folder)
{
    scratch_write(test_format("%s/walk.txt", folder),
                  "! f = checkpoint\n P  f         E\n88888888888888888\n");
    pack_write(test_format("%s/campaign.json", folder),
               "{'levels': [{'id': 'a', 'path': 'walk.txt'}, {'id': 'b', 'path': 'walk.txt'}]}");
}

/* Starts the game, and enters a level as the menus would. `installed` may be NULL. */
static App *enter(const char *installed, int32_t slot, const char *id)
{
    App *app = player_start_at_title();
    Library *library = &app->library;

    assert_true(library_use_pack(library, app->diag, installed ? scratch_path(installed) : NULL));
    library_use_slot(library, slot);
    assert_true(progress_save(&library->progress));

    const CampaignLevel *level = campaign_find(&library->campaign, id);
    library_show_levels_of(library, level);
    flow_follow(app, (ScreenOutcome){OUTCOME_INTRO_SEEN, .level = level});
    return app;
}

static void win(App *app)
{
    player_hold(app, RIGHT, TO_THE_RESULTS);
    assert_screen(app, "results");
}

/* Starts the game again, and presses once. */
static App *continue_to(int32_t slot, const char *id)
{
    App *app = player_start_at_title();

    PRESS(app, ENTER);
    assert_string_equal(player_play_screen(app)->loaded->stage.id, id);
    assert_int_equal(app->library.progress.slot, slot);
    assert_true(player_play_screen(app)->counts);
    return app;
}

static void assert_not_offered(void)
{
    App *app = player_start_at_title();

    PRESS(app, ENTER);
    assert_screen(app, "slots");
}

static int32_t flags_lit(const App *app)
{
    return player_play_screen(app)->run.now.saved.lit;
}

static void one_press_goes_to_the_last_checkpoint_of_the_last_slot(void **state)
{
    write_pack("pack");
    assert_not_offered();
    player_hold(enter(NULL, 0, "a"), RIGHT, TO_THE_FLAG);
    player_hold(enter(NULL, 2, "a"), RIGHT, TO_THE_FLAG);

    App *app = continue_to(2, "a");
    assert_int_equal(flags_lit(app), 1);
    win(app);
    assert_int_equal(flags_lit(continue_to(2, "b")), 0);
}

static void a_level_left_before_a_checkpoint_starts_again_without_its_story(void **state)
{
    player_wait(enter(NULL, 1, "1-1"), 5);
    continue_to(1, "1-1");
}

static void after_a_level_is_replayed_the_furthest_comes_next(void **state)
{
    write_pack("pack");
    win(enter(NULL, 0, "a"));
    player_hold(enter(NULL, 0, "b"), RIGHT, TO_THE_FLAG);
    win(enter(NULL, 0, "a"));
    assert_int_equal(flags_lit(continue_to(0, "b")), 1);
}

static void each_set_of_mods_has_its_own(void **state)
{
    write_pack("pack");
    player_hold(enter(NULL, 1, "a"), RIGHT, TO_THE_FLAG);
    player_quit();
    assert_true(file_rename(test_diag(), scratch_path("pack"), scratch_path("away")));
    player_wait(enter(NULL, 0, "school-flight"), 5);
    assert_true(continue_to(0, "school-flight")->library.shows_school);
    assert_true(file_rename(test_diag(), scratch_path("away"), scratch_path("pack")));
    assert_int_equal(flags_lit(continue_to(1, "a")), 1);
}

static void an_installed_pack_goes_on_until_it_is_removed(void **state)
{
    scratch_copy("tests/release1/data", "data");
    write_pack("data/packs/walks");
    player_hold(enter("data/packs/walks", 0, "a"), RIGHT, TO_THE_FLAG);
    assert_int_equal(flags_lit(continue_to(0, "a")), 1);
    player_quit();
    assert_true(file_rename(test_diag(), scratch_path("data/packs/walks"), scratch_path("away")));
    continue_to(0, "1-4");
}

static void a_release_1_save_goes_on_with_its_run(void **state)
{
    scratch_copy("tests/release1/data", "data");
    assert_true(flags_lit(continue_to(0, "1-4")) > 0);
}

static void with_no_note_the_slot_with_most_wins_goes_on(void **state)
{
    write_pack("pack");
    player_wait(enter(NULL, 0, "a"), TO_THE_RESULTS);
    win(enter(NULL, 1, "a"));
    assert_true(file_remove(scratch_path("data/" LAST_PLAYED_FILE)));
    assert_true(file_remove(scratch_path("data/" LAST_PLAYED_FILE ".bak")));
    scratch_write("data/slot3/campaign.json", "{\"format\": 99}");
    assert_string_equal(continue_to(1, "b")->notice.text, "");
}

static void a_pack_that_was_never_played_has_nothing_to_continue(void **state)
{
    scratch_copy("tests/release1/data", "data");
    write_pack("pack");
    assert_not_offered();
}

static void a_finished_game_has_nothing_to_continue(void **state)
{
    scratch_write("last.txt", " P E\n88888\n");
    scratch_copy("assets", "assets");
    pack_write("assets/campaign.json", "{'levels': [{'id': 'last', 'path': '../last.txt'}]}");
    win(enter(NULL, 0, "last"));
    assert_not_offered();
}

static void erasing_the_slot_takes_it_away(void **state)
{
    player_wait(enter(NULL, 0, "1-1"), 5);

    App *app = player_start_at_title();
    PRESS(app, DOWN, ENTER, SDL_SCANCODE_UP, ENTER, DOWN, ENTER, DOWN, ENTER, SDL_SCANCODE_ESCAPE);
    assert_screen(app, "title");
    PRESS(app, SDL_SCANCODE_UP, ENTER); /* Above Play there is only Quit. */
    assert_int_equal(app->stack.count, 0);
}

static void a_damaged_note_loses_nothing(void **state)
{
    scratch_copy("tests/release1/data", "data");
    assert_true(file_remove(scratch_path("data/settings.json")));
    pack_write("data/" LAST_PLAYED_FILE, "{'games': {'campaign': {'slot': 9, 'level': '1-1'}}}");
    assert_string_equal(continue_to(0, "1-4")->notice.text, "");
    assert_contains(test_read(scratch_path("data/" LAST_PLAYED_FILE)), "\"level\": \"1-4\"");
}

int main(void)
{
    return RUN_TESTS(TEST(one_press_goes_to_the_last_checkpoint_of_the_last_slot),
                     TEST(a_level_left_before_a_checkpoint_starts_again_without_its_story),
                     TEST(after_a_level_is_replayed_the_furthest_comes_next),
                     TEST(each_set_of_mods_has_its_own),
                     TEST(an_installed_pack_goes_on_until_it_is_removed),
                     TEST(a_release_1_save_goes_on_with_its_run),
                     TEST(with_no_note_the_slot_with_most_wins_goes_on),
                     TEST(a_pack_that_was_never_played_has_nothing_to_continue),
                     TEST(a_finished_game_has_nothing_to_continue),
                     TEST(erasing_the_slot_takes_it_away), TEST(a_damaged_note_loses_nothing));
}
