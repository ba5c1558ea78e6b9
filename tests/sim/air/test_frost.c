/* A rotor that is thrown into frost. */
#include "sim/air/frost.h"
#include "support/pack.h"
#include "support/scene.h"

/* The robot has a rotor, and stands on the floor of a tall room of frost. */
static Scene *cave(void **state, const char *size)
{
    Scene *scene = scene_from_rows(state, "! moves: flight throw", "! P = start air=glider",
                                   test_format("! T = frost size=%s", size), "8",
                                   pack_repeat("\n", 20), "T P", pack_repeat("8", 40));

    assert_true(scene->robot->rotor > 0);
    return scene;
}

static Box throw_floe(Scene *scene, Buttons held)
{
    scene_await(scene, held | BUTTON_THROW, EVENT_FREEZE);
    return frost_floe(&scene->world, &scene->level);
}

static void a_level_throw_freezes_three_cells_ahead_and_level_with_the_feet(void **state)
{
    Scene *scene = cave(state, "40x20");

    assert_int_equal(throw_floe(scene, 0).top, scene->floor_y);
    assert_between(scene->world.thrown.shot.x - scene->body->x, PX(110), PX(120));
}

static void a_small_patch_stops_it_at_its_far_side(void **state)
{
    Scene *scene = cave(state, "4x4");

    throw_floe(scene, 0);
    assert_between(scene->world.thrown.shot.x, 4 * CELL, 4 * CELL + PX(21));
}

static void a_jump_takes_the_rotor_along_and_a_throw_in_it_makes_the_next_stair(void **state)
{
    Scene *scene = cave(state, "40x20");
    Box floe = throw_floe(scene, BUTTON_UP);

    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
    for (int32_t rung = 0; rung < 4; rung++) {
        const Fixed below = floe.top;

        assert_int_equal(scene->body->y, floe.top);
        scene_hold(scene, 20, 0);
        scene_hold(scene, 8, BUTTON_JUMP | BUTTON_RIGHT);
        assert_int_equal(scene->robot->rotor, robot_figures(&scene->level)->rotor_ticks);
        floe = throw_floe(scene, BUTTON_JUMP | BUTTON_RIGHT);
        scene_await(scene, BUTTON_JUMP | BUTTON_RIGHT, EVENT_LAND);
        assert_between(below - floe.top, 2 * CELL, 3 * CELL);
    }
}

static bool lands_on_a_throw_from_the_top_of_a_jump(Scene *scene)
{
    scene_hold(scene, 12, BUTTON_RIGHT);
    scene_hold(scene, 12, BUTTON_RIGHT | BUTTON_JUMP);
    scene_hold_until(scene, BUTTON_RIGHT | BUTTON_JUMP, scene->body->vy >= 0);

    const Box floe = throw_floe(scene, BUTTON_RIGHT);
    scene_await(scene, BUTTON_RIGHT, EVENT_LAND);
    return scene->body->y == floe.top;
}

static void step_up_lifts_a_robot_that_falls_short_and_lets_it_walk_off(void **state)
{
    assert_false(lands_on_a_throw_from_the_top_of_a_jump(cave(state, "40x20")));

    Scene *scene = cave(state, "40x20 step_up=60");
    assert_true(lands_on_a_throw_from_the_top_of_a_jump(scene));
    scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded);
    scene_hold(scene, 6, 0);
    scene_await(scene, BUTTON_LEFT, EVENT_LAND);
    assert_int_equal(scene->body->y, scene->floor_y);
}

static void a_tuck_bounces_off_it_without_landing(void **state)
{
    Scene *scene = cave(state, "40x20");

    scene_start_at(scene, scene->level.start.x, scene->floor_y - 10 * CELL);
    scene->robot->rotor = 50;

    const Box floe = throw_floe(scene, BUTTON_DOWN);
    scene_await(scene, BUTTON_DOWN, EVENT_FLOE_BOUNCE);
    assert_int_equal(scene->robot->rotor, 50);
    scene_hold_until(scene, BUTTON_DOWN, scene->body->vy >= 0);
    assert_between(floe.top - scene->body->y, PX(175), PX(185));
    assert_int_equal(scene->heard[EVENT_LAND], 0);
}

