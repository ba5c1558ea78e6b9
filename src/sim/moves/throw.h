/* The move word `throw`: the rotor as a boomerang. It flies out until it has slowed or hits
 * something, and then comes back through anything. */
#ifndef SIM_MOVES_THROW_H
#define SIM_MOVES_THROW_H

#include "sim/robot.h"

static inline bool rotor_is_thrown(const World *world)
{
    return world->thrown.charge > 0;
}

/* Roughly how far a robot that stands still can throw. */
Fixed throw_range(const Level *level);
/* The robot's gravity as it falls, waiting for its rotor. */
Fixed throw_gravity(const World *world, const Level *level);

/* Throws the robot's rotor the way that is held, if it has one and none is away. Calls back one
 * that is frozen. */
void throw_start(Sim *sim, Buttons held);
/* A tick of a rotor that is away. */
void throw_step(Sim *sim);

#endif
