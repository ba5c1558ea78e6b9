/* Running, jumping and ducking. */
#include "support/scene.h"

typedef struct Jump {
    int32_t height, ticks;
} Jump;

static Scene *open_field(void **state)
{
    return scene_from_rows(state, "          P                   ",
                                  "888888888888888888888888888888");
}

static Jump jump_holding(Scene *scene, int32_t held_ticks)
{
    Jump jump = {0};

    do {
        scene_step(scene, jump.ticks++ < held_ticks ? BUTTON_JUMP : 0);
        jump.height = int_max(jump.height, fixed_floor(scene->floor_y - scene->body->y));
    } while (!scene->body->grounded);
    scene_step(scene, 0);
    return jump;
}

static void run_speed_is_reached_and_lost_within_six_ticks(void **state)
{
    Scene *scene = open_field(state);

    scene_hold(scene, 6, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, PX(5));
    assert_int_equal(scene->robot->pose, POSE_RUN);
    scene_hold(scene, 6, 0);
    assert_int_equal(scene->body->vx, 0);
    assert_int_equal(scene->robot->pose, POSE_IDLE);
}

static void left_and_right_together_stand_still(void **state)
{
    Scene *scene = open_field(state);

    scene_hold(scene, 20, BUTTON_LEFT | BUTTON_RIGHT);
    assert_int_equal(scene->body->x, scene->level.start.x);
    assert_int_equal(scene->robot->facing, 1);
}

static void turning_plays_a_short_turn(void **state)
{
    Scene *scene = open_field(state);

    scene_step(scene, BUTTON_LEFT);
    assert_int_equal(scene->robot->facing, -1);
    assert_int_equal(scene->robot->pose, POSE_TURN);
    scene_hold(scene, 6, BUTTON_LEFT);
    assert_int_equal(scene->robot->pose, POSE_RUN);
}

static void held_jump_has_its_height_and_length(void **state)
{
    const Jump jump = jump_holding(open_field(state), 100);

    assert_between(jump.height, 125, 140);
    assert_between(jump.ticks, 36, 44);
}

static void tapped_jump_stays_under_three_fifths(void **state)
{
    Scene *scene = open_field(state);
    const Jump held = jump_holding(scene, 100);

    for (int32_t ticks = 1; ticks <= 6; ticks++)
        assert_between(jump_holding(scene, ticks).height, 10, held.height * 3 / 5 - 1);
}

static void each_jump_needs_a_new_press(void **state)
{
    Scene *scene = open_field(state);

    scene_hold(scene, 200, BUTTON_JUMP);
    assert_int_equal(scene->heard[EVENT_JUMP], 1);
    assert_int_equal(scene->heard[EVENT_LAND], 1);
}

static void jump_clears_three_cells_but_not_four(void **state)
{
    Scene *scene = scene_from_rows(state, "         8",
                                          "         5",
                                          "         5",
                                          "         5",
                                          "    888885",
                                          "    555555",
                                          " P  555555",
                                          "8888555555");

    for (int32_t i = 0; i < 4; i++) {
        scene_hold(scene, 50, BUTTON_RIGHT | BUTTON_JUMP);
        scene_step(scene, 0);
    }
    assert_int_equal(scene->body->y, scene->floor_y - 3 * CELL);
    assert_int_equal(body_box(scene->body).right, 9 * CELL);
}

static void jump_clears_a_gap_of_four_cells(void **state)
{
    Scene *scene = scene_from_rows(state, " P          ",
                                          "8888    8888");

    scene_hold_until(scene, BUTTON_RIGHT, body_box(scene->body).right >= 4 * CELL);
    scene_await(scene, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LAND);
    assert_true(scene->body->x > 8 * CELL);
    assert_int_equal(scene->world.deaths, 0);
}

static void jump_works_for_six_ticks_after_a_ledge(void **state)
{
    Scene *scene = scene_from_rows(state, " P         ",
                                          "888       8");

    for (int32_t late = 1; late <= 7; late++) {
        scene_start_at(scene, scene->level.start.x, scene->level.start.y);
        scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded);
        scene_hold(scene, late - 1, BUTTON_RIGHT);
        scene_step(scene, BUTTON_RIGHT | BUTTON_JUMP);
        assert_int_equal(scene->heard[EVENT_JUMP], late <= 6);
    }
}

