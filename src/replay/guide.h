/* Where a search should head: a list of legs, each with a goal and a field that leads there. The
 * last leg ends in a win. A guide only advises, and a search is free to find that it is wrong. */
#ifndef REPLAY_GUIDE_H
#define REPLAY_GUIDE_H

#include "replay/field.h"
#include "replay/route.h"
#include "sim/search.h"

typedef struct Leg {
    Point target;
    Field field;
    int32_t after; /* The estimate from its target to the end. */

    /* It ends when `bit` is set. With NO_BIT, it ends when the robot is near the target, */
    int32_t bit;
    bool grounded; /* on the ground, if this is set, */
    int32_t rotor; /* and with at least this much charge. */
} Leg;

/* A zeroed Guide is empty. */
typedef struct Guide {
    Arena arena;
    const Level *level;
    const Chart *chart;
    Leg *legs;
    int32_t leg_count;
    int32_t borrowed_count; /* How many of the last legs are another guide's. */
    bool all_cores;         /* A win without every core is no win. */
} Guide;

/* These return false when memory runs out. guide_free must follow either way. */

/* From the map alone: to each core if `all_cores`, then to the exit or the boss. */
bool guide_from_map(Guide *guide, const Level *level, const Chart *chart, bool all_cores);
/* Landmarks along a route from `start`, with its loops left out. Then on as `rest` goes from its
 * leg `rest_leg`, so `rest` must outlive it. */
bool guide_from_route(Guide *guide, const World *start, const Route *route, const Guide *rest,
                      int32_t rest_leg);
void guide_free(Guide *guide);

/* The leg that a world is on, given that it was on `leg` a moment ago. */
int32_t guide_advance(const Guide *guide, const World *world, int32_t leg);
/* The leg to take up after a fall or a respawn: `leg`, or an earlier one that is nearer. */
int32_t guide_rejoin(const Guide *guide, const World *world, int32_t leg);
/* Roughly how many ticks are left. */
int32_t guide_estimate(const Guide *guide, const World *world, int32_t leg);
bool guide_is_won(const Guide *guide, const World *world);

#endif
