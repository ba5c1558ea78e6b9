/* A gust's area is calm, then stirs for a second as a warning, then blows sideways, on the level's
 * clock. It pushes only the robot: most in the air, less on its feet, and not at all when ducked.
 */
#ifndef SIM_ACTORS_GUST_H
#define SIM_ACTORS_GUST_H

#include "sim/world.h"

/* Its speed in a full blow, which its switch turns round. */
Fixed gust_speed(const World *world, const Level *level, const Actor *actor);
/* How hard one blows or is about to, for the eye: 0 in a calm, up to FIXED_ONE / 2 during the
 * warning, and FIXED_ONE in a full blow. It is negative for a wind to the left. */
Fixed gust_strength(const World *world, const Level *level, const Actor *actor);
/* The same for the strongest gust that reaches into the view. */
Fixed gust_strength_in_view(const World *world, const Level *level);

#endif
