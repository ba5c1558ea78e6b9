/* The moves that a search tries, and what each costs. */
#ifndef REPLAY_MOVES_H
#define REPLAY_MOVES_H

#include "sim/world.h"

enum { MOVE_LIMIT = 32, COST_OF_A_HIT = 240 };

/* The moves worth trying, with no change of buttons less than `hold` ticks after another. Returns
 * how many there are. */
int32_t moves_list(const World *world, const Level *level, int32_t hold, Hold moves[MOVE_LIMIT]);

/* Plays a move, or as much of it as the robot lives through. Returns its cost in ticks: its time,
 * more for fidgeting and, times `caution`, for close shaves, and less for what it collects. */
int32_t move_play(World *world, const Level *level, Hold move, int32_t caution);
/* Plays one tick. Returns the cost of any close shave in it. */
int32_t move_step_warily(World *world, const Level *level, Buttons held);

#endif
