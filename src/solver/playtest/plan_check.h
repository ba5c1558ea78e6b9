/* The playtest bot going over a plan in its head: whether it still works, and how to time it so
 * that a slip does least harm. */
#ifndef SOLVER_PLAYTEST_PLAN_CHECK_H
#define SOLVER_PLAYTEST_PLAN_CHECK_H

#include "solver/guide.h"

enum { HOPELESS = INT32_MAX };

typedef struct Rehearsal {
    const Guide *guide;
    const World *world; /* Just before the first of the inputs. */
    int32_t leg;
    Buttons *inputs;
    int32_t ticks;
} Rehearsal;

/* How well it ends: the estimate left, and more for hits and close shaves. Lower is better. */
int32_t rehearsal_score(const Rehearsal *rehearsal);
/* Moves each change of buttons toward the middle of the times at which it works. */
void rehearsal_centre(const Rehearsal *rehearsal);

#endif
