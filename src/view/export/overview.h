/* A picture of a whole level as the game sees it: every object at its post with its path or area,
 * the robot at the start, and the edges of the terrain. */
#ifndef VIEW_EXPORT_OVERVIEW_H
#define VIEW_EXPORT_OVERVIEW_H

#include "content/stage.h"
#include "sim/world.h"

/* *scale gets the picture's pixels to a world pixel: 1, or less for a level that would not fit. */
bool overview_paint(Stage *stage, const World *world, Diagnostics *diag, Pixels *pixels,
                    float *scale);

#endif
