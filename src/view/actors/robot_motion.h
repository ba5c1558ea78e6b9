/* What the robot's picture remembers from tick to tick, so that it eases between poses. */
#ifndef VIEW_ACTORS_ROBOT_MOTION_H
#define VIEW_ACTORS_ROBOT_MOTION_H

#include "sim/world.h"

enum { CATCH_TICKS = 11 };

/* Zeroed, it is upright. */
typedef struct RobotMotion {
    float pitch;         /* From -1, the steepest swoop, to 1, the steepest dive. */
    float slope;         /* Degrees clockwise of the ground under a slide. */
    float plunge;        /* Up to 1, which is head first in a free fall's dive. */
    int32_t catch_ticks; /* Ticks left of showing a catch. */
    bool is_bombing;     /* It is reloading after a bomb, and not a shot. */
    Point feet;          /* On the last tick. */
} RobotMotion;

/* `events` may be NULL. */
void robot_motion_tick(RobotMotion *motion, const Level *level, const World *world,
                       const Events *events);

/* What `pitch` and `slope` head for, in a pose and at a velocity. */
float pitch_of_path(const Level *level, Pose pose, RotorKind rotor, Point velocity);
float slope_of_path(Pose pose, Point velocity);

#endif
