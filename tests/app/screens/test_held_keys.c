/* What is held stays held across pauses, menus, rewinds, reloads and restarts. */
#include "support/pack.h"
#include "support/player.h"
#include "support/virtual_pad.h"

#define KEY(name) SDL_SCANCODE_##name

/* The robot glides out from the ledge, over ground that is far below. */
static const char *const ledge = " P                                    E\n"
                                 "888\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                 "888888888888888888888888888888888888888\n";

static App *play(bool watches)
{
    App *app = player_start_playing(
        (PlayRequest){.level = scratch_write("map.txt", ledge), .watches = watches});

    app->settings.assists.endless_rotor = true;
    player_wait(app, 1);
    return app;
}

static const Robot *robot_of(const App *app)
{
    return &player_play_screen(app)->run.now.robot;
}

static void assert_glides_on(App *app, int32_t ticks)
{
    assert_screen(app, "play");
    for (int32_t tick = 0; tick < ticks; tick++) {
        assert_true(robot_of(app)->gliding);
        player_wait(app, 1);
    }
}

/* Leaves Right and `jump` held. */
static App *take_off(App *app, SDL_Scancode jump)
{
    player_set_key(KEY(RIGHT), true);
    player_wait(app, 30);
    player_set_key(jump, true);
    player_wait(app, 5);
    assert_glides_on(app, 1);
    return app;
}

static SDL_Joystick *take_off_by_pad(App *app)
{
    SDL_Joystick *pad = virtual_pad_plug_in();

    player_wait(app, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    player_wait(app, 30);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, true);
    player_wait(app, 5);
    return pad;
}

static void tap(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, true);
    player_wait(app, 1);
    SDL_JoystickSetVirtualButton(pad, button, false);
    player_wait(app, 1);
}

static void assert_flies_right(App *app)
{
    assert_glides_on(app, 2 * JUMP_GRACE_TICKS);
    assert_int_equal(robot_of(app)->body.vx, PX(5));
}

static void a_glide_goes_on_after_a_pause(void **state)
{
    App *app = take_off(play(false), KEY(SPACE));

    PRESS(app, KEY(ESCAPE), KEY(ESCAPE));
    assert_flies_right(app);
    PRESS(app, KEY(ESCAPE), KEY(RETURN));
    assert_glides_on(app, 5);
}

static void a_glide_goes_on_after_the_controls_screen(void **state)
{
    App *app = take_off(play(false), KEY(Z));

    PRESS(app, KEY(ESCAPE), KEY(DOWN), KEY(DOWN), KEY(DOWN), KEY(RETURN), KEY(UP), KEY(UP),
          KEY(RETURN), KEY(RETURN), KEY(RETURN), KEY(Q));
    assert_screen(app, "controls");
    PRESS(app, KEY(ESCAPE), KEY(ESCAPE), KEY(ESCAPE), KEY(ESCAPE));
    assert_flies_right(app);
}

