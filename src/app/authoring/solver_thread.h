/* Runs the solver on its own thread, so that the window stays responsive. */
#ifndef APP_AUTHORING_SOLVER_THREAD_H
#define APP_AUTHORING_SOLVER_THREAD_H

#include <SDL.h>

#include "sim/world.h"
#include "solver/route.h"

/* A zeroed SolverThread is idle. */
typedef struct SolverThread {
    SDL_Thread *thread;
    SDL_atomic_t is_done, must_stop;
    const Level *level;
    World from;
    int64_t deadline;
    Route route; /* The winning route, or else the one that got furthest. */
    bool has_won;
} SolverThread;

/* The level must outlive the search. False if no thread could be made. */
bool solver_thread_start(SolverThread *solver, const Level *level, const World *from);
bool solver_thread_is_searching(const SolverThread *solver);
/* True once, when the search has ended. `route` and `has_won` may then be read. */
bool solver_thread_collect(SolverThread *solver);
/* Ends any search, waits for its thread, and frees the route. */
void solver_thread_stop(SolverThread *solver);

#endif
