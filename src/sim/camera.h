/* The camera is part of the simulation, because what it sees is what wakes and may attack. */
#ifndef SIM_CAMERA_H
#define SIM_CAMERA_H

#include "sim/sim.h"

/* The nearest corner of a view within `bounds`. Bounds smaller than the view sit at its bottom
 * left. */
static inline Point camera_within(Point corner, Box bounds)
{
    return (Point){int_clamp(corner.x, bounds.left, bounds.right - PX(VIEW_WIDTH)),
                   int_min(int_max(corner.y, bounds.top), bounds.bottom - PX(VIEW_HEIGHT))};
}

/* Cuts straight to the robot. */
void camera_start(Sim *sim);
void camera_step(Sim *sim);

#endif
