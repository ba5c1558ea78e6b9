#include "solver/playtest/input_jitter.h"

#include "base/hash.h"

/* Edges that were meant for longer ago than this are of no more interest. */
enum { FORGET_TICKS = 30 };

void hands_intend(Hands *hands, uint32_t tick, Buttons buttons)
{
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        const Buttons button = (Buttons)(1 << i);
        if (!((buttons ^ hands->meant) & button))
            continue;

        hands->random = hash_add(hands->random, tick);

        const uint32_t at =
            tick - SLIP_TICKS + (uint32_t)(hands->random >> 32) % (2 * SLIP_TICKS + 1);
        hands->latest[i] = at > hands->latest[i] ? at : hands->latest[i] + 1;
        hands->edges[hands->edge_count++ % EDGE_MEMORY] = (Edge){button, tick, hands->latest[i]};
    }
    hands->meant = buttons;
}

/* The nth newest edge, or NULL if it is long before `tick`. */
static const Edge *recent_edge(const Hands *hands, uint32_t nth, uint32_t tick)
{
    const Edge *edge = &hands->edges[(hands->edge_count - 1 - nth) % EDGE_MEMORY];

    return nth < hands->edge_count && nth < EDGE_MEMORY && edge->meant + FORGET_TICKS > tick ? edge
                                                                                             : NULL;
}

Buttons hands_actual(const Hands *hands, uint32_t tick, Buttons before)
{
    const Edge *edge = NULL;

    for (uint32_t nth = 0; (edge = recent_edge(hands, nth, tick)) != NULL; nth++)
        before ^= edge->actual == tick ? edge->button : 0;
    return before;
}

Buttons hands_believed(const Hands *hands, uint32_t tick, Buttons before, uint32_t seen)
{
    const Edge *edge = NULL;

    for (uint32_t nth = 0; (edge = recent_edge(hands, nth, tick)) != NULL; nth++) {
        const uint32_t expected = edge->meant > seen ? edge->meant : seen + 1;

        before ^= edge->actual > seen && expected == tick ? edge->button : 0;
    }
    return before;
}
