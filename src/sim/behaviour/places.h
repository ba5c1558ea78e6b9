/* The places and directions that actions name. */
#ifndef SIM_BEHAVIOUR_PLACES_H
#define SIM_BEHAVIOUR_PLACES_H

#include "sim/behaviour/vocabulary.h"

typedef enum Anchor {
    AT_HERE,
    AT_POST,
    AT_ROBOT,
    AT_MARK,
    AT_MAKER,
    /* On the floor of the arena, or at the bottom of the view where there is no fight. */
    AT_LEFT,
    AT_MIDDLE,
    AT_RIGHT,
    AT_BEHIND,
    AT_AHEAD,
    AT_OVER
} Anchor;

typedef enum Aim { AIM_AHEAD, AIM_ROBOT, AIM_MARK, AIM_UP, AIM_DOWN } Aim;

/* In the order of those enums. Each ends in NULL. */
extern const char *const anchor_names[], *const aim_names[];

/* An anchor, moved by the phrase's x and y. */
Point place_at(const Context *context, Anchor anchor);
/* The middle of the actor's body. */
Point place_of_middle(const Context *context);
/* A velocity from `from`, by the phrase's `at`, turned `degrees` upward for one that faces right.
 */
Point aimed_velocity(const Context *context, Point from, Fixed speed, Fixed degrees);
/* Turns a vector anticlockwise, as the screen shows it. */
Point point_rotated(Point vector, Fixed degrees);

#endif
