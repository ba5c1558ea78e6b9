#include "app/input/input.h"
#include "support/test.h"
#include "ui/ui.h"

enum { FULL = SDL_JOYSTICK_AXIS_MAX };

/* A player's desk: a keyboard, and SDL's virtual controllers. */
typedef struct Desk {
    Bindings bindings;
    Input input;
} Desk;

static void close_desk(void *desk)
{
    input_close(&((Desk *)desk)->input);
    SDL_Quit();
}

static Desk *open_desk(void)
{
    Desk *desk = ARENA_NEW(test_arena(), Desk, 1);

    assert_non_null(desk);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    desk->bindings = bindings_default();
    input_open(&desk->input, &desk->bindings);
    input_start_pads(&desk->input);
    test_defer(close_desk, desk);
    return desk;
}

static InputNews send_key(Desk *desk, SDL_KeyboardEvent key)
{
    return input_handle(&desk->input, &(SDL_Event){.key = key});
}

static InputNews press(Desk *desk, SDL_Scancode key)
{
    return send_key(desk, (SDL_KeyboardEvent){SDL_KEYDOWN, .keysym.scancode = key});
}

static InputNews repeat(Desk *desk, SDL_Scancode key)
{
    return send_key(desk, (SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym.scancode = key});
}

static void release(Desk *desk, SDL_Scancode key)
{
    send_key(desk, (SDL_KeyboardEvent){SDL_KEYUP, .keysym.scancode = key});
}

/* What all the waiting events meant, together. */
static InputNews pump(Desk *desk)
{
    InputNews all = {0};

    for (SDL_Event event; SDL_PollEvent(&event);) {
        const InputNews news = input_handle(&desk->input, &event);

        all = (InputNews){news.menu ? news.menu : all.menu, all.pause || news.pause,
                          all.lost || news.lost};
    }
    return all;
}

static InputNews tilt(Desk *desk, SDL_Joystick *pad, int x, int y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)y);
    return pump(desk);
}

static InputNews set_button(Desk *desk, SDL_Joystick *pad, SDL_GameControllerButton button, bool on)
{
    SDL_JoystickSetVirtualButton(pad, button, on);
    return pump(desk);
}

static SDL_Joystick *plug_in(Desk *desk)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);

    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pump(desk);
    pump(desk);
    return pad;
}

static InputNews unplug(Desk *desk, SDL_Joystick *pad)
{
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(index);
    }
    return pump(desk);
}

static const char *prompt(const Desk *desk, const char *name)
{
    Prompts prompts;

    input_prompts(&desk->input, &prompts);
    for (int32_t i = 0; i < prompts.count; i++) {
        if (text_equal(prompts.items[i].name, name))
            return test_format("%s", prompts.items[i].label);
    }
    return "no such prompt";
}

static void a_tap_between_two_ticks_is_not_lost(void **state)
{
    Desk *desk = open_desk();

    press(desk, SDL_SCANCODE_SPACE);
    release(desk, SDL_SCANCODE_SPACE);
    assert_int_equal(input_take(&desk->input), BUTTON_JUMP);
    assert_int_equal(input_take(&desk->input), 0);
}

static void a_release_and_a_press_between_two_ticks_are_a_new_press(void **state)
{
    Desk *desk = open_desk();

    press(desk, SDL_SCANCODE_RIGHT);
    press(desk, SDL_SCANCODE_Z);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT | BUTTON_JUMP);
    release(desk, SDL_SCANCODE_Z);
    press(desk, SDL_SCANCODE_Z);
    release(desk, SDL_SCANCODE_Z);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
}

static void an_action_is_held_until_its_last_key_is_released(void **state)
{
    Desk *desk = open_desk();

    press(desk, SDL_SCANCODE_LCTRL);
    assert_int_equal(input_take(&desk->input), BUTTON_FIRE);
    press(desk, SDL_SCANCODE_RCTRL);
    release(desk, SDL_SCANCODE_LCTRL);
    assert_int_equal(input_take(&desk->input), BUTTON_FIRE);
    release(desk, SDL_SCANCODE_RCTRL);
    assert_int_equal(input_take(&desk->input), 0);
}

static void rewind_and_pause_never_reach_the_simulation(void **state)
{
    Desk *desk = open_desk();

    press(desk, SDL_SCANCODE_BACKSPACE);
    assert_true(press(desk, SDL_SCANCODE_ESCAPE).pause);
    assert_false(repeat(desk, SDL_SCANCODE_ESCAPE).pause);
    assert_true(input_holds(&desk->input, ACTION_REWIND));
    assert_int_equal(input_take(&desk->input), 0);
}

