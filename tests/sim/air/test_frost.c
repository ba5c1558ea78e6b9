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

static void a_tuck_bounces_off_it_without_landing(void **state)
{
    Scene *scene = cave(state, "40x20");

    scene_start_at(scene, scene->level.start.x, scene->floor_y - 10 * CELL);
    scene->robot->rotor = 50;

    const Box floe = throw_floe(scene, BUTTON_DOWN);
    assert_false(scene->robot->tucked);
    scene_step(scene, 0);
    scene_await(scene, BUTTON_DOWN, EVENT_FLOE_BOUNCE);
    assert_int_equal(scene->robot->rotor, 50);
    scene_hold_until(scene, BUTTON_DOWN, scene->body->vy >= 0);
    assert_between(floe.top - scene->body->y, PX(175), PX(185));
    assert_int_equal(scene->heard[EVENT_LAND], 0);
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
                     TEST(a_tuck_bounces_off_it_without_landing), TEST(throw_calls_it_back),
                     TEST(it_warns_for_a_second_and_then_thaws_by_itself));
}
