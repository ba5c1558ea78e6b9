/* Rooms, which the view keeps within, and the warps that lead between them. */
#ifndef SIM_ROOMS_H
#define SIM_ROOMS_H

#include "sim/sim.h"

/* The smallest room that the robot is in, or NULL. */
const Spawn *room_of_robot(const World *world, const Level *level);
/* The warp that Up would take now, or NULL. None works during a boss's fight. */
const Spawn *warp_at_robot(const World *world, const Level *level);

/* Takes a warp if Up is held, unless it has been held since the last. */
void warps_step(Sim *sim);

#endif
