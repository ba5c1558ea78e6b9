#include "app/input/pad.h"

#include "base/fixed.h"

enum {
    /* All in percent. The slopes are the least ratio of a stick's travel along an axis to its
     * travel across it. Up and down need more, so that a run does not become a duck or a dive. */
    SIDEWAYS_SLOPE = 55, /* 29 degrees from upright. */
    UPRIGHT_SLOPE = 80,  /* 39 degrees from level. */
    /* A thumb that turns from right to left passes below the centre, but not this far. */
    UPRIGHT_TRAVEL = 55,
    TRIGGER_TRAVEL = 25,
    /* A pushed axis is released below this share of its threshold. */
    HYSTERESIS = 75
};

static PadFamily family_of(SDL_GameController *controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

/* SDL has no type for older and third-party pads with Nintendo's letters, but their mappings name
 * the hint. */
static Pad identify(SDL_GameController *controller, SDL_JoystickID id)
{
    Pad pad = {.controller = controller, .id = id, .family = family_of(controller)};
    char *mapping = SDL_GameControllerMapping(controller);
    const bool is_gamecube = mapping && SDL_strstr(mapping, "GameCube");

    if (mapping && SDL_strstr(mapping, SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS))
        pad.family = PAD_NINTENDO;
    SDL_free(mapping);
    /* The hint is read back, because the player's environment overrides the game's choice. */
    if (SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE))
        return pad;
    if (is_gamecube)
        pad.letters = LETTERS_GAMECUBE;
    else if (pad.family == PAD_NINTENDO)
        pad.letters = LETTERS_NINTENDO;
    return pad;
}

void pads_add(Pad pads[PAD_LIMIT], int device_index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);

    if (pads_find(pads, id))
        return;
    for (int32_t i = 0; i < PAD_LIMIT; i++) {
        if (!pads[i].controller) {
            SDL_GameController *controller = SDL_GameControllerOpen(device_index);

            if (controller)
                pads[i] = identify(controller, id);
            return;
        }
    }
}

Pad *pads_find(Pad pads[PAD_LIMIT], SDL_JoystickID id)
{
    for (int32_t i = 0; i < PAD_LIMIT; i++) {
        if (pads[i].controller && pads[i].id == id)
            return &pads[i];
    }
    return NULL;
}

void pad_close(Pad *pad)
{
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
}

Control pad_lettered(const Pad *pad, Control control)
{
    enum { A, B, X, Y, FACE_COUNT };
    /* The letters at the bottom, right, left and top, which is SDL's order. */
    static const int32_t letters[][FACE_COUNT] = {[LETTERS_AS_REPORTED] = {A, B, X, Y},
                                                  [LETTERS_NINTENDO] = {B, A, Y, X},
                                                  [LETTERS_GAMECUBE] = {A, X, B, Y}};
    const int32_t place = control - CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_A);

    return place >= 0 && place < FACE_COUNT ? CONTROL_BUTTON(letters[pad->letters][place])
                                            : control;
}

/* A stick's two axes come as two events. Half of a move would point where the thumb never was, so
 * both are read from the pad. */
void pad_move_axis(Pad *pad, SDL_GameControllerAxis axis, int16_t value)
{
    const SDL_GameControllerAxis cross = pad_cross_axis(axis);

    if (cross == axis) {
        pad->axes[axis] = value;
        return;
    }
    pad->axes[axis] = SDL_GameControllerGetAxis(pad->controller, axis);
    pad->axes[cross] = SDL_GameControllerGetAxis(pad->controller, cross);
}

SDL_GameControllerAxis pad_cross_axis(SDL_GameControllerAxis axis)
{
    return axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? axis ^ 1 : axis;
}

/* How far along an axis the stick or trigger must be, given how far it is across. */
static int32_t travel_needed(const Pad *pad, SDL_GameControllerAxis axis, int32_t dead_zone)
{
    const SDL_GameControllerAxis cross = pad_cross_axis(axis);
    const bool upright = axis == SDL_CONTROLLER_AXIS_LEFTY || axis == SDL_CONTROLLER_AXIS_RIGHTY;
    const int32_t least = upright ? int_max(dead_zone, UPRIGHT_TRAVEL) : dead_zone;

    if (cross == axis)
        return SDL_JOYSTICK_AXIS_MAX * TRIGGER_TRAVEL / 100;
    return int_max(SDL_JOYSTICK_AXIS_MAX * least / 100,
                   int_abs(pad->axes[cross]) * (upright ? UPRIGHT_SLOPE : SIDEWAYS_SLOPE) / 100);
}

bool pad_pushes(const Pad *pad, SDL_GameControllerAxis axis, int32_t way, int32_t dead_zone)
{
    const int32_t share = pad_holds(pad, CONTROL_AXIS(axis, way)) ? HYSTERESIS : 100;

    return pad->axes[axis] * way > travel_needed(pad, axis, dead_zone) * share / 100;
}
