/* A boss may keep its guard up until the robot does something with the air: stands at its `level`,
 * which takes a floe, or puts a rotor on an `aurora`. This reads that from the rules of its state.
 */
#ifndef SOLVER_DARE_H
#define SOLVER_DARE_H

#include "sim/world.h"

enum { NO_DARE = -1 };

/* How far a robot that has a rotor is from doing what the boss waits for, or NO_DARE. */
Fixed dare_error(const World *world, const Level *level, const Actor *boss);

#endif
