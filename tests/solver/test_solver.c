#include "solver/solver.h"
#include "support/scene.h"

/* Far more than any of these needs, and what ends a test that would otherwise never. */
enum { MOVE_BUDGET = 400000 };

static bool within_budget(void *context, const SolveStatus *status)
{
    return status->has_won || status->moves < MOVE_BUDGET;
}

static void free_solution(void *solution)
{
    solution_free(solution);
}

static const Solution *search(const Scene *scene, SolveRequest request)
{
    Solution *solution = ARENA_NEW(test_arena(), Solution, 1);

    assert_non_null(solution);
    request.watch = request.watch ? request.watch : within_budget;
    *solution = solver_solve(&request, &scene->level, &scene->world);
    test_defer(free_solution, solution);
    return solution;
}

static void play(Scene *scene, const Route *route)
{
    for (int32_t tick = 0; tick < route->ticks; tick++)
        scene_step(scene, route->inputs[tick]);
}

/* Solves the scene and plays the route, which must win with no death. */
static const Solution *win(Scene *scene, SolveRequest request)
{
    const Solution *solution = search(scene, request);
    const int32_t deaths = scene->world.deaths;

    assert_int_equal(solution->end, PLAN_FOUND);
    play(scene, &solution->route);
    assert_int_equal(scene->world.status, STATUS_COMPLETE);
    assert_int_equal(scene->world.deaths, deaths);
    return solution;
}

static Scene *skirmish(void **state)
{
    return scene_from_rows(state, "         H            H       ",
                           " P    w      ^    888     h  E", "888888888  888888888888  88888");
}

static void it_wins_cleanly_and_the_same_way_every_time(void **state)
{
    Scene *scene = skirmish(state);
    const Route *first = &search(scene, (SolveRequest){0})->route;
    const Route *second = &win(scene, (SolveRequest){0})->route;

    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(first->ticks, second->ticks);
    assert_memory_equal(first->inputs, second->inputs, (size_t)first->ticks * sizeof(Buttons));
}

static void buttons_change_no_faster_than_the_hold(void **state)
{
    static const int32_t holds[] = {1, 4, 6, 15};

    for (int32_t i = 0; i < COUNT_OF(holds); i++) {
        const Route *route = &win(skirmish(state), (SolveRequest){.hold = holds[i]})->route;

        for (int32_t tick = 1, last = 0; tick < route->ticks; tick++) {
            if (route->inputs[tick] != route->inputs[tick - 1]) {
                assert_true(tick - last >= holds[i]);
                last = tick;
            }
        }
    }
}

static void it_goes_on_from_any_world_even_a_dead_one(void **state)
{
    Scene *scene = skirmish(state);

    scene_hold_until(scene, BUTTON_RIGHT, scene->world.status == STATUS_DEAD);
    win(scene, (SolveRequest){0});
    assert_int_equal(search(scene, (SolveRequest){0})->route.ticks, 0);
}

static void it_fetches_a_rotor_from_behind_to_cross_a_chasm(void **state)
{
    Scene *scene = scene_from_rows(state, "r                 P                   E",
                                   "8888888888888888888888              888");

    win(scene, (SolveRequest){0});
    assert_true(scene->heard[EVENT_ROTOR_CATCH] > 0);
}

static void it_flies_a_chain_of_heliboys(void **state)
{
    Scene *scene = scene_from_rows(
        state, "       H           H           H           H           H           ",
        " P                                                                E",
        "8888                                                            888",
        "5555                                                            555");

    scene_set(scene, KIND_HELIBOY, "chain=true");
    win(scene, (SolveRequest){0});
    assert_true(scene->heard[EVENT_ROTOR_CATCH] >= 3);
}

static void it_waits_for_a_platform_and_rides_it(void **state)
{
    Scene *scene =
        scene_from_rows(state, " P  -                     E", "888                     888");

    scene_set(scene, KIND_PLATFORM, "dx=720 phase=40");
    assert_true(win(scene, (SolveRequest){0})->route.ticks > 600);
}

static Scene *locked_room(void **state, const char *switch_settings)
{
    Scene *scene =
        scene_from_rows(state, "2222222222222222222222222222222222",
                        "                                  ", "                                  ",
                        "?                       P    D   E", "8888888888888888888888888888888888");

    scene_stretch(scene, KIND_DOOR, 1, 3);
    scene_set(scene, KIND_SWITCH, switch_settings);
    return scene;
}

