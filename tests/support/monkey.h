/* Seeded random play, and what must hold on every tick of it. It needs no cmocka, so the fuzzers
 * use it too. */
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H

#include "sim/world.h"

typedef struct Monkey {
    uint32_t random; /* The seed, at first. */
    Buttons held;
} Monkey;

/* From 0 to `sides` - 1. */
int32_t monkey_roll(Monkey *monkey, int32_t sides);
/* What it holds on the next tick. It leans to the right, and tries the assists too. */
Buttons monkey_buttons(Monkey *monkey);

bool pools_hold(const World *world);
/* Whether the robot overlaps a wall, a crusher or a shut door. */
bool robot_is_inside_a_solid(const World *world, const Level *level);

#endif
