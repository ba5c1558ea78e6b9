/* Shots fly straight, and end at walls, at their targets and outside the view. */
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

#include "sim/sim.h"

void shots_add(Shots *shots, Point from, Point velocity);
/* Moves every shot and lets it hit. */
void shots_step(Sim *sim);

static inline bool shot_is_upright(const Shot *shot)
{
    return int_abs(shot->vy) > int_abs(shot->vx);
}

/* One of the robot's shots, and one of an enemy's. */
Box shot_box(const Shot *shot);
Box enemy_shot_box(const Shot *shot);

#endif
