/* A boss may keep its guard up until the robot does something with the air: stands at its `level`,
 * which takes a floe, or puts a rotor on an `aurora`. This reads that from the rules of its state.
 */
#ifndef SOLVER_DEMAND_H
#define SOLVER_DEMAND_H

#include "sim/world.h"

enum { NO_DEMAND = -1 };

/* How far a robot that has a rotor is from doing what the boss waits for, or NO_DEMAND. */
Fixed demand_error(const World *world, const Level *level, const Actor *boss);

#endif
