/* The real screens, from the title on, by keyboard, pad and mouse. */
#include <SDL_mixer.h>

#include "app/flow.h"
#include "app/screens/panel.h"
#include "app/screens/viewer.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"
#include "support/recording.h"
#include "support/release1.h"
#include "support/virtual_pad.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define RIGHT SDL_SCANCODE_RIGHT
#define LEFT SDL_SCANCODE_LEFT

enum { CHEER_TICKS = 90 };

static const Replay *winning_run(void)
{
    return release1_replay("1-1");
}

/* From the title: Play, the slot, and each card of the opening. */
static int32_t presses_to_first_level(const App *app)
{
    return 2 + app->library.campaign.levels[0].stories[STORY_INTRO].count;
}

/* The frame that opens a level has already played a tick of it, so a replay needs a fresh start. */
static void start_level_afresh(App *app)
{
    assert_screen(app, "play");
    assert_string_equal(player_play_screen(app)->loaded->stage.id, "1-1");
    play_restart(player_play_screen(app), app);
}

static App *start_new_game(void)
{
    App *app = player_start_at_title();

    for (int32_t i = presses_to_first_level(app); i > 0; i--)
        PRESS(app, ENTER);
    start_level_afresh(app);
    return app;
}

/* The first level is then the one that winning_run wins. */
static App *start_release_1_game(void)
{
    release1_copy_assets();
    return start_new_game();
}

static void assert_first_level_is_cleared(const App *app, const Replay *run)
{
    const LevelRecord record =
        progress_level(&app->library.progress, campaign_find(&app->library.campaign, "1-1"));

    assert_screen(app, "map");
    assert_true(record.finished);
    assert_int_equal(record.best_ticks, run->ticks);
    assert_int_equal(record_core_count(record), 3);
    assert_false(record.best_assisted);
}

static void a_new_game_goes_through_the_first_level_and_is_found_again(void **state)
{
    const Replay *run = winning_run();
    App *app = start_release_1_game();

    player_follow(app, run, 0, run->ticks, player_set_button_by_key);
    player_wait(app, CHEER_TICKS);
    assert_screen(app, "results");
    PRESS(app, ENTER);
    assert_string_equal(player_play_screen(app)->loaded->stage.id, "1-2");
    assert_true(player_quit());

    app = player_start_at_title();
    PRESS(app, DOWN, ENTER, ENTER);
    assert_first_level_is_cleared(app, run);
    PRESS(app, RIGHT, ENTER);
    assert_string_equal(player_play_screen(app)->loaded->stage.id, "1-2");
}

static void the_shipped_first_level_is_won_by_keyboard(void **state)
{
    Replay *run = test_replay();
    App *app = start_new_game();

    assert_true(replay_load(run, test_diag(), "tests/replays/1-1.replay"));
    player_follow(app, run, 0, run->ticks, player_set_button_by_key);
    player_wait(app, CHEER_TICKS);
    assert_screen(app, "results");

    app = player_start_at_title();
    PRESS(app, DOWN, ENTER, ENTER);
    assert_first_level_is_cleared(app, run);
}

static void quitting_after_a_checkpoint_resumes_there(void **state)
{
    const Replay *run = winning_run();
    App *app = start_release_1_game();

    player_follow(app, run, 0, (int32_t)run->splits[0].tick + 5, player_set_button_by_key);
    app = player_start_at_title();
    PRESS(app, DOWN, ENTER, ENTER, ENTER);

    const World *world = &player_play_screen(app)->run.now;
    assert_int_equal(world->robot.body.x, run->splits[0].place.x);
    assert_true(world->tick > run->splits[0].tick);
    assert_true(world->now.nuts > 0);
}

static void leaving_in_the_middle_of_a_rewind_marks_the_run(void **state)
{
    const Replay *run = winning_run();
    App *app = start_release_1_game();

    app->settings.assists.rewind = true;
    player_follow(app, run, 0, (int32_t)run->splits[0].tick + 20, player_set_button_by_key);
    assert_false(player_play_screen(app)->is_assisted);
    player_set_key(SDL_SCANCODE_BACKSPACE, true);
    player_wait(app, 10);
    PRESS(app, ESCAPE);
    player_set_key(SDL_SCANCODE_BACKSPACE, false);

    app = player_start_at_title();
    PRESS(app, DOWN, ENTER, ENTER, ENTER);
    assert_true(player_play_screen(app)->run.now.tick > run->splits[0].tick);
    assert_true(player_play_screen(app)->is_assisted);
}

