/* `play --watch`: files are edited under the running game. */
#include <stdio.h>

#include "support/pack.h"
#include "support/player.h"

/* The game looks for changes every second tick. */
enum { LOOK_TICKS = 3 };

static App *watch(const char *level)
{
    App *app = player_start_playing((PlayRequest){.level = level, .watches = true});

    player_wait(app, LOOK_TICKS);
    return app;
}

static const Level *level_of(const App *app)
{
    return &player_play_screen(app)->loaded->stage.level;
}

static void an_edit_shows_and_a_broken_file_is_survived(void **state)
{
    App *app = watch(pack_map("map.tmx", START_AND_EXIT, ""));
    const PlayScreen *play = player_play_screen(app);

    player_hold(app, SDL_SCANCODE_RIGHT, 12);
    player_wait(app, 10);

    const Fixed x = play->run.now.robot.body.x;
    pack_map("map.tmx", START_AND_EXIT "<object id='3' type='nut' x='200' y='160'/>", "");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(level_of(app)->spawn_count, 2);
    assert_int_equal(play->run.now.robot.body.x, x);

    scratch_write("map.tmx", "<map orientation='orthogonal'>\n<layer");
    player_wait(app, LOOK_TICKS);
    assert_non_null(play->watch_mode->broken);
    assert_message(&play->watch_mode->broken->diag, "map.tmx:2: error:");
    assert_int_equal(player_pixel(app, 760, 134), 0x322d52);
    player_hold(app, SDL_SCANCODE_RIGHT, 20);
    assert_int_equal(play->run.now.now.nuts, 1);

    pack_map("map.tmx", START_AND_EXIT, "");
    player_wait(app, LOOK_TICKS);
    assert_null(play->watch_mode->broken);
    assert_int_equal(level_of(app)->spawn_count, 1);
}

static void a_wall_drawn_over_the_robot_lifts_it_out(void **state)
{
    App *app = watch(scratch_write("map.txt", " P      E\n888888888\n"));

    scratch_write("map.txt", "888 P   E\n888888888\n");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(player_play_screen(app)->run.now.robot.body.x, PX(60));
    assert_int_equal(player_play_screen(app)->run.now.robot.body.y, PX(400));
}

static void a_file_that_is_new_in_a_pack_is_picked_up(void **state)
{
    scratch_write("pack/README.md", "");

    App *app = watch("classic");
    pack_write("pack/tuning.json", "{'robot': {'run_speed': 2}}");
    player_wait(app, LOOK_TICKS);
    player_hold(app, SDL_SCANCODE_RIGHT, 10);
    assert_int_equal(player_play_screen(app)->run.now.robot.body.vx, PX(2));
}

static void a_repaint_shows_and_keeps_the_recording(void **state)
{
    pack_picture("pack/backdrops/plain.bmp", 800, 480);
    pack_write("pack/backdrops/classic.json", "{'layers': [{'image': 'plain.bmp'}]}");

    App *app = watch("classic");
    const Run *run = &player_play_screen(app)->run;
    assert_int_equal(player_pixel(app, 400, 200), 0);

    pack_drawing("pack/backdrops/plain.bmp", 2, "####");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(player_pixel(app, 400, 1), 0xffffff);
    assert_true(run->is_recording);
    assert_int_equal(run->replay.ticks, 2 * LOOK_TICKS);
}

static void a_broken_sound_is_reported_and_play_goes_on(void **state)
{
    scratch_write("pack/README.md", "");

    App *app = watch("classic");
    scratch_write("pack/sounds/jump.wav", "RIFF, and then nothing");
    player_wait(app, LOOK_TICKS);
    assert_message(&player_play_screen(app)->loaded->diag, "jump.wav: error: cannot play it");
    assert_screen(app, "play");
}

static void an_edit_shows_while_the_author_is_in_another_window(void **state)
{
    App *app = watch(scratch_write("map.txt", " P      E\n888888888\n"));

    player_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    scratch_write("map.txt", " P   oo E\n888888888\n");
    player_wait(app, LOOK_TICKS);
    assert_screen(app, "play");
    assert_int_equal(level_of(app)->spawn_count, 3);
    assert_int_equal(player_play_screen(app)->run.now.tick, LOOK_TICKS);
}

static void f5_solves_from_here_while_the_game_runs(void **state)
{
    App *app = watch(scratch_write("map.txt", " P            E\n88888    8888888\n"));
    const WatchMode *watch_mode = player_play_screen(app)->watch_mode;

    player_hold(app, SDL_SCANCODE_RIGHT, 10);
    player_wait(app, 10);
    PRESS(app, SDL_SCANCODE_F5);
    while (solver_thread_is_searching(&watch_mode->solver))
        player_wait(app, 1);
    assert_contains(app->notice.text, "Solved");
    assert_int_equal(watch_mode->preview.end, STATUS_COMPLETE);
    assert_int_equal(watch_mode->preview.points[0].feet.x,
                     player_play_screen(app)->run.now.robot.body.x);
}

