/* A door fills its area until its switch is on, and then slides away: upward, or to the left if it
 * is wider than it is tall. An inverted one slides out instead, which makes a bridge. */
#ifndef SIM_ACTORS_DOOR_H
#define SIM_ACTORS_DOOR_H

#include "sim/world.h"

/* Its states are also its animations. */
typedef enum DoorState { DOOR_CLOSED, DOOR_MOVING, DOOR_OPEN } DoorState;

/* The part of the doorway that is solid now. */
Box door_leaf(const Level *level, const Actor *actor);

#endif
