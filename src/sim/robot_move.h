/* How the robot answers its buttons: running, ducking, jumping, gliding and clinging. It calls into
 * sim/moves/ for what a map's `moves` add. */
#ifndef SIM_ROBOT_MOVE_H
#define SIM_ROBOT_MOVE_H

#include "sim/robot.h"

/* The value of a "ticks since" counter for something that is too long ago to matter. */
enum { LONG_AGO = 30000 };

static inline int16_t count_up(int16_t ticks)
{
    return (int16_t)int_min(ticks + 1, LONG_AGO);
}

static inline int16_t count_down(int16_t ticks)
{
    return (int16_t)int_max(ticks - 1, 0);
}

/* `pressed` holds the buttons that went down on this tick. */
void robot_move(Sim *sim, Buttons held, Buttons pressed);

#endif
