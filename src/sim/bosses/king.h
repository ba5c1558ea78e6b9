/* What the view needs to know of the Rotor King. */
#ifndef SIM_BOSSES_KING_H
#define SIM_BOSSES_KING_H

#include "sim/bosses/boss.h"

/* While he warns of a dash, gives the band of the sky that it will sweep, and returns true. */
bool king_dash_lane(const World *world, const Actor *actor, Box *lane);

#endif
