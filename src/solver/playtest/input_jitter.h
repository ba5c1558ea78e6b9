/* Mistimes the playtest bot's buttons: each press and release comes a little early or late. */
#ifndef SOLVER_PLAYTEST_INPUT_JITTER_H
#define SOLVER_PLAYTEST_INPUT_JITTER_H

#include "sim/buttons.h"

enum {
    SLIP_TICKS = 3,   /* The most by which a press is mistimed. */
    EDGE_MEMORY = 256 /* More presses and releases than a reaction time can hold. */
};

/* A button going down or up. */
typedef struct Edge {
    Buttons button;
    uint32_t meant, actual; /* Ticks. */
} Edge;

/* A zeroed InputJitter holds nothing. */
typedef struct InputJitter {
    uint64_t random; /* The seed, at first. */
    Buttons meant;
    uint32_t latest[BUTTON_COUNT]; /* When each button's last edge falls. */
    Edge edges[EDGE_MEMORY];       /* A ring. */
    uint32_t edge_count;
} InputJitter;

/* Says what should be held on a tick. Call it for each in turn, SLIP_TICKS ahead of play. */
void input_jitter_intend(InputJitter *jitter, uint32_t tick, Buttons buttons);
/* What is really held on a tick, given what was on the one before. */
Buttons input_jitter_actual(const InputJitter *jitter, uint32_t tick, Buttons before);
/* The same as the bot believes it, having seen only what happened up to tick `seen`. */
Buttons input_jitter_believed(const InputJitter *jitter, uint32_t tick, Buttons before,
                              uint32_t seen);

#endif