static void jump_is_remembered_for_six_ticks_before_landing(void **state)
{
    Scene *scene = open_field(state);

    scene_start_at(scene, PX(100), PX(200));

    const int32_t landing = scene_await(scene, 0, EVENT_LAND);
    for (int32_t early = 0; early <= 7; early++) {
        scene_start_at(scene, PX(100), PX(200));
        scene_hold(scene, landing - early - 1, 0);
        scene_hold(scene, 12, BUTTON_JUMP);
        assert_int_equal(scene->heard[EVENT_JUMP], early <= 6);
    }
}

static void gravity_is_lighter_at_the_apex(void **state)
{
    Scene *scene = open_field(state);

    scene_step(scene, BUTTON_JUMP);

    const Fixed rising = scene->body->vy;
    scene_step(scene, BUTTON_JUMP);

    const Fixed gravity = scene->body->vy - rising;
    scene_hold_until(scene, BUTTON_JUMP, scene->body->vy >= 0);

    const Fixed at_apex = scene->body->vy;
    scene_step(scene, BUTTON_JUMP);
    assert_between(scene->body->vy - at_apex, 1, gravity - 1);
}

static void head_slips_round_a_corner_of_eight_pixels(void **state)
{
    Scene *scene = scene_from_rows(state, "   2   ",
                                          "       ",
                                          " P     ",
                                          "8888888");

    for (int32_t clip = 1; clip <= 9; clip++) {
        scene_start_at(scene, 3 * CELL - PX(14) + PX(clip), PX(440));
        assert_int_equal(jump_holding(scene, 100).height > 120, clip <= 8);
        scene_start_at(scene, 4 * CELL + PX(14) - PX(clip), PX(440));
        assert_int_equal(jump_holding(scene, 100).height > 120, clip <= 8);
    }
}

static void head_bump_does_not_ground_the_robot(void **state)
{
    Scene *scene = scene_from_rows(state, "2222",
                                          "    ",
                                          " P  ",
                                          "8888");

    for (int tick = 0; tick < 60; tick++) {
        scene_step(scene, BUTTON_JUMP);
        assert_int_equal(scene->body->grounded, scene->body->y == scene->floor_y);
    }
    assert_true(scene->body->grounded);
    assert_int_equal(scene->heard[EVENT_BUMP], 1);
}

static void ducking_lowers_the_body_and_stops_it(void **state)
{
    Scene *scene = open_field(state);

    scene_hold(scene, 10, BUTTON_RIGHT);
    assert_int_equal(scene->body->width, 28);
    assert_int_equal(scene->body->height, 56);
    scene_hold(scene, 6, BUTTON_RIGHT | BUTTON_DOWN);
    assert_int_equal(scene->body->height, 34);
    assert_int_equal(scene->body->vx, 0);
    assert_int_equal(scene->robot->pose, POSE_DUCK);
}

static void robot_stays_ducked_under_a_low_ceiling_and_crawls_out(void **state)
{
    Scene *scene = scene_from_rows(state, "    22  ",
                                          " P      ",
                                          "88888888");

    scene_start_at(scene, 5 * CELL, PX(440));
    scene_hold(scene, 20, 0);
    assert_true(scene->robot->ducked);
    scene_hold_until(scene, BUTTON_RIGHT, !scene->robot->ducked);
    assert_true(body_box(scene->body).left >= 6 * CELL);
}

static void one_way_platform_is_jumped_through_and_dropped_through(void **state)
{
    Scene *scene = scene_from_rows(state, "====",
                                          " P  ",
                                          "8888");

    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scene->body->y, scene->floor_y - 2 * CELL);
    scene_step(scene, BUTTON_DOWN);
    scene_await(scene, BUTTON_DOWN | BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_int_equal(scene->heard[EVENT_JUMP], 1);
}

static void body_stops_flush_at_any_speed(void **state)
{
    Scene *scene = scene_from_rows(state, "2222222222222",
                                          "             ",
                                          "          8  ",
                                          " P        5  ",
                                          "8888888888888");

    scene_tune(scene, KIND_ROBOT, "run_speed=97.3 run_acceleration=100 jump_speed=100");
    scene_hold(scene, 10, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 10 * CELL);
    scene_hold(scene, 10, BUTTON_LEFT);
    assert_int_equal(body_box(scene->body).left, 0);
    scene_step(scene, BUTTON_JUMP);
    assert_int_equal(body_box(scene->body).top, scene->floor_y - 3 * CELL);
}

