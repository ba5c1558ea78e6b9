#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_GREED = 10,
    SECOND_GREED = 7,
    /* The moves that the second search may try, for each tick of the first win and at most. */
    SECOND_MOVES_A_TICK = 50,
    SECOND_MOVE_LIMIT = 300000,
    /* A search under bans is expected to fail, and where anything moves it never runs out of new
       worlds. */
    PATIENCE_UNDER_BANS = 400000,
    EFFORT_LIMIT = 6000000
};

typedef struct Solver {
    const SolveRequest *request;
    SolveStatus status;
    Solution solution;
} Solver;

bool solver_limit_effort(void *context, const SolveStatus *status)
{
    (void)context;
    return status->has_won || status->moves < EFFORT_LIMIT;
}

static bool pass_on(void *context, int64_t moves, Point furthest)
{
    Solver *solver = context;

    solver->status.moves = solver->solution.moves + moves;
    solver->status.furthest = furthest;
    return !solver->request->watch ||
           solver->request->watch(solver->request->context, &solver->status);
}

static Plan search(Solver *solver, const Guide *guide, const World *from, int32_t greed,
                   int64_t move_limit)
{
    const PlanRequest request = {
        .guide = guide,
        .hold = solver->request->hold > 0 ? solver->request->hold : SOLVE_USUAL_HOLD,
        .no_hits = solver->request->no_hits,
        .bans = solver->request->bans,
        .patience = solver->request->bans ? PATIENCE_UNDER_BANS : 0,
        .care = CARE_STYLE,
        .greed = greed,
        .move_limit = move_limit,
        .watch = pass_on,
        .context = solver,
        .reached = solver->solution.reached,
    };
    const Plan plan = planner_search(&request, from);

    solver->solution.moves += plan.moves;
    return plan;
}

static void polish(Solver *solver, const Guide *map, const World *from)
{
    Solution *solution = &solver->solution;
    const int32_t ticks = int_min(solution->route.ticks, SECOND_MOVE_LIMIT / SECOND_MOVES_A_TICK);
    Plan plan = {.end = PLAN_OUT_OF_MEMORY};
    Guide guide;

    solver->status.has_won = true;
    if (guide_from_route(&guide, from, &solution->route, map, map->leg_count - 1))
        plan = search(solver, &guide, from, SECOND_GREED, (ticks + 1) * SECOND_MOVES_A_TICK);
    if (plan.end == PLAN_FOUND && plan.route.cost < solution->route.cost) {
        route_free(&solution->route);
        solution->route = plan.route;
    } else {
        route_free(&plan.route);
    }
    /* Keeping the first win would make the answer depend on the machine. */
    if (plan.end == PLAN_STOPPED || plan.end == PLAN_OUT_OF_MEMORY)
        solution->end = plan.end;
    guide_free(&guide);
}

static bool prepend_wait(Route *route, int32_t ticks, Buttons held)
{
    Buttons *inputs = realloc(route->inputs, (size_t)(route->ticks + ticks + 1) * sizeof *inputs);

    if (!inputs)
        return false;
    memmove(inputs + ticks, inputs, (size_t)route->ticks * sizeof *inputs);
    for (int32_t tick = 0; tick < ticks; tick++)
        inputs[tick] = held;
    route->inputs = inputs;
    route->ticks += ticks;
    return true;
}

Solution solver_solve(const SolveRequest *request, const Level *level, const World *from)
{
    Solver solver = {.request = request, .solution = {.end = PLAN_OUT_OF_MEMORY}};
    Solution *solution = &solver.solution;
    World alive = *from;
    Arena arena = {0};
    Guide map = {0};
    TerrainGrid grid;

    while (alive.status == STATUS_DEAD)
        world_step(&alive, level, from->held & ASSISTS, NULL);
    solution->reached = calloc((size_t)level->columns, (size_t)level->rows);
    if (solution->reached && terrain_grid_make(&grid, &arena, level, request->bans) &&
        guide_from_map(&map, level, &grid, &alive,
                       (Subgoals){request->all_cores, true, request->exit})) {
        const Plan plan = search(&solver, &map, &alive, FIRST_GREED, 0);

        solution->end = plan.end;
        solution->route = plan.route;
    }
    if (solution->end == PLAN_FOUND)
        polish(&solver, &map, &alive);
    if (!prepend_wait(&solution->route, (int32_t)(alive.tick - from->tick), from->held & ASSISTS))
        solution->end = PLAN_OUT_OF_MEMORY;
    guide_free(&map);
    arena_free(&arena);
    return *solution;
}

void solution_free(Solution *solution)
{
    route_free(&solution->route);
    free(solution->reached);
    *solution = (Solution){0};
}
