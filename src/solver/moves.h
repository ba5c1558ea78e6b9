/* The moves that a search tries, and what each costs. */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "sim/world.h"

enum { MOVE_LIMIT = 32, COST_OF_A_HIT = 600 };

/* How much a close shave matters. */
typedef enum Care {
    CARE_STYLE, /* Enough to look like good play. */
    CARE_CLUMSY /* Much more. It also steps copies of the world, to find any danger nearby. */
} Care;

/* The moves worth trying, with no change of buttons less than `hold` ticks after another. Returns
 * how many there are. */
int32_t moves_list(const World *world, const Level *level, int32_t hold, Hold moves[MOVE_LIMIT]);

/* Plays a move, or as much of it as the robot lives through. Returns its cost in ticks: its time,
 * more for fidgeting and close shaves, and less for what it collects. */
int32_t move_play(World *world, const Level *level, Hold move, Care care);
/* Plays one tick. Returns the cost of any close shave in it. */
int32_t move_step_warily(World *world, const Level *level, Buttons held, Care care);

#endif