static void fast_fall_stops_on_a_thin_platform(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "===",
                                          "   ",
                                          "888");

    scene_tune(scene, KIND_ROBOT, "gravity=20 fall_speed=200");
    scene_start_at(scene, PX(60), PX(-900));
    scene_await(scene, 0, EVENT_LAND);
    assert_int_equal(scene->body->y, PX(360));
}

static void magnet_holds_while_jump_is_held(void **state)
{
    Scene *scene = scene_from_rows(state, "mmmmmm2222",
                                          "          ",
                                          "          ",
                                          " P        ",
                                          "8888888888");

    scene_hold(scene, 60, BUTTON_JUMP);
    assert_int_equal(scene->robot->pose, POSE_CLING);
    assert_int_equal(body_box(scene->body).top, scene->floor_y - 3 * CELL);
    scene_hold(scene, 20, BUTTON_JUMP | BUTTON_RIGHT | BUTTON_FIRE);
    assert_true(scene->robot->clinging);
    assert_int_equal(scene->body->vx, PX(4));
    assert_int_equal(scene->heard[EVENT_SHOOT], 3);
    scene_step(scene, 0);
    assert_false(scene->robot->clinging);
}

static void robot_drops_off_the_end_of_a_rail(void **state)
{
    Scene *scene = scene_from_rows(state, "mmmmmm2222",
                                          "          ",
                                          "          ",
                                          " P        ",
                                          "8888888888");

    scene_await(scene, BUTTON_JUMP, EVENT_CLING);
    scene_hold_until(scene, BUTTON_JUMP | BUTTON_RIGHT, !scene->robot->clinging);
    assert_between(body_box(scene->body).left, 6 * CELL, 6 * CELL + PX(4));
    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
}

static void classic_jump_has_one_height(void **state)
{
    Scene *scene = open_field(state);

    scene_use_rules(scene, RULES_CLASSIC);
    assert_int_equal(jump_holding(scene, 1).height, 120);
    assert_int_equal(jump_holding(scene, 100).height, 120);
}

static void classic_gun_fires_once_a_press_and_only_standing(void **state)
{
    Scene *scene = open_field(state);

    scene_use_rules(scene, RULES_CLASSIC);
    scene_hold(scene, 30, BUTTON_FIRE);
    assert_int_equal(scene->world.shots.count, 1);
    assert_int_equal(scene->world.shots.items[0].vx, PX(7));
    scene_step(scene, BUTTON_DOWN);
    scene_step(scene, BUTTON_DOWN | BUTTON_FIRE);
    scene_step(scene, BUTTON_JUMP);
    scene_step(scene, BUTTON_JUMP | BUTTON_FIRE);
    assert_int_equal(scene->heard[EVENT_SHOOT], 1);
}

int main(void)
{
    return RUN_TESTS(
        TEST(run_speed_is_reached_and_lost_within_six_ticks),
        TEST(left_and_right_together_stand_still), TEST(turning_plays_a_short_turn),
        TEST(held_jump_has_its_height_and_length), TEST(tapped_jump_stays_under_three_fifths),
        TEST(each_jump_needs_a_new_press), TEST(jump_clears_three_cells_but_not_four),
        TEST(jump_clears_a_gap_of_four_cells), TEST(jump_works_for_six_ticks_after_a_ledge),
        TEST(jump_is_remembered_for_six_ticks_before_landing), TEST(gravity_is_lighter_at_the_apex),
        TEST(head_slips_round_a_corner_of_eight_pixels), TEST(head_bump_does_not_ground_the_robot),
        TEST(ducking_lowers_the_body_and_stops_it),
        TEST(robot_stays_ducked_under_a_low_ceiling_and_crawls_out),
        TEST(one_way_platform_is_jumped_through_and_dropped_through),
        TEST(body_stops_flush_at_any_speed), TEST(fast_fall_stops_on_a_thin_platform),
        TEST(magnet_holds_while_jump_is_held), TEST(robot_drops_off_the_end_of_a_rail),
        TEST(classic_jump_has_one_height), TEST(classic_gun_fires_once_a_press_and_only_standing));
}
