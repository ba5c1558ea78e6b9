/* Being hurt, dying, and what a respawn keeps. */
#include "support/scene.h"

static void hit_knocks_back_and_protects_for_a_second(void **state)
{
    Scene *scene = scene_from_rows(state, "     P     ",
                                          "88888888888");
    Sim sim = scene_sim(scene);

    robot_hurt(&sim, scene->body->x + CELL);
    for (int32_t tick = 1; tick < TICKS_PER_SECOND; tick++) {
        scene_step(scene, 0);
        robot_hurt(&sim, 0);
    }
    assert_int_equal(scene->robot->health, 3);
    assert_true(scene->body->x < scene->level.start.x - PX(20));
    scene_step(scene, 0);
    robot_hurt(&sim, 0);
    assert_int_equal(scene->robot->health, 2);
}

static void fourth_hit_kills(void **state)
{
    Scene *scene = scene_from_rows(state, " P ^^^^^^^^",
                                          "88888888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_DIE);
    assert_int_equal(scene->world.hits, 4);
    assert_int_equal(scene->robot->pose, POSE_DEAD);
}

static void control_is_back_within_a_second_of_a_pit(void **state)
{
    Scene *scene = scene_from_rows(state, " P      ",
                                          "888    8");

    scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded);
    scene_await(scene, 0, EVENT_DIE);
    assert_true(scene_await(scene, 0, EVENT_RESPAWN) <= TICKS_PER_SECOND);
    assert_int_equal(scene->body->x, scene->level.start.x);
    assert_int_equal(scene->robot->health, 4);
    assert_int_equal(scene->world.deaths, 1);
}

static void respawn_keeps_nuts_cores_and_the_timer(void **state)
{
    Scene *scene = scene_from_rows(state, "P C o * ",
                                          "88888888");

    scene_hold(scene, 100, BUTTON_RIGHT);
    scene_retry(scene);
    assert_int_equal(scene->body->x, PX(100));
    assert_true(scene->world.tick > 100);
    scene_hold(scene, 100, BUTTON_RIGHT);
    assert_int_equal(scene->world.now.nuts, 1);
    assert_int_equal(scene->world.now.cores, 1);
    assert_int_equal(scene->world.now.score, 51);
}

static void brief_press_of_retry_does_nothing_and_a_long_one_acts_once(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "888");

    scene_hold(scene, 10, BUTTON_RETRY);
    scene_step(scene, 0);
    assert_int_equal(scene->world.deaths, 0);
    scene_hold(scene, 400, BUTTON_RETRY);
    assert_int_equal(scene->world.deaths, 1);
}

static void exit_ends_the_level_for_good(void **state)
{
    Scene *scene = scene_from_rows(state, " P  E ",
                                          "888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);

    const uint64_t hash = world_hash(&scene->world, &scene->level);
    scene_hold(scene, 60, BUTTON_LEFT);
    assert_int_equal(scene->world.status, STATUS_COMPLETE);
    assert_int_equal(world_hash(&scene->world, &scene->level), hash);
}

static void invincible_robot_takes_no_damage_but_still_falls_into_pits(void **state)
{
    Scene *scene = scene_from_rows(state, " P ^^ H              8",
                                          "888888888888         8");

    scene_await(scene, ASSIST_INVINCIBLE | BUTTON_RIGHT, EVENT_DIE);
    assert_int_equal(scene->world.hits, 0);
    assert_true(scene->body->y > level_bounds(&scene->level).bottom);
}

int main(void)
{
    return RUN_TESTS(TEST(hit_knocks_back_and_protects_for_a_second), TEST(fourth_hit_kills),
                     TEST(control_is_back_within_a_second_of_a_pit),
                     TEST(respawn_keeps_nuts_cores_and_the_timer),
                     TEST(brief_press_of_retry_does_nothing_and_a_long_one_acts_once),
                     TEST(exit_ends_the_level_for_good),
                     TEST(invincible_robot_takes_no_damage_but_still_falls_into_pits));
}
