/* Which keys and pad controls do what.
 *
 * Bindings is a plain table with a few slots for each device and action. A controls screen draws
 * `slots` with control_label, fills one from input_capture (app/input/input.h), and marks those for
 * which bindings_conflict names another action. Changes reach an open Input at once. */
#ifndef APP_INPUT_BINDINGS_H
#define APP_INPUT_BINDINGS_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

/* The first BUTTON_COUNT match the BUTTON_ bits. */
typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_FIRE,
    ACTION_RETRY,
    ACTION_THROW,
    ACTION_REWIND,
    ACTION_PAUSE,
    ACTION_COUNT
} Action;

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* Anything that can be pressed: a key by its scancode, a pad's button, or one way of an axis. */
typedef uint16_t Control;

enum {
    CONTROL_NONE = 0,
    CONTROL_FIRST_BUTTON = SDL_NUM_SCANCODES,
    CONTROL_FIRST_AXIS = CONTROL_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_COUNT = CONTROL_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
    BINDING_SLOTS = 3
};

#define CONTROL_BUTTON(button) ((Control)(CONTROL_FIRST_BUTTON + (button)))
/* `way` is -1 for left or up, and +1 for right, down or a trigger. */
#define CONTROL_AXIS(axis, way) ((Control)(CONTROL_FIRST_AXIS + 2 * (axis) + ((way) > 0)))

typedef struct Bindings {
    Control slots[DEVICE_COUNT][ACTION_COUNT][BINDING_SLOTS];
    /* A pad's A, B, X and Y are the buttons with those letters, as in release 1. Otherwise they
     * are places, named as on an Xbox pad. The two differ on Nintendo's layouts. */
    bool pad_by_label;
} Bindings;

Bindings bindings_default(void);
/* Puts one device's defaults back, and leaves the other's bindings alone. */
void bindings_restore(Bindings *bindings, Device device);
/* Gives Throw its defaults, with others in place of those that are in use. Returns false, and
 * leaves it unbound, if nothing is free. */
bool bindings_place_throw(Bindings *bindings, Device device);
/* Fills a slot of the control's own device. If the action had the control in another slot, the
 * two slots swap. Other actions keep it: that is a conflict, for the player to settle. */
void bindings_set(Bindings *bindings, Action action, int32_t slot, Control control);
/* Empties a slot, unless it is the action's last on that device. Returns whether it did. */
bool bindings_clear(Bindings *bindings, Device device, Action action, int32_t slot);

bool bindings_has(const Bindings *bindings, Action action, Control control);
/* The control in the first filled slot, which is the one that prompts show. */
Control bindings_first(const Bindings *bindings, Device device, Action action);
/* An action other than `action` that `control` also does, or ACTION_COUNT if there is none. */
Action bindings_conflict(const Bindings *bindings, Action action, Control control);

/* "jump", as files and `{jump}` prompts spell it. */
const char *action_name(Action action);
/* "Jump", in the player's language. */
const char *action_title(Action action);

/* The two Ctrl keys are one control, as are the two Shift keys. */
Control control_from_key(SDL_Scancode scancode);
Device control_device(Control control);

/* Whose names a pad has for its shoulders and small buttons. */
typedef enum PadFamily { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO } PadFamily;

typedef struct ControlText {
    char text[64];
} ControlText;

/* For the screen: a key as the current layout prints it, or a pad control as that family
 * does. Empty for CONTROL_NONE. input_label knows the pad in use, and where its letters are. */
ControlText control_label(Control control, PadFamily family);
/* For files: the same on every layout and pad. Empty for CONTROL_NONE. */
ControlText control_name(Control control);
/* CONTROL_NONE if the device has nothing of that name. Case is ignored. */
Control control_from_name(Device device, const char *name);

#endif
