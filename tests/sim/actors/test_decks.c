/* Platforms and their riders. */
#include "sim/deck.h"
#include "sim/track.h"
#include "support/scene.h"

/* Drops the robot onto the first deck of a kind, a little off its middle. */
static const Body *board(Scene *scene, KindId kind)
{
    const Body *deck = &scene_actor(scene, kind)->body;

    scene_start_at(scene, deck->x + PX(7) + 77, deck->y - PX(10));
    scene_await(scene, 0, EVENT_LAND);
    return &scene_actor(scene, kind)->body;
}

static Scene *platform_over_a_pit(void **state, const char *settings)
{
    Scene *scene =
        scene_from_rows(state, "     -              ",
                               "                    ",
                               "                    ",
                               "P                  8",
                               "8                  5");

    scene_set(scene, KIND_PLATFORM, settings);
    return scene;
}

static void assert_rides_steadily(Scene *scene, KindId kind)
{
    const Body *deck = board(scene, kind);

    scene_hold(scene, 60, 0);

    const Fixed offset = scene->body->x - deck->x;
    for (int32_t tick = 0; tick < 1000; tick++) {
        scene_step(scene, 0);
        assert_int_equal(scene->body->x - deck->x, offset);
        assert_int_equal(scene->body->y, deck->y);
        assert_int_equal(scene->robot->pose, POSE_IDLE);
    }
    assert_int_equal(offset % FIXED_ONE, 0);
    assert_int_equal(scene->heard[EVENT_LAND], 1);
}

static void platform_runs_out_pauses_and_comes_back(void **state)
{
    Scene *scene = platform_over_a_pit(state, "dx=200 speed=2 pause_ticks=20");
    const Body *platform = &scene_actor(scene, KIND_PLATFORM)->body;
    const Fixed post = platform->x;

    scene_hold(scene, 20, 0);
    assert_int_equal(platform->x, post);
    scene_hold(scene, 100, 0);
    assert_int_equal(platform->x, post + PX(200));
    scene_hold(scene, 20, 0);
    assert_int_equal(platform->x, post + PX(200));
    scene_hold(scene, 100, 0);
    assert_int_equal(platform->x, post);

    scene_set(scene, KIND_PLATFORM, "phase=50");
    assert_int_equal(platform->x, post + PX(200));
}

static void rider_never_jitters_on_a_slanting_run(void **state)
{
    assert_rides_steadily(platform_over_a_pit(state, "dx=333 dy=-170 speed=2.3"), KIND_PLATFORM);
    assert_rides_steadily(platform_over_a_pit(state, "dx=50 dy=-300 speed=12"), KIND_PLATFORM);
}

static void rider_never_jitters_round_a_polygon(void **state)
{
    const Point corners[] = {{0, 0}, {PX(200), PX(-90)}, {PX(310), PX(60)}};
    Scene *scene = platform_over_a_pit(state, "speed=1.7");

    scene_set_path(scene, KIND_PLATFORM, corners, COUNT_OF(corners), true);
    assert_rides_steadily(scene, KIND_PLATFORM);
}

static void assert_passes(const Spawn *spawn, Fixed distance, Fixed dx, Fixed dy)
{
    const Point point = track_point(spawn, (Point){0}, distance);

    assert_int_equal(point.x - spawn->path[0].x, dx);
    assert_int_equal(point.y - spawn->path[0].y, dy);
}

static void path_may_repeat_a_corner_or_have_only_one(void **state)
{
    const Point corners[] = {{0, 0}, {0, 0}, {PX(40), 0}, {PX(40), 0}, {PX(40), PX(-30)}};
    Scene *scene = platform_over_a_pit(state, "speed=2");

    scene_set_path(scene, KIND_PLATFORM, corners, COUNT_OF(corners), true);

    const Spawn *spawn = actor_spawn(&scene->level, scene_actor(scene, KIND_PLATFORM));
    assert_int_equal(track_length(spawn, (Point){0}), PX(120));
    assert_passes(spawn, 0, 0, 0);
    assert_passes(spawn, PX(40), PX(40), 0);
    assert_passes(spawn, PX(50), PX(40), PX(-10));
    assert_passes(spawn, PX(95), PX(20), PX(-15));
    assert_passes(spawn, PX(120), 0, 0);

    scene_set_path(scene, KIND_PLATFORM, corners, 1, false);
    spawn = actor_spawn(&scene->level, scene_actor(scene, KIND_PLATFORM));
    assert_int_equal(track_length(spawn, (Point){0}), 0);
    assert_passes(spawn, 0, 0, 0);
}

