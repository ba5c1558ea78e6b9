/* The pads of an Input: which are plugged in, how they are lettered, and which way their sticks
 * point. */
#ifndef APP_INPUT_PAD_H
#define APP_INPUT_PAD_H

#include "app/input/input.h"

/* Opens the device with this index, unless it is open already or `pads` is full. */
void pads_add(Pad pads[PAD_LIMIT], int device_index);
/* NULL if it is not open. */
Pad *pads_find(Pad pads[PAD_LIMIT], SDL_JoystickID id);
void pad_close(Pad *pad);

static inline bool pad_holds(const Pad *pad, Control control)
{
    return pad->down[control - CONTROL_FIRST_BUTTON];
}

/* For a face button as SDL reports it, the one whose name is the letter on it. Any other control
 * is returned as it is. */
Control pad_lettered(const Pad *pad, Control control);

/* Notes an axis event. */
void pad_move_axis(Pad *pad, SDL_GameControllerAxis axis, int16_t value);
/* The other axis of the same stick. For a trigger, the axis itself. */
SDL_GameControllerAxis pad_cross_axis(SDL_GameControllerAxis axis);
/* Whether an axis is pushed that way. The threshold is lower once it is, so it does not flicker. */
bool pad_pushes(const Pad *pad, SDL_GameControllerAxis axis, int32_t way, int32_t dead_zone);

#endif
