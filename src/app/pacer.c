#include "app/pacer.h"

#include "platform/clock.h"
#include "sim/units.h"

#define TICK_UNITS (100 * NANOSECONDS_PER_SECOND)

Pacer pacer_start(int64_t now)
{
    /* Start half a tick ahead, so that jitter on a 60 Hz display never doubles or skips a tick. */
    return (Pacer){.last = now, .owed = TICK_UNITS / 2, .frame_due = now};
}

int32_t pacer_advance(Pacer *pacer, int64_t now, int32_t speed)
{
    const int64_t elapsed = now - pacer->last;

    pacer->last = now;
    pacer->owed += (elapsed < NANOSECONDS_PER_SECOND ? elapsed : NANOSECONDS_PER_SECOND) *
                   TICKS_PER_SECOND * speed;

    const int32_t ticks = (int32_t)(pacer->owed / TICK_UNITS);
    pacer->owed %= TICK_UNITS;
    return int_min(ticks, CATCH_UP_LIMIT);
}

float pacer_blend(const Pacer *pacer)
{
    return (float)((double)pacer->owed / (double)TICK_UNITS);
}

int64_t pacer_rest(Pacer *pacer, int64_t now, int64_t period)
{
    pacer->frame_due += period;
    if (pacer->frame_due < now)
        pacer->frame_due = now;
    return pacer->frame_due - now;
}