static void a_glide_on_a_pad_goes_on_after_a_pause_and_a_lost_focus(void **state)
{
    App *app = play(false);
    SDL_Joystick *pad = take_off_by_pad(app);

    tap(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(app, "pause");
    tap(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_glides_on(app, 5);
    player_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    player_window_event(app, SDL_WINDOWEVENT_FOCUS_GAINED);
    tap(app, pad, SDL_CONTROLLER_BUTTON_B);
    assert_flies_right(app);
}

static void unplugging_a_pad_leaves_the_keyboard_held(void **state)
{
    App *app = take_off(play(false), KEY(Z));
    SDL_Joystick *pad = virtual_pad_plug_in();

    player_wait(app, 1);
    tap(app, pad, SDL_CONTROLLER_BUTTON_X);
    SDL_JoystickDetachVirtual(0);
    player_wait(app, 1);
    assert_screen(app, "pause");
    PRESS(app, KEY(ESCAPE));
    assert_flies_right(app);
}

static void presses_and_releases_during_a_pause_count(void **state)
{
    App *app = take_off(play(false), KEY(Z));

    PRESS(app, KEY(ESCAPE), KEY(R));
    player_set_key(KEY(Z), false);
    player_set_key(KEY(RIGHT), false);
    player_set_key(KEY(LEFT), true);
    player_set_key(KEY(X), true);
    PRESS(app, KEY(ESCAPE));
    assert_int_equal(player_play_screen(app)->run.now.held & ~ASSISTS, BUTTON_LEFT | BUTTON_FIRE);
    assert_false(robot_of(app)->gliding);
}

static void resuming_with_the_jump_key_never_jumps(void **state)
{
    App *app = play(false);

    PRESS(app, KEY(ESCAPE));
    player_set_key(KEY(SPACE), true);
    for (int32_t tick = 0; tick < 10; tick++) {
        player_wait(app, 1);
        assert_screen(app, "play");
        assert_true(robot_of(app)->body.grounded);
    }
}

static App *pause_a_glide_and_let_go(void)
{
    App *app = take_off(play(false), KEY(SPACE));

    PRESS(app, KEY(ESCAPE));
    player_set_key(KEY(SPACE), false);
    return app;
}

static void resuming_with_the_jump_key_glides_while_it_is_down(void **state)
{
    App *app = pause_a_glide_and_let_go();

    player_hold(app, KEY(SPACE), 2 * JUMP_GRACE_TICKS);
    assert_true(robot_of(app)->gliding);
    player_wait(app, 1);
    assert_false(robot_of(app)->gliding);
}

static void resuming_with_a_tap_of_the_jump_key_leaves_time_to_press_again(void **state)
{
    App *app = pause_a_glide_and_let_go();

    PRESS(app, KEY(SPACE));
    assert_glides_on(app, JUMP_GRACE_TICKS);
    assert_false(robot_of(app)->gliding);

    app = pause_a_glide_and_let_go();
    PRESS(app, KEY(SPACE));
    assert_glides_on(app, 10);
    player_set_key(KEY(SPACE), true);
    assert_glides_on(app, 5);
    player_set_key(KEY(SPACE), false);
    player_wait(app, 1);
    assert_false(robot_of(app)->gliding);
}

static void a_restart_keeps_the_direction_and_swallows_the_key_that_chose_it(void **state)
{
    App *app = pause_a_glide_and_let_go();

    PRESS(app, KEY(DOWN));
    player_hold(app, KEY(SPACE), 6);
    assert_int_equal(player_play_screen(app)->run.now.tick, 6);
    assert_true(robot_of(app)->body.grounded);
    assert_true(robot_of(app)->body.vx > 0);
}

static void a_key_that_is_down_when_a_level_starts_counts(void **state)
{
    App *app = player_start_at_title();

    player_set_key(KEY(X), true);
    PRESS(app, KEY(DOWN), KEY(RETURN), KEY(DOWN), KEY(DOWN), KEY(SPACE));
    assert_int_equal(player_play_screen(app)->run.now.held, BUTTON_FIRE);
}

static void a_restart_in_the_air_hovers_until_a_new_press(void **state)
{
    App *app = player_start_playing((PlayRequest){
        .level = pack_map("map.tmx",
                          "<object id='1' type='start' x='60' y='80'><properties>"
                          "<property name='air' value='glider'/></properties></object>"
                          "<object id='2' type='exit' x='300' y='160'/>",
                          "<properties><property name='moves' value='flight'/></properties>")});

    player_set_key(KEY(RIGHT), true);
    PRESS(app, KEY(ESCAPE), KEY(DOWN), KEY(SPACE));
    player_wait(app, 20);
    assert_true(robot_of(app)->hovering);
    player_hold(app, KEY(SPACE), 5);
    assert_true(robot_of(app)->gliding && robot_of(app)->body.vx > 0);
}

static void a_toggled_glide_goes_on_after_a_pause_and_a_rewind(void **state)
{
    App *app = play(false);

    app->settings.assists.toggle_glide = app->settings.assists.rewind = true;
    take_off(app, KEY(SPACE));
    player_set_key(KEY(SPACE), false);
    PRESS(app, KEY(ESCAPE), KEY(SPACE));
    assert_flies_right(app);

    PRESS(app, KEY(SPACE));
    player_wait(app, 10);
    assert_false(robot_of(app)->gliding);
    player_hold(app, KEY(BACKSPACE), 30);
    assert_glides_on(app, 40);
}

static void rewind_goes_on_after_a_pause(void **state)
{
    App *app = take_off(play(false), KEY(Z));

    app->settings.assists.rewind = true;
    player_set_key(KEY(BACKSPACE), true);
    PRESS(app, KEY(ESCAPE), KEY(ESCAPE));
    assert_true(player_play_screen(app)->is_rewinding);
}

static void a_glide_goes_on_through_a_reload(void **state)
{
    App *app = take_off(play(true), KEY(Z));
    const LoadedLevel *before = player_play_screen(app)->loaded;

    scratch_write("map.txt", test_format("         o\n%s", ledge));
    assert_glides_on(app, 3);
    assert_ptr_not_equal(player_play_screen(app)->loaded, before);
    assert_flies_right(app);
}

static void a_glide_goes_on_after_a_visit_to_the_editor(void **state)
{
    App *app = take_off(play(true), KEY(Z));
    const LoadedLevel *before = player_play_screen(app)->loaded;

    player_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    scratch_write("map.txt", test_format("         o\n%s", ledge));
    player_wait(app, 3);
    assert_ptr_not_equal(player_play_screen(app)->loaded, before);
    player_set_key(KEY(RIGHT), true);
    assert_glides_on(app, 10);
    player_set_key(KEY(Z), true);
    assert_flies_right(app);
}

int main(void)
{
    return RUN_TESTS(TEST(a_glide_goes_on_after_a_pause),
                     TEST(a_glide_goes_on_after_the_controls_screen),
                     TEST(a_glide_on_a_pad_goes_on_after_a_pause_and_a_lost_focus),
                     TEST(unplugging_a_pad_leaves_the_keyboard_held),
                     TEST(presses_and_releases_during_a_pause_count),
                     TEST(resuming_with_the_jump_key_never_jumps),
                     TEST(resuming_with_the_jump_key_glides_while_it_is_down),
                     TEST(resuming_with_a_tap_of_the_jump_key_leaves_time_to_press_again),
                     TEST(a_restart_keeps_the_direction_and_swallows_the_key_that_chose_it),
                     TEST(a_key_that_is_down_when_a_level_starts_counts),
                     TEST(a_restart_in_the_air_hovers_until_a_new_press),
                     TEST(a_toggled_glide_goes_on_after_a_pause_and_a_rewind),
                     TEST(rewind_goes_on_after_a_pause), TEST(a_glide_goes_on_through_a_reload),
                     TEST(a_glide_goes_on_after_a_visit_to_the_editor));
}
