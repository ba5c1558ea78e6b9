/* Warps, rooms, and exits that open another level. */
#include "sim/rooms.h"
#include "support/scene.h"

#define MOVES "! moves: flight throw"
#define FLOOR "888888888888888888888888888888888888888888888888888888888888"

static Scene *two_doors(void **state)
{
    return scene_from_rows(state, MOVES, "! A = warp to=@A size=1x2",
                           " Pr  A                                  A", FLOOR);
}

static void up_takes_a_warp_only_from_inside(void **state)
{
    Scene *scene = two_doors(state);

    scene_hold(scene, 5, BUTTON_UP);
    assert_int_equal(scene->body->x, CELL + CELL / 2);
    scene_hold_until(scene, BUTTON_RIGHT, warp_at_robot(&scene->world, &scene->level));
    assert_int_equal(scene->heard[EVENT_WARP], 0);
    scene_step(scene, BUTTON_UP);
    assert_int_equal(scene->body->x, 40 * CELL + CELL / 2);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_true(box_holds(world_view(&scene->world), scene->body->x, scene->body->y - 1));
}

static void holding_up_does_not_bounce_between_two(void **state)
{
    Scene *scene = two_doors(state);

    scene_await(scene, BUTTON_RIGHT | BUTTON_UP, EVENT_WARP);
    scene_hold(scene, 60, BUTTON_UP);
    assert_int_equal(scene->heard[EVENT_WARP], 1);
    scene_step(scene, 0);
    scene_step(scene, BUTTON_UP);
    assert_int_equal(scene->body->x, 5 * CELL + CELL / 2);
}

static void the_robot_keeps_its_wounds_and_gets_a_thrown_rotor_back(void **state)
{
    Scene *scene = two_doors(state);

    scene_hold_until(scene, BUTTON_RIGHT, warp_at_robot(&scene->world, &scene->level));
    scene->robot->health = 1;

    const int32_t charge = scene->robot->rotor;
    scene_step(scene, BUTTON_THROW);
    assert_true(charge > 0 && scene->robot->rotor == 0);
    scene_step(scene, BUTTON_UP);
    assert_int_equal(scene->robot->health, 1);
    assert_int_equal(scene->robot->rotor, charge);
    assert_int_equal(scene->world.thrown.charge, 0);
}

static void a_warp_can_wait_for_a_wave_and_ends_a_hold(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! a = spot", "! T = trigger camera=@T",
                                   "! A = warp to=@a wave=@T size=9x1",
                                   "AP   T                                  a", FLOOR);

    scene_hold(scene, 5, BUTTON_UP);
    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    assert_int_equal(scene->heard[EVENT_WARP], 0);
    scene_await(scene, BUTTON_UP, EVENT_WARP);
    scene_hold(scene, 100, BUTTON_RIGHT);
    assert_true(scene->body->x > 50 * CELL);
}

static void the_view_keeps_within_a_room_and_centres_a_small_one(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! A = room size=25x12", "! B = room size=10x12",
                                   "A P                      B", FLOOR);

    while (scene->body->x < 25 * CELL - PX(5)) {
        scene_step(scene, BUTTON_RIGHT);
        assert_true(world_view(&scene->world).right <= 25 * CELL + PX(20));
    }
    scene_hold(scene, 30, BUTTON_RIGHT);
    scene_hold(scene, 100, 0);
    assert_int_equal(scene->world.camera.x, 30 * CELL - PX(VIEW_WIDTH / 2));
}

static void a_win_says_which_exit_it_took(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! X = exit next=1-S", " X  P  E", FLOOR);

    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
    assert_null(world_exit_next(&scene->world, &scene->level));
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    assert_null(world_exit_next(&scene->world, &scene->level));
    scene_await(scene, BUTTON_LEFT, EVENT_WIN);
    assert_string_equal(world_exit_next(&scene->world, &scene->level), "1-S");
}

int main(void)
{
    return RUN_TESTS(TEST(up_takes_a_warp_only_from_inside),
                     TEST(holding_up_does_not_bounce_between_two),
                     TEST(the_robot_keeps_its_wounds_and_gets_a_thrown_rotor_back),
                     TEST(a_warp_can_wait_for_a_wave_and_ends_a_hold),
                     TEST(the_view_keeps_within_a_room_and_centres_a_small_one),
                     TEST(a_win_says_which_exit_it_took));
}
