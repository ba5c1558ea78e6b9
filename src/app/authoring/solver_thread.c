#include "app/authoring/solver_thread.h"

#include "platform/clock.h"
#include "solver/solver.h"

static bool may_go_on(void *context, const SolveStatus *status)
{
    SolverThread *solver = context;

    return !SDL_AtomicGet(&solver->must_stop) &&
           (status->has_won || clock_now() < solver->deadline);
}

static int search(void *context)
{
    SolverThread *solver = context;

    /* If the system refuses, the search only competes a little more with drawing. */
    (void)SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);

    Solution solution = solver_solve(&(SolveRequest){.watch = may_go_on, .context = solver},
                                     solver->level, &solver->from);
    solver->has_won = solution.end == PLAN_FOUND;
    solver->route = solution.route;
    solution.route = (Route){0};
    solution_free(&solution);
    SDL_AtomicSet(&solver->is_done, 1);
    return 0;
}

bool solver_thread_start(SolverThread *solver, const Level *level, const World *from)
{
    solver_thread_stop(solver);
    *solver =
        (SolverThread){.level = level,
                       .from = *from,
                       .deadline = clock_now() + SOLVE_USUAL_SECONDS * NANOSECONDS_PER_SECOND};
    solver->thread = SDL_CreateThread(search, "solver", solver);
    return solver->thread != NULL;
}

bool solver_thread_is_searching(const SolverThread *solver)
{
    return solver->thread != NULL;
}

bool solver_thread_collect(SolverThread *solver)
{
    if (!solver->thread || !SDL_AtomicGet(&solver->is_done))
        return false;
    SDL_WaitThread(solver->thread, NULL);
    solver->thread = NULL;
    return true;
}

void solver_thread_stop(SolverThread *solver)
{
    SDL_AtomicSet(&solver->must_stop, 1);
    SDL_WaitThread(solver->thread, NULL);
    solver->thread = NULL;
    route_free(&solver->route);
}
