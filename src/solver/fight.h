/* How a fight with a boss is going, found without knowing the boss: by striking its weak point with
 * each of the level's weapons, in a copy of the world. */
#ifndef SOLVER_FIGHT_H
#define SOLVER_FIGHT_H

#include "sim/world.h"

enum { FIGHT_TICKS = 10000 };

typedef struct Fight {
    bool is_fighting;
    bool is_guarded;    /* The boss is on the attack and cannot be hurt. */
    int32_t bit;        /* Of a boss that does not end the level, or else NO_BIT. */
    int32_t ticks_left; /* Roughly. FIGHT_TICKS before it starts, and it never rises. */
    Fixed aim_error;    /* How far the robot is from where it can hit the weak point. */
} Fight;

Fight search_fight(const World *world, const Level *level);

#endif
