#include "solver/playtest/playtest.h"
#include "solver/solver.h"
#include "support/scene.h"

static Playtest try_sections(const Scene *scene)
{
    Solution solution = solver_solve(&(SolveRequest){0}, &scene->level, &scene->world);
    Course *course = course_new(&scene->level, &solution.route);
    Playtest playtest = {0};

    assert_int_equal(solution.end, PLAN_FOUND);
    assert_non_null(course);
    assert_true(playtest_list_sections(&playtest, test_arena(), course));
    assert_true(playtest_autopilot(&playtest, test_arena(), course));
    course_free(course);
    solution_free(&solution);
    return playtest;
}

/* The only section must fall, and the pattern that is reported must win. */
static Pattern winning_pattern(Scene *scene)
{
    const Autopilot autopilot = try_sections(scene).sections[0].autopilot;

    assert_true(autopilot.passes);
    for (int32_t tick = 0; tick < autopilot.ticks; tick++)
        scene_step(scene, pattern_buttons(&autopilot.pattern, tick));
    assert_int_equal(scene->world.status, STATUS_COMPLETE);
    assert_int_equal(scene->world.deaths, 0);
    return autopilot.pattern;
}

static void one_held_button_passes_flat_ground_either_way(void **state)
{
    assert_int_equal(winning_pattern(scene_from_rows(state, " P    E", "8888888")).on.buttons,
                     BUTTON_RIGHT);
    assert_int_equal(winning_pattern(scene_from_rows(state, "E    P ", "8888888")).on.buttons,
                     BUTTON_LEFT);
}

static void a_rhythm_passes_even_hurdles(void **state)
{
    Scene *scene = scene_from_rows(state, " P   8    8    8    8   E", "8888888888888888888888888");

    assert_true(winning_pattern(scene).off.ticks > 0);
}

static void a_rhythm_of_dives_passes_a_gap_too_wide_to_glide(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", " P", "", "", "", "",
                        "                              E  ", "                             8888");

    scene_set(scene, KIND_START, "air=glider");
    assert_true(winning_pattern(scene).on.buttons & BUTTON_DOWN);
}

static void a_climb_in_place_passes_a_roof_that_steering_goes_under(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: rotors", "", "", "", "           E ",
                                   "   8888888888", "", "", "", "", " P", "", "");

    scene_set(scene, KIND_START, "air=lifter");

    const Pattern pattern = winning_pattern(scene);
    assert_int_equal(pattern.run_up.buttons, BUTTON_JUMP);
    assert_true(pattern.on.buttons & BUTTON_RIGHT);
}

static void a_section_that_turns_back_resists(void **state)
{
    const Playtest playtest = try_sections(scene_from_rows(
        state, "E                   ", "8888888888888888    ", "                    ",
        "                  88", " P   C          8888", "88888888888888888888"));

    assert_int_equal(playtest.section_count, 2);
    assert_true(playtest.sections[0].autopilot.passes);
    assert_false(playtest.sections[1].autopilot.passes);
}

static void a_checkpoint_that_lies_behind_does_not_count(void **state)
{
    const Playtest playtest = try_sections(scene_from_rows(
        state, "        E               ", "88888888888888888888    ", "                        ",
        "                      88", "C   P    C          8888", "888888888888888888888888"));

    assert_int_equal(playtest.section_count, 2);
    assert_false(playtest.sections[1].autopilot.passes);
}

int main(void)
{
    return RUN_TESTS(TEST(one_held_button_passes_flat_ground_either_way),
                     TEST(a_rhythm_passes_even_hurdles),
                     TEST(a_rhythm_of_dives_passes_a_gap_too_wide_to_glide),
                     TEST(a_climb_in_place_passes_a_roof_that_steering_goes_under),
                     TEST(a_section_that_turns_back_resists),
                     TEST(a_checkpoint_that_lies_behind_does_not_count));
}
