/* The icicle, the keystone and the runaway sails, from the game's own kinds/. */
#include "sim/air/frost.h"
#include "sim/shots.h"
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw"
#define FLOOR "8888888888888888888888888888888888888888"

static Scene *near_an_icicle(void **state, const char *ground)
{
    return scene_from_rows(state, MOVES_LINE, "! x = icicle", "! k = keystone", "", "", "",
                           "          x", "", "", "", ground, FLOOR);
}

static void it_comes_warns_and_drops_on_a_robot_that_stands(void **state)
{
    Scene *scene = near_an_icicle(state, "     P");
    const Point post = scene_actor(scene, KIND_DATA_ENEMY)->post;

    scene_await(scene, 0, EVENT_WARN);
    assert_between(scene_await(scene, 0, EVENT_HURT), 36, 45);
    scene_await(scene, 0, EVENT_RETURN);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.x, post.x);
}

static void it_drops_where_the_robot_stood(void **state)
{
    Scene *scene = near_an_icicle(state, "     P");

    scene_await(scene, 0, EVENT_WARN);
    scene_hold(scene, 14, BUTTON_RIGHT);
    scene_await(scene, 0, EVENT_RETURN);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void it_sleeps_through_a_bounce_and_wakes_at_a_landing(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = icicle", "! Z = start air=glider",
                                   "! F = frost size=20x12", "8", "", "          x", "", "      Z",
                                   "", "", "", "", "", "", "", "F", FLOOR);

    scene_hold(scene, 30, 0);
    scene_await(scene, BUTTON_DOWN | BUTTON_THROW, EVENT_FLOE_BOUNCE);
    scene_hold(scene, 20, 0);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_DATA_ENEMY)), "roost");
    scene_await(scene, BUTTON_DOWN | BUTTON_THROW, EVENT_FREEZE);
    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene->body->grounded && rotor_is_frozen(&scene->world));
}

static void only_a_throw_downs_it(void **state)
{
    Scene *scene = near_an_icicle(state, "     P");
    Sim sim = scene_sim(scene);
    Actor *icicle = scene_actor(scene, KIND_DATA_ENEMY);
    const Box box = actor_shape(&scene->level, icicle).bounds;

    shots_strike(&sim, icicle, box, (Blow){WEAPON_GUN, 99});
    assert_int_equal(icicle->health, 1);
    shots_strike(&sim, icicle, box, (Blow){WEAPON_ROTOR, 0});
    assert_int_equal(icicle->health, 0);
}

static void it_breaks_a_keystone_that_shots_do_not(void **state)
{
    Scene *scene = near_an_icicle(state, "     Pk");

    scene_await(scene, BUTTON_FIRE, EVENT_WARN);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 2);
    scene_hold(scene, 14, BUTTON_LEFT);
    scene_await(scene, 0, EVENT_RETURN);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
}

static Scene *before_the_sails(void **state, const char *legend)
{
    static const Point line[] = {{0, 0}, {70 * CELL, 0}};
    Scene *scene = scene_from_rows(state, MOVES_LINE, legend, "  x", "", "        P", test_format("%s%s", FLOOR, FLOOR));

    scene_set_path(scene, KIND_DATA_ENEMY, line, COUNT_OF(line), false);
    return scene;
}

static void slow_sails_keep_to_the_edge_of_the_view_and_catch_a_robot_that_stops(void **state)
{
    Scene *scene = before_the_sails(state, "! x = runaway speed=2 rouse_ticks=10");

    scene_hold(scene, 300, BUTTON_RIGHT);
    assert_between(scene_actor(scene, KIND_DATA_ENEMY)->body.x - world_view(&scene->world).left,
                   -PX(16), PX(16));
    assert_int_equal(scene->heard[EVENT_HURT], 0);
    scene_await(scene, 0, EVENT_HURT);
}

static void a_hit_does_not_let_the_sails_pass(void **state)
{
    Scene *scene = before_the_sails(state, "! x = runaway reach=0");

    scene_await(scene, 0, EVENT_HURT);
    scene_await(scene, 0, EVENT_HURT);
    assert_true(scene_actor(scene, KIND_DATA_ENEMY)->body.x < scene->body->x + CELL);
}

static void sails_rest_beside_the_robot_so_that_it_can_get_away(void **state)
{
    Scene *scene = before_the_sails(state, "! x = runaway speed=5.25");

    scene_await(scene, 0, EVENT_HURT);
    scene_hold(scene, 200, BUTTON_RIGHT);
    assert_int_equal(scene->heard[EVENT_HURT], 1);
}

static void tame_sails_pass_through_the_robot(void **state)
{
    Scene *scene = before_the_sails(state, "! x = runaway tame=true");

    scene_hold_until(scene, 0, scene_actor(scene, KIND_DATA_ENEMY)->body.x > 16 * CELL);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(it_comes_warns_and_drops_on_a_robot_that_stands),
                     TEST(it_drops_where_the_robot_stood),
                     TEST(it_sleeps_through_a_bounce_and_wakes_at_a_landing),
                     TEST(slow_sails_keep_to_the_edge_of_the_view_and_catch_a_robot_that_stops),
                     TEST(a_hit_does_not_let_the_sails_pass),
                     TEST(sails_rest_beside_the_robot_so_that_it_can_get_away),
                     TEST(tame_sails_pass_through_the_robot), TEST(only_a_throw_downs_it),
                     TEST(it_breaks_a_keystone_that_shots_do_not));
}
