/* Zones of air change how the robot flies. They take no slot in the World: the few that a level has
 * are looked up in Level.zones. A level that has any has `flight`. */
#ifndef SIM_AIR_ZONE_H
#define SIM_AIR_ZONE_H

#include "sim/world.h"

enum { AIR_FLAGS = IS_PLACED | IS_ZONE | IS_AIR | HAS_SWITCH };

/* One is gone while its switch is on, and until its wave. */
bool zone_is_there(const World *world, const Level *level, const Spawn *zone);
/* The smallest of this kind that holds the point, or NULL. The sky and the pit belong to the zones
 * that reach them. */
const Spawn *zone_at(const World *world, const Level *level, KindId kind, Point point);

#endif
