/* The machines that throw or blow the robot about. */
#include "sim/actors/fan.h"
#include "sim/actors/gust.h"
#include "support/scene.h"

static int32_t bounce_height(Scene *scene, Buttons held)
{
    scene_await(scene, held, EVENT_SPRING);
    scene_hold_until(scene, held, scene->body->vy >= 0);
    return fixed_floor(scene->level.start.y - scene->body->y);
}

static void spring_throws_to_one_height_however_it_is_touched(void **state)
{
    Scene *scene = scene_from_rows(state, "PJ ",
                                          "888");

    assert_between(bounce_height(scene, BUTTON_RIGHT), 214, 216);
    scene_start_at(scene, PX(60), 0);
    assert_between(bounce_height(scene, 0), 214, 216);
    assert_between(bounce_height(scene, 0), 214, 216);
    assert_between(bounce_height(scene, BUTTON_JUMP), 254, 256);
}

/* A column of air 320 px tall, with the robot at its foot. */
static Scene *in_a_column(void **state, KindId kind)
{
    Scene *scene = scene_from_rows(state, "P F   V  ",
                                          "888888888");

    scene_stretch(scene, kind, 2, 8);
    scene_start_at(scene, scene_actor(scene, kind)->body.x, scene->floor_y);
    return scene;
}

/* It keeps near `height`, and turns round only at the top and bottom of a slow bob. */
static void assert_bobs_at(Scene *scene, Buttons held, int32_t height)
{
    int32_t turns = 0;
    int32_t direction = 0;

    scene_hold(scene, 180, held);
    for (int32_t tick = 0; tick < 300; tick++) {
        const Fixed before = scene->body->y;
        scene_step(scene, held);

        const Fixed moved = scene->body->y - before;
        turns += moved * direction < 0;
        direction = moved == 0 ? direction : int_sign(moved);
        assert_between(moved, PX(-1), PX(1));
        assert_between(fixed_floor(scene->floor_y - scene->body->y), height, height + 20);
    }
    assert_between(turns, 4, 7);
}

static void fan_holds_a_plain_robot_half_way_up(void **state)
{
    assert_bobs_at(in_a_column(state, KIND_FAN), 0, 160);
}

static void fan_lifts_a_gliding_robot_to_the_top(void **state)
{
    Scene *scene = in_a_column(state, KIND_FAN);

    scene_hold(scene, 20, 0);
    assert_bobs_at(scene, ASSIST_ENDLESS_ROTOR | BUTTON_JUMP, 320);
    assert_bobs_at(scene, 0, 160);
}

static void fan_catches_a_long_fall(void **state)
{
    Scene *scene = in_a_column(state, KIND_FAN);

    scene_start_at(scene, scene->body->x, PX(-400));
    scene_hold(scene, 300, 0);
    assert_int_equal(scene->heard[EVENT_LAND], 0);
}

static void puffing_fan_lifts_only_in_a_puff_and_warns_of_each_change(void **state)
{
    Scene *scene = in_a_column(state, KIND_FAN);

    scene_set(scene, KIND_FAN, "calm_ticks=100 blow_ticks=100");
    scene_start_at(scene, scene_actor(scene, KIND_FAN)->body.x, scene->floor_y);
    scene_hold(scene, 60, 0);

    const Actor *fan = scene_actor(scene, KIND_FAN);
    assert_int_equal(fan_fullness(&scene->world, &scene->level, fan), 0);
    scene_hold(scene, 28, 0);
    assert_int_equal(fan_fullness(&scene->world, &scene->level, fan), FIXED_ONE / 2);
    assert_int_equal(scene->body->y, scene->floor_y);
    scene_hold(scene, 100, 0);
    assert_int_equal(fan_fullness(&scene->world, &scene->level, fan), FIXED_ONE / 2);
    assert_between(scene->floor_y - scene->body->y, PX(150), PX(190));
    scene_hold(scene, 60, 0);
    assert_int_equal(scene->body->y, scene->floor_y);
}

