/* A fan or a vent blows all the time or, with `calm_ticks`, in puffs on the level's clock. */
#ifndef SIM_ACTORS_FAN_H
#define SIM_ACTORS_FAN_H

#include "sim/world.h"

/* How much of its column the air fills, for the eye, from 0 to FIXED_ONE. As a warning, it rises
 * just before a puff and sinks just before a calm. */
Fixed fan_fullness(const World *world, const Level *level, const Actor *actor);

#endif
