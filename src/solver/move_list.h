/* The moves that a search tries from a world. */
#ifndef SOLVER_MOVE_LIST_H
#define SOLVER_MOVE_LIST_H

#include "solver/bans.h"

enum { MOVE_LIMIT = 64 };

/* The moves worth trying, with no change of buttons less than `hold` ticks after another. Returns
 * how many there are. */
int32_t move_list(const World *world, const Level *level, int32_t hold, Bans bans,
                  Hold moves[MOVE_LIMIT]);
/* Whether the robot is moving over ice that may be a run-up to thin air, and the move that keeps
 * it sliding. */
bool move_list_run_up(const World *world, const Level *level, int32_t hold, Hold *slide);

#endif
