/* What controls are called, on the screen and in files. */
#include "app/input/bindings.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "base/translate.h"

#define BUTTON(name) CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, way) CONTROL_AXIS(SDL_CONTROLLER_AXIS_##name, way)

/* Labels that do not depend on the keyboard layout. `usual` follows the Xbox pad, as most pads
 * do. */
static const struct {
    Control control;
    const char *usual, *playstation, *nintendo;
} LABELS[] = {
    {SDL_SCANCODE_LEFT, "\u2190", NULL, NULL},
    {SDL_SCANCODE_UP, "\u2191", NULL, NULL},
    {SDL_SCANCODE_RIGHT, "\u2192", NULL, NULL},
    {SDL_SCANCODE_DOWN, "\u2193", NULL, NULL},
    {SDL_SCANCODE_RETURN, TR_MARK_IN("key", "Enter"), NULL, NULL},
    {SDL_SCANCODE_ESCAPE, TR_MARK_IN("key", "Esc"), NULL, NULL},
    {SDL_SCANCODE_LCTRL, TR_MARK_IN("key", "Ctrl"), NULL, NULL},
    {SDL_SCANCODE_LSHIFT, TR_MARK_IN("key", "Shift"), NULL, NULL},
    {BUTTON(A), "A", TR_MARK_IN("controller", "Cross"), NULL},
    {BUTTON(B), "B", TR_MARK_IN("controller", "Circle"), NULL},
    {BUTTON(X), "X", TR_MARK_IN("controller", "Square"), NULL},
    {BUTTON(Y), "Y", TR_MARK_IN("controller", "Triangle"), NULL},
    {BUTTON(BACK), TR_MARK_IN("controller", "Back"), TR_MARK_IN("controller", "Share"), "-"},
    {BUTTON(GUIDE), TR_MARK_IN("controller", "Guide"), "PS", TR_MARK_IN("controller", "Home")},
    {BUTTON(START), TR_MARK_IN("controller", "Start"), TR_MARK_IN("controller", "Options"), "+"},
    {BUTTON(LEFTSTICK), "LS", "L3", NULL},
    {BUTTON(RIGHTSTICK), "RS", "R3", NULL},
    {BUTTON(LEFTSHOULDER), "LB", "L1", "L"},
    {BUTTON(RIGHTSHOULDER), "RB", "R1", "R"},
    {BUTTON(DPAD_LEFT), "\u2190", NULL, NULL},
    {BUTTON(DPAD_UP), "\u2191", NULL, NULL},
    {BUTTON(DPAD_RIGHT), "\u2192", NULL, NULL},
    {BUTTON(DPAD_DOWN), "\u2193", NULL, NULL},
    {BUTTON(TOUCHPAD), TR_MARK_IN("controller", "Touchpad"), NULL, NULL},
    {BUTTON(MISC1), TR_MARK_IN("controller", "Share"), TR_MARK_IN("controller", "Mute"),
     TR_MARK_IN("controller", "Capture")},
    {AXIS(LEFTX, -1), TR_MARK_IN("controller", "Stick ←"), NULL, NULL},
    {AXIS(LEFTY, -1), TR_MARK_IN("controller", "Stick ↑"), NULL, NULL},
    {AXIS(LEFTX, +1), TR_MARK_IN("controller", "Stick →"), NULL, NULL},
    {AXIS(LEFTY, +1), TR_MARK_IN("controller", "Stick ↓"), NULL, NULL},
    {AXIS(RIGHTX, -1), TR_MARK_IN("controller", "R stick ←"), NULL, NULL},
    {AXIS(RIGHTY, -1), TR_MARK_IN("controller", "R stick ↑"), NULL, NULL},
    {AXIS(RIGHTX, +1), TR_MARK_IN("controller", "R stick →"), NULL, NULL},
    {AXIS(RIGHTY, +1), TR_MARK_IN("controller", "R stick ↓"), NULL, NULL},
    {AXIS(TRIGGERLEFT, +1), "LT", "L2", "ZL"},
    {AXIS(TRIGGERRIGHT, +1), "RT", "R2", "ZR"},
};

/* Keys that have a word on them, wherever the layout puts them. */
static const struct {
    SDL_Keycode key;
    const char *label;
} KEY_WORDS[] = {
    {SDLK_SPACE, TR_MARK_IN("key", "Space")},
    {SDLK_BACKSPACE, TR_MARK_IN("key", "Backspace")},
    {SDLK_TAB, TR_MARK_IN("key", "Tab")},
    {SDLK_CAPSLOCK, TR_MARK_IN("key", "Caps Lock")},
    {SDLK_LALT, TR_MARK_IN("key", "Left Alt")},
    {SDLK_RALT, TR_MARK_IN("key", "Right Alt")},
    {SDLK_LGUI, TR_MARK_IN("key", "Left Meta")},
    {SDLK_RGUI, TR_MARK_IN("key", "Right Meta")},
    {SDLK_INSERT, TR_MARK_IN("key", "Insert")},
    {SDLK_DELETE, TR_MARK_IN("key", "Delete")},
    {SDLK_HOME, TR_MARK_IN("key", "Home")},
    {SDLK_END, TR_MARK_IN("key", "End")},
    {SDLK_PAGEUP, TR_MARK_IN("key", "Page Up")},
    {SDLK_PAGEDOWN, TR_MARK_IN("key", "Page Down")},
    {SDLK_PRINTSCREEN, TR_MARK_IN("key", "Print Screen")},
    {SDLK_SCROLLLOCK, TR_MARK_IN("key", "Scroll Lock")},
    {SDLK_NUMLOCKCLEAR, TR_MARK_IN("key", "Num Lock")},
    {SDLK_PAUSE, TR_MARK_IN("key", "Pause")},
    {SDLK_APPLICATION, TR_MARK_IN("key", "Menu")},
    {SDLK_KP_ENTER, TR_MARK_IN("key", "Keypad Enter")},
};

