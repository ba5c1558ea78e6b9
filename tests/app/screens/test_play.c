/* The play screen in the real loop: pausing, recording, ghosts and assists. */
#include <SDL_mixer.h>

#include "platform/clock.h"
#include "replay/playback.h"
#include "support/player.h"
#include "support/recording.h"

static const char *const meadow = "! c = checkpoint\n P      c        E\n8888888888888888888888\n";
static const char *const cliff = " P                           E\n88888                       88\n";

static App *play(const char *map, const char *record)
{
    return player_start_playing(
        (PlayRequest){.level = scratch_write("map.txt", map), .record = record});
}

static const World *world_of(const App *app)
{
    return &player_play_screen(app)->run.now;
}

static void run_to_the_exit(App *app)
{
    player_hold(app, SDL_SCANCODE_RIGHT, 140);
    assert_int_equal(world_of(app)->status, STATUS_COMPLETE);
}

static void a_tap_between_two_ticks_still_jumps(void **state)
{
    App *app = play(meadow, NULL);

    player_set_key(SDL_SCANCODE_Z, true);
    player_set_key(SDL_SCANCODE_Z, false);
    player_wait(app, 2);
    assert_false(world_of(app)->robot.body.grounded);
}

static void losing_focus_pauses_and_releases_the_keys(void **state)
{
    App *app = play(meadow, NULL);

    player_set_key(SDL_SCANCODE_D, true);
    player_wait(app, 10);
    player_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    player_wait(app, 30);
    assert_screen(app, "pause");
    assert_int_equal(world_of(app)->tick, 10);

    PRESS(app, SDL_SCANCODE_ESCAPE);
    player_wait(app, 10);
    assert_screen(app, "play");
    assert_int_equal(world_of(app)->robot.body.vx, 0);
}

static void pause_works_while_the_robot_is_dead(void **state)
{
    App *app = play(cliff, NULL);

    player_hold(app, SDL_SCANCODE_RIGHT, 60);
    assert_int_equal(world_of(app)->status, STATUS_DEAD);
    PRESS(app, SDL_SCANCODE_ESCAPE);
    assert_screen(app, "pause");
}

static void a_paused_or_hidden_game_draws_nothing(void **state)
{
    App *app = play(meadow, NULL);

    PRESS(app, SDL_SCANCODE_ESCAPE);
    player_wait(app, 20);

    const int32_t drawn = app->meter.next;
    player_wait(app, 30);
    assert_int_equal(app->meter.next, drawn);

    PRESS(app, SDL_SCANCODE_ESCAPE);
    SDL_HideWindow(app->window.video.window);
    player_wait(app, 1);

    const uint32_t tick = world_of(app)->tick;
    assert_true(player_wait(app, 30) >= NANOSECONDS_PER_SECOND / 10);
    assert_int_equal(world_of(app)->tick, tick);
    assert_int_equal(app->meter.next, drawn + 1);
}

static void a_pause_before_the_first_frame_holds_the_music(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = "1-1"});

    player_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_screen(app, "pause");
    assert_true(Mix_PlayingMusic() && Mix_PausedMusic());
    PRESS(app, SDL_SCANCODE_ESCAPE);
    assert_false(Mix_PausedMusic());
}

static void text_input_is_off(void **state)
{
    play(meadow, NULL);
    assert_false(SDL_IsTextInputActive());
}

