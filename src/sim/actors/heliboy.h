/* An escort is a chain heliboy that a boss has called in, and that has no place in the map. */
#ifndef SIM_ACTORS_HELIBOY_H
#define SIM_ACTORS_HELIBOY_H

#include "sim/sim.h"

/* With the pool full, none comes. */
void heliboy_add_escort(Sim *sim, Point post, int32_t return_ticks);
void heliboy_post_escort(Actor *escort, Point post, int32_t return_ticks);

#endif
