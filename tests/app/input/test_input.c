#include "app/input/input.h"
#include "support/test.h"
#include "support/virtual_pad.h"
#include "ui/ui.h"

enum { FULL = SDL_JOYSTICK_AXIS_MAX };

/* An Input, with a keyboard and SDL's virtual controllers. */
typedef struct Fixture {
    Bindings bindings;
    Input input;
} Fixture;

static void close_fixture(void *fixture)
{
    input_close(&((Fixture *)fixture)->input);
    SDL_Quit();
}

static Fixture *open_fixture(void)
{
    Fixture *fixture = ARENA_NEW(test_arena(), Fixture, 1);

    assert_non_null(fixture);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    fixture->bindings = bindings_default();
    input_open(&fixture->input, &fixture->bindings);
    input_start_pads(&fixture->input);
    test_defer(close_fixture, fixture);
    return fixture;
}

static InputResult send_key(Fixture *fixture, SDL_KeyboardEvent key)
{
    return input_handle(&fixture->input, &(SDL_Event){.key = key});
}

static InputResult press(Fixture *fixture, SDL_Scancode key)
{
    return send_key(fixture, (SDL_KeyboardEvent){SDL_KEYDOWN, .keysym.scancode = key});
}

static InputResult repeat(Fixture *fixture, SDL_Scancode key)
{
    return send_key(fixture, (SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym.scancode = key});
}

static void release(Fixture *fixture, SDL_Scancode key)
{
    send_key(fixture, (SDL_KeyboardEvent){SDL_KEYUP, .keysym.scancode = key});
}

/* Handles every waiting event, and merges the results. */
static InputResult pump(Fixture *fixture)
{
    InputResult all = {0};

    for (SDL_Event event; SDL_PollEvent(&event);) {
        const InputResult result = input_handle(&fixture->input, &event);

        all = (InputResult){result.menu ? result.menu : all.menu,
                            .pause = all.pause || result.pause, .lost = all.lost || result.lost};
    }
    return all;
}

static InputResult tilt(Fixture *fixture, SDL_Joystick *pad, int x, int y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)y);
    return pump(fixture);
}

static InputResult set_button(Fixture *fixture, SDL_Joystick *pad, SDL_GameControllerButton button,
                              bool on)
{
    SDL_JoystickSetVirtualButton(pad, button, on);
    return pump(fixture);
}

static SDL_Joystick *plug_in(Fixture *fixture)
{
    SDL_Joystick *pad = virtual_pad_plug_in();

    pump(fixture);
    pump(fixture);
    return pad;
}

static InputResult unplug(Fixture *fixture, SDL_Joystick *pad)
{
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(index);
    }
    return pump(fixture);
}

static const char *prompt(const Fixture *fixture, const char *name)
{
    Prompts prompts;

    input_prompts(&fixture->input, &prompts);
    for (int32_t i = 0; i < prompts.count; i++) {
        if (text_equal(prompts.items[i].name, name))
            return test_format("%s", prompts.items[i].label);
    }
    return "no such prompt";
}

static void a_tap_between_two_ticks_is_not_lost(void **state)
{
    Fixture *fixture = open_fixture();

    press(fixture, SDL_SCANCODE_SPACE);
    release(fixture, SDL_SCANCODE_SPACE);
    assert_int_equal(input_take(&fixture->input), BUTTON_JUMP);
    assert_int_equal(input_take(&fixture->input), 0);
}

static void a_release_and_a_press_between_two_ticks_are_a_new_press(void **state)
{
    Fixture *fixture = open_fixture();

    press(fixture, SDL_SCANCODE_RIGHT);
    press(fixture, SDL_SCANCODE_Z);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT | BUTTON_JUMP);
    release(fixture, SDL_SCANCODE_Z);
    press(fixture, SDL_SCANCODE_Z);
    release(fixture, SDL_SCANCODE_Z);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
}

static void an_action_is_held_until_its_last_key_is_released(void **state)
{
    Fixture *fixture = open_fixture();

    press(fixture, SDL_SCANCODE_LCTRL);
    assert_int_equal(input_take(&fixture->input), BUTTON_FIRE);
    press(fixture, SDL_SCANCODE_RCTRL);
    release(fixture, SDL_SCANCODE_LCTRL);
    assert_int_equal(input_take(&fixture->input), BUTTON_FIRE);
    release(fixture, SDL_SCANCODE_RCTRL);
    assert_int_equal(input_take(&fixture->input), 0);
}