static void losing_the_focus_releases_everything(void **state)
{
    Desk *desk = open_desk();
    const SDL_Event away = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};

    set_button(desk, plug_in(desk), SDL_CONTROLLER_BUTTON_X, true);
    press(desk, SDL_SCANCODE_RIGHT);
    assert_true(input_handle(&desk->input, &away).lost);
    assert_int_equal(input_take(&desk->input), 0);
    press(desk, SDL_SCANCODE_RIGHT);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
}

static void the_press_that_closes_a_menu_is_no_jump_but_a_direction_carries_on(void **state)
{
    Desk *desk = open_desk();

    press(desk, SDL_SCANCODE_D);
    assert_int_equal(press(desk, SDL_SCANCODE_SPACE).menu, MENU_ACCEPT);
    input_release_all(&desk->input);
    assert_int_equal(repeat(desk, SDL_SCANCODE_SPACE).menu, MENU_NONE);
    assert_int_equal(input_take(&desk->input), 0);
    assert_int_equal(repeat(desk, SDL_SCANCODE_D).menu, MENU_NONE);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
}

static void menus_keep_their_keys_whatever_the_bindings(void **state)
{
    Desk *desk = open_desk();

    desk->bindings = (Bindings){0};
    bindings_set(&desk->bindings, ACTION_JUMP, 0, SDL_SCANCODE_UP);
    bindings_set(&desk->bindings, ACTION_JUMP, 1, SDL_SCANCODE_Q);
    bindings_set(&desk->bindings, ACTION_LEFT, 0, SDL_SCANCODE_RETURN);
    assert_int_equal(press(desk, SDL_SCANCODE_UP).menu, MENU_UP);
    assert_int_equal(press(desk, SDL_SCANCODE_RETURN).menu, MENU_ACCEPT);
    assert_int_equal(press(desk, SDL_SCANCODE_Q).menu, MENU_ACCEPT);
    assert_int_equal(press(desk, SDL_SCANCODE_ESCAPE).menu, MENU_BACK);
    assert_true(press(desk, SDL_SCANCODE_ESCAPE).pause);
    assert_int_equal(set_button(desk, plug_in(desk), SDL_CONTROLLER_BUTTON_B, true).menu,
                     MENU_BACK);
}

static void alt_and_enter_do_not_accept(void **state)
{
    const SDL_KeyboardEvent key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}};

    assert_int_equal(send_key(open_desk(), key).menu, MENU_NONE);
}

static void a_pad_works_as_soon_as_it_is_plugged_in_and_prompts_follow(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);

    assert_true(input_has_pad(&desk->input));
    assert_string_equal(prompt(desk, "jump"), "Space");
    assert_string_equal(prompt(desk, "left"), "\u2190");
    set_button(desk, pad, SDL_CONTROLLER_BUTTON_A, true);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, FULL);
    tilt(desk, pad, -FULL, 0);
    assert_int_equal(input_take(&desk->input), BUTTON_LEFT | BUTTON_JUMP | BUTTON_FIRE);
    assert_string_equal(prompt(desk, "jump"), "A");
    assert_string_equal(prompt(desk, "back"), "B");
    press(desk, SDL_SCANCODE_X);
    assert_string_equal(prompt(desk, "accept"), "Enter");
}

static void only_the_pad_in_use_is_missed(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *spare = plug_in(desk);
    SDL_Joystick *used = plug_in(desk);

    set_button(desk, spare, SDL_CONTROLLER_BUTTON_X, true);
    tilt(desk, used, FULL, 0);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT | BUTTON_FIRE);
    assert_false(unplug(desk, spare).lost);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
    assert_true(unplug(desk, used).lost);
    assert_int_equal(input_take(&desk->input), 0);
    assert_string_equal(prompt(desk, "jump"), "Space");
    assert_true(set_button(desk, plug_in(desk), SDL_CONTROLLER_BUTTON_START, true).pause);
}

static void an_idle_stick_does_nothing(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);

    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(tilt(desk, pad, 7000 + tick % 7 * 300, -6000).menu, MENU_NONE);
        assert_int_equal(input_repeat(&desk->input), MENU_NONE);
        assert_int_equal(input_take(&desk->input), 0);
    }
    assert_int_equal(desk->input.device, DEVICE_KEYBOARD);
}

