/* An escort is a chain heliboy that a boss has called in, and that has no place in the map. */
#ifndef SIM_ACTORS_HELIBOY_H
#define SIM_ACTORS_HELIBOY_H

#include "sim/sim.h"

/* With the pool full, none comes. */
void heliboy_add_escort(Sim *sim, Point post, int32_t return_ticks);
void heliboy_post_escort(Actor *escort, Point post, int32_t return_ticks);

/* Whether the object at this spawn, which may be past the last or of any kind, drifts into the aim
 * and drops a rotor that homes from afar. Without `flight`, all do. */
bool heliboy_is_generous(const Sim *sim, uint16_t spawn);
bool heliboy_has_helmet(const Level *level, const Actor *actor);

#endif
