/* Debris is thrown along an arc, again and again. It keeps time from when it wakes, so in a
 * standstill the robot finds it hanging where the map meant it to. */
#ifndef SIM_ACTORS_DEBRIS_H
#define SIM_ACTORS_DEBRIS_H

#include "sim/deck.h"

typedef struct DebrisFigures {
    DeckFigures deck;
    Fixed dx, dy, arc;
    int32_t flight_ticks, phase, hurts;
} DebrisFigures;

/* Where it is on that tick of its flight. An actor's `count` is the tick that it has reached. */
Point debris_place(const Spawn *spawn, int32_t tick);
/* False while it waits for its switch. */
bool debris_is_loose(const World *world, const Spawn *spawn);

#endif
