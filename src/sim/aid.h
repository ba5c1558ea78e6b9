/* What an object may do for the robot, as its kind tells the solver. An aid is only advice: a kind
 * that gives none is still found useful, but more slowly. */
#ifndef SIM_AID_H
#define SIM_AID_H

#include "base/geometry.h"
#include "sim/move_set.h"

enum {
    AID_LIMIT = 2, /* For one object. */
    JUMP_ROWS = 3  /* How many rows a jump rises. */
};

typedef enum AidType {
    AID_LIFT,       /* Holds the robot up, or throws it. */
    AID_ROTOR_LIFT, /* The same, for a robot with a rotor. */
    AID_ROTOR,      /* A rotor is to be had. */
    AID_CATCH_LIFT, /* Catching that rotor again and again holds the robot up. */
    AID_SNATCH,     /* A rotor is to be had, but under `flight` only by a dive. */
    AID_TOP_UP,     /* Fills a rotor of this kind, or gives one to a robot with none. */
    AID_THROW_AT,   /* Only a thrown rotor works it. The area is what that must hit. */
    AID_DOOR        /* Is in the way until the object's switch is on. */
} AidType;

typedef struct Aid {
    AidType type;
    Box area;        /* Where the robot's feet must be. */
    int32_t rows;    /* How far above the area a lift gets it, to JUMP_ROWS at most. */
    RotorKind rotor; /* What it gives, in a level that has `rotors`. */
} Aid;

/* The lower part of an area, up to `height`. */
static inline Box aid_foot(Box area, Fixed height)
{
    area.top = area.bottom - int_max(height, 1);
    return area;
}

#endif
