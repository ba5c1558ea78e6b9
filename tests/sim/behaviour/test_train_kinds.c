/* What passes a train, and the charge on its couplings, from the game's own kinds/. */
#include "support/scene.h"

#define FLOOR "8888888888888888888888888888888888888888"

/* The robot is 56 high. Lifted by a row, a passing thing is at its head. */
static Scene *in_the_way_of(void **state, const char *legend, bool is_lifted)
{
    return scene_from_rows(state, "! moves: flight", legend, "", "", "", "",
                           is_lifted ? "                  x" : "",
                           is_lifted ? "   P" : "   P              x", FLOOR);
}

static Fixed distance_ahead(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_ENEMY)->body.x - scene->body->x;
}

static int32_t health_lost_as_it_passes(Scene *scene, Buttons held)
{
    const int32_t health = scene->robot->health;

    scene_hold_until(scene, held, distance_ahead(scene) < -PX(60));
    return health - scene->robot->health;
}

static void a_gantry_warns_and_hits_a_robot_that_stands_and_fires(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = gantry", true);

    scene_await(scene, 0, EVENT_WARN);
    assert_true(distance_ahead(scene) > PX(400));
    assert_int_equal(health_lost_as_it_passes(scene, BUTTON_FIRE), 1);
}

static void a_gantry_passes_over_a_duck_and_leaves(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = gantry dx=-680", true);

    assert_int_equal(health_lost_as_it_passes(scene, BUTTON_DOWN), 0);
    scene_hold(scene, 30, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

static void a_mail_hook_hits_a_duck(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = mail_hook", false);

    assert_int_equal(health_lost_as_it_passes(scene, BUTTON_DOWN), 1);
}

static void a_mail_hook_can_be_jumped(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = mail_hook", false);

    scene_hold_until(scene, 0, distance_ahead(scene) < PX(180));
    assert_int_equal(health_lost_as_it_passes(scene, BUTTON_JUMP), 0);
}

static void a_blown_thistle_is_slow_and_shots_do_not_stop_it(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = thistle_blown", false);

    scene_hold(scene, 120, BUTTON_FIRE);
    assert_between(distance_ahead(scene), PX(290), PX(310));
    assert_int_equal(health_lost_as_it_passes(scene, BUTTON_FIRE), 1);
}

static void a_tunnel_mouth_does_no_harm(void **state)
{
    Scene *scene = in_the_way_of(state, "! x = tunnel_mouth", false);

    assert_int_equal(health_lost_as_it_passes(scene, 0), 0);
}

static void a_charge_waits_for_the_robot_and_then_burns_its_fuse(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = charge", "", "", "   P",
                                   "88888888888", "      x", FLOOR);
    const int32_t health = scene->robot->health;

    scene_hold(scene, 120, 0);
    assert_int_equal(scene->heard[EVENT_WARN], 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_WARN);
    scene_hold(scene, 30, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
    scene_hold(scene, 30, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
    assert_int_equal(scene->robot->health, health);
}

int main(void)
{
    return RUN_TESTS(TEST(a_gantry_warns_and_hits_a_robot_that_stands_and_fires),
                     TEST(a_gantry_passes_over_a_duck_and_leaves), TEST(a_mail_hook_hits_a_duck),
                     TEST(a_mail_hook_can_be_jumped),
                     TEST(a_blown_thistle_is_slow_and_shots_do_not_stop_it),
                     TEST(a_tunnel_mouth_does_no_harm),
                     TEST(a_charge_waits_for_the_robot_and_then_burns_its_fuse));
}
