/* One life's inputs, kept so that they can be run again on an edited level. */
#ifndef APP_AUTHORING_ATTEMPT_H
#define APP_AUTHORING_ATTEMPT_H

#include "sim/world.h"

enum { ATTEMPT_TICK_LIMIT = 10 * 60 * TICKS_PER_SECOND };

typedef struct Attempt {
    World start;
    int32_t ticks;
    bool has_input;
    bool is_from_before_edit;           /* Then `start` belongs to another Level. */
    Buttons inputs[ATTEMPT_TICK_LIMIT]; /* Ticks past the limit are dropped. */
} Attempt;

/* A zeroed Attempts has none. */
typedef struct Attempts {
    Attempt current, last;
} Attempts;

/* Records the tick that led from `before` to `now`. If ticks are skipped or rewound, a new attempt
 * starts. */
void attempts_add(Attempts *attempts, const World *before, const World *now);
/* Ends the current attempt. */
void attempts_end(Attempts *attempts);
/* The latest attempt in which the player pressed anything, or NULL. */
const Attempt *attempts_latest(const Attempts *attempts);

#endif
