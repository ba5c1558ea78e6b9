/* Only what is near the camera is in the World. The rest waits in the Level, so the cost of a tick
 * does not depend on the level's size. */
#ifndef SIM_WAKE_H
#define SIM_WAKE_H

#include "sim/sim.h"

/* Drops the actors that are gone or far away, and wakes those that the view has come near. One
 * that sleeps starts afresh at its post. With the pool full, the rest wake as room appears. */
void wake_step(Sim *sim);

#endif