static SDL_Joystick *pad;

static void plug_in_pad(App *app)
{
    pad = virtual_pad_plug_in();
    player_wait(app, 1);
}

static void set_pad_button(SDL_GameControllerButton button, bool is_down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, is_down), 0);
}

static void tap_pad(App *app, SDL_GameControllerButton button, int32_t times)
{
    for (int32_t i = 0; i < 2 * times; i++) {
        set_pad_button(button, i % 2 == 0);
        player_wait(app, 1);
    }
}

static void set_button_by_pad(int32_t bit, bool is_down)
{
    static const SDL_GameControllerButton buttons[BUTTON_COUNT] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_X,
        SDL_CONTROLLER_BUTTON_Y,         SDL_CONTROLLER_BUTTON_B};

    set_pad_button(buttons[bit], is_down);
}

static void a_pad_alone_plays_through_and_unplugging_it_pauses(void **state)
{
    const Replay *run = winning_run();

    release1_copy_assets();

    App *app = player_start_at_title();
    plug_in_pad(app);
    tap_pad(app, SDL_CONTROLLER_BUTTON_A, presses_to_first_level(app));
    assert_string_equal(app->prompts.items[ACTION_JUMP].label, "A");
    start_level_afresh(app);
    player_follow(app, run, 0, run->ticks, set_button_by_pad);
    player_wait(app, CHEER_TICKS);
    tap_pad(app, SDL_CONTROLLER_BUTTON_A, 1);

    set_pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    player_wait(app, 10);
    assert_screen(app, "play");
    SDL_JoystickDetachVirtual(0);
    player_wait(app, 1);
    assert_screen(app, "pause");

    app = player_start_at_title();
    plug_in_pad(app);
    tap_pad(app, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    tap_pad(app, SDL_CONTROLLER_BUTTON_A, 2);
    assert_first_level_is_cleared(app, run);
}

static void erasing_a_slot_asks_first(void **state)
{
    start_new_game();

    App *app = player_start_at_title();
    PRESS(app, DOWN, ENTER, UP, ENTER, DOWN, ENTER);
    assert_screen(app, "question");
    PRESS(app, ENTER);
    assert_true(file_exists(scratch_path("data/slot1/campaign.json")));
    PRESS(app, UP, ENTER, DOWN, ENTER, DOWN, ENTER);
    assert_screen(app, "slots");
    assert_false(file_exists(scratch_path("data/slot1/campaign.json")));
}

static void a_failed_save_is_shown(void **state)
{
    scratch_write("data", "a file where the folder should be");

    App *app = player_start_at_title();
    PRESS(app, ENTER, ENTER);
    assert_screen(app, "story");
    assert_true(app->notice.ticks_left > 0);
    assert_contains(app->notice.text, "not");
}

static void the_mouse_works_the_menus(void **state)
{
    App *app = player_start_at_title();

    player_click(app, 680, 316);
    assert_screen(app, "options");

    const Area rows = ((Panel *)stack_top(&app->stack))->menu.area;
    const int32_t volume = app->settings.music_volume;
    player_click(app, (int32_t)(rows.x + rows.width) - 230, (int32_t)rows.y + 10);
    assert_int_equal(app->settings.music_volume, volume - 10);
    player_send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    player_wait(app, 1);
    assert_screen(app, "title");
}

static void a_remapped_key_is_saved_shown_and_restored(void **state)
{
    App *app = player_start_at_title();

    PRESS(app, DOWN, DOWN, ENTER, UP, UP, ENTER, ENTER);
    assert_screen(app, "controls");
    PRESS(app, DOWN, DOWN, DOWN, DOWN, ENTER, SDL_SCANCODE_X);
    assert_contains(((Panel *)stack_top(&app->stack))->menu.rows[ACTION_JUMP].help,
                    "Conflict: this also does Fire");
    PRESS(app, ENTER, SDL_SCANCODE_Q);

    app = player_start_at_title();
    assert_string_equal(app->prompts.items[ACTION_JUMP].label, "Q");
    PRESS(app, DOWN, DOWN, ENTER, UP, UP, ENTER, ENTER, UP, ENTER);
    assert_string_equal(app->prompts.items[ACTION_JUMP].label, "Space");
}

static void throw_is_listed_after_fire_and_can_be_remapped(void **state)
{
    App *app = player_start_at_title();

    assert_string_equal(app->prompts.items[ACTION_THROW].name, "throw");
    assert_string_equal(app->prompts.items[ACTION_THROW].label, "C");
    PRESS(app, DOWN, DOWN, ENTER, UP, UP, ENTER, ENTER);

    const Menu *menu = &((Panel *)stack_top(&app->stack))->menu;
    assert_true(menu->area.height >= (float)(menu->count * menu_row_height(menu)));
    PRESS(app, DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, ENTER, SDL_SCANCODE_Q);
    assert_string_equal(player_start_at_title()->prompts.items[ACTION_THROW].label, "Q");
}

static void a_broken_pack_is_listed_and_a_good_one_plays(void **state)
{
    scratch_write("data/packs/bad/levels/oops.tmx", "<map>\n<");
    scratch_write("data/packs/good/levels/stroll.txt", " P   E\n8888888\n");

    App *app = player_start_at_title();
    PRESS(app, DOWN, ENTER, DOWN, DOWN, DOWN, DOWN, ENTER);
    assert_screen(app, "packs");
    assert_contains(((Panel *)stack_top(&app->stack))->menu.rows[4].help,
                    "levels/oops.tmx:2: error:");

    PRESS(app, DOWN, ENTER, ENTER, ENTER);
    player_hold(app, RIGHT, 40 + CHEER_TICKS);
    PRESS(app, ESCAPE);
    assert_screen(app, "pack levels");
    assert_contains(test_read(scratch_path("data/slot1/packs/good.json")), "stroll");
}

static void extras_checks_only_the_pack_that_is_chosen(void **state)
{
    scratch_write("data/packs/one/levels/oops.tmx", "<map>\n<");
    scratch_write("data/packs/two/levels/oops.tmx", "<map>\n<");

    App *app = player_start_at_title();
    PRESS(app, DOWN, ENTER, DOWN, DOWN, DOWN, DOWN);

    const Row *rows = ((Panel *)stack_top(&app->stack))->menu.rows;
    assert_string_equal(rows[4].value, "Pack");
    PRESS(app, ENTER);
    assert_screen(app, "packs");
    assert_string_equal(rows[4].value, "Broken");
    assert_true(rows[4].is_dim);
    assert_string_equal(rows[5].value, "Pack");
}

static void a_pack_has_its_folders_name_however_its_path_is_spelled(void **state)
{
    static const char *const spellings[] = {"pack/", "pack/.", "pack/sprites/.."};

    scratch_write("pack/sprites/oops.xml", "<sheet>\n<");
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        App *app = player_start_at_title();
        const char *const folders[] = {"assets",
                                       test_format("%s/%s", scratch_folder(), spellings[i])};
        const Roots usual = app->library.base;

        app->library.base = (Roots){folders, COUNT_OF(folders)};
        PRESS(app, DOWN, ENTER, DOWN, DOWN, DOWN, DOWN, ENTER);
        app->library.base = usual;

        const Row *row = &((Panel *)stack_top(&app->stack))->menu.rows[4];
        assert_string_equal(row->label, "pack");
        assert_memory_equal(row->help, "sprites/oops.xml:2:", sizeof "sprites/oops.xml:2:" - 1);
    }
}