static void f6_runs_the_last_attempt_on_the_edited_level(void **state)
{
    App *app = watch(scratch_write("map.txt", " P    E\n888   88\n"));
    const RoutePreview *preview = &player_play_screen(app)->watch_mode->preview;

    player_hold(app, SDL_SCANCODE_RIGHT, 45);
    player_wait(app, 60);
    PRESS(app, SDL_SCANCODE_F6);
    assert_int_equal(preview->end, STATUS_DEAD);

    scratch_write("map.txt", " P   E\n88888888\n");
    player_wait(app, LOOK_TICKS);
    PRESS(app, SDL_SCANCODE_F6);
    assert_int_equal(preview->end, STATUS_COMPLETE);
    assert_contains(app->notice.text, "wins");
}

static void move_file(App *app, const char *from, const char *to)
{
    assert_int_equal(rename(scratch_path(from), scratch_path(to)), 0);
    player_wait(app, LOOK_TICKS);
}

/* Takes `name` away while the game looks, and puts it back. */
static void assert_recovers(App *app, const char *name)
{
    const PlayScreen *play = player_play_screen(app);

    move_file(app, name, "away");
    assert_non_null(play->watch_mode->broken);
    move_file(app, "away", name);
    assert_null(play->watch_mode->broken);
}

static void a_level_opened_by_id_recovers_from_being_missing(void **state)
{
    scratch_write("pack/levels/cave.txt", " P      E\n888888888\n");

    App *app = watch("cave");
    assert_recovers(app, "pack/levels/cave.txt");
    assert_recovers(app, "pack/levels");
    assert_recovers(app, "pack");

    move_file(app, "pack/levels/cave.txt", "away");
    pack_map("pack/levels/cave.tmx", START_AND_EXIT, "");
    player_wait(app, LOOK_TICKS);
    assert_contains(player_play_screen(app)->loaded->stage.path, "cave.tmx");
}

static void a_listed_level_recovers_from_a_missing_list_or_misspelt_file(void **state)
{
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'maps/cave.txt'}]}");
    scratch_write("pack/maps/Cave.TXT", " P      E\n888888888\n");

    App *app = watch("a");
    assert_recovers(app, "pack/campaign.json");
    assert_recovers(app, "pack/maps/Cave.TXT");
}

static void a_file_that_stood_in_for_a_missing_one_gives_way_again(void **state)
{
    pack_map("pack/levels/cave.tmx", START_AND_EXIT, "");
    scratch_write("pack/levels/cave.txt", " P      E\n888888888\n");

    App *app = watch("cave");
    move_file(app, "pack/levels/cave.tmx", "away");
    assert_contains(player_play_screen(app)->loaded->stage.path, "cave.txt");
    move_file(app, "away", "pack/levels/cave.tmx");
    assert_contains(player_play_screen(app)->loaded->stage.path, "cave.tmx");

    /* Once all is back, nothing reloads. */
    app->notice.ticks_left = 0;
    scratch_write("pack/levels/cave.tmx~", "");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(app->notice.ticks_left, 0);
}

static void resizing_while_an_image_is_missing_does_not_end_the_game(void **state)
{
    pack_picture("pack/backdrops/plain.bmp", 800, 480);
    pack_write("pack/backdrops/classic.json", "{'layers': [{'image': 'plain.bmp'}]}");

    App *app = watch("classic");
    move_file(app, "pack/backdrops/plain.bmp", "away");
    app_rebake_art(app);
    assert_int_equal(app->stack.count, 1);
    move_file(app, "away", "pack/backdrops/plain.bmp");
    assert_false(stack_has_stale_art(&app->stack));
}

static void the_list_of_keys_leaves_a_bosss_bar_clear(void **state)
{
    const char *map = scratch_write("map.txt", "! moves: flight\n! W = weathercock\n"
                                               "     P    W\n88888888888888888888\n");
    uint32_t sums[2] = {0};

    for (int32_t watches = 0; watches < 2; watches++) {
        App *app = player_start_playing((PlayRequest){.level = map, .watches = watches});

        player_wait(app, 100);
        assert_true(player_play_screen(app)->loaded->view.fight_ticks > 0);
        for (int32_t x = 120; x < 340; x++)
            sums[watches] += player_pixel(app, x, VIEW_HEIGHT - 16);
    }
    assert_int_equal(sums[0], sums[1]);
}

int main(void)
{
    return RUN_TESTS(TEST(an_edit_shows_and_a_broken_file_is_survived),
                     TEST(the_list_of_keys_leaves_a_bosss_bar_clear),
                     TEST(a_wall_drawn_over_the_robot_lifts_it_out),
                     TEST(a_file_that_is_new_in_a_pack_is_picked_up),
                     TEST(a_repaint_shows_and_keeps_the_recording),
                     TEST(a_broken_sound_is_reported_and_play_goes_on),
                     TEST(an_edit_shows_while_the_author_is_in_another_window),
                     TEST(f5_solves_from_here_while_the_game_runs),
                     TEST(f6_runs_the_last_attempt_on_the_edited_level),
                     TEST(a_level_opened_by_id_recovers_from_being_missing),
                     TEST(a_listed_level_recovers_from_a_missing_list_or_misspelt_file),
                     TEST(a_file_that_stood_in_for_a_missing_one_gives_way_again),
                     TEST(resizing_while_an_image_is_missing_does_not_end_the_game));
}
