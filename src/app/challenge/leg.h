/* One level of a challenge, as the play screen plays it. */
#ifndef APP_CHALLENGE_LEG_H
#define APP_CHALLENGE_LEG_H

#include "app/challenge/challenge.h"
#include "view/see_through.h"

/* Zeroed, the level is part of no challenge. */
typedef struct Leg {
    Challenge *challenge;
    int32_t index;     /* In its course. */
    const Spawn *boss; /* Its last hit stops the clock. With NULL, the level's end does. */
    bool is_won;
    SeeThrough see_through; /* Of the splits. */
} Leg;

/* Begins the challenge's next level, and returns where in it. */
Checkpoint leg_begin(Leg *leg, Challenge *challenge, const Level *level);
/* Runs the clock, and splits at the win. Call after each tick. */
void leg_tick(Leg *leg, const World *world, const Level *level, bool is_assisted);
/* Whether its boss has gone, in a level that would go on without it. */
bool leg_has_played_out(const Leg *leg, const World *world);

#endif