static void the_classic_scene_opens_from_the_title(void **state)
{
    App *app = player_start_at_title();

    PRESS(app, DOWN, ENTER, DOWN, DOWN, ENTER);
    assert_string_equal(player_play_screen(app)->loaded->stage.id, "classic");
    assert_int_equal(player_play_screen(app)->loaded->stage.rules, RULES_CLASSIC);
}

/* Wins a campaign of one level, with or without its core, and counts the pictures after it. */
static int32_t pictures_after_the_end(const char *map)
{
    int32_t pictures = 0;

    scratch_write("pack/last.txt", map);
    pack_picture("pack/end.bmp", 8, 8);
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'last', 'path': 'last.txt',"
               "'ending': [{'image': 'end.bmp'}], 'reward': [{'image': 'end.bmp'}]}]}");

    App *app = player_start_at_title();
    app->library.shown_root = 1;
    flow_follow(app, (ScreenOutcome){OUTCOME_SLOT_CHOSEN, .slot = 0});
    PRESS(app, ENTER);
    player_hold(app, RIGHT, 40 + CHEER_TICKS);
    for (PRESS(app, ENTER); text_equal(stack_top(&app->stack)->name, "story"); PRESS(app, ENTER))
        pictures++;
    assert_screen(app, "totals");
    PRESS(app, ENTER);
    assert_screen(app, "credits");
    PRESS(app, ENTER);
    assert_screen(app, "pack levels");
    return pictures;
}

