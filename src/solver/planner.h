/* A best-first search over world_step itself, from any living World. It never dies, and the same
 * request always gives the same answer. Both the solver and the playtest bot plan with it. */
#ifndef SOLVER_PLANNER_H
#define SOLVER_PLANNER_H

#include "solver/guide.h"
#include "solver/moves.h"

typedef enum PlanEnd {
    PLAN_FOUND,
    PLAN_EXHAUSTED, /* Nothing new was left to try. The key is coarse, so that proves nothing. */
    PLAN_GAVE_UP,   /* It tried as many moves as it was allowed. */
    PLAN_STOPPED,   /* By the watcher. */
    PLAN_OUT_OF_MEMORY
} PlanEnd;

/* Is called every few milliseconds, with the moves tried and the feet of the robot that
 * has got furthest. It returns false to stop it. */
typedef bool PlanWatcher(void *context, int64_t moves, Point furthest);

/* Where an earlier plan had the robot on each tick. A search that keeps close to it soon finds the
 * same ride on a platform, or the same dodge, that took long to find at first. */
typedef struct PriorPath {
    Point *feet; /* At the World's `tick`, and after each of `ticks` more. */
    uint32_t tick;
    int32_t ticks;
    int32_t estimate; /* The search ends at a safe spot with this estimate or less. */
} PriorPath;

typedef struct PlanRequest {
    const Guide *guide;
    int32_t leg;
    int32_t hold; /* The fewest ticks between changes of buttons. */
    bool no_hits;
    Bans bans;
    Care care;
    int32_t greed; /* In quarters. At 4 it seeks the cheapest way, and above that any way. */
    /* It ends at a safe spot that lowers the estimate by this much. With 0, only a win. */
    int32_t horizon;
    const PriorPath *prior; /* Takes the place of the horizon. May be NULL. */
    int64_t move_limit;     /* 0 for none. */
    /* It counts as exhausted after this many moves that get nowhere new. 0 for never. */
    int64_t patience;
    PlanWatcher *watch; /* May be NULL. */
    void *context;
    uint8_t *reached; /* A byte for each cell, set where the robot gets to. May be NULL. */
} PlanRequest;

typedef struct Plan {
    PlanEnd end;
    Route route;   /* If none was found, the way to the furthest point. */
    int32_t leg;   /* Where in the guide the route ends. */
    int64_t moves; /* How many were tried. */
} Plan;

/* It takes under 1 GiB. route_free must follow. */
Plan planner_search(const PlanRequest *request, const World *from);
/* Whether a plan may end here: the robot can stand, duck or hang in the air unharmed for a moment.
 */
bool planner_may_stop(const World *world, const Level *level);

#endif
