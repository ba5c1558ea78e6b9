/* How a tick feels through the pad. */
#ifndef APP_PLAY_RUMBLE_H
#define APP_PLAY_RUMBLE_H

#include "sim/events.h"

typedef struct Rumble {
    float strength;       /* From 0 to 1. */
    int32_t milliseconds; /* 0 for none. */
} Rumble;

/* The strongest that the tick asks for. `shake` is the screen shake that it began, in pixels. */
Rumble rumble_for(const Events *events, float shake);

#endif
