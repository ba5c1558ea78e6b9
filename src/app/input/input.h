/* Turns SDL's keyboard and pad events into buttons for the simulation and keys for menus.
 *
 * Give every event to input_handle. Then, once a tick, call input_take in play, or input_repeat in
 * a menu. Call input_change_screen whenever a screen opens or closes, so that the press that closed
 * a menu is not also a jump.
 *
 * Whatever the bindings, menus answer to the arrows, Enter, Space and Esc, and to a pad's d-pad,
 * left stick, and the buttons labelled A and B, and Esc and Start pause. So no remapping can lock a
 * player out. Menus also answer to the bound directions, and take the bound jump as accept. */
#ifndef APP_INPUT_INPUT_H
#define APP_INPUT_INPUT_H

#include "app/input/bindings.h"
#include "sim/buttons.h"

struct Prompts; /* In ui/ui.h. */

typedef enum MenuKey {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK
} MenuKey;

/* What one event meant. Esc is both MENU_BACK and `pause`: a screen should heed only one. */
typedef struct InputResult {
    MenuKey menu;
    bool pause; /* The pause action went down. */
    bool skip;  /* The key or the button that turns a page of talk went down. */
    bool retry; /* The retry action went down, on a control that is no menu key. */
    bool lost;  /* The focus or the pad in use went away. */
} InputResult;

/* Like a menu's keys, these cannot be remapped. */
#define SKIP_KEY SDL_SCANCODE_RETURN
#define SKIP_BUTTON CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_BACK)

enum { PAD_LIMIT = 8, DEAD_ZONE_DEFAULT = 30 };

/* Where a pad's letters are, compared with the names that SDL reports its buttons by. */
typedef enum PadLetters { LETTERS_AS_REPORTED, LETTERS_NINTENDO, LETTERS_GAMECUBE } PadLetters;

typedef struct Pad {
    SDL_GameController *controller; /* NULL where there is no pad. */
    SDL_JoystickID id;
    PadFamily family;
    PadLetters letters;
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
    bool down[CONTROL_COUNT - CONTROL_FIRST_BUTTON];
} Pad;

typedef struct Input {
    /* The caller may set these at any time, from Settings. */
    int32_t dead_zone; /* In percent of a stick's travel. */
    bool rumble;

    /* The caller may read these. */
    Device device;    /* The one that was last used. */
    int32_t last_pad; /* The pad that was last used, as an index into `pads`. */
    bool capturing;   /* input_capture is waiting for a press. */

    const Bindings *bindings;
    bool pads_started;
    Pad pads[PAD_LIMIT];
    bool keys[SDL_NUM_SCANCODES];
    bool swallowed[CONTROL_COUNT]; /* Not counted as held until it is pressed again. */
    bool is_unfocused;             /* Nothing counts as held until the focus or a press comes. */
    Control just_pressed;          /* By the latest event, until the next event or tick. */
    uint16_t latched;              /* A bit for each action whose press no tick has taken yet. */
    Buttons taken;                 /* What input_take last returned. */
    Control repeating;             /* The last press, if it may repeat in a menu. */
    int32_t repeat_ticks;          /* Until it repeats. */
    Device capture_device;
    Control captured;
} Input;

/* `bindings` must outlive the Input. */
void input_open(Input *input, const Bindings *bindings);
/* Starts SDL's pad support, which can be slow. Until then, or if it fails, the keyboard works. */
void input_start_pads(Input *input);
/* Call after Bindings.pad_by_label has changed: SDL reads that choice as its pad support starts. */
void input_restart_pads(Input *input);
void input_close(Input *input);

InputResult input_handle(Input *input, const SDL_Event *event);
/* Call once a tick in a menu. Returns a held pad direction when it is due to repeat. Keys repeat
 * through input_handle. */
MenuKey input_repeat(Input *input);
/* Call once a tick in play. Returns what is held, and any press since the last call. A button that
 * was released and pressed again in between is left out for one tick, so that the simulation sees a
 * new press. */
Buttons input_take(Input *input);
/* What is held now. Unlike input_take, it takes no press. */
Buttons input_held(const Input *input);
bool input_holds(const Input *input, Action action);
/* Forgets the presses that no tick has taken, and swallows the one that changed the screen, if one
 * did. Everything else that is down stays held. */
void input_change_screen(Input *input);
/* Whether one of the action's controls is down, but swallowed. */
bool input_swallows(const Input *input, Action action);

/* Labels for the actions, `accept`, `back` and `skip`, on the device that was last used. */
void input_prompts(const Input *input, struct Prompts *prompts);
/* control_label, for the pad that was last used. */
ControlText input_label(const Input *input, Control control);
bool input_has_pad(const Input *input);
/* Shakes the pad, if a pad was last used and `rumble` is on. `strength` is from 0 to 1. */
void input_rumble(Input *input, float strength, int32_t milliseconds);

/* Remapping. After input_capture, the next press on `device` is kept and means nothing else.
 * Esc, Start, a press on the other device or losing the focus cancels it. Poll each tick:
 *
 *     if (waiting && !input->capturing) {
 *         waiting = false;
 *         bindings_set(&settings->bindings, action, slot, input_captured(input));
 *     }
 */
void input_capture(Input *input, Device device);
void input_capture_cancel(Input *input);
/* What the last capture caught, or CONTROL_NONE, which bindings_set ignores. */
Control input_captured(const Input *input);

#endif