static void rewind_and_pause_never_reach_the_simulation(void **state)
{
    Fixture *fixture = open_fixture();

    press(fixture, SDL_SCANCODE_BACKSPACE);
    assert_true(press(fixture, SDL_SCANCODE_ESCAPE).pause);
    assert_false(repeat(fixture, SDL_SCANCODE_ESCAPE).pause);
    assert_true(input_holds(&fixture->input, ACTION_REWIND));
    assert_int_equal(input_take(&fixture->input), 0);
}

static void nothing_is_held_without_the_focus_and_only_a_pad_keeps_its_hold(void **state)
{
    Fixture *fixture = open_fixture();
    const SDL_Event away = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    const SDL_Event back = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};

    set_button(fixture, plug_in(fixture), SDL_CONTROLLER_BUTTON_X, true);
    press(fixture, SDL_SCANCODE_RIGHT);
    assert_true(input_handle(&fixture->input, &away).lost);
    assert_int_equal(input_take(&fixture->input), 0);
    input_handle(&fixture->input, &back);
    assert_int_equal(input_take(&fixture->input), BUTTON_FIRE);
    repeat(fixture, SDL_SCANCODE_RIGHT);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT | BUTTON_FIRE);
}

static void the_press_that_closes_a_menu_is_no_jump_but_a_direction_carries_on(void **state)
{
    Fixture *fixture = open_fixture();

    press(fixture, SDL_SCANCODE_D);
    assert_int_equal(press(fixture, SDL_SCANCODE_SPACE).menu, MENU_ACCEPT);
    input_change_screen(&fixture->input);
    assert_int_equal(repeat(fixture, SDL_SCANCODE_SPACE).menu, MENU_NONE);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
    assert_int_equal(repeat(fixture, SDL_SCANCODE_D).menu, MENU_NONE);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
}

static void menus_keep_their_keys_whatever_the_bindings(void **state)
{
    Fixture *fixture = open_fixture();

    fixture->bindings = (Bindings){0};
    bindings_set(&fixture->bindings, ACTION_JUMP, 0, SDL_SCANCODE_UP);
    bindings_set(&fixture->bindings, ACTION_JUMP, 1, SDL_SCANCODE_Q);
    bindings_set(&fixture->bindings, ACTION_LEFT, 0, SDL_SCANCODE_RETURN);
    assert_int_equal(press(fixture, SDL_SCANCODE_UP).menu, MENU_UP);
    assert_int_equal(press(fixture, SDL_SCANCODE_RETURN).menu, MENU_ACCEPT);
    assert_int_equal(press(fixture, SDL_SCANCODE_Q).menu, MENU_ACCEPT);
    assert_int_equal(press(fixture, SDL_SCANCODE_ESCAPE).menu, MENU_BACK);
    assert_true(press(fixture, SDL_SCANCODE_ESCAPE).pause);
    assert_int_equal(set_button(fixture, plug_in(fixture), SDL_CONTROLLER_BUTTON_B, true).menu,
                     MENU_BACK);
}

static void alt_and_enter_do_not_accept(void **state)
{
    const SDL_KeyboardEvent key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}};

    assert_int_equal(send_key(open_fixture(), key).menu, MENU_NONE);
}

static void a_pad_works_as_soon_as_it_is_plugged_in_and_prompts_follow(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    assert_true(input_has_pad(&fixture->input));
    assert_string_equal(prompt(fixture, "jump"), "Space");
    assert_string_equal(prompt(fixture, "left"), "\u2190");
    set_button(fixture, pad, SDL_CONTROLLER_BUTTON_A, true);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, FULL);
    tilt(fixture, pad, -FULL, 0);
    assert_int_equal(input_take(&fixture->input), BUTTON_LEFT | BUTTON_JUMP | BUTTON_FIRE);
    assert_string_equal(prompt(fixture, "jump"), "A");
    assert_string_equal(prompt(fixture, "back"), "B");
    press(fixture, SDL_SCANCODE_X);
    assert_string_equal(prompt(fixture, "accept"), "Enter");
}

