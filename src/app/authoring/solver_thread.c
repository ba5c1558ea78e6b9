#include "app/authoring/solver_thread.h"

#include "platform/clock.h"
#include "solver/solver.h"

static bool may_go_on(void *context, const SolveStatus *status)
{
    Scout *scout = context;

    return !SDL_AtomicGet(&scout->must_stop) && (status->has_won || clock_now() < scout->deadline);
}

static int search(void *context)
{
    Scout *scout = context;

    /* If the system refuses, the search only competes a little more with drawing. */
    (void)SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);

    Solution solution = solver_solve(&(SolveRequest){.watch = may_go_on, .context = scout},
                                     scout->level, &scout->from);
    scout->has_won = solution.end == PLAN_FOUND;
    scout->route = solution.route;
    solution.route = (Route){0};
    solution_free(&solution);
    SDL_AtomicSet(&scout->is_done, 1);
    return 0;
}

bool scout_start(Scout *scout, const Level *level, const World *from)
{
    scout_stop(scout);
    *scout = (Scout){.level = level,
                     .from = *from,
                     .deadline = clock_now() + SOLVE_USUAL_SECONDS * NANOSECONDS_PER_SECOND};
    scout->thread = SDL_CreateThread(search, "solver", scout);
    return scout->thread != NULL;
}

bool scout_is_searching(const Scout *scout)
{
    return scout->thread != NULL;
}

bool scout_collect(Scout *scout)
{
    if (!scout->thread || !SDL_AtomicGet(&scout->is_done))
        return false;
    SDL_WaitThread(scout->thread, NULL);
    scout->thread = NULL;
    return true;
}

void scout_stop(Scout *scout)
{
    SDL_AtomicSet(&scout->must_stop, 1);
    SDL_WaitThread(scout->thread, NULL);
    scout->thread = NULL;
    route_free(&scout->route);
}
