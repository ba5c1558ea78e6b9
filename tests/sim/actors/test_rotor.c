/* Catching a rotor, gliding on it, and chaining kills across a chasm. */
#include "support/scene.h"

static Scene *rotor_in_hand(void **state)
{
    Scene *scene = scene_from_rows(state, " Pr ",
                                          "8888");

    scene_set(scene, KIND_ROTOR, "return_ticks=30000");
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    return scene;
}

static void rotor_homes_in_from_200_pixels(void **state)
{
    Scene *scene = scene_from_rows(state, "P        r",
                                          "8888888888");
    const Actor *rotor = scene_actor(scene, KIND_ROTOR);
    const Fixed post = rotor->body.x;

    scene_hold_until(scene, BUTTON_RIGHT, rotor->body.x != post);
    assert_between(post - scene->body->x, PX(190), PX(200));
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->robot->rotor, 3 * TICKS_PER_SECOND);
    assert_true(scene->body->grounded);
}

static void first_press_jumps_without_gliding(void **state)
{
    Scene *scene = rotor_in_hand(state);

    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scene->robot->rotor, 3 * TICKS_PER_SECOND);
}

static void second_press_glides_down_a_pixel_a_tick(void **state)
{
    Scene *scene = rotor_in_hand(state);

    scene_hold(scene, 15, BUTTON_JUMP);
    scene_step(scene, 0);
    scene_hold(scene, 20, BUTTON_JUMP);

    const Fixed y = scene->body->y;
    scene_hold(scene, 30, BUTTON_JUMP);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    assert_int_equal(scene->body->y, y + PX(30));

    const int32_t charge = scene->robot->rotor;
    scene_await(scene, 0, EVENT_LAND);
    assert_int_equal(scene->robot->rotor, charge);
}

static void charge_lasts_three_seconds(void **state)
{
    Scene *scene = rotor_in_hand(state);

    scene->body->y = 0;
    scene_hold(scene, 10, 0);
    assert_int_equal(scene_await(scene, BUTTON_JUMP, EVENT_ROTOR_EMPTY), 3 * TICKS_PER_SECOND);
    assert_int_equal(scene->heard[EVENT_ROTOR_LOW], 1);
    scene_step(scene, BUTTON_JUMP);
    assert_int_equal(scene->robot->pose, POSE_FALL);
}

static void press_just_before_landing_jumps_and_does_not_glide(void **state)
{
    Scene *scene = rotor_in_hand(state);

    scene_hold(scene, 30, BUTTON_JUMP);
    scene_hold_until(scene, 0, scene->floor_y - scene->body->y < PX(30));
    assert_between(scene_await(scene, BUTTON_JUMP, EVENT_JUMP), 1, 6);
}

static void catch_in_the_air_lifts_100_pixels(void **state)
{
    Scene *scene = scene_from_rows(state, "  r ",
                                          "    ",
                                          "    ",
                                          "    ",
                                          "    ",
                                          "    ",
                                          "    ",
                                          " P  ",
                                          "8888");

    scene_start_at(scene, PX(60), PX(60));
    scene_await(scene, 0, EVENT_ROTOR_CATCH);

    const Fixed y = scene->body->y;
    scene_hold_until(scene, 0, scene->body->vy >= 0);
    assert_between(y - scene->body->y, PX(99), PX(101));
}

static void placed_rotor_returns_once_it_is_needed(void **state)
{
    Scene *scene = scene_from_rows(state, " Pr ",
                                          "8888");

    scene_hold(scene, 600, 0);
    assert_int_equal(scene->heard[EVENT_ROTOR_CATCH], 1);
    scene->robot->rotor = 0;
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
}

static void chain_heliboy_is_harmless_takes_one_hit_and_returns(void **state)
{
    Scene *scene = scene_from_rows(state, " P   H    ",
                                          "8888888888");

    scene_set(scene, KIND_HELIBOY, "chain=true");
    scene_hold(scene, 100, BUTTON_RIGHT);
    scene_step(scene, BUTTON_LEFT);
    scene_step(scene, BUTTON_FIRE);
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    scene_await(scene, 0, EVENT_RETURN);
    scene_await(scene, BUTTON_FIRE, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(scene->world.now.score, 5);
}

static void holding_jump_and_fire_chains_across_a_chasm(void **state)
{
    Scene *scene =
        scene_from_rows(state, "             H           H           H                      ",
                               "                                                            ",
                               " P                                                          ",
                               "888888                                            8888888888");

    scene_set(scene, KIND_HELIBOY, "chain=true");
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 6 * CELL);
    scene_await(scene, BUTTON_RIGHT | BUTTON_JUMP | BUTTON_FIRE, EVENT_LAND);
    assert_int_equal(scene->world.deaths, 0);
    assert_true(scene->body->x > 50 * CELL);
}

static void endless_rotor_assist_never_runs_out(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "888");

    scene_start_at(scene, PX(60), 0);
    scene_hold(scene, 400, ASSIST_ENDLESS_ROTOR | BUTTON_JUMP);
    assert_true(scene->robot->gliding);
    assert_int_equal(scene->heard[EVENT_ROTOR_LOW], 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(rotor_homes_in_from_200_pixels), TEST(first_press_jumps_without_gliding),
        TEST(second_press_glides_down_a_pixel_a_tick), TEST(charge_lasts_three_seconds),
        TEST(press_just_before_landing_jumps_and_does_not_glide),
        TEST(catch_in_the_air_lifts_100_pixels), TEST(placed_rotor_returns_once_it_is_needed),
        TEST(chain_heliboy_is_harmless_takes_one_hit_and_returns),
        TEST(holding_jump_and_fire_chains_across_a_chasm),
        TEST(endless_rotor_assist_never_runs_out));
}
