/* Crushers, and how a moving block treats a body. */
#include "support/scene.h"

enum { BLOCK_LEFT = PX(180), BLOCK_RIGHT = PX(260) };

static Scene *under_a_crusher(void **state)
{
    return scene_from_rows(state, "     K     ",
                                  "           ",
                                  "           ",
                                  " P         ",
                                  "88888888888");
}

static void crusher_warns_and_slams_to_the_floor_once_a_period(void **state)
{
    Scene *scene = under_a_crusher(state);
    const Body *block = &scene_actor(scene, KIND_CRUSHER)->body;
    const Fixed rest = block->y;

    scene_await(scene, 0, EVENT_CRUSHER_WARN);
    scene_hold(scene, 30, 0);
    assert_int_equal(block->y, rest);
    scene_await(scene, 0, EVENT_SLAM);
    assert_int_equal(block->y, scene->floor_y);
    assert_int_equal(scene_await(scene, 0, EVENT_SLAM), 180);
}

static void phase_shifts_the_rhythm(void **state)
{
    Scene *scene = under_a_crusher(state);
    const int32_t first = scene_await(scene, 0, EVENT_SLAM);

    scene_set(scene, KIND_CRUSHER, "phase=25");
    assert_int_equal(scene_await(scene, 0, EVENT_SLAM), first - 45);
}

static void robot_squarely_under_it_is_crushed_even_if_invincible(void **state)
{
    Scene *scene = under_a_crusher(state);

    scene_start_at(scene, PX(220), scene->floor_y);
    assert_true(scene_await(scene, ASSIST_INVINCIBLE, EVENT_DIE) < 180);
}

static void robot_caught_by_an_edge_is_nudged_clear(void **state)
{
    Scene *scene = under_a_crusher(state);

    scene_start_at(scene, BLOCK_LEFT, scene->floor_y);
    scene_await(scene, 0, EVENT_SLAM);
    assert_int_equal(body_box(scene->body).right, BLOCK_LEFT);
    assert_int_equal(scene->world.deaths, 0);
}

static void robot_in_the_air_is_pushed_down_and_ducks_into_the_gap(void **state)
{
    Scene *scene = under_a_crusher(state);

    scene_set(scene, KIND_CRUSHER, "travel=80");
    scene_start_at(scene, PX(220), scene->floor_y);
    scene_await(scene, 0, EVENT_CRUSHER_WARN);
    scene_hold(scene, 32, 0);
    scene_await(scene, BUTTON_JUMP, EVENT_SLAM);
    scene_hold(scene, 10, 0);
    assert_true(scene->robot->ducked);
    scene_hold(scene, 80, 0);
    assert_false(scene->robot->ducked);
    assert_int_equal(scene->world.deaths, 0);
}

static void its_side_stops_the_robot_flush_and_stops_shots(void **state)
{
    Scene *scene = under_a_crusher(state);

    scene_set(scene, KIND_CRUSHER, "hold_ticks=200");
    scene_await(scene, 0, EVENT_SLAM);
    assert_true(scene_await(scene, BUTTON_FIRE, EVENT_SHOT_WALL) < 12);
    scene_hold(scene, 60, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, BLOCK_LEFT);
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > BLOCK_RIGHT);
    assert_int_equal(scene->world.deaths, 0);
}

static void its_top_can_be_ridden_up_and_down(void **state)
{
    Scene *scene = under_a_crusher(state);

    scene_start_at(scene, PX(220), PX(200));
    scene_await(scene, 0, EVENT_LAND);
    for (int32_t tick = 0; tick < 400; tick++) {
        scene_step(scene, 0);
        assert_int_equal(scene->body->y, scene_actor(scene, KIND_CRUSHER)->body.y - PX(80));
        assert_int_equal(scene->robot->pose, POSE_IDLE);
    }
}

static void rider_is_crushed_only_by_a_ceiling_that_leaves_no_room(void **state)
{
    Scene *scene = scene_from_rows(state, "222222",
                                          "      ",
                                          "      ",
                                          "  K   ",
                                          "      ",
                                          "      ",
                                          "      ",
                                          "     P",
                                          "888888");

    scene_await(scene, 0, EVENT_SLAM);
    scene->body->x = PX(100);
    scene->body->y -= PX(80);
    scene_hold(scene, 400, 0);
    assert_int_equal(scene->world.deaths, 0);

    scene = scene_from_rows(state, "222222",
                                   "      ",
                                   "  K   ",
                                   "      ",
                                   "      ",
                                   "      ",
                                   "     P",
                                   "888888");
    scene_await(scene, 0, EVENT_SLAM);
    scene->body->x = PX(100);
    scene->body->y -= PX(80);
    assert_true(scene_await(scene, 0, EVENT_DIE) < 100);
}

static void it_flattens_an_enemy(void **state)
{
    Scene *scene = scene_from_rows(state, "     K ",
                                          "       ",
                                          "       ",
                                          " P   w ",
                                          "8888888");

    scene_set(scene, KIND_WALKER, "speed=0");
    scene_await(scene, 0, EVENT_SLAM);
    assert_int_equal(scene_count(scene, KIND_WALKER), 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(crusher_warns_and_slams_to_the_floor_once_a_period), TEST(phase_shifts_the_rhythm),
        TEST(robot_squarely_under_it_is_crushed_even_if_invincible),
        TEST(robot_caught_by_an_edge_is_nudged_clear),
        TEST(robot_in_the_air_is_pushed_down_and_ducks_into_the_gap),
        TEST(its_side_stops_the_robot_flush_and_stops_shots),
        TEST(its_top_can_be_ridden_up_and_down),
        TEST(rider_is_crushed_only_by_a_ceiling_that_leaves_no_room), TEST(it_flattens_an_enemy));
}
