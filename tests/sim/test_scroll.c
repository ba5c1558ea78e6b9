/* The view while a trigger holds or scrolls it, and what chases the robot: a collapse or a flood.
 */
#include "sim/collapse.h"
#include "sim/ground.h"
#include "sim/scroll.h"
#include "sim/triggers.h"
#include "support/scene.h"

#define MOVES "! moves: flight\n! a = spot"
#define FLOOR "888888888888888888888888888888888888888888888888888888888888"

static void assert_in_view(const Scene *scene)
{
    const Box view = world_view(&scene->world);
    const Box robot = body_box(scene->body);

    assert_between(robot.left, view.left, view.right - (robot.right - robot.left));
    assert_between(robot.top, view.top, view.bottom - (robot.bottom - robot.top));
}

static void hold_in_view(Scene *scene, int32_t ticks, Buttons held)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        scene_step(scene, held);
        assert_in_view(scene);
    }
}

static void a_hold_fences_the_robot_in_until_it_is_released(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger camera=@a",
                                   "! U = trigger switch=@T delay_ticks=700 release=true",
                                   "U P            T    a", FLOOR);

    hold_in_view(scene, 400, BUTTON_RIGHT);
    assert_int_equal(scene->world.camera.x, 20 * CELL + CELL / 2 - PX(VIEW_WIDTH / 2));
    hold_in_view(scene, 250, BUTTON_LEFT);
    assert_int_equal(scene->world.camera.x, 20 * CELL + CELL / 2 - PX(VIEW_WIDTH / 2));
    assert_int_equal(scene->heard[EVENT_PINNED], 0);
    hold_in_view(scene, 300, BUTTON_LEFT);
    assert_int_equal(scene->world.camera.x, 0);
}

static void a_hold_on_a_far_point_never_pushes(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger camera=@a size=3x1",
                                   "    TP                                        a", FLOOR);
    const Fixed x = scene->body->x;

    hold_in_view(scene, 200, 0);
    assert_int_equal(scene->body->x, x);
}

static void a_scroll_warns_and_then_pushes_the_robot_along_at_its_speed(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger camera=@a camera_speed=2 size=3x1",
                                   "         TP                                     a", FLOOR);

    hold_in_view(scene, 300, 0);

    const Fixed x = scene->body->x;
    hold_in_view(scene, 100, BUTTON_LEFT);
    assert_between(scene->body->x - x, PX(199), PX(201));
    hold_in_view(scene, 600, 0);
    assert_int_equal(scene->world.camera.x, 48 * CELL + CELL / 2 - PX(VIEW_WIDTH / 2));
    assert_int_equal(scene->world.hits, 0);
}

static Scene *scroll_toward_a_wall(void **state)
{
    return scene_from_rows(state, MOVES, "! T = trigger camera=@a camera_speed=2 size=3x1",
                           "              8",
                           "         TP   8          C                      a", FLOOR);
}

static void the_view_waits_for_a_pinned_robot_and_hurts_it_only_later(void **state)
{
    Scene *scene = scroll_toward_a_wall(state);

    scene_await(scene, 0, EVENT_PINNED);
    hold_in_view(scene, PINNED_TICKS - 2, 0);
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(body_box(scene->body).right, 14 * CELL);
    hold_in_view(scene, 2, 0);
    assert_int_equal(scene->world.hits, 1);
    assert_int_equal(scene->world.status, STATUS_PLAYING);
}

static void a_jump_frees_a_pinned_robot(void **state)
{
    Scene *scene = scroll_toward_a_wall(state);

    scene_await(scene, 0, EVENT_PINNED);
    hold_in_view(scene, 20, 0);
    hold_in_view(scene, 100, BUTTON_JUMP | BUTTON_RIGHT);
    assert_int_equal(scene->world.hits, 0);
    assert_true(scene->body->x > 16 * CELL);
}

