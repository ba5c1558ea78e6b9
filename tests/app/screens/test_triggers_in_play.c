/* Talk, music and light in the real loop: through the keys, a rewind, an edit and Continue. */
#include "app/flow.h"
#include "support/player.h"

#define MAP(words)                                                                  \
    "! moves: flight\n! C = checkpoint\n"                                           \
    "! T = trigger music=boss darkness=90 text=\"" words "\\n\\nTwo\\n\\nThree\"\n" \
    " P   T   C                    E\n8888888888888888888888888888888\n"

static void assert_is_dark_with_its_music(const App *app, bool is_so)
{
    assert_contains(app->music, is_so ? "boss" : "hills");
    assert_int_equal(player_play_screen(app)->run.now.looks.dimming[1] > 100, is_so);
}

static App *past_the_trigger(bool watches)
{
    App *app = player_start_playing(
        (PlayRequest){.level = scratch_write("map.txt", MAP("One")), .watches = watches});

    player_wait(app, 3);
    assert_is_dark_with_its_music(app, false);
    player_hold(app, SDL_SCANCODE_RIGHT, 70);
    assert_is_dark_with_its_music(app, true);
    return app;
}

static void enter_turns_the_page_and_play_goes_on(void **state)
{
    App *app = past_the_trigger(false);
    const Talk *talk = &player_play_screen(app)->loaded->view.talk;

    assert_string_equal(talk->page, "One");
    PRESS(app, SDL_SCANCODE_RETURN);
    player_wait(app, 1);
    assert_string_equal(talk->page, "Two");
    assert_screen(app, "play");
}

static void a_rewind_takes_them_back(void **state)
{
    App *app = past_the_trigger(false);

    app->settings.assists.rewind = true;
    player_hold(app, SDL_SCANCODE_BACKSPACE, 60);
    assert_is_dark_with_its_music(app, false);
}

static void an_edit_of_the_words_leaves_the_run_as_it_was(void **state)
{
    App *app = past_the_trigger(true);

    scratch_write("map.txt", MAP("Edited"));
    player_wait(app, 3);
    assert_contains(player_play_screen(app)->loaded->stage.level.triggers[0].spawn->text, "Edited");
    assert_true(player_play_screen(app)->run.is_recording);
    assert_is_dark_with_its_music(app, true);
}

static void continue_has_them_as_they_were_at_the_checkpoint(void **state)
{
    scratch_write("pack/levels/a.txt", MAP("One"));

    App *app = player_start_at_title();
    library_use_slot(&app->library, 0);

    const CampaignLevel *level = campaign_find(&app->library.campaign, "a");
    library_show_levels_of(&app->library, level);
    flow_follow(app, (ScreenOutcome){OUTCOME_INTRO_SEEN, .level = level});
    player_hold(app, SDL_SCANCODE_RIGHT, 80);
    app = player_start_at_title();
    PRESS(app, SDL_SCANCODE_RETURN);
    assert_int_equal(player_play_screen(app)->run.now.saved.lit, 1);
    assert_is_dark_with_its_music(app, true);
}

int main(void)
{
    return RUN_TESTS(TEST(enter_turns_the_page_and_play_goes_on), TEST(a_rewind_takes_them_back),
                     TEST(an_edit_of_the_words_leaves_the_run_as_it_was),
                     TEST(continue_has_them_as_they_were_at_the_checkpoint));
}
