/* Turns real time into whole ticks and a fraction, and says when the next frame is due. It is
 * handed the time, in nanoseconds, so tests can run it on a fake clock. */
#ifndef APP_PACER_H
#define APP_PACER_H

#include <stdint.h>

/* After a stall the game loses time instead of racing to catch up. */
enum { CATCH_UP_LIMIT = 5 };

typedef struct Pacer {
    int64_t last;
    int64_t owed; /* Game time not yet ticked, scaled so that a tick is a whole number. */
    int64_t frame_due;
} Pacer;

Pacer pacer_start(int64_t now);
/* How many ticks to run now. `speed` is in percent: slow motion changes only the tick rate. */
int32_t pacer_advance(Pacer *pacer, int64_t now, int32_t speed);
/* How far into the next tick it is, from 0 to 1. */
float pacer_blend(const Pacer *pacer);
/* How long to sleep after a frame, so that frames come `period` apart. */
int64_t pacer_rest(Pacer *pacer, int64_t now, int64_t period);

#endif
