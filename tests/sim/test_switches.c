/* Switches and doors. */
#include "sim/actors/door.h"
#include "sim/switches.h"
#include "support/scene.h"

static Scene *corridor(void **state, const char *settings)
{
    Scene *scene = scene_from_rows(state, "?  P    D  ",
                                          "88888888888");

    scene_stretch(scene, KIND_DOOR, 1, 5);
    scene_set(scene, KIND_SWITCH, settings);
    return scene;
}

static Scene *long_corridor(void **state, const char *settings)
{
    Scene *scene =
        scene_from_rows(state, "P ? C                                                     D E",
                               "8888888888888888888888888888888888888888888888888888888888888");

    scene_stretch(scene, KIND_DOOR, 1, 5);
    scene_set(scene, KIND_SWITCH, settings);
    return scene;
}

static DoorState door_state(Scene *scene)
{
    return (DoorState)scene_actor(scene, KIND_DOOR)->state;
}

static void door_bars_the_way_until_its_switch_is_touched(void **state)
{
    Scene *scene = corridor(state, "on_ticks=0");

    scene_hold(scene, 100, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 8 * CELL);
    scene_await(scene, BUTTON_LEFT, EVENT_SWITCH);
    scene_hold(scene, 600, BUTTON_RIGHT);
    assert_true(scene->body->x > 9 * CELL);
    assert_int_equal(door_state(scene), DOOR_OPEN);
}

static void shot_works_a_switch(void **state)
{
    Scene *scene = corridor(state, "on_ticks=0");

    scene_step(scene, BUTTON_LEFT | BUTTON_FIRE);
    scene_await(scene, 0, EVENT_DOOR);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_SWITCH)), "on");
}

static void timed_switch_ticks_hurries_and_shuts_the_door(void **state)
{
    Scene *scene = corridor(state, "on_ticks=200");
    const Actor *post = scene_actor(scene, KIND_SWITCH);

    assert_string_equal(scene_animation(scene, post), "timed");
    scene_step(scene, BUTTON_LEFT | BUTTON_FIRE);
    scene_await(scene, 0, EVENT_SWITCH);
    assert_string_equal(scene_animation(scene, post), "ticking");
    scene_hold(scene, 150, 0);
    assert_string_equal(scene_animation(scene, post), "hurry");
    assert_int_equal(scene_await(scene, 0, EVENT_SWITCH_OFF), 50);
    scene_hold(scene, 60, 0);
    assert_int_equal(door_state(scene), DOOR_CLOSED);
}

static void door_never_closes_on_the_robot(void **state)
{
    Scene *scene = corridor(state, "on_ticks=120");

    scene_await(scene, BUTTON_LEFT, EVENT_SWITCH);
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 8 * CELL);
    scene_hold(scene, 600, 0);
    assert_int_equal(door_state(scene), DOOR_OPEN);
    scene_hold(scene, 60, BUTTON_RIGHT);
    assert_int_equal(door_state(scene), DOOR_CLOSED);
    assert_int_equal(scene->world.deaths, 0);
}

static void inverted_door_is_a_bridge(void **state)
{
    Scene *scene = scene_from_rows(state, "P ?           E",
                                          "88888D      888");

    scene_stretch(scene, KIND_DOOR, 7, 1);
    scene_set(scene, KIND_DOOR, "inverted=true");
    assert_int_equal(door_state(scene), DOOR_OPEN);
    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
    assert_int_equal(scene->world.deaths, 0);
}

static void switch_works_a_door_that_is_screens_away(void **state)
{
    Scene *scene = long_corridor(state, "on_ticks=500");

    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
    assert_int_equal(scene_count(scene, KIND_SWITCH), 0);

    scene = long_corridor(state, "on_ticks=300");
    scene_hold(scene, 900, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 58 * CELL);
}

static void respawn_undoes_a_switch_pressed_since_the_checkpoint(void **state)
{
    Scene *scene = corridor(state, "on_ticks=0");

    scene_await(scene, BUTTON_LEFT, EVENT_DOOR);
    scene_retry(scene);
    assert_int_equal(door_state(scene), DOOR_CLOSED);
    scene_await(scene, BUTTON_LEFT, EVENT_DOOR);
}

static void timed_switch_that_was_on_at_the_checkpoint_starts_its_time_again(void **state)
{
    Scene *scene = long_corridor(state, "on_ticks=500");

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_await(scene, 0, EVENT_SWITCH_OFF);
    scene_retry(scene);
    assert_int_equal(scene_await(scene, 0, EVENT_SWITCH_OFF), 500);
    scene_retry(scene);
    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
}

static void doors_follow_their_reference_and_not_the_nearest_switch(void **state)
{
    Scene *scene = scene_from_rows(state, "? P  D D ?",
                                          "8888888888");

    scene_set(scene, KIND_DOOR, test_format("switch=%d", scene_id(scene, KIND_SWITCH, 0)));
    scene_await(scene, BUTTON_LEFT, EVENT_DOOR);
    assert_int_equal(scene->heard[EVENT_DOOR], 2);
}

static void ninth_timed_switch_works(void **state)
{
    Scene *scene = scene_from_rows(state, "P ?????????? ",
                                          "8888888888888");

    scene_set(scene, KIND_SWITCH, "on_ticks=600");
    scene_hold(scene, 120, BUTTON_RIGHT);
    assert_int_equal(scene->world.now.bits[0], (1 << 10) - 1);
    scene_hold(scene, 600, 0);
    assert_int_equal(scene->world.now.bits[0], 0);
}

static void oldest_timed_switch_makes_way_when_every_countdown_is_in_use(void **state)
{
    Scene *scene = scene_from_rows(state, "P ?????????????????????????????????? ",
                                          "8888888888888888888888888888888888888");

    scene_set(scene, KIND_SWITCH, "on_ticks=600");
    scene_hold(scene, 320, BUTTON_RIGHT);
    assert_int_equal(scene->world.now.bits[0], ((UINT64_C(1) << COUNTDOWN_LIMIT) - 1) << 2);
    scene_hold(scene, 600, 0);
    assert_int_equal(scene->world.now.bits[0], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(door_bars_the_way_until_its_switch_is_touched), TEST(shot_works_a_switch),
                     TEST(timed_switch_ticks_hurries_and_shuts_the_door),
                     TEST(door_never_closes_on_the_robot), TEST(inverted_door_is_a_bridge),
                     TEST(switch_works_a_door_that_is_screens_away),
                     TEST(respawn_undoes_a_switch_pressed_since_the_checkpoint),
                     TEST(timed_switch_that_was_on_at_the_checkpoint_starts_its_time_again),
                     TEST(doors_follow_their_reference_and_not_the_nearest_switch),
                     TEST(ninth_timed_switch_works),
                     TEST(oldest_timed_switch_makes_way_when_every_countdown_is_in_use));
}
