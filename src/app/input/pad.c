#include "app/input/pad.h"

#include "base/fixed.h"

enum {
    /* All in percent. The slopes are the least ratio of a stick's travel along an axis to its
     * travel across it. Up and down need more, so that a run does not become a duck. */
    SIDEWAYS_SLOPE = 45,
    UPRIGHT_SLOPE = 85,
    TRIGGER_TRAVEL = 25,
    /* A pushed axis is released below this share of its threshold. */
    HYSTERESIS = 75
};

void pads_add(Pad pads[PAD_LIMIT], int device_index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);

    if (pads_find(pads, id))
        return;
    for (int32_t i = 0; i < PAD_LIMIT; i++) {
        if (!pads[i].controller) {
            pads[i] = (Pad){.controller = SDL_GameControllerOpen(device_index), .id = id};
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

SDL_GameControllerAxis pad_cross_axis(SDL_GameControllerAxis axis)
{
    return axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? axis ^ 1 : axis;
}

/* How far along an axis the stick or trigger must be, given how far it is across. */
static int32_t travel_needed(const Pad *pad, SDL_GameControllerAxis axis, int32_t dead_zone)
{
    const SDL_GameControllerAxis cross = pad_cross_axis(axis);
    const bool upright = axis == SDL_CONTROLLER_AXIS_LEFTY || axis == SDL_CONTROLLER_AXIS_RIGHTY;

    if (cross == axis)
        return SDL_JOYSTICK_AXIS_MAX * TRIGGER_TRAVEL / 100;
    return int_max(SDL_JOYSTICK_AXIS_MAX * dead_zone / 100,
                   int_abs(pad->axes[cross]) * (upright ? UPRIGHT_SLOPE : SIDEWAYS_SLOPE) / 100);
}

bool pad_pushes(const Pad *pad, SDL_GameControllerAxis axis, int32_t way, int32_t dead_zone)
{
    const int32_t share = pad_holds(pad, CONTROL_AXIS(axis, way)) ? HYSTERESIS : 100;

    return pad->axes[axis] * way > travel_needed(pad, axis, dead_zone) * share / 100;
}
