/* What the player must be able to see, so that text can keep off it. */
#ifndef VIEW_SIGHTLINE_H
#define VIEW_SIGHTLINE_H

#include "gfx/canvas.h"
#include "sim/world.h"

/* Each is 0 if an area of the level hides nothing, and larger the more that it hides. */

typedef int32_t Sightline(const World *world, const Level *level, Area area, int32_t ticks_ahead);

/* The robot and a boss, all along where they will go in `ticks_ahead`. */
int32_t sightline_robot_and_boss(const World *world, const Level *level, Area area,
                                 int32_t ticks_ahead);
/* The floors and the harmful terrain that the robot may soon reach. */
int32_t sightline_terrain(const World *world, const Level *level, Area area);
/* Both, and the thrown rotor, enemies, their shots, machines and prizes other than nuts. Shots too
 * count all along where they will go. */
int32_t sightline_all(const World *world, const Level *level, Area area, int32_t ticks_ahead);

#endif
