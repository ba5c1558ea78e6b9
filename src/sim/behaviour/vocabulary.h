/* The words that states are written in. A row of `action_words` or `condition_words` is all that a
 * word needs: the reader, the hash and the interpreter work from it. Describe it in docs/kinds.md.
 *
 * A parameter at its usual value is in no hash, so adding one changes no replay. Hashes store a
 * choice by its place: add to the end. */
#ifndef SIM_BEHAVIOUR_VOCABULARY_H
#define SIM_BEHAVIOUR_VOCABULARY_H

#include "sim/actor.h"
#include "sim/behaviour/behaviour.h"

/* One phrase of one actor's state, on this tick. */
typedef struct Context {
    Sim *sim;
    Actor *actor;
    const Behaviour *behaviour;
    const State *state;
    const int32_t *figures;
    const Phrase *phrase;
    int32_t age;     /* 1 on the state's first tick, and 0 while it waits to be seen. */
    bool is_placing; /* The actor is appearing, so it goes straight to its place. */
} Context;

static inline int32_t argument(const Context *context, Slot slot)
{
    return operand_value(context->phrase->operands[slot], context->figures);
}

typedef enum ParameterType {
    PARAMETER_WHOLE = FIGURE_WHOLE,
    PARAMETER_PIXELS = FIGURE_PIXELS,
    PARAMETER_FLAG = FIGURE_FLAG,
    PARAMETER_CHOICE, /* The index of one of `choices`. */
    PARAMETER_SET,    /* A bit for each of several, with commas between. */
    PARAMETER_KIND    /* An index into Behaviour.made. */
} ParameterType;

typedef struct Parameter {
    const char *name;
    Slot slot;
    ParameterType type;
    int32_t low, high;          /* As in a Figure. */
    int32_t usual;              /* As it is stored. SLOT_MAIN has none, and must be given. */
    const char *const *choices; /* Ends in NULL. */
} Parameter;

/* The traits of a word. */
enum {
    ONCE = 1 << 0,    /* Acts on a state's first tick, and then as often as `every` says. */
    MOVES = 1 << 1,   /* Moves the body. A state has one such action. */
    TRAVELS = 1 << 2, /* Moves along a line by Actor.distance, so a formation is spaced along it. */
    ATTACKS = 1 << 3, /* Needs a warning, and happens only in view. */
    WARNS = 1 << 4,
    AIMS = 1 << 5,
    GUARDS = 1 << 6,
    SPIKED = 1 << 7,
    HARMLESS = 1 << 8,
    HIDES = 1 << 9,
    COUNTS = 1 << 10,     /* The condition that needs a counter. */
    POSTHUMOUS = 1 << 11, /* May be in `downed`. */
    REMOVES = 1 << 12,    /* Not for a boss, whose fight could then never end. */
    HANGS = 1 << 13,
    WEARS_BADGE = 1 << 14,
    GLOWS = 1 << 15, /* It is in no hash, so lighting a kind breaks no replay. */
    SIGNALS = 1 << 16,
    WHIRLS = 1 << 17,
    ORDERS = 1 << 18,
    HAS_STRUT = 1 << 19,
    LOOMS = 1 << 20,
    CRUSHES = 1 << 21
};

enum { ORDER_LIMIT = 99 };

enum { PARAMETER_LIMIT = 10 };

typedef struct Word {
    const char *name;
    uint32_t traits;
    void (*act)(const Context *context); /* NULL for an action that is only its traits. */
    bool (*holds)(const Context *context);
    Parameter parameters[PARAMETER_LIMIT]; /* Up to the first with no name. */
} Word;

/* Each ends in a row with no name. */
extern const Word action_words[], condition_words[];
/* In the order of Harm. Ends in NULL. */
extern const char *const harm_names[];

/* What an actor has felt since its last transitions were tested. They are bits of Actor.move. */
enum {
    FELT_WALL = 1,
    FELT_LEDGE = 2,
    FELT_ARRIVAL = 4,
    FELT_HIT = 8,
    FELT_BLOCK = 16,
    FELT_CUT = 32
};

typedef enum Side { SIDE_FRONT, SIDE_BACK, SIDE_TOP, SIDE_ALL } Side;

/* clang-format off */
#define WHOLE(name, slot, low, high, usual) {name, slot, PARAMETER_WHOLE, low, high, usual, NULL}
#define PIXELS(name, slot, low, high, usual) {name, slot, PARAMETER_PIXELS, low, high, PX(usual), NULL}
#define FLAG(name, slot) {name, slot, PARAMETER_FLAG, 0, 1, 0, NULL}
#define CHOICE(name, slot, choices, usual) {name, slot, PARAMETER_CHOICE, 0, 0, usual, choices}
/* clang-format on */

#endif
