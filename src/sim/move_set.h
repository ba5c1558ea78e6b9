/* The moves that a map can give the robot in its `moves` property, and the kinds of rotor. With no
 * moves, the robot plays as in release 1. Level hashes store these values. */
#ifndef SIM_MOVE_SET_H
#define SIM_MOVE_SET_H

#include <stdint.h>

enum {
    MOVES_FLIGHT = 1 << 0, /* Momentum, slide, dive, swoop, snatch and chain. */
    MOVES_THROW = 1 << 1,
    MOVES_ROTORS = 1 << 2, /* The dart and the lifter. */
    MOVE_WORD_COUNT = 3
};

typedef uint32_t MoveSet;

typedef enum RotorKind {
    NO_ROTOR = -1,
    ROTOR_GLIDER,
    ROTOR_DART,
    ROTOR_LIFTER,
    ROTOR_GREAT,
    ROTOR_KIND_COUNT
} RotorKind;

/* In the order of their bits. */
extern const char *const move_words[MOVE_WORD_COUNT];
extern const char *const rotor_names[ROTOR_KIND_COUNT];

#endif
