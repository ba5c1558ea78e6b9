/* The robot and its rotor on an aurora. */
#include "sim/air/aurora.h"
#include "support/pack.h"
#include "support/scene.h"

#define FLY (BUTTON_RIGHT | BUTTON_JUMP)
#define LEGEND "! moves: flight throw rotors\n! a = spot\n! e = spot\n! f = spot"

/* It runs level from just ahead of the robot, and then bends straight up. */
static Scene *bend(void **state, const char *air)
{
    const char *sky = pack_repeat("\n", 8);

    return scene_from_rows(state, LEGEND, "! A = aurora line=ae",
                           test_format("! P = start air=%s", air), "8", sky,
                           test_format("%36s", "e"), sky, test_format(" P A%32s", "a"), sky,
                           pack_repeat("8", 60));
}

static bool is_riding(const Scene *scene)
{
    return ride_aurora(&scene->level, &scene->robot->ride) != NULL;
}

static void it_carries_a_glider_along_its_line_and_fills_it(void **state)
{
    Scene *scene = bend(state, "glider");
    const Fixed line = scene->level.zones[0]->path[0].y;

    scene_await(scene, FLY, EVENT_AURORA);
    scene->robot->rotor = 5;
    scene_hold(scene, 60, BUTTON_JUMP | BUTTON_LEFT);
    assert_between(scene->body->vx, PX(10) - 8, PX(10) + 8);
    assert_between(robot_centre(scene->robot).y, line - PX(2), line + PX(2));
    assert_int_equal(scene->robot->rotor, robot_figures(&scene->level)->rotor_ticks);
}

static Fixed rise_after(Scene *scene, Fixed short_of_end, Buttons held)
{
    const Fixed length = aurora_length(scene->level.zones[0]);

    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_hold_until(scene, FLY, scene->robot->ride.distance >= length - short_of_end);

    const Fixed y = scene->body->y;
    scene_hold_until(scene, held, scene->body->vy >= 0);
    return y - scene->body->y;
}

static void letting_go_flings_far_higher_than_running_off_the_end(void **state)
{
    Scene *scene = bend(state, "glider");

    assert_between(rise_after(scene, PX(30), BUTTON_JUMP), 3 * CELL / 2, 3 * CELL);
    assert_int_equal(scene->heard[EVENT_FLING], 0);
    assert_between(rise_after(scene, PX(30), 0), 5 * CELL, 6 * CELL);
    assert_int_equal(scene->heard[EVENT_FLING], 1);
}

static void it_does_not_catch_the_robot_again_at_once(void **state)
{
    Scene *scene = bend(state, "glider");

    scene_await(scene, FLY, EVENT_AURORA);
    scene_hold(scene, 20, FLY);
    scene_step(scene, BUTTON_RIGHT);
    assert_int_equal(scene->body->vx, robot_top_speed(&scene->level));
    scene_hold(scene, 20, FLY);
    assert_false(is_riding(scene));
}

static void a_dash_goes_through_it(void **state)
{
    Scene *scene = bend(state, "dart");

    scene_await(scene, FLY, EVENT_ROTOR_SPENT);
    assert_int_equal(scene->heard[EVENT_AURORA], 0);
}

static void a_wall_takes_the_robot_off_but_not_a_thrown_rotor(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! A = aurora line=a", "! P = start air=glider",
                                   "        8", "        8", " P  A   8   O   O   a",
                                   "        8", "        8", "        8", pack_repeat("8", 24));

    scene_await(scene, FLY, EVENT_AURORA);
    scene_hold_until(scene, FLY, !is_riding(scene));
    assert_true(scene->body->x < 8 * CELL);
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH);
    assert_int_equal(scene->heard[EVENT_CRANK], 2);
}

static void a_polygon_goes_round_for_ever_but_gives_a_rotor_back(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! A = aurora line=aefA",
                                   "! P = start air=glider", "  f       e", "", "", "P", "", "",
                                   "  A       a", "", "", pack_repeat("8", 24));

    scene_await(scene, FLY, EVENT_AURORA);
    scene_hold(scene, 600, BUTTON_JUMP);
    assert_true(is_riding(scene));
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    assert_between(scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH), 120, 150);
}

static void one_with_no_speed_takes_only_a_thrown_rotor(void **state)
{
    Scene *scene = bend(state, "glider");

    scene_set(scene, KIND_AURORA, "speed=0");
    scene_hold(scene, 30, FLY);
    assert_int_equal(scene->heard[EVENT_AURORA], 0);
    assert_between(scene_await(scene, FLY | BUTTON_THROW, EVENT_AURORA), 1, 2);
    assert_non_null(ride_aurora(&scene->level, &scene->world.thrown.ride));
}

static void the_view_holds_still_on_a_wheel(void **state)
{
    const char *sky = pack_repeat("\n", 8);
    Scene *scene = scene_from_rows(state, LEGEND, "! A = aurora line=aefA", "! P = start air=glider",
                                   "8", sky, test_format("%24s", "f       e"), "", "",
                                   test_format("%14s", "P"), "", "",
                                   test_format("%24s", "A       a"), sky, pack_repeat("8", 50));
    const Box wheel = scene->level.zones[0]->reach;
    const Point corner = {midway(wheel.left, wheel.right) - PX(VIEW_WIDTH / 2),
                          midway(wheel.top, wheel.bottom) - PX(VIEW_HEIGHT / 2)};

    scene_await(scene, FLY, EVENT_AURORA);
    scene_hold(scene, 120, BUTTON_JUMP);
    for (int32_t tick = 0; tick < 120; tick++) {
        scene_step(scene, BUTTON_JUMP);
        assert_between(scene->world.camera.x - corner.x, -PX(2), PX(2));
        assert_between(scene->world.camera.y - corner.y, -PX(2), PX(2));
    }
}

static void the_view_looks_up_a_bend_before_the_robot_is_there(void **state)
{
    Scene *scene = bend(state, "glider");

    scene_await(scene, FLY, EVENT_AURORA);
    scene_hold_until(scene, FLY, scene->body->x > 26 * CELL);
    assert_true(scene->body->y - scene->world.camera.y > PX(VIEW_HEIGHT / 2 + 40));
    assert_true(scene->body->x - scene->world.camera.x < PX(VIEW_WIDTH / 4));
}

int main(void)
{
    return RUN_TESTS(TEST(it_carries_a_glider_along_its_line_and_fills_it),
                     TEST(letting_go_flings_far_higher_than_running_off_the_end),
                     TEST(it_does_not_catch_the_robot_again_at_once), TEST(a_dash_goes_through_it),
                     TEST(a_wall_takes_the_robot_off_but_not_a_thrown_rotor),
                     TEST(a_polygon_goes_round_for_ever_but_gives_a_rotor_back),
                     TEST(one_with_no_speed_takes_only_a_thrown_rotor),
                     TEST(the_view_holds_still_on_a_wheel),
                     TEST(the_view_looks_up_a_bend_before_the_robot_is_there));
}
