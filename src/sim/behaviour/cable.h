/* The cable that a kind hangs by, in a state with that action. Only a thrown rotor touches it. */
#ifndef SIM_BEHAVIOUR_CABLE_H
#define SIM_BEHAVIOUR_CABLE_H

#include "sim/actor.h"

/* Where it is fixed: the underside of the first solid cell above the actor's head, or far above. */
Fixed cable_top(const World *world, const Level *level, const Actor *actor);
/* Lets an actor of any kind feel that its cable is cut, if it has one and `blade` crosses it. */
void cable_cut(const Sim *sim, Actor *actor, Box blade);

#endif
