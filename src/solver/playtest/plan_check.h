/* Simulates the playtest bot's plan, to see whether it still works and to time it so that a
 * mistimed press does least harm. */
#ifndef SOLVER_PLAYTEST_PLAN_CHECK_H
#define SOLVER_PLAYTEST_PLAN_CHECK_H

#include "solver/guide.h"

enum { HOPELESS = INT32_MAX };

typedef struct PlanCheck {
    const Guide *guide;
    const World *world; /* Just before the first of the inputs. */
    int32_t leg;
    Buttons *inputs;
    int32_t ticks;
} PlanCheck;

/* How well it ends: the estimate left, and more for hits and close shaves. Lower is better. */
int32_t plan_check_score(const PlanCheck *check);
/* Moves each change of buttons toward the middle of the times at which it works. */
void plan_check_centre(const PlanCheck *check);

#endif
