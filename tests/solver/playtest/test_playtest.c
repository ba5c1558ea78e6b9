#include "solver/playtest/input_jitter.h"
#include "solver/playtest/playtest.h"
#include "solver/solver.h"
#include "support/scene.h"

static Playtest test_scene(const Scene *scene, int32_t runs)
{
    Solution solution = solver_solve(&(SolveRequest){0}, &scene->level, &scene->world);
    Course *course = course_new(&scene->level, &solution.route);
    Playtest playtest = {0};

    assert_non_null(course);
    while (playtest.total.runs < runs)
        assert_true(playtest_run(&playtest, test_arena(), course));
    course_free(course);
    solution_free(&solution);
    return playtest;
}

static Scene *pillars(void **state)
{
    return scene_from_rows(
        state, " P                              C                                    E",
        "8888888888  88888888  888888888888    8    8    8    8    8    8    88");
}

static void narrow_pillars_kill_far_more_often_than_wide_ledges(void **state)
{
    const Playtest playtest = test_scene(pillars(state), 20);
    const PlaytestTally *ledges = &playtest.sections[0];
    const PlaytestTally *narrow = &playtest.sections[1];

    assert_int_equal(playtest.section_count, 2);
    assert_int_equal(ledges->deaths, 0);
    assert_true(narrow->deaths >= 8);
    assert_int_equal(narrow->runs, 20);
    assert_int_equal(playtest.total.finished, 20);
    assert_int_equal(playtest.total.deaths, narrow->deaths);
    assert_int_equal(playtest.deaths.count, narrow->deaths);
    for (int32_t i = 0; i < playtest.deaths.count; i++)
        assert_true(playtest.deaths.items[i].x > 33 * CELL);
}

static void the_figures_are_the_same_every_time(void **state)
{
    const PlaytestTally first = test_scene(pillars(state), 4).total;
    const PlaytestTally second = test_scene(pillars(state), 4).total;

    assert_int_equal(first.ticks, second.ticks);
    assert_int_equal(first.deaths, second.deaths);
}

static void it_finishes_a_ride_and_then_a_chain(void **state)
{
    Scene *scene =
        scene_from_rows(state, "                       H           H           H           ",
                        " P  -             C                                       E",
                        "888             8888                                    888",
                        "555             5555                                    555");

    scene_set(scene, KIND_PLATFORM, "dx=400 phase=40");
    scene_set(scene, KIND_HELIBOY, "chain=true");
    assert_int_equal(test_scene(scene, 3).total.finished, 3);
}

static void it_gives_up_where_there_is_no_way_on(void **state)
{
    const Playtest playtest =
        test_scene(scene_from_rows(state, "2222222", "     5 ", " P C 5E", "8888888"), 1);

    assert_int_equal(playtest.sections[0].finished, 1);
    assert_int_equal(playtest.sections[1].finished, 0);
    assert_int_equal(playtest.total.finished, 0);
}

static void each_press_is_up_to_three_ticks_early_or_late(void **state)
{
    enum { PERIOD = 20, PRESS = 10 };
    InputJitter jitter = {.random = 1};
    int32_t slips[PERIOD] = {0};
    Buttons held = 0;

    for (uint32_t tick = 1; tick < 200 * PERIOD; tick++) {
        const Buttons before = held;
        const uint32_t ahead = tick + SLIP_TICKS;

        input_jitter_intend(&jitter, ahead, ahead % PERIOD >= PRESS ? BUTTON_JUMP : 0);
        held = input_jitter_actual(&jitter, tick, held);
        slips[tick % PERIOD] += held && !before;
    }
    for (int32_t at = 0; at < PERIOD; at++)
        assert_int_equal(slips[at] > 0, int_abs(at - PRESS) <= SLIP_TICKS);
}

static void a_throw_never_comes_before_its_aim(void **state)
{
    enum { PERIOD = 40, PRESS = 20 };
    InputJitter jitter = {.random = 1};
    Buttons held = 0;
    int32_t throws = 0;

    for (uint32_t tick = 1; tick < 100 * PERIOD; tick++) {
        const Buttons before = held;
        const uint32_t ahead = tick + SLIP_TICKS;

        input_jitter_intend(&jitter, ahead, ahead % PERIOD >= PRESS ? BUTTON_UP | BUTTON_THROW : 0);
        held = input_jitter_actual(&jitter, tick, held);
        throws += (held & ~before & BUTTON_THROW) && (held & BUTTON_UP);
    }
    assert_int_equal(throws, 100);
}

int main(void)
{
    return RUN_TESTS(
        TEST(narrow_pillars_kill_far_more_often_than_wide_ledges),
        TEST(the_figures_are_the_same_every_time), TEST(it_finishes_a_ride_and_then_a_chain),
        TEST(it_gives_up_where_there_is_no_way_on), TEST(a_throw_never_comes_before_its_aim),
        TEST(each_press_is_up_to_three_ticks_early_or_late));
}
