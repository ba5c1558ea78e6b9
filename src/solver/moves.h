/* Plays the moves that a search tries, and says what each costs. */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "solver/bans.h"

enum { COST_OF_A_HIT = 600, MOVE_IS_BANNED = -1 };

/* How much a close shave matters. */
typedef enum Care {
    CARE_STYLE, /* Enough to look like good play. */
    CARE_CLUMSY /* Much more. It also steps copies of the world, to find any danger nearby. */
} Care;

/* Plays a move, or as much of it as the robot lives through. Returns its cost in ticks: its time,
 * more for fidgeting and close shaves, and less for what it collects. Or returns MOVE_IS_BANNED. */
int32_t move_play(World *world, const Level *level, Hold move, Care care, Bans bans);
/* Plays one tick. Returns the cost of any close shave in it. */
int32_t move_step_warily(World *world, const Level *level, Buttons held, Care care);

#endif
