/* Talk, music and light in the real loop: through the keys, a rewind, an edit and Continue. */
#include "app/flow.h"
#include "sim/collapse.h"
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

static void a_rewind_crosses_a_collapse_a_wave_and_a_warp(void **state)
{
    enum { TICKS = 150 };
    App *app = player_start_playing((PlayRequest){
        .level = scratch_write("map.txt", "! moves: flight\n! a = spot\n! b = spot size=3x-2\n"
                                          "! W = warp to=@a size=2x2\n! w = walker wave=@T\n"
                                          "! T = trigger size=1x4 collapse=@b warn_ticks=10\n"
                                          " P T   W     b              a       w E\n"
                                          "8888888888888888888888888888888888888888\n")});
    const Run *run = &player_play_screen(app)->run;
    const Level *level = &run->stage->level;
    uint64_t hashes[TICKS + 1] = {0};
    bool met_wave = false;

    app->settings.assists.rewind = true;
    while (run->now.tick < TICKS) {
        hashes[run->now.tick] = world_hash(&run->now, level);
        player_set_key(SDL_SCANCODE_RIGHT, run->now.robot.body.x < PX(310));
        player_set_key(SDL_SCANCODE_UP, run->now.tick == 90);
        player_wait(app, 1);
    }
    for (int32_t i = 0; i < COUNT_OF(run->now.actors); i++)
        met_wave |= run->now.actors[i].kind == KIND_WALKER;
    assert_true(met_wave);
    assert_true(run->now.robot.body.x > PX(1000));
    assert_true(collapse_age(&run->now, level, 14, 11) > 0);
    hashes[TICKS] = world_hash(&run->now, level);

    player_set_key(SDL_SCANCODE_BACKSPACE, true);
    for (int32_t i = 0; i < TICKS; i++) {
        player_wait(app, 1);
        assert_int_equal(world_hash(&run->now, level), hashes[run->now.tick]);
    }
    assert_true(run->now.robot.body.x < PX(100));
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
                     TEST(a_rewind_crosses_a_collapse_a_wave_and_a_warp),
                     TEST(an_edit_of_the_words_leaves_the_run_as_it_was),
                     TEST(continue_has_them_as_they_were_at_the_checkpoint));
}
