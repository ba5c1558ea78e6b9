#include "app/input/input.h"

#include <string.h>

#include "app/input/pad.h"
#include "base/macros.h"

enum { FIRST_REPEAT_TICKS = 24, REPEAT_TICKS = 6 };

static const struct {
    MenuKey key;
    Action action; /* Whose bindings also count, or ACTION_COUNT. */
    Control controls[4];
} MENU_KEYS[] = {
    {MENU_UP,
     ACTION_UP,
     {SDL_SCANCODE_UP, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_DPAD_UP),
      CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
    {MENU_DOWN,
     ACTION_DOWN,
     {SDL_SCANCODE_DOWN, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
      CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTY, +1)}},
    {MENU_LEFT,
     ACTION_LEFT,
     {SDL_SCANCODE_LEFT, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
      CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
    {MENU_RIGHT,
     ACTION_RIGHT,
     {SDL_SCANCODE_RIGHT, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
      CONTROL_AXIS(SDL_CONTROLLER_AXIS_LEFTX, +1)}},
    {MENU_ACCEPT,
     ACTION_JUMP,
     {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE,
      CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_A)}},
    {MENU_BACK, ACTION_COUNT, {SDL_SCANCODE_ESCAPE, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_B)}},
};

void input_open(Input *input, const Bindings *bindings)
{
    *input = (Input){.bindings = bindings, .dead_zone = DEAD_ZONE_DEFAULT, .rumble = true};
}

void input_start_pads(Input *input)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS,
                input->bindings->pad_by_label ? "1" : "0");
    input->pads_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    for (int index = 0; input->pads_started && index < SDL_NumJoysticks(); index++)
        pads_add(input->pads, index);
}

void input_close(Input *input)
{
    for (int32_t i = 0; i < PAD_LIMIT; i++)
        pad_close(&input->pads[i]);
    if (input->pads_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    input->pads_started = false;
}

void input_restart_pads(Input *input)
{
    input_close(input);
    input_start_pads(input);
}

/* What is held --------------------------------------------------------------------------------- */

static bool is_down(const Input *input, Control control)
{
    if (control == SDL_SCANCODE_LCTRL && input->keys[SDL_SCANCODE_RCTRL])
        return true;
    if (control == SDL_SCANCODE_LSHIFT && input->keys[SDL_SCANCODE_RSHIFT])
        return true;
    if (control_device(control) == DEVICE_KEYBOARD)
        return input->keys[control];
    for (int32_t i = 0; i < PAD_LIMIT; i++) {
        if (pad_holds(&input->pads[i], control))
            return true;
    }
    return false;
}

static bool has_control_down(const Input *input, Action action, bool swallowed)
{
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
            const Control control = input->bindings->slots[device][action][slot];

            if (is_down(input, control) && input->swallowed[control] == swallowed)
                return true;
        }
    }
    return false;
}

bool input_holds(const Input *input, Action action)
{
    return !input->is_unfocused && has_control_down(input, action, false);
}

bool input_swallows(const Input *input, Action action)
{
    return has_control_down(input, action, true);
}

Buttons input_held(const Input *input)
{
    Buttons held = 0;

    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (input_holds(input, (Action)bit))
            held |= (Buttons)(1 << bit);
    }
    return held;
}

Buttons input_take(Input *input)
{
    const Buttons pressed_again = input->latched & input->taken;
    const Buttons held = input_held(input) | (input->latched & ((1 << BUTTON_COUNT) - 1));

    input->just_pressed = CONTROL_NONE;
    input->latched = pressed_again;
    input->taken = held & (Buttons)~pressed_again;
    return input->taken;
}

static void forget_presses(Input *input)
{
    input->latched = 0;
    input->repeating = CONTROL_NONE;
}

void input_change_screen(Input *input)
{
    input->swallowed[input->just_pressed] = true;
    forget_presses(input);
}

/* Menus ---------------------------------------------------------------------------------------- */

static MenuKey menu_key(const Input *input, Control control)
{
    const Control lettered = pad_lettered(&input->pads[input->last_pad], control);
    MenuKey bound = MENU_NONE;

    for (int32_t i = 0; i < COUNT_OF(MENU_KEYS); i++) {
        for (int32_t j = 0; j < COUNT_OF(MENU_KEYS[i].controls); j++) {
            if (MENU_KEYS[i].controls[j] == lettered)
                return MENU_KEYS[i].key;
        }
        if (MENU_KEYS[i].action != ACTION_COUNT &&
            bindings_has(input->bindings, MENU_KEYS[i].action, control))
            bound = MENU_KEYS[i].key;
    }
    return bound;
}

static bool is_direction(MenuKey key)
{
    return key >= MENU_UP && key <= MENU_RIGHT;
}

MenuKey input_repeat(Input *input)
{
    const Control control = input->repeating;

    input->just_pressed = CONTROL_NONE;
    if (control_device(control) != DEVICE_PAD || !is_down(input, control) ||
        !is_direction(menu_key(input, control)) || --input->repeat_ticks > 0)
        return MENU_NONE;
    input->repeat_ticks = REPEAT_TICKS;
    return menu_key(input, control);
}

/* Capture -------------------------------------------------------------------------------------- */

void input_capture(Input *input, Device device)
{
    input_change_screen(input);
    input->capturing = true;
    input->capture_device = device;
    input->captured = CONTROL_NONE;
}

