/* What a kind's `states` compile to. docs/kinds.md describes the language.
 *
 * A Behaviour is a table of states. A State has actions and transitions, and both are made of
 * phrases: a Word from vocabulary.h, with a value for each of its parameters. Nothing here changes
 * in play. What does is in the Actor, so rewind, replays and the solver need know nothing of it. */
#ifndef SIM_BEHAVIOUR_BEHAVIOUR_H
#define SIM_BEHAVIOUR_BEHAVIOUR_H

#include "sim/kind.h"

enum {
    STATE_LIMIT = 100,
    COUNTER_LIMIT = 8, /* Of states that test `times`. Actor.repeats has four bits for each. */
    REPEAT_LIMIT = 15,
    NO_COUNTER = -1,
    NO_ROLE = -1
};

/* Where a phrase keeps the value of a parameter. */
typedef enum Slot {
    SLOT_MAIN, /* The one that is written first, with no name. */
    SLOT_AT,
    SLOT_X,
    SLOT_Y,
    SLOT_SIZE, /* A leash, a radius or a range. */
    SLOT_SPEED,
    SLOT_NUMBER,
    SLOT_SPREAD,
    SLOT_ANGLE,
    SLOT_SPIN,
    SLOT_EVERY,
    SLOT_FLAG,
    PHRASE_SLOT_COUNT
} Slot;

/* A constant, or a figure of the object. */
typedef struct Operand {
    int32_t value; /* The constant, or the figure's index. */
    int32_t sign;  /* 0 for a constant, and else what the figure is multiplied by. */
} Operand;

typedef struct Phrase {
    const struct Word *word;
    Operand operands[PHRASE_SLOT_COUNT];
    bool is_negated; /* A condition after `not`. */
    int32_t source;  /* For messages: its place in KindFile.places. */
} Phrase;

typedef struct Phrases {
    const Phrase *items;
    int32_t count;
} Phrases;

typedef struct Transition {
    Phrases conditions;     /* All must hold. */
    const uint8_t *targets; /* States. One of several is chosen by the world's seed. */
    int32_t target_count;
} Transition;

typedef struct State {
    const char *name;
    int32_t role;    /* Or NO_ROLE, to go on with the animation that is playing. */
    int32_t counter; /* For `times`, or NO_COUNTER. */
    uint32_t traits; /* Those of all its actions. */
    Phrases actions; /* Exactly one of them MOVES. */
    const Transition *transitions;
    int32_t transition_count;
} State;

/* What can hurt a kind, as its `hurt_by` names them. */
typedef enum Harm {
    HARM_SHOT,
    HARM_DIVE,
    HARM_THROW,
    HARM_DART,
    HARM_BOMB,
    HARM_SLIDE,
    HARM_COUNT
} Harm;

enum { USUAL_DAMAGE = -1 };

typedef struct Behaviour {
    const State *states; /* It starts in the first. */
    int32_t state_count;
    Phrases when_downed;
    int32_t damage[HARM_COUNT]; /* 0 for none, or USUAL_DAMAGE. */
    int32_t width, height;      /* Of its body, in pixels. */
    bool flies;
    const char *made[MADE_KIND_LIMIT]; /* The kinds that it spawns, up to the first NULL. */

    /* For a boss. */
    Box armour;
    uint8_t phase_starts[PHASE_LIMIT];
    int32_t stagger_role, defeat_role;
} Behaviour;

static inline int32_t operand_value(Operand operand, const int32_t *figures)
{
    return operand.sign == 0 ? operand.value : operand.sign * figures[operand.value];
}

/* The action of a state that MOVES. */
const Phrase *state_movement(const State *state);
/* Of all that affects play in a kind's behaviour: not its states' names, nor its file's layout. */
uint64_t behaviour_hash(uint64_t hash, const Kind *kind);

#endif
