/* What the kinds that give the robot a rotor share. */
#ifndef SIM_ACTORS_ROTOR_H
#define SIM_ACTORS_ROTOR_H

#include "sim/sim.h"

/* Leaves a loose rotor that came from the spawn `source`. Returns its id, or 0 if the pool is full.
 */
uint16_t rotor_drop(Sim *sim, Point place, RotorKind kind, uint16_t source);

/* For Kind.aids: an object that gives one rotor, and one whose rotor always comes back. */
int32_t single_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT]);
int32_t returning_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT]);

#endif
