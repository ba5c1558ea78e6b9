/* The actions that move an actor. Each runs once a tick, and notes what the actor felt.
 *
 * Terrain stops an enemy, except on a line that it travels or where it rides. A boss knows only its
 * arena's floor, ends and top, so no map can trap it or drop it into a pit. */
#ifndef SIM_BEHAVIOUR_MOVEMENT_H
#define SIM_BEHAVIOUR_MOVEMENT_H

#include "sim/behaviour/vocabulary.h"

void move_wait(const Context *context);
void move_walk(const Context *context);
void move_patrol(const Context *context);
void move_hop(const Context *context);
void move_pounce(const Context *context);
void move_dash(const Context *context);
void move_fall(const Context *context);
void move_fly(const Context *context);
void move_follow(const Context *context);
void move_descend(const Context *context);
void move_lead(const Context *context);
void move_orbit(const Context *context);
void move_whirl(const Context *context);
void move_ride(const Context *context);

/* All that a placed one passes through, if its first state TRAVELS. Otherwise its own area. */
Box movement_extent(const Spawn *spawn);

#endif
