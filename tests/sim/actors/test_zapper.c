#include "sim/actors/zapper.h"
#include "support/scene.h"

static Scene *zapper_room(void **state, const char *settings)
{
    Scene *scene =
        scene_from_rows(state, "          Z         ",
                               "                    ",
                               "                    ",
                               "     P              ",
                               "88888888888888888888");

    scene_set(scene, KIND_ZAPPER, settings);
    return scene;
}

static void zapper_warns_and_then_burns_a_robot_that_stands_still(void **state)
{
    Scene *scene = zapper_room(state, "across=true");

    scene_await(scene, 0, EVENT_ZAP_WARN);
    assert_true(scene_await(scene, 0, EVENT_HURT) >= 30);
    assert_int_equal(scene->heard[EVENT_ZAP], 1);
}

static void jump_clears_a_level_beam(void **state)
{
    Scene *scene = zapper_room(state, "across=true");

    scene_await(scene, 0, EVENT_ZAP_WARN);
    scene_hold(scene, 36, 0);
    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scene->heard[EVENT_ZAP], 1);
    assert_int_equal(scene->world.hits, 0);
}

static void step_aside_avoids_an_upright_beam(void **state)
{
    Scene *scene = zapper_room(state, "across=false down=true");

    scene_await(scene, 0, EVENT_ZAP_WARN);
    scene_hold(scene, 8, BUTTON_RIGHT);
    scene_await(scene, 0, EVENT_ZAP_WARN);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, 0, EVENT_HURT);
}

static void both_beams_span_the_view_and_cross_on_the_robot(void **state)
{
    Scene *scene = zapper_room(state, "across=true down=true");
    ZapperHead heads[2];

    scene_await(scene, 0, EVENT_ZAP_WARN);
    assert_int_equal(
        zapper_heads(&scene->world, &scene->level, scene_actor(scene, KIND_ZAPPER), heads), 2);
    assert_int_equal(heads[0].beam.left, world_view(&scene->world).left);
    assert_int_equal(heads[1].beam.bottom, world_view(&scene->world).bottom);
    assert_true(box_overlaps(heads[0].beam, body_box(scene->body)));
    assert_true(box_overlaps(heads[1].beam, body_box(scene->body)));
}

static void zapper_rests_while_the_robot_is_out_of_range(void **state)
{
    Scene *scene = zapper_room(state, "range=40");

    scene_hold(scene, 600, 0);
    assert_int_equal(scene->heard[EVENT_ZAP_WARN], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(zapper_warns_and_then_burns_a_robot_that_stands_still),
                     TEST(jump_clears_a_level_beam), TEST(step_aside_avoids_an_upright_beam),
                     TEST(both_beams_span_the_view_and_cross_on_the_robot),
                     TEST(zapper_rests_while_the_robot_is_out_of_range));
}
