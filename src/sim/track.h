/* The way that a machine travels, and its timing. Machines are functions of the tick, so sleep
 * never puts them out of step. */
#ifndef SIM_TRACK_H
#define SIM_TRACK_H

#include "sim/level.h"

/* A spawn's track is its path or, if it has none, a straight line to `offset` from its post. */
Fixed track_length(const Spawn *spawn, Point offset);
Point track_point(const Spawn *spawn, Point offset, Fixed distance);
/* How far along its path a spawn comes nearest to a point. */
Fixed track_nearest(const Spawn *spawn, Point point);
/* The same, or -1 if it never comes within `radius`. */
Fixed track_nearest_within(const Spawn *spawn, Point point, Fixed radius);

/* Gives a spawn that has a path one with round corners. False if memory ran out. */
bool track_round(Spawn *spawn, Arena *arena);
/* Sets the leg_starts of a spawn that has a path. False if memory ran out. */
bool track_measure(Spawn *spawn, Arena *arena);

/* How many ticks a run takes at an average speed. At least 1. */
int32_t track_ticks(Fixed length, Fixed speed);
/* How far a run of `ticks` has come at `tick`. It starts and stops gently. */
Fixed track_eased(Fixed length, int32_t tick, int32_t ticks);
/* Where the world's tick falls in a cycle that began `phase` percent of the way through. */
int32_t track_cycle_tick(uint32_t tick, int32_t period, int32_t phase);

#endif
