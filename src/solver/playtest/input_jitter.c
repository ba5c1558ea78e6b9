#include "solver/playtest/input_jitter.h"

#include "base/hash.h"

/* Edges that were meant for longer ago than this are of no more interest. */
enum { FORGET_TICKS = 30 };

void input_jitter_intend(InputJitter *jitter, uint32_t tick, Buttons buttons)
{
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        const Buttons button = (Buttons)(1 << i);
        if (!((buttons ^ jitter->meant) & button))
            continue;

        jitter->random = hash_add(jitter->random, tick);

        uint32_t at = tick - SLIP_TICKS + (uint32_t)(jitter->random >> 32) % (2 * SLIP_TICKS + 1);
        /* A player aims before throwing. The four directions are the first buttons. */
        for (int32_t aim = 0; button == BUTTON_THROW && 1 << aim <= BUTTON_DOWN; aim++)
            at = at > jitter->latest[aim] ? at : jitter->latest[aim];
        jitter->latest[i] = at > jitter->latest[i] ? at : jitter->latest[i] + 1;
        jitter->edges[jitter->edge_count++ % EDGE_MEMORY] = (Edge){button, tick, jitter->latest[i]};
    }
    jitter->meant = buttons;
}

/* The nth newest edge, or NULL if it is long before `tick`. */
static const Edge *recent_edge(const InputJitter *jitter, uint32_t nth, uint32_t tick)
{
    const Edge *edge = &jitter->edges[(jitter->edge_count - 1 - nth) % EDGE_MEMORY];

    return nth < jitter->edge_count && nth < EDGE_MEMORY && edge->meant + FORGET_TICKS > tick
               ? edge
               : NULL;
}

Buttons input_jitter_actual(const InputJitter *jitter, uint32_t tick, Buttons before)
{
    const Edge *edge = NULL;

    for (uint32_t nth = 0; (edge = recent_edge(jitter, nth, tick)) != NULL; nth++)
        before ^= edge->actual == tick ? edge->button : 0;
    return before;
}

Buttons input_jitter_believed(const InputJitter *jitter, uint32_t tick, Buttons before,
                              uint32_t seen)
{
    const Edge *edge = NULL;

    for (uint32_t nth = 0; (edge = recent_edge(jitter, nth, tick)) != NULL; nth++) {
        const uint32_t expected = edge->meant > seen ? edge->meant : seen + 1;

        before ^= edge->actual > seen && expected == tick ? edge->button : 0;
    }
    return before;
}
