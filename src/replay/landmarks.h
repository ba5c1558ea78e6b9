/* Boils a route down to what a player would remember of it: a spot every second or two, and each
 * switch or core on the way. A fight has no landmarks. */
#ifndef REPLAY_LANDMARKS_H
#define REPLAY_LANDMARKS_H

#include "replay/route.h"
#include "sim/world.h"

typedef struct Landmark {
    Point feet;
    int32_t bit;   /* What the route switched or took here, or NO_BIT. */
    bool grounded; /* It stood on terrain. */
    int32_t rotor; /* Some of the charge that it had here and went on to use. */
} Landmark;

/* NULL when memory runs out. */
const Landmark *landmarks_find(Arena *arena, const Level *level, const World *start,
                               const Route *route, bool with_cores, int32_t *count);

#endif
