/* Whether a section plays itself: it is tried with held buttons, and with fixed rhythms. */
#ifndef SOLVER_PLAYTEST_AUTOPILOT_H
#define SOLVER_PLAYTEST_AUTOPILOT_H

#include "sim/world.h"

/* A run-up, and then `on` and `off` in turn for ever. For held buttons, `off` has no ticks. */
typedef struct Pattern {
    Hold run_up, on, off;
} Pattern;

typedef struct Autopilot {
    bool passes;
    /* The rest describe the first pattern that passed. */
    bool is_from_arrival; /* And not from a respawn. */
    Pattern pattern;
    int32_t ticks;
} Autopilot;

/* Says whether the checkpoint at `place` comes after the section. */
typedef bool CheckpointTest(const void *context, Point place);

/* What a pattern holds on a tick, counting from 0. */
Buttons pattern_buttons(const Pattern *pattern, int32_t tick);
/* Tries the section that a run has just entered, from a respawn and from that run's own state. It
 * is passed by a win or a later checkpoint, with no death. */
Autopilot autopilot_try(const Level *level, const World *arrival, CheckpointTest *is_later,
                        const void *context);

#endif