static void rider_can_jump_and_drop_through_at_any_moment(void **state)
{
    Scene *scene = platform_over_a_pit(state, "dy=-200 speed=3 pause_ticks=5");

    for (int32_t wait = 1; wait < 150; wait += 7) {
        board(scene, KIND_PLATFORM);
        scene_hold(scene, wait, 0);
        assert_true(scene_await(scene, BUTTON_JUMP, EVENT_LAND) > 15);
        scene_await(scene, BUTTON_DOWN, EVENT_DUCK);
        scene_await(scene, BUTTON_DOWN | BUTTON_JUMP, EVENT_DIE);
    }
}

static void platform_that_rises_into_a_ceiling_does_not_crush(void **state)
{
    Scene *scene = scene_from_rows(state, "22222",
                                          "     ",
                                          "     ",
                                          "  -  ",
                                          "P    ",
                                          "88888");

    scene_set(scene, KIND_PLATFORM, "dy=-200");
    board(scene, KIND_PLATFORM);
    scene_await(scene, 0, EVENT_LAND);
    assert_int_equal(scene->body->y, scene->level.start.y);
    assert_int_equal(scene->world.deaths, 0);
}

static void platform_that_slept_is_still_in_step(void **state)
{
    Scene *scene =
        scene_from_rows(state, "  -                                                         ",
                               "                                                            ",
                               "                                                            ",
                               "P                                                           ",
                               "888888888888888888888888888888888888888888888888888888888888");

    scene_set(scene, KIND_PLATFORM, "dx=150");
    scene_hold(scene, 900, 0);

    const Fixed watched = scene_actor(scene, KIND_PLATFORM)->body.x;
    scene_set(scene, KIND_PLATFORM, "dx=150");
    scene_hold(scene, 450, BUTTON_RIGHT);
    assert_int_equal(scene_count(scene, KIND_PLATFORM), 0);
    scene_hold(scene, 450, BUTTON_LEFT);
    assert_int_equal(scene_actor(scene, KIND_PLATFORM)->body.x, watched);
}

static Scene *lift_shaft(void **state)
{
    return scene_from_rows(state, "        C ",
                                  "      8888",
                                  "          ",
                                  "          ",
                                  "          ",
                                  "       888",
                                  "          ",
                                  "          ",
                                  "          ",
                                  "?P  L     ",
                                  "8888888888");
}

static Scene *tall_lift(void **state)
{
    Scene *scene = lift_shaft(state);

    scene_set(scene, KIND_LIFT, "dy=-360");
    return scene;
}

static void lift_waits_for_a_rider_and_takes_it_there_and_back(void **state)
{
    Scene *scene = tall_lift(state);

    scene_hold(scene, 300, 0);
    assert_int_equal(scene->heard[EVENT_LIFT_START], 0);
    scene_hold(scene, 24, BUTTON_RIGHT);
    scene_await(scene, 0, EVENT_LIFT_STOP);
    assert_int_equal(scene->body->y, scene->floor_y - PX(360));
    assert_true(scene_await(scene, 0, EVENT_LIFT_START) >= 120);
    scene_await(scene, 0, EVENT_LIFT_STOP);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_rides_steadily(scene, KIND_LIFT);
}

