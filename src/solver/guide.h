/* Where a search should head: a list of legs, each with a goal and a field that leads there. The
 * last leg ends in a win. A guide only advises, and a search is free to find that it is wrong. */
#ifndef SOLVER_GUIDE_H
#define SOLVER_GUIDE_H

#include "solver/distance_field.h"
#include "solver/route.h"

/* Where a leg ends. One with a `bit` is reached when that is set. Any other is reached when the
 * robot is near `feet`, and meets `grounded` and `rotor`. */
typedef struct Landmark {
    Point feet;
    int32_t bit;   /* Of a switch or a core, or NO_BIT. */
    bool grounded; /* The robot must be on the ground. */
    int32_t rotor; /* The least charge that it must have. */
    int32_t needs; /* The bit of a timed switch that must stay on until then, or NO_BIT. */
    Box zone; /* In the air, under `moves`: anywhere in here counts as near. Otherwise empty. */
} Landmark;

typedef struct Leg {
    Landmark end;
    Goal goal; /* Its boxes last as long as the guide. */
    DistanceField field;
    int32_t after;       /* The estimate from its end to the win. */
    bool is_fight;       /* It ends with the defeat of a boss that does not end the level. */
    const Spawn *bait;   /* It ends once a shell is drawn onto this. Set by guide_add. */
    const Spawn *helmet; /* It ends once a dive snatches this. Likewise. */
} Leg;

/* A zeroed Guide is empty. */
typedef struct Guide {
    Arena arena;
    const Level *level;
    const TerrainGrid *grid;
    Leg *legs;
    int32_t leg_count;
    int32_t borrowed_count; /* How many of the last legs are another guide's. */
    int32_t baited_count;   /* No leg from this one on has a bait or a helmet. */
    bool all_cores;         /* A win without every core is no win. */
    const char *exit;       /* Nor is one by an exit whose `next` is not this, which may be NULL. */
    bool takes_any_exit;    /* There is no ordinary one, and none was asked for. */
} Guide;

typedef struct Subgoals {
    bool cores;    /* Take every one. */
    bool switches; /* Work those that seem to be in the way. */
    const char
        *exit; /* The `next` of the exit to take. With NULL, an ordinary one if there is one. */
} Subgoals;

/* These return false when memory runs out. guide_free must follow either way. */

/* From the map alone: the subgoals, then the exit or the boss. */
bool guide_from_map(Guide *guide, const Level *level, const TerrainGrid *grid, const World *start,
                    Subgoals subgoals);
/* What a player would remember of a route: a spot every second or two, and each switch or core,
 * with its loops left out. Then on as `rest` goes from `rest_leg`, so `rest` must outlive it. */
bool guide_from_route(Guide *guide, const World *start, const Route *route, const Guide *rest,
                      int32_t rest_leg);
void guide_free(Guide *guide);

/* For those two: adds a leg, and when all are there, sets the `after` of the first `count`.
 * Under `moves` that also fills their fields, each leading into the next. */
bool guide_add(Guide *guide, Leg leg);
bool guide_join(Guide *guide, int32_t count);
/* Sets a leg's goal to one box. */
bool guide_aim(Guide *guide, Leg *leg, Box box);
/* Sets it to wherever the robot can work this object from: with a throw if it takes one, and else
 * `otherwise`. */
bool guide_aim_at_object(Guide *guide, Leg *leg, const Spawn *spawn, Box otherwise);

/* The leg that a world is on, given that it was on `leg` a moment ago. */
int32_t guide_advance(const Guide *guide, const World *world, int32_t leg);
/* The leg to take up after a fall: `leg`, or an earlier one that is nearer. */
int32_t guide_rejoin(const Guide *guide, const World *world, int32_t leg);
/* Roughly how many ticks are left. */
int32_t guide_estimate(const Guide *guide, const World *world, int32_t leg);
/* Whether an exit with this `next`, which may be NULL, wins. */
bool guide_takes_exit(const Guide *guide, const char *next);
bool guide_is_won(const Guide *guide, const World *world);
/* Whether no win can follow: the robot has died, or left or been shut off from a core it needs. */
bool guide_is_lost(const Guide *guide, const World *world);

/* The cell that holds these feet, and `reach` all round. */
static inline Box box_around(Point feet, Fixed reach)
{
    return box_grown((Box){feet.x, feet.y - 1, feet.x + 1, feet.y}, reach, reach);
}

#endif
