/* The robot on ice. */
#include "sim/moves/skate.h"
#include "support/pack.h"
#include "support/scene.h"

#define LEGEND "! I = ice\n! v = ice_down\n! u = ice_up"

static Scene *rink(void **state, const char *moves)
{
    return scene_from_rows(state, test_format("! moves: %s", moves), LEGEND, " P",
                           pack_repeat("I", 200));
}

static void it_starts_slowly_and_strides_past_a_run(void **state)
{
    Scene *scene = rink(state, "flight");
    const Fixed run = robot_figures(&scene->level)->run_speed;

    scene_hold(scene, 10, BUTTON_RIGHT);
    assert_between(scene->body->vx, run / 3, 2 * run / 3);
    scene_hold(scene, 80, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, skating_figures(&scene->level)->top_speed);
    assert_true(scene->heard[EVENT_SKATE] > 0);
}

static void without_flight_it_slips_but_never_passes_a_run(void **state)
{
    Scene *scene = rink(state, "throw");

    scene_hold(scene, 120, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, robot_figures(&scene->level)->run_speed);
    scene_hold(scene, 30, 0);
    assert_true(scene->body->vx > PX(3));
}

static Fixed distance_to_stop(Scene *scene, Buttons held)
{
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_hold(scene, 90, BUTTON_RIGHT);

    const Fixed x = scene->body->x;
    scene_hold_until(scene, held, scene->body->vx <= 0);
    return scene->body->x - x;
}

static void it_brakes_in_three_cells_coasts_far_and_slides_further(void **state)
{
    Scene *scene = rink(state, "flight");

    assert_between(distance_to_stop(scene, BUTTON_LEFT), 2 * CELL, 3 * CELL);
    assert_true(scene->heard[EVENT_SKID] > 0);
    assert_between(distance_to_stop(scene, 0), 15 * CELL, 25 * CELL);
    assert_between(distance_to_stop(scene, BUTTON_DOWN), 50 * CELL, 70 * CELL);
}

static void coasting_is_not_shown_as_running(void **state)
{
    Scene *scene = rink(state, "flight");

    scene_hold(scene, 40, BUTTON_RIGHT);
    assert_int_equal(scene->robot->pose, POSE_RUN);
    scene_step(scene, 0);
    assert_int_equal(scene->robot->pose, POSE_IDLE);
}

static void a_jump_keeps_the_speed_and_firm_ground_takes_it(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", LEGEND, " P",
                                   test_format("%s%s", pack_repeat("I", 20), pack_repeat("8", 40)));

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 19 * CELL);
    scene_await(scene, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LAND);
    assert_true(scene->body->x > 26 * CELL);
    scene_hold(scene, 20, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, robot_figures(&scene->level)->run_speed);
}

static void a_slope_can_be_climbed_but_not_stood_on(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", LEGEND, "       u888888", "      uI",
                                   "   P uII", "IIIIIIII");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->y <= scene->floor_y - 3 * CELL);
    scene_start_at(scene, 6 * CELL + CELL / 2, scene->floor_y - 2 * CELL);
    scene_hold(scene, 90, 0);
    assert_int_equal(scene->body->y, scene->level.start.y);
}

int main(void)
{
    return RUN_TESTS(TEST(it_starts_slowly_and_strides_past_a_run),
                     TEST(without_flight_it_slips_but_never_passes_a_run),
                     TEST(it_brakes_in_three_cells_coasts_far_and_slides_further),
                     TEST(coasting_is_not_shown_as_running),
                     TEST(a_jump_keeps_the_speed_and_firm_ground_takes_it),
                     TEST(a_slope_can_be_climbed_but_not_stood_on));
}
