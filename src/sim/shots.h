/* Shots fly straight, and end at walls, at their targets and outside the view. */
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

#include "sim/sim.h"

void shots_add(Shots *shots, Point from, Point velocity);
/* Moves every shot and lets it hit. */
void shots_step(Sim *sim);
/* Hits an actor with something other than a shot, if `box` reaches it. True if that stops the blow.
 */
bool shots_strike(Sim *sim, Actor *actor, Box box, Blow blow);
/* Where in the shot's list this actor is, or the first free place, or PIERCE_LIMIT. */
int32_t shot_find_pierced(const Shot *shot, const Actor *actor);

static inline bool shot_is_upright(const Shot *shot)
{
    return int_abs(shot->vy) > int_abs(shot->vx);
}

enum { SHOT_LENGTH = PX(10), SHOT_THICKNESS = PX(5), ENEMY_SHOT_RADIUS = PX(5) };

/* One of the robot's shots. */
static inline Box shot_box(const Shot *shot)
{
    const Box centre = {shot->x, shot->y, shot->x, shot->y};

    return shot_is_upright(shot) ? box_grown(centre, SHOT_THICKNESS / 2, SHOT_LENGTH / 2)
                                 : box_grown(centre, SHOT_LENGTH / 2, SHOT_THICKNESS / 2);
}

static inline Box enemy_shot_box(const Shot *shot)
{
    return box_grown((Box){shot->x, shot->y, shot->x, shot->y}, ENEMY_SHOT_RADIUS,
                     ENEMY_SHOT_RADIUS);
}

#endif
