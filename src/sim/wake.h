/* Only what is near the camera is in the World. The rest waits in the Level, so the cost of a tick
 * does not depend on the level's size. */
#ifndef SIM_WAKE_H
#define SIM_WAKE_H

#include "sim/sim.h"

/* Slots go by Kind.priority, so that a crowd never keeps out what a level needs. */
enum {
    /* Slots that waking leaves free, for what other actors make. */
    SPARE_SLOTS = 8,
    /* Anything wakes while fewer actors than this are awake. Past it, a hazard waits. */
    CROWD_LIMIT = 40,
    HAZARD_LIMIT = CROWD_LIMIT + SPARE_SLOTS,
    /* A flyer wakes past the crowd's limit if fewer flyers than this are awake. */
    FLYER_RESERVE = 8,
    /* Here, an object wakes only by sending one of lower priority back to sleep. */
    WAKE_LIMIT = ACTOR_LIMIT - SPARE_SLOTS,
    /* A kind with states spawns a hazard, or else a help, while fewer actors than this are made. */
    MADE_HAZARD_LIMIT = 16,
    MADE_LIMIT = 24,

    WAKE_MARGIN = PX(100),     /* Round the view. */
    SLEEP_MARGIN = 2 * BUCKET, /* Round that. */
};

/* Drops the actors that are gone or far away, and wakes those that the view has come near. One
 * that sleeps starts afresh at its post. With the pool full, the rest wake as room appears. */
void wake_step(Sim *sim);

#endif