static Scene *gliding_into(void **state, const char *size)
{
    Scene *scene = cave(state, size);

    scene_start_at(scene, scene->level.start.x, scene->floor_y - 10 * CELL);
    scene->robot->rotor = 50;
    scene_hold(scene, 8, BUTTON_RIGHT);
    return scene;
}

static void each_bounce_at_a_run_is_faster_up_to_a_limit(void **state)
{
    static const Fixed least[] = {PX(8), PX(9), PX(11), PX(11)};
    Scene *scene = gliding_into(state, "40x20");

    for (int32_t i = 0; i < COUNT_OF(least); i++) {
        scene_await(scene, BUTTON_RIGHT | BUTTON_DOWN | BUTTON_THROW, EVENT_FLOE_BOUNCE);
        assert_between(scene->body->vx, least[i], PX(11));
        scene_hold(scene, 16, BUTTON_RIGHT);
    }
    assert_int_equal(scene->heard[EVENT_LAND], 0);
}

static void a_floe_that_is_thrown_down_keeps_under_the_robot_within_the_frost(void **state)
{
    Scene *scene = gliding_into(state, "40x20");
    const Box floe = throw_floe(scene, BUTTON_RIGHT | BUTTON_DOWN);

    scene_await(scene, BUTTON_RIGHT, EVENT_LAND);
    assert_int_equal(scene->body->y, floe.top);
    assert_between(scene->body->x - scene->world.thrown.shot.x, 0, PX(5));

    const Fixed landed_at = scene->world.thrown.shot.x;
    scene_hold(scene, 6, BUTTON_RIGHT);
    assert_int_equal(scene->world.thrown.shot.x, landed_at);

    scene = gliding_into(state, "4x20");
    throw_floe(scene, BUTTON_RIGHT | BUTTON_DOWN);
    scene_hold(scene, 40, BUTTON_RIGHT);
    assert_int_equal(scene->world.thrown.shot.x, 4 * CELL);
}

static void the_view_does_not_look_down_the_fall_to_a_floe(void **state)
{
    Scene *scene = gliding_into(state, "40x20");

    scene_await(scene, BUTTON_DOWN | BUTTON_THROW, EVENT_FLOE_BOUNCE);
    assert_between(scene->body->y - world_view(&scene->world).top, PX(340), PX(440));
}

static void throw_calls_it_back(void **state)
{
    Scene *scene = cave(state, "40x20");

    throw_floe(scene, 0);
    scene_hold(scene, 30, BUTTON_THROW);
    scene_step(scene, 0);
    assert_between(scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH), 1, 12);
    assert_true(scene->robot->rotor > 0);
}

static void it_warns_for_a_second_and_then_thaws_by_itself(void **state)
{
    Scene *scene = cave(state, "40x20");

    throw_floe(scene, 0);
    assert_int_equal(scene_await(scene, 0, EVENT_THAW_WARN), 180);
    assert_int_equal(scene_await(scene, 0, EVENT_THAW), 60);
    scene_await(scene, 0, EVENT_THROW_CATCH);
}

int main(void)
{
    return RUN_TESTS(TEST(a_level_throw_freezes_three_cells_ahead_and_level_with_the_feet),
                     TEST(a_small_patch_stops_it_at_its_far_side),
                     TEST(a_jump_takes_the_rotor_along_and_a_throw_in_it_makes_the_next_stair),
                     TEST(step_up_lifts_a_robot_that_falls_short_and_lets_it_walk_off),
                     TEST(a_tuck_bounces_off_it_without_landing),
                     TEST(each_bounce_at_a_run_is_faster_up_to_a_limit),
                     TEST(a_floe_that_is_thrown_down_keeps_under_the_robot_within_the_frost),
                     TEST(the_view_does_not_look_down_the_fall_to_a_floe),
                     TEST(throw_calls_it_back),
                     TEST(it_warns_for_a_second_and_then_thaws_by_itself));
}
