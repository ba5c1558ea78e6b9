/* Looks for a run that wins without dying. It searches twice: for any win, and then along that
 * win's landmarks for a cleaner one.
 *
 * It only reads the Level, so it may run on a thread of its own. It has no clock: a search that
 * succeeds gives the same route on every machine. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "solver/planner.h"

enum { SOLVE_USUAL_HOLD = 6, SOLVE_HOLD_LIMIT = 600, SOLVE_USUAL_SECONDS = 60 };

typedef struct SolveStatus {
    int64_t moves; /* Tried so far. */
    Point furthest;
    bool has_won; /* Only the short second search is left, so a time limit should let it end. */
} SolveStatus;

typedef struct SolveRequest {
    int32_t hold; /* The fewest ticks between changes of buttons. 0 for the usual. */
    bool all_cores, no_hits;
    Bans bans;
    const char
        *exit; /* The `next` of the exit to take. With NULL, an ordinary one if there is one. */
    /* Called every few milliseconds. It returns false to stop the search. May be NULL. */
    bool (*watch)(void *context, const SolveStatus *status);
    void *context;
} SolveRequest;

typedef struct Solution {
    PlanEnd end;
    Route route; /* The win, or else the way to the furthest point. */
    int64_t moves;
    uint8_t *reached; /* A byte for each cell: 1 if the robot got there. NULL without memory. */
} Solution;

/* A `watch` that bounds a search by effort and not by time, so that its result never varies. */
bool solver_limit_effort(void *context, const SolveStatus *status);

/* From a dead robot, the route first waits for the respawn. solution_free must follow. */
Solution solver_solve(const SolveRequest *request, const Level *level, const World *from);
void solution_free(Solution *solution);

#endif