static void only_the_pad_in_use_is_missed(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *spare = plug_in(fixture);
    SDL_Joystick *used = plug_in(fixture);

    set_button(fixture, spare, SDL_CONTROLLER_BUTTON_X, true);
    tilt(fixture, used, FULL, 0);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT | BUTTON_FIRE);
    assert_false(unplug(fixture, spare).lost);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
    assert_true(unplug(fixture, used).lost);
    assert_int_equal(input_take(&fixture->input), 0);
    assert_string_equal(prompt(fixture, "jump"), "Space");
    assert_true(set_button(fixture, plug_in(fixture), SDL_CONTROLLER_BUTTON_START, true).pause);
}

static void an_idle_stick_does_nothing(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(tilt(fixture, pad, 7000 + tick % 7 * 300, -6000).menu, MENU_NONE);
        assert_int_equal(input_repeat(&fixture->input), MENU_NONE);
        assert_int_equal(input_take(&fixture->input), 0);
    }
    assert_int_equal(fixture->input.device, DEVICE_KEYBOARD);
}

static void a_stick_that_trembles_on_the_dead_zone_presses_once(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    fixture->input.dead_zone = 50;
    assert_int_equal(tilt(fixture, pad, FULL * 48 / 100, 0).menu, MENU_NONE);
    assert_int_equal(tilt(fixture, pad, FULL * 52 / 100, 0).menu, MENU_RIGHT);
    for (int tick = 0; tick < 10; tick++) {
        assert_int_equal(tilt(fixture, pad, FULL * (tick % 2 ? 52 : 48) / 100, 0).menu, MENU_NONE);
        assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
    }
    tilt(fixture, pad, FULL / 4, 0);
    assert_int_equal(input_take(&fixture->input), 0);
}

static void a_run_that_sags_is_no_duck_but_a_diagonal_aims(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    tilt(fixture, pad, FULL * 87 / 100, FULL / 2);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT);
    assert_int_equal(tilt(fixture, pad, FULL * 7 / 10, -FULL * 7 / 10).menu, MENU_NONE);
    assert_int_equal(input_take(&fixture->input), BUTTON_RIGHT | BUTTON_UP);
}

/* Points the stick `degrees` below level, toward `side`, and returns the tick's buttons. */
static Buttons point(Fixture *fixture, SDL_Joystick *pad, int side, int degrees, int percent)
{
    const double angle = degrees * SDL_acos(-1) / 180;
    const double reach = FULL / 100.0 * percent;

    tilt(fixture, pad, (int)(side * reach * SDL_cos(angle)), (int)(reach * SDL_sin(angle)));
    return input_take(&fixture->input);
}

/* From -most to most, in no order that matters. */
static int tremble(int tick, int most)
{
    return tick * 7919 % (2 * most + 1) - most;
}

static void a_sloppy_thumb_never_dives_or_aims_up(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    for (int tick = 0; tick < 4000; tick++) {
        const int side = tick / 7 % 2 ? -1 : 1;
        const int degrees = tick / 60 % 61 - 30 + tremble(tick, 6);

        assert_int_equal(point(fixture, pad, side, degrees, 80 + tremble(tick, 20)),
                         side > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    }
}

static void turning_or_letting_go_with_a_sagging_thumb_never_dives(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    for (int sag = -50; sag <= 50; sag += 5) {
        for (int x = 86; x >= -86; x -= 12) {
            tilt(fixture, pad, FULL * x / 100, FULL * sag / 100);
            assert_int_equal(input_take(&fixture->input) & (BUTTON_UP | BUTTON_DOWN), 0);
        }
    }
    /* The axes come one by one, so for a moment this one points straight down. */
    assert_int_equal(point(fixture, pad, 1, 36, 100), BUTTON_RIGHT);
    assert_int_equal(point(fixture, pad, 1, 0, 0), 0);
}

static void a_deliberate_push_dives_or_aims_up_and_never_turns_round(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    for (int way = -1; way <= 1; way += 2) {
        for (int degrees = 40; degrees <= 118; degrees++) {
            point(fixture, pad, 1, 0, 0);

            const Buttons held = point(fixture, pad, 1, way * degrees, 90);
            assert_int_equal(held & ~BUTTON_RIGHT, way > 0 ? BUTTON_DOWN : BUTTON_UP);
            assert_true(degrees > 60 || (held & BUTTON_RIGHT));
        }
    }
}

static void a_trembling_rhythm_dives_once_a_beat(void **state)
{
    enum { BEAT = 60, BEATS = 20, HIGH = 22, LOW = 52 };
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);
    Buttons before = 0;
    int dives = 0;

    for (int tick = 0; tick < BEAT * BEATS; tick++) {
        const int degrees = LOW - SDL_abs(tick % BEAT - BEAT / 2) * (LOW - HIGH) / (BEAT / 2);
        const Buttons held = point(fixture, pad, 1, degrees + tremble(tick, 3), 95);

        dives += (held & ~before & BUTTON_DOWN) != 0;
        before = held;
        assert_true(held & BUTTON_RIGHT);
    }
    assert_int_equal(dives, BEATS);
}