void input_capture_cancel(Input *input)
{
    input->capturing = false;
}

Control input_captured(const Input *input)
{
    return input->captured;
}

/* Events --------------------------------------------------------------------------------------- */

static bool always_pauses(Control control)
{
    return control == SDL_SCANCODE_ESCAPE || control == CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_START);
}

/* Called just before the control is marked as down. */
static InputResult press(Input *input, Control control)
{
    input->device = control_device(control);
    input->is_unfocused = false;
    if (input->capturing) {
        if (input->device == input->capture_device && !always_pauses(control))
            input->captured = control;
        input->capturing = false;
        input->swallowed[control] = true;
        return (InputResult){0};
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings_has(input->bindings, action, control) && !input_holds(input, action))
            input->latched |= (uint16_t)(1 << action);
    }
    input->swallowed[control] = false;
    input->just_pressed = input->repeating = control;
    input->repeat_ticks = FIRST_REPEAT_TICKS;
    return (InputResult){
        .menu = menu_key(input, control),
        .pause = always_pauses(control) || bindings_has(input->bindings, ACTION_PAUSE, control),
        .skip = control == SKIP_KEY || control == SKIP_BUTTON,
        .retry = menu_key(input, control) == MENU_NONE &&
                 bindings_has(input->bindings, ACTION_RETRY, control),
    };
}

static InputResult handle_key(Input *input, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode scancode = event->keysym.scancode;
    const Control control = control_from_key(scancode);
    const bool enter = scancode == SDL_SCANCODE_RETURN || scancode == SDL_SCANCODE_KP_ENTER;
    InputResult result = {0};

    if (control == CONTROL_NONE)
        return result;
    if (event->type == SDL_KEYUP) {
        input->keys[scancode] = false;
    } else if (event->repeat) {
        input->keys[scancode] = true; /* Its press may have gone to another window. */
        if (control == input->repeating && is_direction(menu_key(input, control)))
            result.menu = menu_key(input, control);
    } else if (!enter || !(event->keysym.mod & KMOD_ALT)) { /* Alt+Enter is fullscreen. */
        result = press(input, control);
        input->keys[scancode] = true;
    }
    return result;
}

static InputResult set_pad_control(Input *input, Pad *pad, Control control, bool down)
{
    InputResult result = {0};

    if (down && !pad_holds(pad, control)) {
        input->last_pad = (int32_t)(pad - input->pads);
        result = press(input, control);
    }
    pad->down[control - CONTROL_FIRST_BUTTON] = down;
    return result;
}

static InputResult handle_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    Pad *pad = pads_find(input->pads, event->which);

    if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (InputResult){0};
    return set_pad_control(input, pad, CONTROL_BUTTON(event->button),
                           event->type == SDL_CONTROLLERBUTTONDOWN);
}

static InputResult update_axis(Input *input, Pad *pad, SDL_GameControllerAxis axis)
{
    const SDL_GameControllerAxis cross = pad_cross_axis(axis);
    const bool diagonal = cross != axis && (pad_holds(pad, CONTROL_AXIS(cross, -1)) ||
                                            pad_holds(pad, CONTROL_AXIS(cross, +1)));
    const int32_t way = pad->axes[axis] < 0 ? -1 : +1;
    const Control control = CONTROL_AXIS(axis, way);
    const bool pushed = pad_pushes(pad, axis, way, input->dead_zone);

    set_pad_control(input, pad, CONTROL_AXIS(axis, -way), false);
    InputResult result = set_pad_control(input, pad, control, pushed);

    /* One push of a stick is one step in a menu, even if it drifts into a diagonal. */
    if (diagonal && is_direction(result.menu)) {
        result.menu = MENU_NONE;
        input->repeating = CONTROL_NONE;
    }
    return result;
}

static InputResult handle_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    Pad *pad = pads_find(input->pads, event->which);

    if (!pad || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return (InputResult){0};
    pad_move_axis(pad, event->axis, event->value);
    const InputResult along = update_axis(input, pad, event->axis);
    const InputResult across = update_axis(input, pad, pad_cross_axis(event->axis));

    return (InputResult){.menu = along.menu != MENU_NONE ? along.menu : across.menu,
                         .pause = along.pause || across.pause,
                         .retry = along.retry || across.retry};
}

static InputResult lose_device(Input *input)
{
    forget_presses(input);
    input_capture_cancel(input);
    return (InputResult){.lost = true};
}

/* SDL reports a pad's releases without the focus, but not the keyboard's. */
static InputResult handle_window(Input *input, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED)
        input->is_unfocused = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return (InputResult){0};
    memset(input->keys, 0, sizeof input->keys);
    input->is_unfocused = true;
    return lose_device(input);
}

static InputResult remove_pad(Input *input, SDL_JoystickID id)
{
    Pad *pad = pads_find(input->pads, id);

    if (!pad)
        return (InputResult){0};
    pad_close(pad);
    if (input->device != DEVICE_PAD || pad != &input->pads[input->last_pad])
        return (InputResult){0};
    input->device = DEVICE_KEYBOARD;
    return lose_device(input);
}

InputResult input_handle(Input *input, const SDL_Event *event)
{
    input->just_pressed = CONTROL_NONE;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(input, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(input, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(input, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        pads_add(input->pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(input, event->cdevice.which);
    case SDL_WINDOWEVENT:
        return handle_window(input, &event->window);
    default:
        break;
    }
    return (InputResult){0};
}