static void a_stick_that_trembles_on_the_dead_zone_presses_once(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);

    desk->input.dead_zone = 50;
    assert_int_equal(tilt(desk, pad, FULL * 48 / 100, 0).menu, MENU_NONE);
    assert_int_equal(tilt(desk, pad, FULL * 52 / 100, 0).menu, MENU_RIGHT);
    for (int tick = 0; tick < 10; tick++) {
        assert_int_equal(tilt(desk, pad, FULL * (tick % 2 ? 52 : 48) / 100, 0).menu, MENU_NONE);
        assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
    }
    tilt(desk, pad, FULL / 4, 0);
    assert_int_equal(input_take(&desk->input), 0);
}

static void a_run_that_sags_is_no_duck_but_a_diagonal_aims(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);

    tilt(desk, pad, FULL * 87 / 100, FULL / 2);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT);
    assert_int_equal(tilt(desk, pad, FULL * 7 / 10, -FULL * 7 / 10).menu, MENU_NONE);
    assert_int_equal(input_take(&desk->input), BUTTON_RIGHT | BUTTON_UP);
}

static void a_held_pad_direction_repeats_after_a_wait(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);
    int repeats = 0;

    assert_int_equal(set_button(desk, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true).menu, MENU_DOWN);
    for (int tick = 1; tick <= 60; tick++) {
        repeats += input_repeat(&desk->input) == MENU_DOWN;
        assert_true(tick > 20 || repeats == 0);
    }
    assert_int_equal(repeats, 7);
    set_button(desk, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    for (int tick = 0; tick < 60; tick++)
        assert_int_equal(input_repeat(&desk->input), MENU_NONE);
}

static void a_captured_press_means_nothing_else(void **state)
{
    Desk *desk = open_desk();
    SDL_Joystick *pad = plug_in(desk);

    input_capture(&desk->input, DEVICE_KEYBOARD);
    repeat(desk, SDL_SCANCODE_RETURN);
    assert_int_equal(press(desk, SDL_SCANCODE_DOWN).menu, MENU_NONE);
    assert_int_equal(repeat(desk, SDL_SCANCODE_DOWN).menu, MENU_NONE);
    assert_false(desk->input.capturing);
    assert_int_equal(input_captured(&desk->input), SDL_SCANCODE_DOWN);
    release(desk, SDL_SCANCODE_DOWN);
    assert_int_equal(input_take(&desk->input), 0);
    press(desk, SDL_SCANCODE_DOWN);
    assert_int_equal(repeat(desk, SDL_SCANCODE_DOWN).menu, MENU_DOWN);

    input_capture(&desk->input, DEVICE_PAD);
    assert_int_equal(tilt(desk, pad, 0, -FULL).menu, MENU_NONE);
    assert_int_equal(input_captured(&desk->input), CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTY, -1));
}

static void escape_or_the_other_device_cancels_a_capture(void **state)
{
    Desk *desk = open_desk();

    for (Device device = 0; device < DEVICE_COUNT; device++) {
        input_capture(&desk->input, device);
        const InputNews news =
            press(desk, device == DEVICE_PAD ? SDL_SCANCODE_Z : SDL_SCANCODE_ESCAPE);
        assert_false(desk->input.capturing || news.pause || news.menu);
        assert_int_equal(input_captured(&desk->input), CONTROL_NONE);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_tap_between_two_ticks_is_not_lost),
        TEST(a_release_and_a_press_between_two_ticks_are_a_new_press),
        TEST(an_action_is_held_until_its_last_key_is_released),
        TEST(rewind_and_pause_never_reach_the_simulation),
        TEST(losing_the_focus_releases_everything),
        TEST(the_press_that_closes_a_menu_is_no_jump_but_a_direction_carries_on),
        TEST(menus_keep_their_keys_whatever_the_bindings), TEST(alt_and_enter_do_not_accept),
        TEST(a_pad_works_as_soon_as_it_is_plugged_in_and_prompts_follow),
        TEST(only_the_pad_in_use_is_missed), TEST(an_idle_stick_does_nothing),
        TEST(a_stick_that_trembles_on_the_dead_zone_presses_once),
        TEST(a_run_that_sags_is_no_duck_but_a_diagonal_aims),
        TEST(a_held_pad_direction_repeats_after_a_wait), TEST(a_captured_press_means_nothing_else),
        TEST(escape_or_the_other_device_cancels_a_capture));
}
