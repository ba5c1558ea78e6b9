#include "app/authoring/attempt.h"

void attempts_end(Attempts *attempts)
{
    if (attempts->current.has_input)
        attempts->last = attempts->current;
    attempts->current.ticks = 0;
    attempts->current.has_input = false;
}

void attempts_add(Attempts *attempts, const World *before, const World *now)
{
    Attempt *attempt = &attempts->current;

    if (before->status != STATUS_PLAYING || attempt->ticks == ATTEMPT_TICK_LIMIT)
        return;
    if (before->tick != attempt->start.tick + (uint32_t)attempt->ticks)
        attempts_end(attempts);

    /* It begins at the first press, so that the rerun does not start with a wait. */
    if (!attempt->has_input) {
        attempt->start = *before;
        attempt->ticks = 0;
        attempt->has_input = (now->held & ~ASSISTS) != 0;
    }
    attempt->inputs[attempt->ticks++] = now->held;
    if (now->status != STATUS_PLAYING)
        attempts_end(attempts);
}

const Attempt *attempts_latest(const Attempts *attempts)
{
    if (attempts->current.has_input)
        return &attempts->current;
    return attempts->last.has_input ? &attempts->last : NULL;
}