static void a_render_reset_rebuilds_the_picture(void **state)
{
    App *app = play(meadow, NULL);

    player_wait(app, 2);

    const Color ground = player_pixel(app, 700, 470);
    player_send((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    player_wait(app, 1);
    assert_int_equal(player_play_screen(app)->loaded->view.ticks, 1);
    assert_int_equal(player_pixel(app, 700, 470), ground);
    assert_int_equal(world_of(app)->tick, 3);
}

static void a_restart_is_a_new_world(void **state)
{
    App *app = play(meadow, NULL);

    player_hold(app, SDL_SCANCODE_RIGHT, 80);
    PRESS(app, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN);
    assert_screen(app, "question");
    PRESS(app, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN);
    assert_screen(app, "play");
    assert_int_equal(world_of(app)->tick, 1);
    assert_int_equal(world_of(app)->saved.lit, 0);
    assert_int_equal(world_of(app)->robot.body.x, PX(60));
}

static void quitting_writes_the_recording(void **state)
{
    App *app = play(meadow, scratch_path("run.replay"));
    Replay replay = {0};

    player_hold(app, SDL_SCANCODE_RIGHT, 25);
    assert_true(player_quit());
    assert_true(replay_load(&replay, test_diag(), scratch_path("run.replay")));
    assert_int_equal(replay.ticks, 25);
    replay_free(&replay);
}

static void a_recording_that_cannot_be_written_fails_the_command(void **state)
{
    App *app = play(meadow, scratch_path("map.txt/run.replay"));

    run_to_the_exit(app);
    assert_contains(app->notice.text, "run.replay");
    assert_false(player_quit());
}

static void the_best_run_is_kept_and_raced(void **state)
{
    App *app = play(meadow, NULL);

    player_wait(app, 30);
    run_to_the_exit(app);

    const uint32_t slow = world_of(app)->tick;
    app = play(meadow, NULL);
    run_to_the_exit(app);
    assert_int_equal(player_play_screen(app)->race.lead, 30);

    app = play(meadow, NULL);
    player_wait(app, 10);
    run_to_the_exit(app);
    assert_int_equal(player_play_screen(app)->race.lead, -10);

    app = play(meadow, NULL);
    assert_int_equal(replay_end_tick(&player_play_screen(app)->race.best), slow - 30);
}

static void a_win_replaces_a_damaged_ghost(void **state)
{
    App *app = play(meadow, NULL);
    const char *path =
        progress_ghost_path(&app->store, test_arena(), &player_play_screen(app)->loaded->stage);

    run_to_the_exit(app);
    assert_true(file_write(test_diag(), path, "junk", 4));
    app = play(meadow, NULL);
    assert_false(player_play_screen(app)->race.has_best);
    run_to_the_exit(app);
    assert_true(player_play_screen(play(meadow, NULL))->race.has_best);
    assert_string_equal(test_read(test_format("%s.damaged-1", path)), "junk");
}

static void rewind_undoes_a_death_and_the_recording_stays_valid(void **state)
{
    App *app = play(cliff, NULL);
    const Run *run = &player_play_screen(app)->run;
    World replayed;

    app->settings.assists.rewind = true;
    player_hold(app, SDL_SCANCODE_RIGHT, 120);
    assert_int_equal(run->now.deaths, 1);
    player_hold(app, SDL_SCANCODE_BACKSPACE, 110);
    assert_int_equal(run->now.tick, 10);
    assert_int_equal(run->now.deaths, 0);

    player_hold(app, SDL_SCANCODE_LEFT, 40);
    assert_int_equal(run->replay.ticks, 50);
    assert_int_equal(run->replay.assisted, ASSISTED_REWIND);
    assert_true(playback_run(&run->replay, &run->stage->level, &replayed));
    assert_int_equal(replayed.robot.body.x, run->now.robot.body.x);
}

static void rewind_needs_its_assist_and_stops_after_thirty_seconds(void **state)
{
    App *app = play(meadow, NULL);
    Run *run = &player_play_screen(app)->run;

    player_hold(app, SDL_SCANCODE_BACKSPACE, 5);
    assert_int_equal(run->now.tick, 5);
    while (run->now.tick < REWIND_TICKS + 100)
        run_step(run, 0, NULL);
    while (run_rewind(run))
        assert_int_equal(run->before.tick, run->now.tick + 1);
    assert_int_equal(run->now.tick, 100);
}

static void half_speed_halves_the_ticks_and_marks_the_run(void **state)
{
    App *app = play(meadow, NULL);

    app->settings.assists.speed = 50;
    player_wait(app, 40);
    assert_int_equal(world_of(app)->tick, 20);
    assert_int_equal(player_play_screen(app)->run.replay.assisted, ASSISTED_SLOW_MOTION);
}

static void a_toggled_glide_lasts_until_the_next_press(void **state)
{
    App *app = play(meadow, NULL);
    const Robot *robot = &world_of(app)->robot;

    app->settings.assists =
        (Assists){.speed = 100, .endless_rotor = true, .toggle_glide = true, .auto_fire = true};
    player_hold(app, SDL_SCANCODE_SPACE, 20);
    player_wait(app, 2);
    assert_false(robot->gliding);
    PRESS(app, SDL_SCANCODE_SPACE);
    player_wait(app, 30);
    assert_true(robot->gliding);
    assert_true(world_of(app)->shots.count > 0);

    player_hold(app, SDL_SCANCODE_SPACE, 3);
    player_wait(app, 3);
    assert_false(robot->gliding);
    assert_false(robot->body.grounded);
    assert_true(player_play_screen(app)->is_assisted);
}

static void throw_and_aim_help_are_recorded(void **state)
{
    App *app = play(test_format("! moves: flight throw\n%s", meadow), scratch_path("run.replay"));
    Replay *replay = test_replay();

    app->settings.assists.aim_help = true;
    PRESS(app, SDL_SCANCODE_C, SDL_SCANCODE_RIGHT, SDL_SCANCODE_L);
    assert_true(player_quit());
    assert_true(replay_load(replay, test_diag(), scratch_path("run.replay")));
    assert_int_equal(replay->inputs[0], BUTTON_THROW | ASSIST_AIM);
    assert_int_equal(replay->inputs[2], BUTTON_THROW | ASSIST_AIM);
    assert_int_equal(replay->assisted, ASSISTED_BUTTONS);
}

static void high_contrast_dims_the_sky_and_not_the_ground(void **state)
{
    App *app = play(meadow, NULL);

    player_wait(app, 1);

    const Color sky = player_pixel(app, 400, 4);
    const Color ground = player_pixel(app, 700, 470);
    app->settings.high_contrast = true;
    app_apply_settings(app);
    player_wait(app, 1);
    assert_true((player_pixel(app, 400, 4) & 0xff) < (sky & 0xff) / 2);
    assert_int_equal(player_pixel(app, 700, 470), ground);
}

/* How many pixels of the level's title, at the bottom right, are in the gold of its number. */
static int32_t gold_in_title(const char *id)
{
    int32_t count = 0;

    /* The ground is thick, since the title fades where it would hide a floor. */
    scratch_write("pack/levels/a.txt", " P                E\n88888888888888888888\n"
                                       "88888888888888888888\n88888888888888888888\n");
    scratch_write("pack/campaign.json",
                  test_format("{\"levels\": [{\"id\": \"%s\", \"path\": \"levels/a.txt\"}]}", id));

    App *app = player_start_playing((PlayRequest){.level = id});
    player_wait(app, 80);
    for (int32_t x = VIEW_WIDTH / 2; x < VIEW_WIDTH; x++)
        count += player_pixel(app, x, VIEW_HEIGHT - 30) == (COLOR_GOLD & 0xffffff);
    return count;
}

static void the_title_shows_an_id_only_if_it_is_short(void **state)
{
    assert_true(gold_in_title("9-8") > 0);
    assert_int_equal(gold_in_title("orchard"), 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(the_title_shows_an_id_only_if_it_is_short), TEST(a_tap_between_two_ticks_still_jumps),
        TEST(losing_focus_pauses_and_releases_the_keys), TEST(pause_works_while_the_robot_is_dead),
        TEST(a_paused_or_hidden_game_draws_nothing),
        TEST(a_pause_before_the_first_frame_holds_the_music), TEST(text_input_is_off),
        TEST(a_render_reset_rebuilds_the_picture), TEST(a_restart_is_a_new_world),
        TEST(quitting_writes_the_recording),
        TEST(a_recording_that_cannot_be_written_fails_the_command),
        TEST(the_best_run_is_kept_and_raced), TEST(a_win_replaces_a_damaged_ghost),
        TEST(rewind_undoes_a_death_and_the_recording_stays_valid),
        TEST(rewind_needs_its_assist_and_stops_after_thirty_seconds),
        TEST(half_speed_halves_the_ticks_and_marks_the_run),
        TEST(a_toggled_glide_lasts_until_the_next_press), TEST(throw_and_aim_help_are_recorded),
        TEST(high_contrast_dims_the_sky_and_not_the_ground));
}