static void the_last_picture_needs_every_core(void **state)
{
    assert_int_equal(pictures_after_the_end("! c = core\n   c\n\n\n P   E\n8888888\n"), 1);
    assert_int_equal(pictures_after_the_end("! c = core\n P c E\n8888888\n"), 2);
}

static void the_viewer_pauses_steps_speeds_up_and_seeks(void **state)
{
    App *app = player_start();

    assert_true(stack_push(app, viewer_screen(app, winning_run(), "1-1")));

    const Screen *viewer = stack_top(&app->stack);
    player_wait(app, 10);
    PRESS(app, SDL_SCANCODE_SPACE, RIGHT, RIGHT, LEFT);
    player_wait(app, 10);
    assert_int_equal(viewer_tick_shown(viewer), 11);
    PRESS(app, UP, SDL_SCANCODE_SPACE);
    player_wait(app, 9);
    assert_int_equal(viewer_tick_shown(viewer), 31);
    PRESS(app, RIGHT);
    assert_int_equal(viewer_tick_shown(viewer), 333);
    PRESS(app, SDL_SCANCODE_END);
    assert_int_equal(viewer_tick_shown(viewer), winning_run()->ticks);
}

static void a_viewer_paused_at_the_end_plays_from_the_start(void **state)
{
    App *app = player_start();

    assert_true(stack_push(app, viewer_screen(app, winning_run(), "1-1")));
    PRESS(app, ENTER, SDL_SCANCODE_END, ENTER);
    player_wait(app, 9);
    assert_int_equal(viewer_tick_shown(stack_top(&app->stack)), 10);
}

static void a_paused_viewer_stays_quiet_after_being_hidden(void **state)
{
    App *app = player_start();

    assert_true(stack_push(app, viewer_screen(app, winning_run(), "1-1")));
    player_wait(app, 1);
    PRESS(app, SDL_SCANCODE_SPACE);
    SDL_HideWindow(app->window.video.window);
    player_wait(app, 1);
    SDL_ShowWindow(app->window.video.window);
    player_wait(app, 1);
    assert_true(Mix_PausedMusic());
    PRESS(app, SDL_SCANCODE_SPACE);
    assert_false(Mix_PausedMusic());
}

static void the_viewer_shows_a_run_through_a_changed_level_as_a_ghost(void **state)
{
    App *app = player_start();

    assert_true(stack_push(
        app, viewer_screen(app, winning_run(), scratch_write("other.txt", " P E\n88888\n"))));
    player_wait(app, 200);
    assert_int_equal(viewer_tick_shown(stack_top(&app->stack)), 200);
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_new_game_goes_through_the_first_level_and_is_found_again),
        TEST(the_shipped_first_level_is_won_by_keyboard),
        TEST(quitting_after_a_checkpoint_resumes_there),
        TEST(leaving_in_the_middle_of_a_rewind_marks_the_run),
        TEST(a_pad_alone_plays_through_and_unplugging_it_pauses), TEST(erasing_a_slot_asks_first),
        TEST(a_failed_save_is_shown), TEST(the_mouse_works_the_menus),
        TEST(a_remapped_key_is_saved_shown_and_restored),
        TEST(throw_is_listed_after_fire_and_can_be_remapped),
        TEST(a_broken_pack_is_listed_and_a_good_one_plays),
        TEST(extras_checks_only_the_pack_that_is_chosen),
        TEST(a_pack_has_its_folders_name_however_its_path_is_spelled),
        TEST(the_classic_scene_opens_from_the_title), TEST(the_last_picture_needs_every_core),
        TEST(the_viewer_pauses_steps_speeds_up_and_seeks),
        TEST(a_viewer_paused_at_the_end_plays_from_the_start),
        TEST(a_paused_viewer_stays_quiet_after_being_hidden),
        TEST(the_viewer_shows_a_run_through_a_changed_level_as_a_ghost));
}
