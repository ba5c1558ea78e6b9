/* How a part of the HUD gives way to what is behind it. It fades quickly, and comes back slowly
 * and only once the way has been clear for a while, so that it does not flicker. */
#ifndef VIEW_SEE_THROUGH_H
#define VIEW_SEE_THROUGH_H

#include "view/sightline.h"

/* Zeroed, it is solid. */
typedef struct SeeThrough {
    float amount; /* From 0 to 1. */
    int32_t hold_ticks;
} SeeThrough;

typedef struct Overlay {
    Area area;            /* On the screen. */
    Sightline *sightline; /* What it gives way to. */
    const Canvas *canvas;
    const Level *level;
    const World *world;
} Overlay;

/* How much it hides, or is about to. 0 is nothing. */
int32_t overlay_will_hide(Overlay overlay);
void see_through_tick(SeeThrough *state, Overlay overlay);
/* From 0, see-through, to 1. It is 0 at once over what was not foreseen, as in a rewind. */
float see_through_solidity(const SeeThrough *state, Overlay overlay);

#endif
