/* The machines that throw or blow the robot about. */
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

int main(void)
{
    return RUN_TESTS(TEST(spring_throws_to_one_height_however_it_is_touched),
                     TEST(fan_holds_a_plain_robot_half_way_up),
                     TEST(fan_lifts_a_gliding_robot_to_the_top), TEST(fan_catches_a_long_fall),
                     TEST(vent_lifts_only_a_robot_on_a_rotor));
}
