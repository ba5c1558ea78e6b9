#include "app/input/bindings.h"

#include <string.h>

#include "base/translate.h"
#include "sim/buttons.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, way) CONTROL_AXIS(SDL_CONTROLLER_AXIS_##name, way)

_Static_assert(1 << ACTION_THROW == BUTTON_THROW, "An action's number is its button's bit");

static const struct {
    const char *name, *title;
    Control defaults[DEVICE_COUNT][BINDING_SLOTS];
} ACTIONS[ACTION_COUNT] = {
    {"left",
     TR_MARK_IN("action", "Left"),
     {{KEY(LEFT), KEY(A)}, {BUTTON(DPAD_LEFT), AXIS(LEFTX, -1)}}},
    {"right",
     TR_MARK_IN("action", "Right"),
     {{KEY(RIGHT), KEY(D)}, {BUTTON(DPAD_RIGHT), AXIS(LEFTX, +1)}}},
    {"up", TR_MARK_IN("action", "Aim up"), {{KEY(UP), KEY(W)}, {BUTTON(DPAD_UP), AXIS(LEFTY, -1)}}},
    {"down",
     TR_MARK_IN("action", "Duck, dive"),
     {{KEY(DOWN), KEY(S)}, {BUTTON(DPAD_DOWN), AXIS(LEFTY, +1)}}},
    {"jump", TR_MARK_IN("action", "Jump"), {{KEY(SPACE), KEY(Z), KEY(K)}, {BUTTON(A)}}},
    {"fire",
     TR_MARK_IN("action", "Fire"),
     {{KEY(X), KEY(LCTRL), KEY(J)}, {BUTTON(X), AXIS(TRIGGERRIGHT, +1)}}},
    {"retry", TR_MARK_IN("action", "Retry"), {{KEY(R)}, {BUTTON(Y)}}},
    {"throw",
     TR_MARK_IN("action", "Throw"),
     {{KEY(C), KEY(L)}, {BUTTON(RIGHTSHOULDER), BUTTON(B)}}},
    {"rewind",
     TR_MARK_IN("action", "Rewind"),
     {{KEY(BACKSPACE), KEY(LSHIFT)}, {BUTTON(LEFTSHOULDER)}}},
    {"pause", TR_MARK_IN("action", "Pause"), {{KEY(ESCAPE)}, {BUTTON(START)}}},
};

enum { THROW_SLOTS = 2, SPARE_LIMIT = 16 };

/* What stands in for each of Throw's defaults, nearest first. There are more keys here than the
 * other actions have slots. */
static const Control THROW_SPARES[DEVICE_COUNT][THROW_SLOTS][SPARE_LIMIT] = {
    {{KEY(V), KEY(F), KEY(B), KEY(G), KEY(E), KEY(Q), KEY(T), KEY(X), KEY(Z), KEY(D), KEY(S),
      KEY(A), KEY(W), KEY(R)},
     {KEY(I), KEY(U), KEY(O), KEY(H), KEY(M), KEY(N), KEY(P), KEY(Y), KEY(J), KEY(K),
      KEY(SEMICOLON), KEY(COMMA), KEY(PERIOD)}},
    {{AXIS(TRIGGERLEFT, +1), AXIS(TRIGGERRIGHT, +1), BUTTON(LEFTSHOULDER), BUTTON(RIGHTSTICK),
      BUTTON(LEFTSTICK), BUTTON(BACK)},
     {BUTTON(X), BUTTON(Y), BUTTON(A)}},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

const char *action_title(Action action)
{
    return tr(ACTIONS[action].title);
}

Bindings bindings_default(void)
{
    Bindings bindings = {0};

    bindings_restore(&bindings, DEVICE_KEYBOARD);
    bindings_restore(&bindings, DEVICE_PAD);
    return bindings;
}

void bindings_restore(Bindings *bindings, Device device)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings->slots[device][action], ACTIONS[action].defaults[device],
               sizeof bindings->slots[device][action]);
    if (device == DEVICE_PAD)
        bindings->pad_by_label = false;
}

bool bindings_place_throw(Bindings *bindings, Device device)
{
    for (int32_t slot = 0; slot < THROW_SLOTS; slot++) {
        const Control *spare = THROW_SPARES[device][slot];
        Control control = ACTIONS[ACTION_THROW].defaults[device][slot];

        /* Each list ends in CONTROL_NONE, which conflicts with nothing. */
        while (bindings_conflict(bindings, ACTION_THROW, control) != ACTION_COUNT)
            control = *spare++;
        bindings->slots[device][ACTION_THROW][slot] = control;
    }
    return bindings_first(bindings, device, ACTION_THROW) != CONTROL_NONE;
}

void bindings_set(Bindings *bindings, Action action, int32_t slot, Control control)
{
    Control *slots = bindings->slots[control_device(control)][action];

    if (control == CONTROL_NONE)
        return;
    for (int32_t other = 0; other < BINDING_SLOTS; other++) {
        if (slots[other] == control)
            slots[other] = slots[slot];
    }
    slots[slot] = control;
}

bool bindings_clear(Bindings *bindings, Device device, Action action, int32_t slot)
{
    Control *slots = bindings->slots[device][action];

    for (int32_t other = 0; other < BINDING_SLOTS; other++) {
        if (other != slot && slots[other] != CONTROL_NONE) {
            slots[slot] = CONTROL_NONE;
            return true;
        }
    }
    return false;
}

bool bindings_has(const Bindings *bindings, Action action, Control control)
{
    const Control *slots = bindings->slots[control_device(control)][action];

    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (slots[slot] == control)
            return control != CONTROL_NONE;
    }
    return false;
}

Control bindings_first(const Bindings *bindings, Device device, Action action)
{
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (bindings->slots[device][action][slot] != CONTROL_NONE)
            return bindings->slots[device][action][slot];
    }
    return CONTROL_NONE;
}

Action bindings_conflict(const Bindings *bindings, Action action, Control control)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other != action && bindings_has(bindings, other, control))
            return other;
    }
    return ACTION_COUNT;
}
