/* A hoist is one car that serves a whole level. It carries its rider on along its track, and
 * otherwise keeps under the robot. Terrain across the track bars it. It needs no memory, so neither
 * sleep nor a respawn can strand anyone. */
#ifndef SIM_ACTORS_HOIST_H
#define SIM_ACTORS_HOIST_H

#include "sim/deck.h"

typedef struct HoistFigures {
    TrackFigures track;
    Fixed speed, hurry_speed, runaway_speed, throw_height;
} HoistFigures;

/* Its animations, after those of a deck. */
enum { HOIST_RAIL = DECK_SINGLE + 1, HOIST_GEAR, HOIST_TURNING };

#endif