static void a_held_pad_direction_repeats_after_a_wait(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);
    int repeats = 0;

    assert_int_equal(set_button(fixture, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true).menu,
                     MENU_DOWN);
    for (int tick = 1; tick <= 60; tick++) {
        repeats += input_repeat(&fixture->input) == MENU_DOWN;
        assert_true(tick > 20 || repeats == 0);
    }
    assert_int_equal(repeats, 7);
    set_button(fixture, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    for (int tick = 0; tick < 60; tick++)
        assert_int_equal(input_repeat(&fixture->input), MENU_NONE);
}

static void a_captured_press_means_nothing_else(void **state)
{
    Fixture *fixture = open_fixture();
    SDL_Joystick *pad = plug_in(fixture);

    input_capture(&fixture->input, DEVICE_KEYBOARD);
    repeat(fixture, SDL_SCANCODE_RETURN);
    assert_int_equal(press(fixture, SDL_SCANCODE_DOWN).menu, MENU_NONE);
    assert_int_equal(repeat(fixture, SDL_SCANCODE_DOWN).menu, MENU_NONE);
    assert_false(fixture->input.capturing);
    assert_int_equal(input_captured(&fixture->input), SDL_SCANCODE_DOWN);
    release(fixture, SDL_SCANCODE_DOWN);
    assert_int_equal(input_take(&fixture->input), 0);
    press(fixture, SDL_SCANCODE_DOWN);
    assert_int_equal(repeat(fixture, SDL_SCANCODE_DOWN).menu, MENU_DOWN);

    input_capture(&fixture->input, DEVICE_PAD);
    assert_int_equal(tilt(fixture, pad, 0, -FULL).menu, MENU_NONE);
    assert_int_equal(input_captured(&fixture->input), CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTY, -1));
}

static void escape_or_the_other_device_cancels_a_capture(void **state)
{
    Fixture *fixture = open_fixture();

    for (Device device = 0; device < DEVICE_COUNT; device++) {
        input_capture(&fixture->input, device);
        const InputResult result =
            press(fixture, device == DEVICE_PAD ? SDL_SCANCODE_Z : SDL_SCANCODE_ESCAPE);
        assert_false(fixture->input.capturing || result.pause || result.menu);
        assert_int_equal(input_captured(&fixture->input), CONTROL_NONE);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_tap_between_two_ticks_is_not_lost),
        TEST(a_release_and_a_press_between_two_ticks_are_a_new_press),
        TEST(an_action_is_held_until_its_last_key_is_released),
        TEST(rewind_and_pause_never_reach_the_simulation),
        TEST(nothing_is_held_without_the_focus_and_only_a_pad_keeps_its_hold),
        TEST(the_press_that_closes_a_menu_is_no_jump_but_a_direction_carries_on),
        TEST(menus_keep_their_keys_whatever_the_bindings), TEST(alt_and_enter_do_not_accept),
        TEST(a_pad_works_as_soon_as_it_is_plugged_in_and_prompts_follow),
        TEST(only_the_pad_in_use_is_missed), TEST(an_idle_stick_does_nothing),
        TEST(a_stick_that_trembles_on_the_dead_zone_presses_once),
        TEST(a_run_that_sags_is_no_duck_but_a_diagonal_aims),
        TEST(a_sloppy_thumb_never_dives_or_aims_up),
        TEST(turning_or_letting_go_with_a_sagging_thumb_never_dives),
        TEST(a_deliberate_push_dives_or_aims_up_and_never_turns_round),
        TEST(a_trembling_rhythm_dives_once_a_beat), TEST(a_held_pad_direction_repeats_after_a_wait),
        TEST(a_captured_press_means_nothing_else),
        TEST(escape_or_the_other_device_cancels_a_capture));
}