static void vent_lifts_only_a_robot_on_a_rotor(void **state)
{
    Scene *scene = in_a_column(state, KIND_VENT);

    scene_hold(scene, 60, ASSIST_ENDLESS_ROTOR);
    assert_int_equal(scene->body->y, scene->floor_y);
    scene_hold(scene, 5, BUTTON_JUMP);
    scene_step(scene, 0);
    assert_bobs_at(scene, ASSIST_ENDLESS_ROTOR | BUTTON_JUMP, 320);
    scene_await(scene, 0, EVENT_LAND);
}

static Scene *in_a_crosswind(void **state, const char *settings)
{
    Scene *scene = scene_from_rows(state, "W           P   ",
                                          "8888888888888888");

    scene_stretch(scene, KIND_GUST, 16, 11);
    scene_set(scene, KIND_GUST, settings);
    return scene;
}

static Fixed drift_in_a_tick(Scene *scene, Buttons held)
{
    scene_hold(scene, 2, held);

    const Fixed before = scene->body->x;
    scene_step(scene, held);
    return scene->body->x - before;
}

static void gust_shows_itself_for_a_second_before_it_pushes(void **state)
{
    Scene *scene = in_a_crosswind(state, "speed=-3");

    scene_await(scene, 0, EVENT_GUST_WARN);
    assert_int_equal(gust_strength_in_view(&scene->world, &scene->level), 0);
    scene_hold(scene, 60, 0);
    assert_int_equal(gust_strength_in_view(&scene->world, &scene->level), -FIXED_ONE / 2);
    assert_int_equal(scene->body->x, scene->level.start.x);
    scene_hold(scene, 30, 0);
    assert_int_equal(gust_strength_in_view(&scene->world, &scene->level), -FIXED_ONE);
    assert_true(scene->body->x < scene->level.start.x);
    scene_hold(scene, 100, 0);
    assert_int_equal(drift_in_a_tick(scene, 0), 0);
}

static void gust_pushes_most_in_the_air_and_not_at_all_when_ducked(void **state)
{
    Scene *scene = in_a_crosswind(state, "speed=-3 calm_ticks=0");

    assert_int_equal(drift_in_a_tick(scene, BUTTON_DOWN), 0);
    assert_between(drift_in_a_tick(scene, 0), PX(-3) / 2, PX(-1) / 2);
    assert_int_equal(scene->robot->pose, POSE_IDLE);
    assert_int_equal(drift_in_a_tick(scene, BUTTON_JUMP), PX(-3));
}

static void gust_does_not_pin_the_robot_to_a_wall(void **state)
{
    Scene *scene = in_a_crosswind(state, "speed=3 calm_ticks=0");

    scene_hold(scene, 200, 0);

    const Fixed at_the_wall = scene->body->x;
    scene_hold(scene, 30, BUTTON_JUMP | BUTTON_LEFT);
    assert_true(scene->body->x < at_the_wall - CELL);
}

static void gust_turns_round_while_its_switch_is_on(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight",
                                   "! W = gust size=24x4 speed=-3 calm_ticks=0 switch=@?",
                                   "W         P   ?         ", "888888888888888888888888");

    assert_true(drift_in_a_tick(scene, 0) < 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_SWITCH);
    scene_hold(scene, 30, 0);
    assert_true(drift_in_a_tick(scene, 0) > 0);
    assert_int_equal(gust_strength_in_view(&scene->world, &scene->level), FIXED_ONE);
}

int main(void)
{
    return RUN_TESTS(TEST(spring_throws_to_one_height_however_it_is_touched),
                     TEST(fan_holds_a_plain_robot_half_way_up),
                     TEST(fan_lifts_a_gliding_robot_to_the_top), TEST(fan_catches_a_long_fall),
                     TEST(puffing_fan_lifts_only_in_a_puff_and_warns_of_each_change),
                     TEST(vent_lifts_only_a_robot_on_a_rotor),
                     TEST(gust_shows_itself_for_a_second_before_it_pushes),
                     TEST(gust_pushes_most_in_the_air_and_not_at_all_when_ducked),
                     TEST(gust_does_not_pin_the_robot_to_a_wall),
                     TEST(gust_turns_round_while_its_switch_is_on));
}
