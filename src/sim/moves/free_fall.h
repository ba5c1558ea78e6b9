/* A free fall lasts while a trigger with `free_fall` is on. The robot falls at that speed, snatches
 * the flyers that it falls on, and dives straight down. No catch throws it back up. */
#ifndef SIM_MOVES_FREE_FALL_H
#define SIM_MOVES_FREE_FALL_H

#include "sim/world.h"

/* A swoop is a brake here. A high one would climb into what the view does not show. */
enum { FREE_FALL_SWOOP_LIMIT = PX(40) };

static inline bool robot_is_in_free_fall(const Robot *robot)
{
    return robot->free_fall > 0 && !robot->body.grounded;
}

/* On its way down, with its rotor shut. */
static inline bool robot_is_plummeting(const Robot *robot)
{
    return robot_is_in_free_fall(robot) && !robot->gliding && robot->body.vy > 0;
}

static inline Fixed free_fall_dive_speed(const Robot *robot)
{
    return robot->free_fall * 3 / 2;
}

/* The most that gravity may bring it to on this tick. It loses a dive's speed gradually. */
static inline Fixed free_fall_limit(const Robot *robot)
{
    return int_max(robot->free_fall, robot->body.vy - FIXED_ONE / 4);
}

#endif
