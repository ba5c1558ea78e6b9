#include "support/scene.h"

static void standing_on_the_spawner_earns_nothing(void **state)
{
    Scene *scene = scene_from_rows(state, "P       S       ",
                                          "8888888888888888");

    scene_start_at(scene, scene_actor(scene, KIND_SPAWNER)->body.x, scene->floor_y);
    scene_hold(scene, 3000, 0);
    assert_true(scene->heard[EVENT_EMIT] > 30);
    assert_int_equal(scene->world.now.score, 0);
}

static void spark_is_grey_for_half_a_second_and_then_scores(void **state)
{
    Scene *scene = scene_from_rows(state, "P       S       ",
                                          "8888888888888888");

    scene_await(scene, 0, EVENT_EMIT);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_SPAWNER)), "emit");
    scene_hold(scene, 29, 0);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_SPARK)), "grey");
    scene_step(scene, 0);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_SPARK)), "live");
    scene_await(scene, BUTTON_RIGHT, EVENT_SPARK);
    assert_int_equal(scene->world.now.score, 1);
}

static void spark_that_is_left_fizzles_out(void **state)
{
    Scene *scene = scene_from_rows(state, "P          S       ",
                                          "8888888888888888888");

    scene_hold(scene, 3000, 0);
    assert_between(scene_count(scene, KIND_SPARK), 1, 4);
    assert_int_equal(scene->heard[EVENT_FIZZLE] + scene_count(scene, KIND_SPARK),
                     scene->heard[EVENT_EMIT]);
}

int main(void)
{
    return RUN_TESTS(TEST(standing_on_the_spawner_earns_nothing),
                     TEST(spark_is_grey_for_half_a_second_and_then_scores),
                     TEST(spark_that_is_left_fizzles_out));
}
