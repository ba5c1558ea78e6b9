/* The roller, the rook and the thistle, from the game's own kinds/. */
#include <string.h>

#include "sim/behaviour/interpreter.h"
#include "support/scene.h"

#define FLOOR "8888888888888888888888888888888888888888"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP };

static bool is_in(Scene *scene, KindId kind, const char *name)
{
    const State *state = behaviour_state(&scene->level, scene_actor(scene, kind));

    return state && !strcmp(state->name, name);
}

static Scene *with_a_roller(void **state, const char *row, const char *floor)
{
    return scene_from_rows(state, "! moves: flight", "! x = roller", row, floor);
}

static void a_roller_warns_and_rolls_through_shots(void **state)
{
    Scene *scene = with_a_roller(state, "      P       x", FLOOR);

    scene_await(scene, BUTTON_FIRE, EVENT_WARN);
    const Fixed x = scene_actor(scene, KIND_DATA_ENEMY)->body.x;
    scene_hold(scene, 36, BUTTON_FIRE);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.x, x);
    scene_await(scene, BUTTON_FIRE, EVENT_HURT);
    assert_true(scene->heard[EVENT_CLANK] > 5);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->health, 2);
}

static void a_roller_stops_at_a_ledge_and_can_be_shot_there(void **state)
{
    Scene *scene = with_a_roller(state, "      P       x", "888888888  88888888888");

    scene_hold_until(scene, 0, is_in(scene, KIND_DATA_ENEMY, "flail"));
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.y, scene->floor_y);
    scene_hold(scene, 50, BUTTON_FIRE);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

static void a_slide_bowls_a_roller_over(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = roller", "   P", "8888\\", "88888\\",
                        "888888\\", "8888888\\        x", FLOOR);

    scene_hold(scene, 14, BUTTON_RIGHT);
    scene_hold(scene, 70, BUTTON_RIGHT | BUTTON_DOWN);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

/* The robot has glided past under it, and it has just set off. */
static Scene *chased(void **state)
{
    Scene *scene = scene_from_rows(
        state, "! moves: flight", "! x = rook", "! Z = start air=glider", "", "", "           x", "", "",
        "   Z", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", FLOOR);

    scene_hold_until(scene, GLIDE, is_in(scene, KIND_DATA_FLYER, "chase"));
    assert_int_equal(scene->heard[EVENT_WARN], 1);
    return scene;
}

static void a_rook_catches_a_glide(void **state)
{
    Scene *scene = chased(state);

    assert_between(scene_await(scene, GLIDE, EVENT_HURT), 60, 110);
}

static void dives_and_swoops_outrun_a_rook(void **state)
{
    Scene *scene = chased(state);

    for (int32_t i = 0; i < 2; i++) {
        scene_hold(scene, 28, GLIDE | BUTTON_DOWN);
        scene_hold(scene, 30, GLIDE);
    }
    assert_false(scene->body->grounded);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_robot_that_turns_on_a_rook_gets_its_rotor(void **state)
{
    Scene *scene = chased(state);

    scene_hold(scene, 48, GLIDE);
    scene_step(scene, BUTTON_LEFT | BUTTON_JUMP | BUTTON_FIRE);
    scene_await(scene, BUTTON_JUMP | BUTTON_FIRE, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static Scene *with_a_thistle(void **state)
{
    return scene_from_rows(state, "! moves: flight", "! x = thistle", "", "", "", "   P     x",
                           FLOOR);
}

static void a_thistle_bursts_after_a_warning_and_grows_back(void **state)
{
    Scene *scene = with_a_thistle(state);

    scene_await(scene, BUTTON_FIRE, EVENT_WARN);
    assert_int_equal(scene_await(scene, 0, EVENT_ENEMY_SHOOT), 36);
    assert_int_equal(scene->world.enemy_shots.count, 8);
    scene_await(scene, 0, EVENT_RETURN);
    assert_true(is_in(scene, KIND_DATA_ENEMY, "drift"));
}

static void one_that_does_not_burst_is_knocked_back_and_returns(void **state)
{
    Scene *scene = with_a_thistle(state);

    scene_set(scene, KIND_DATA_ENEMY, "bursts=false");
    const Fixed x = scene_actor(scene, KIND_DATA_ENEMY)->body.x;
    scene_await(scene, BUTTON_FIRE, EVENT_CLANK);
    scene_hold(scene, 10, BUTTON_FIRE);
    assert_true(scene_actor(scene, KIND_DATA_ENEMY)->body.x > x + PX(15));
    scene_hold(scene, 200, BUTTON_FIRE);
    scene_hold(scene, 150, 0);
    assert_int_equal(scene->heard[EVENT_WARN], 0);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.x, x);
}

static void a_dive_onto_a_row_of_thistles_hurts(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! Z = start air=glider",
                                   "! x = thistle count=8 spacing=40 dx=280 speed=0", "", "  Z", "",
                                   "", "", "      x", "", "", "", "", "", FLOOR);

    assert_between(scene_await(scene, GLIDE | BUTTON_DOWN, EVENT_HURT), 15, 45);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 8);
}

int main(void)
{
    return RUN_TESTS(TEST(a_roller_warns_and_rolls_through_shots),
                     TEST(a_roller_stops_at_a_ledge_and_can_be_shot_there),
                     TEST(a_slide_bowls_a_roller_over), TEST(a_rook_catches_a_glide),
                     TEST(dives_and_swoops_outrun_a_rook),
                     TEST(a_robot_that_turns_on_a_rook_gets_its_rotor),
                     TEST(a_thistle_bursts_after_a_warning_and_grows_back),
                     TEST(one_that_does_not_burst_is_knocked_back_and_returns),
                     TEST(a_dive_onto_a_row_of_thistles_hurts));
}
