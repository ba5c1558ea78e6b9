/* The great rotor, which works under `flight`. It never runs out, and flies in eight directions
 * with the scrolling view. Its dash is a dive: `diving` is set while that lasts. */
#ifndef SIM_MOVES_GREAT_H
#define SIM_MOVES_GREAT_H

#include "sim/robot.h"

static inline bool robot_is_on_great(const Robot *robot)
{
    return robot->rotor_kind == ROTOR_GREAT && robot->rotor > 0;
}

/* Ticks from one dash to the next. */
int32_t great_recharge_ticks(const Level *level);

/* On the great rotor under `rotors`, where no trigger or fight has the view. */
bool great_is_roaming(const Sim *sim);

/* The whole of a tick's movement. */
void great_fly(const Sim *sim, Robot *robot, Buttons held);
/* Ends a dash that has met something that it cannot down. */
void great_rebound(Robot *robot);

#endif