static ControlText shown(const char *label)
{
    ControlText result;

    SDL_utf8strlcpy(result.text, label, sizeof result.text);
    return result;
}

static ControlText spelled(const char *prefix, const char *name)
{
    ControlText result;

    snprintf(result.text, sizeof result.text, "%s%s", prefix, name ? name : "");
    return result;
}

Control control_from_key(SDL_Scancode scancode)
{
    if (scancode == SDL_SCANCODE_RCTRL)
        return SDL_SCANCODE_LCTRL;
    if (scancode == SDL_SCANCODE_RSHIFT)
        return SDL_SCANCODE_LSHIFT;
    return scancode < SDL_NUM_SCANCODES ? (Control)scancode : CONTROL_NONE;
}

Device control_device(Control control)
{
    return control < CONTROL_FIRST_BUTTON ? DEVICE_KEYBOARD : DEVICE_PAD;
}

static ControlText numbered(const char *word, int32_t number)
{
    ControlText result;

    snprintf(result.text, sizeof result.text, "%s %d", word, (int)number);
    return result;
}

/* The name of a key that sdl2-compat names and SDL2 does not. Empty for any other key. */
static ControlText compat_name(int32_t scancode)
{
    enum { SCANCODE_FRONT = 165 };

    if (scancode >= SDL_SCANCODE_INTERNATIONAL1 && scancode <= SDL_SCANCODE_INTERNATIONAL9)
        return numbered("International", scancode - SDL_SCANCODE_INTERNATIONAL1 + 1);
    if (scancode >= SDL_SCANCODE_LANG1 && scancode <= SDL_SCANCODE_LANG9)
        return numbered("Language", scancode - SDL_SCANCODE_LANG1 + 1);
    if (scancode == SDL_SCANCODE_NONUSBACKSLASH)
        return spelled("", "NonUSBackslash");
    return spelled("", scancode == SCANCODE_FRONT ? "Front" : "");
}

/* A key goes by number unless every SDL gives it a name of its own, so that settings can move
 * between systems. */
static ControlText key_name(SDL_Scancode scancode)
{
    const char *name = SDL_GetScancodeName(scancode);

    if (SDL_GetScancodeFromName(name) == scancode && !compat_name((int32_t)scancode).text[0])
        return spelled("", name);
    return numbered("Key", (int32_t)scancode);
}

static bool is_other_name_of_key(Control key, const char *name)
{
    return text_equal_any_case(numbered("Key", key).text, name) ||
           (*name && text_equal_any_case(compat_name(key).text, name));
}

ControlText control_name(Control control)
{
    if (control >= CONTROL_FIRST_AXIS) {
        const int32_t half = control - CONTROL_FIRST_AXIS;

        return spelled(half % 2 ? "+" : "-", SDL_GameControllerGetStringForAxis(half / 2));
    }
    if (control >= CONTROL_FIRST_BUTTON)
        return spelled("", SDL_GameControllerGetStringForButton(control - CONTROL_FIRST_BUTTON));
    return key_name(control);
}

Control control_from_name(Device device, const char *name)
{
    for (Control control = 1; control != CONTROL_COUNT; control++) {
        if (control_device(control) != device)
            continue;
        if (text_equal_any_case(control_name(control).text, name) ||
            (device == DEVICE_KEYBOARD && is_other_name_of_key(control, name)))
            return device == DEVICE_KEYBOARD ? control_from_key(control) : control;
    }
    return CONTROL_NONE;
}

/* The fonts have only Latin letters, so a key of another script is named by its place on a US
 * keyboard, which such keyboards also print. */
static ControlText key_label(SDL_Scancode scancode)
{
    const SDL_Keycode key = SDL_GetKeyFromScancode(scancode);
    const bool drawable = key <= 0xff || (key & SDLK_SCANCODE_MASK);
    const char *name = drawable ? SDL_GetKeyName(key) : "";

    for (int32_t i = 0; i < COUNT_OF(KEY_WORDS); i++) {
        if (KEY_WORDS[i].key == key)
            return shown(tr(KEY_WORDS[i].label));
    }

    const ControlText label = *name ? spelled("", name) : key_name(scancode);
    if (SDL_strncmp(label.text, "Keypad ", SDL_strlen("Keypad ")) == 0)
        /* Translators: a key of the numeric keypad, such as 5 or +. */
        return shown(TR_FORMAT("Keypad {1}", label.text + SDL_strlen("Keypad ")));
    if (text_equal(label.text, numbered("Key", (int32_t)scancode).text))
        /* Translators: a key that has a number and no name. */
        return shown(TR_FORMAT("Key {1}", NUMBER_TEXT(scancode)));
    return label;
}

ControlText control_label(Control control, PadFamily family)
{
    for (int32_t i = 0; i < COUNT_OF(LABELS); i++) {
        if (LABELS[i].control != control)
            continue;
        if (family == PAD_PLAYSTATION && LABELS[i].playstation)
            return shown(tr(LABELS[i].playstation));
        if (family == PAD_NINTENDO && LABELS[i].nintendo)
            return shown(tr(LABELS[i].nintendo));
        return shown(tr(LABELS[i].usual));
    }
    if (control >= BUTTON(PADDLE1) && control <= BUTTON(PADDLE4))
        /* Translators: a button on the back of a controller. */
        return shown(TR_FORMAT("Paddle {1}", NUMBER_TEXT(control - BUTTON(PADDLE1) + 1)));
    return control_device(control) == DEVICE_KEYBOARD ? key_label(control) : control_name(control);
}