static void a_respawn_takes_up_the_scroll_at_the_checkpoint(void **state)
{
    Scene *scene = scroll_toward_a_wall(state);

    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_await(scene, BUTTON_JUMP | BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    assert_between(scene->body->x - scene->world.camera.x, PX(390), PX(410));

    const Fixed x = scene->world.camera.x;
    hold_in_view(scene, 40, 0);
    assert_int_equal(scene->world.camera.x, x);
    hold_in_view(scene, 100, 0);
    assert_true(scene->world.camera.x > x + 2 * CELL);
}

static void an_edit_of_the_level_keeps_the_scroll(void **state)
{
    Scene *scene = scroll_toward_a_wall(state);
    World carried;

    scene_hold(scene, 100, 0);
    scene_hold(scene, 20, BUTTON_RIGHT);
    world_carry(&carried, &scene->level, &scene->world, (Point){CELL, scene->floor_y});
    assert_non_null(world_channel(&carried, &scene->level, CHANNEL_CAMERA));
    world_resume(&carried, &scene->level, &carried.saved, 0, 0);
    assert_null(world_channel(&carried, &scene->level, CHANNEL_CAMERA));
}

/* A shaft of 60 rows, with `top` as the first, `middle` as the 30th, and a floor. */
static Scene *shaft(void **state, const char *legend, const char *top, const char *middle,
                    const char *bottom)
{
    const char *rows[64] = {MOVES, legend, top};

    for (int32_t i = 3; i < 60; i++)
        rows[i] = i == 32 ? middle : "";
    rows[60] = bottom;
    rows[61] = "88888888888888888888";
    return scene_load(state, rows);
}

static void a_falling_view_holds_up_a_faller_and_pushes_down_a_glider(void **state)
{
    Scene *scene = shaft(state, "! T = trigger camera=@a camera_speed=4 size=3x-3 warn_ticks=0",
                         "8", "        TP", "         a");

    scene_hold(scene, 60, 0);
    hold_in_view(scene, 60, 0);
    assert_between(scene->body->vy, PX(3), PX(5));
    scene_hold_until(scene, 0, scene->body->grounded);
    assert_int_equal(scene->world.hits, 0);

    scene_set(scene, KIND_START, "air=glider");
    hold_in_view(scene, 220, BUTTON_JUMP);
    assert_true(scene->body->y > scene->floor_y + 16 * CELL);
}

static void a_rising_view_waits_for_a_robot_that_stands_and_leaves_one_that_falls(void **state)
{
    const char *legend = "! T = trigger camera=@a camera_speed=2 size=3x1";
    Scene *scene = shaft(state, legend, "8        a", "        TP\n        ===", "");

    scene_await(scene, 0, EVENT_PINNED);
    hold_in_view(scene, 20, 0);
    assert_int_equal(scene->world.status, STATUS_PLAYING);
    scene_await(scene, BUTTON_RIGHT, EVENT_DIE);
    assert_true(scene->body->y < scene->floor_y + 4 * CELL);
}

/* Collapse ------------------------------------------------------------------------------------- */

static bool is_there(const Scene *scene, int32_t column)
{
    return ground_at(&scene->world, &scene->level, column, scene->level.rows - 1)->flags != 0;
}

static void ground_holds_through_its_warning_and_then_drops_the_robot(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! a = spot size=6x-2",
                                   "! T = trigger collapse=@a warn_ticks=30", " P a T   ^", FLOOR);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 29, 0);
    assert_true(is_there(scene, 3) && is_there(scene, 8) && scene->body->grounded);
    scene_hold(scene, 2, 0);
    assert_false(is_there(scene, 3) || is_there(scene, 8) || scene->body->grounded);
    assert_true(is_there(scene, 2) && is_there(scene, 9));
    scene_await(scene, 0, EVENT_RESPAWN);
    assert_true(is_there(scene, 3));
}

static void spikes_and_rails_go_with_it(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! a = spot size=6x4",
                                   "! T = trigger collapse=@a warn_ticks=0", "     mmmm", "", "",
                                   " PT a^^^^", FLOOR);

    scene_hold(scene, 30, BUTTON_RIGHT);
    scene_hold(scene, 60, BUTTON_RIGHT | BUTTON_JUMP);
    assert_true(scene->body->x > 10 * CELL);
    assert_int_equal(scene->world.hits + scene->heard[EVENT_CLING], 0);
}

static Scene *falling_bridge(void **state)
{
    return scene_from_rows(state, MOVES, "! a = spot size=40x-2",
                           "! T = trigger collapse=@a collapse_vx=4 warn_ticks=30",
                           " P Ta                   C                        88", FLOOR);
}

static void a_front_crosses_at_its_speed_in_either_direction(void **state)
{
    Scene *scene = falling_bridge(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 30 + 100, 0);
    assert_true(!is_there(scene, 14) && is_there(scene, 15));

    scene_set(scene, KIND_TRIGGER, "collapse_vx=-4");
    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 30 + 100, 0);
    assert_true(is_there(scene, 32) && !is_there(scene, 33));
}