static void lift_comes_back_for_a_robot_that_fell_off(void **state)
{
    Scene *scene = tall_lift(state);

    scene_hold(scene, 24, BUTTON_RIGHT);
    scene_hold(scene, 90, 0);
    scene_await(scene, BUTTON_LEFT, EVENT_LAND);
    scene_await(scene, 0, EVENT_LIFT_STOP);
    assert_int_equal(scene_actor(scene, KIND_LIFT)->body.y, scene->floor_y);
}

static void lift_never_passes_a_robot_that_rises_more_slowly(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", "! L = lift dy=-480 speed=8", "", "",
                                   "", "", "", "", "", "", "", "", "", "", "", "", "", "  P L",
                                   "88888888");
    const Body *deck = board(scene, KIND_LIFT);

    scene_hold_until(scene, 0, deck->vy == -PX(8));
    scene->body->grounded = false;
    scene->body->vy = -PX(3);
    scene_await(scene, 0, EVENT_LIFT_STOP);
    assert_int_equal(scene->body->y, deck->y);
}

static void lift_is_at_the_robots_end_after_a_respawn(void **state)
{
    Scene *scene = tall_lift(state);

    scene_hold(scene, 24, BUTTON_RIGHT);
    scene_await(scene, 0, EVENT_LIFT_STOP);
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    scene_hold(scene, 300, 0);
    assert_int_equal(scene_actor(scene, KIND_LIFT)->body.y, scene->body->y);
}

static void lift_keeps_passing_a_robot_that_got_off_half_way(void **state)
{
    Scene *scene = tall_lift(state);

    scene_start_at(scene, PX(300), scene->floor_y - PX(200));
    scene_hold(scene, 1200, 0);
    assert_true(scene->heard[EVENT_LIFT_STOP] >= 4);
}

static void lift_with_a_switch_stays_home_until_that_is_on(void **state)
{
    Scene *scene = tall_lift(state);

    scene_set(scene, KIND_LIFT, test_format("switch=%d", scene_id(scene, KIND_SWITCH, 0)));
    scene_hold(scene, 24, BUTTON_RIGHT);
    scene_hold(scene, 300, 0);
    assert_int_equal(scene->body->y, scene->floor_y);
    scene_step(scene, BUTTON_LEFT);
    scene_await(scene, BUTTON_FIRE, EVENT_LIFT_STOP);
    assert_int_equal(scene->body->y, scene->floor_y - PX(360));
}

static void deck_sways_smoothly_and_carries_its_rider(void **state)
{
    Scene *scene = scene_from_rows(state, "     U    ",
                                          "          ",
                                          "P         ",
                                          "8        8");
    const Body *deck = &scene_actor(scene, KIND_DECK)->body;
    const Point post = {deck->x, deck->y};

    scene_hold(scene, 55, 0);
    assert_int_equal(deck->x, post.x + PX(60));
    assert_int_equal(deck->y, post.y - PX(16));
    for (int32_t tick = 0; tick < 220; tick++) {
        const Fixed speed = deck->vx;
        scene_step(scene, 0);
        assert_between(deck->vx - speed, -FIXED_ONE / 8, FIXED_ONE / 8);
    }
    assert_rides_steadily(scene, KIND_DECK);
}

int main(void)
{
    return RUN_TESTS(
        TEST(platform_runs_out_pauses_and_comes_back), TEST(rider_never_jitters_on_a_slanting_run),
        TEST(rider_never_jitters_round_a_polygon), TEST(path_may_repeat_a_corner_or_have_only_one),
        TEST(rider_can_jump_and_drop_through_at_any_moment),
        TEST(platform_that_rises_into_a_ceiling_does_not_crush),
        TEST(platform_that_slept_is_still_in_step),
        TEST(lift_waits_for_a_rider_and_takes_it_there_and_back),
        TEST(lift_comes_back_for_a_robot_that_fell_off),
        TEST(lift_never_passes_a_robot_that_rises_more_slowly),
        TEST(lift_is_at_the_robots_end_after_a_respawn),
        TEST(lift_keeps_passing_a_robot_that_got_off_half_way),
        TEST(lift_with_a_switch_stays_home_until_that_is_on),
        TEST(deck_sways_smoothly_and_carries_its_rider));
}
