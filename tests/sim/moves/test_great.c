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

/* A sign's line is the view's path, and each `T` starts a scroll along it. */
static Scene *scrolling_along(void **state, Point end, const char *above, const char *triggers)
{
    const Point line[] = {{0, 0}, end};
    Scene *scene = scene_from_rows(
        state, "! moves: flight", "! P = start air=great", "! s = sign text=line",
        "! T = trigger size=1x3 warn_ticks=0", "8\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n", above,
        "         sP", triggers, "\n\n\n\n\n\n",
        "8                                                                  E");
    char settings[64];

    scene_set_path(scene, KIND_SIGN, line, COUNT_OF(line), false);
    (void)snprintf(settings, sizeof settings, "camera=%d camera_speed=3",
                   scene_id(scene, KIND_SIGN, 0));
    scene_set(scene, KIND_TRIGGER, settings);
    return scene;
}

static void second_scroll_along_one_line_only_changes_the_speed(void **state)
{
    Scene *scene = scrolling_along(state, (Point){45 * CELL, 0}, "", "          T         T");

    scene_set_nth(scene, KIND_TRIGGER, 1, "camera_speed=5");
    scene_hold_until(scene, BUTTON_FIRE, scene->heard[EVENT_TRIGGER] == 2);
    assert_int_equal(scene->robot->drift.x, PX(5));
    assert_true(scene->world.scroll.distance > 8 * CELL);
}

static void rising_view_waits_for_it_under_a_ceiling(void **state)
{
    Scene *scene =
        scrolling_along(state, (Point){0, -15 * CELL}, "         888\n\n", "          T");

    scene_hold(scene, 600, BUTTON_FIRE);
    assert_int_equal(scene->world.hits + scene->world.deaths, 0);
    assert_between(scene->world.scroll.distance, 4 * CELL, 10 * CELL);
    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_hold(scene, 300, 0);
    assert_int_equal(scene->world.scroll.distance, 15 * CELL);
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

static void free_view_keeps_level_through_a_dash_and_looks_where_it_climbs(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight rotors", "great", "");

    scene_hold(scene, 10, BUTTON_RIGHT);
    scene_hold(scene, 120, 0);

    const Fixed level_y = scene->world.camera.y;
    const Fixed feet_y = scene->body->y - level_y;
    scene_hold(scene, 12, BUTTON_JUMP);
    assert_int_equal(scene->world.camera.y, level_y);
    scene_hold(scene, 30, BUTTON_UP);
    assert_between(scene->body->y - scene->world.camera.y, feet_y - CELL, feet_y + CELL);
}

int main(void)
{
    return RUN_TESTS(
        TEST(it_stays_up_for_good_with_nothing_held),
        TEST(it_flies_in_eight_directions_and_stops_within_a_few_pixels),
        TEST(dash_needs_a_second_to_recharge),
        TEST(dash_downs_a_helmet_and_recharges_and_chains_until_a_hit),
        TEST(flyer_that_is_shot_drops_no_rotor), TEST(scrolling_view_carries_it_and_keeps_it_in),
        TEST(second_scroll_along_one_line_only_changes_the_speed),
        TEST(rising_view_waits_for_it_under_a_ceiling), TEST(placed_one_is_taken_from_the_ground),
        TEST(free_view_keeps_level_through_a_dash_and_looks_where_it_climbs));
}