static void a_front_in_steps_takes_each_piece_at_once(void **state)
{
    Scene *scene = falling_bridge(state);

    scene_set(scene, KIND_TRIGGER, "collapse_step=6");
    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 30 + 59, 0);
    assert_true(!is_there(scene, 9) && is_there(scene, 10));
    scene_hold(scene, 1, 0);
    assert_true(!is_there(scene, 15) && is_there(scene, 16));
    assert_int_equal(collapse_piece(scene->level.triggers, 15, scene->level.rows - 1).x, 10);
    assert_int_equal(collapse_piece(scene->level.triggers, 41, scene->level.rows - 1).width, 4);

    scene_set(scene, KIND_TRIGGER, "collapse_vx=-4");
    assert_int_equal(collapse_piece(scene->level.triggers, 37, scene->level.rows - 1).x, 32);
}

static void a_front_that_hurries_takes_what_the_robot_has_passed_and_no_more(void **state)
{
    Scene *scene = falling_bridge(state);

    scene_set(scene, KIND_TRIGGER, "collapse_step=6");
    scene_set(scene, KIND_TRIGGER, "collapse_vx=1");
    scene_set(scene, KIND_TRIGGER, "warn_ticks=240");
    scene_set(scene, KIND_TRIGGER, "collapse_hurries=true");
    for (int32_t tick = 0; tick < 300 && scene->body->x < 18 * CELL; tick++) {
        scene_step(scene, BUTTON_RIGHT);
        assert_true(scene->body->grounded);
    }
    scene_hold(scene, 150, 0);
    assert_true(!is_there(scene, 15) && is_there(scene, 16));
    scene_hold(scene, 100, 0);
    assert_true(!is_there(scene, 21) && is_there(scene, 22));
}

static void a_respawn_on_the_bridge_has_the_front_a_little_behind(void **state)
{
    Scene *scene = falling_bridge(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_await(scene, 0, EVENT_RESPAWN);
    assert_true(!is_there(scene, 10) && is_there(scene, 18) && scene->body->grounded);
    scene_hold(scene, 250, BUTTON_RIGHT);
    assert_int_equal(scene->world.deaths, 1);
}

static void a_checkpoint_that_was_lit_over_the_gap_gets_its_ground_back(void **state)
{
    Scene *scene = falling_bridge(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 600, 0);
    assert_false(is_there(scene, 24));

    Checkpoint late = scene->world.now;
    late.place = (Point){24 * CELL + CELL / 2, scene->floor_y};
    world_resume(&scene->world, &scene->level, &late, 0, 0);
    assert_true(scene->body->grounded);
}

/* Flood ---------------------------------------------------------------------------------------- */

static void a_flood_starts_below_the_robot_wherever_that_is_and_kills(void **state)
{
    Scene *scene = shaft(state, "! f = flood size=20x55 head_start=200 speed=2 warn_ticks=50", "8",
                         "         P\n        ===", "f");

    scene_await(scene, 0, EVENT_FLOOD_WARN);
    assert_int_equal(scene_actor(scene, KIND_FLOOD)->body.y, scene->floor_y + PX(200));
    assert_between(scene_await(scene, 0, EVENT_DIE), 50 + 100, 50 + 108);
}

static void a_flood_with_a_switch_waits_for_it(void **state)
{
    Scene *scene = shaft(state, "! f = flood size=20x10 switch=@?", "8", "", "f  P   ?");

    scene_hold(scene, 300, 0);
    assert_int_equal(scene->heard[EVENT_FLOOD_WARN], 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_FLOOD_WARN);
    scene_await(scene, 0, EVENT_DIE);
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_hold_fences_the_robot_in_until_it_is_released),
        TEST(a_hold_on_a_far_point_never_pushes),
        TEST(a_scroll_warns_and_then_pushes_the_robot_along_at_its_speed),
        TEST(the_view_waits_for_a_pinned_robot_and_hurts_it_only_later),
        TEST(a_jump_frees_a_pinned_robot), TEST(a_respawn_takes_up_the_scroll_at_the_checkpoint),
        TEST(an_edit_of_the_level_keeps_the_scroll),
        TEST(a_falling_view_holds_up_a_faller_and_pushes_down_a_glider),
        TEST(a_rising_view_waits_for_a_robot_that_stands_and_leaves_one_that_falls),
        TEST(ground_holds_through_its_warning_and_then_drops_the_robot),
        TEST(spikes_and_rails_go_with_it), TEST(a_front_crosses_at_its_speed_in_either_direction),
        TEST(a_front_in_steps_takes_each_piece_at_once),
        TEST(a_front_that_hurries_takes_what_the_robot_has_passed_and_no_more),
        TEST(a_respawn_on_the_bridge_has_the_front_a_little_behind),
        TEST(a_checkpoint_that_was_lit_over_the_gap_gets_its_ground_back),
        TEST(a_flood_starts_below_the_robot_wherever_that_is_and_kills),
        TEST(a_flood_with_a_switch_waits_for_it));
}
