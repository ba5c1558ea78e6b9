/* The great rotor. */
#include "sim/moves/great.h"
#include "support/scene.h"

static Scene *in_the_sky(void **state, const char *row)
{
    return scene_in_the_sky(state, "flight throw", "great", row);
}

static void it_stays_up_for_good_with_nothing_held(void **state)
{
    Scene *scene = in_the_sky(state, "");

    scene_step(scene, BUTTON_THROW);
    scene_hold(scene, 600, 0);
    assert_false(scene->robot->hovering);
    assert_true(robot_is_on_great(scene->robot));
    assert_int_equal(scene->body->y, scene->floor_y);
}

static void it_flies_in_eight_directions_and_stops_within_a_few_pixels(void **state)
{
    Scene *scene = in_the_sky(state, "");

    scene_hold(scene, 10, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, PX(5));
    scene_hold(scene, 12, BUTTON_LEFT | BUTTON_UP | BUTTON_FIRE);
    assert_int_equal(scene->body->vx, scene->body->vy);
    assert_between(fixed_length(scene->body->vx, scene->body->vy), PX(5) - 4, PX(5));
    assert_true(scene->world.shots.items[0].vx > 0 && scene->world.shots.items[0].vy == 0);

    const Fixed y = scene->body->y;
    scene_hold(scene, 20, 0);
    assert_between(y - scene->body->y, 1, PX(6));
}

static void dash_needs_a_second_to_recharge(void **state)
{
    Scene *scene = in_the_sky(state, "");

    scene_hold(scene, 12, BUTTON_JUMP);
    assert_int_equal(scene->body->x - scene->level.start.x, 12 * PX(13));
    for (int32_t tick = 12; tick < 60; tick++)
        scene_step(scene, tick % 2 ? BUTTON_JUMP : 0);
    assert_int_equal(scene->heard[EVENT_GREAT_DASH], 1);
    scene_step(scene, 0);
    assert_int_equal(scene->heard[EVENT_GREAT_DASH], 2);
}

static void dash_downs_a_helmet_and_recharges_and_chains_until_a_hit(void **state)
{
    Scene *scene = in_the_sky(state, "  H");

    scene_set(scene, KIND_HELIBOY, "helmet=true speed=0");
    scene_await(scene, BUTTON_JUMP, EVENT_SNATCH);
    assert_true(robot_is_on_great(scene->robot));
    assert_int_equal(scene->robot->recharge_ticks, 0);
    assert_int_equal(scene->world.chain.length, 1);
    assert_int_equal(scene->world.hits, 0);

    Sim sim = scene_sim(scene);
    robot_hurt(&sim, 0);
    assert_int_equal(scene->world.chain.length, 0);
}

static void flyer_that_is_shot_drops_no_rotor(void **state)
{
    Scene *scene = in_the_sky(state, "   H");

    scene_set(scene, KIND_HELIBOY, "health=1 speed=0");
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 0);
}

static void scrolling_view_carries_it_and_keeps_it_in(void **state)
{
    static const char map[] =
        "! moves: flight\n"
        "! P = start air=great\n"
        "! a = spot\n"
        "! T = trigger size=1x3 camera=@a camera_speed=3 warn_ticks=0\n"
        "\n\n\n\n\n\n\n\n\n"
        "          P\n"
        "          T                                                 a\n"
        "\n\n\n\n\n\n\n\n"
        "8                                                                  E";
    Scene *scene = scene_from_rows(state, map);

    scene_hold(scene, 120, BUTTON_FIRE);

    const Fixed across = scene->body->x - scene->world.camera.x;
    const Fixed top = scene->world.camera.y;
    scene_hold(scene, 100, 0);
    assert_int_equal(scene->robot->drift.x, PX(3));
    assert_between(scene->body->x - scene->world.camera.x, across - PX(1), across + PX(1));
    scene_hold(scene, 100, BUTTON_DOWN);
    assert_between(scene->world.camera.y, top - PX(1), top + PX(1));
    assert_int_equal(scene->body->y, scene->world.camera.y + PX(VIEW_HEIGHT - 10));
    assert_int_equal(scene->world.deaths, 0);
}

static void placed_one_is_taken_from_the_ground(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! g = rotor rotor_kind=great", "", "",
                                   "", "", " P g      E", "88888888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_ROTOR_CATCH);
    scene_hold(scene, 20, BUTTON_UP);
    assert_true(robot_is_on_great(scene->robot));
    assert_true(scene->body->y < scene->floor_y - 2 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(it_stays_up_for_good_with_nothing_held),
                     TEST(it_flies_in_eight_directions_and_stops_within_a_few_pixels),
                     TEST(dash_needs_a_second_to_recharge),
                     TEST(dash_downs_a_helmet_and_recharges_and_chains_until_a_hit),
                     TEST(flyer_that_is_shot_drops_no_rotor),
                     TEST(scrolling_view_carries_it_and_keeps_it_in),
                     TEST(placed_one_is_taken_from_the_ground));
}