static void it_doubles_back_for_a_switch_and_beats_its_clock(void **state)
{
    assert_in_range(win(locked_room(state, "on_ticks=0"), (SolveRequest){0})->moves, 1, 20000);
    assert_in_range(win(locked_room(state, "on_ticks=240"), (SolveRequest){0})->moves, 1, 20000);
}

static void it_takes_every_core_only_when_asked(void **state)
{
    Scene *scene = scene_from_rows(state, "2222                ", "   X                ",
                                   "*  X     P     E   *", "88888888888888888888");

    win(scene, (SolveRequest){0});
    assert_int_equal(scene->world.now.cores, 0);
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    win(scene, (SolveRequest){.all_cores = true});
    assert_int_equal(scene->world.now.cores, 2);
}

static void it_takes_a_hit_that_cannot_be_helped_unless_told_not_to(void **state)
{
    Scene *scene = scene_from_rows(state, "2222222222", "          ", " P ^^^^  E", "8888888888");

    assert_int_equal(search(scene, (SolveRequest){.no_hits = true})->end, PLAN_EXHAUSTED);
    win(scene, (SolveRequest){0});
    assert_int_equal(scene->world.hits, 1);
}

static void it_beats_a_boss_without_a_hit(void **state)
{
    Scene *scene = scene_from_rows(state, " P  G                   ", "888888888888888888888888");

    scene_stretch(scene, KIND_GIANT, 20, 11);
    win(scene, (SolveRequest){.no_hits = true});
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(scene->heard[EVENT_BOSS_DEFEAT], 1);
}

static void it_does_not_enter_an_arena_with_a_core_left_outside(void **state)
{
    Scene *scene =
        scene_from_rows(state, "*", "88", "", "", "", "", "     P  G                    ",
                        "88888888888888888888888888888");

    scene_stretch(scene, KIND_GIANT, 20, 11);

    const Solution *solution = search(scene, (SolveRequest){.all_cores = true});
    assert_int_not_equal(solution->end, PLAN_FOUND);
    assert_int_equal(solution->reached[(scene->level.rows - 2) * scene->level.columns + 12], 0);
}

static void a_failure_leads_to_the_furthest_safe_point(void **state)
{
    Scene *scene = scene_from_rows(state, " P                   E", "88888            88888");
    const Solution *solution = search(scene, (SolveRequest){0});
    const uint8_t *floor = solution->reached + (scene->level.rows - 2) * scene->level.columns;

    assert_int_equal(solution->end, PLAN_EXHAUSTED);
    play(scene, &solution->route);
    assert_true(scene->body->grounded);
    assert_between(scene->body->x, 4 * CELL, 6 * CELL);
    assert_int_equal(floor[9], 1);
    assert_int_equal(floor[17], 0);
}

static bool stop_once_won(void *context, const SolveStatus *status)
{
    return !status->has_won;
}

static void a_stopped_search_gives_no_half_finished_answer(void **state)
{
    assert_int_equal(search(skirmish(state), (SolveRequest){.watch = stop_once_won})->end,
                     PLAN_STOPPED);
}

int main(void)
{
    return RUN_TESTS(TEST(it_wins_cleanly_and_the_same_way_every_time),
                     TEST(buttons_change_no_faster_than_the_hold),
                     TEST(it_goes_on_from_any_world_even_a_dead_one),
                     TEST(it_fetches_a_rotor_from_behind_to_cross_a_chasm),
                     TEST(it_flies_a_chain_of_heliboys), TEST(it_waits_for_a_platform_and_rides_it),
                     TEST(it_doubles_back_for_a_switch_and_beats_its_clock),
                     TEST(it_takes_every_core_only_when_asked),
                     TEST(it_takes_a_hit_that_cannot_be_helped_unless_told_not_to),
                     TEST(it_beats_a_boss_without_a_hit),
                     TEST(it_does_not_enter_an_arena_with_a_core_left_outside),
                     TEST(a_failure_leads_to_the_furthest_safe_point),
                     TEST(a_stopped_search_gives_no_half_finished_answer));
}
