/* The cable that a kind hangs by, in a state with that action. Only a thrown rotor touches it. */
#ifndef SIM_BEHAVIOUR_CABLE_H
#define SIM_BEHAVIOUR_CABLE_H

#include "sim/actor.h"

/* Whether an actor of any kind has one just now. */
bool cable_holds(const Level *level, const Actor *actor);
/* From its head up to the first solid cell, or far out of view. */
Box cable_box(const World *world, const Level *level, const Actor *actor);
/* If the actor has a cable and `blade` crosses it, lands the blow through any guard. */
bool cable_cut(Sim *sim, Actor *actor, Box blade, Blow blow);

#endif
