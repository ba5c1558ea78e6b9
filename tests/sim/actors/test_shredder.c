#include "support/scene.h"

static Scene *escape(void **state)
{
    Scene *scene = scene_from_rows(state,
        "                                                  8    ",
        "                                                  5    ",
        " P      @                     C                   5    ",
        "8888888888888888888888888888888888888888888888888888888");

    scene_stretch(scene, KIND_SHREDDER, 44, 11);
    return scene;
}

static Fixed lead_of(Scene *scene)
{
    return scene->body->x - scene_actor(scene, KIND_SHREDDER)->body.x;
}

static void shredder_waits_for_the_robot_then_shows_itself_before_it_chases(void **state)
{
    Scene *scene = escape(state);

    scene_hold(scene, 200, 0);
    assert_true(scene_actor(scene, KIND_SHREDDER)->hidden);
    scene_await(scene, BUTTON_RIGHT, EVENT_SHREDDER_WARN);
    scene_hold(scene, 89, 0);
    assert_between(lead_of(scene), PX(200), PX(220));
    assert_true(scene->body->x - lead_of(scene) > world_view(&scene->world).left);
    scene_await(scene, 0, EVENT_HURT);
}

static void shredder_hurries_to_stay_just_behind_a_running_robot(void **state)
{
    Scene *scene = escape(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    assert_between(lead_of(scene), PX(265), PX(280));
    assert_int_equal(scene->world.hits, 0);
}

static void its_blades_hurt_and_throw_the_robot_forward(void **state)
{
    Scene *scene = escape(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_SHREDDER_WARN);
    scene_await(scene, 0, EVENT_HURT);
    scene_hold(scene, 14, 0);
    assert_true(lead_of(scene) > PX(60));
}

static void robot_with_its_back_to_a_wall_is_swallowed(void **state)
{
    Scene *scene = escape(state);

    scene_await(scene, ASSIST_INVINCIBLE | BUTTON_RIGHT, EVENT_DIE);
    assert_int_equal(body_box(scene->body).right, 50 * CELL);
}

static void shredder_starts_again_well_behind_a_respawn(void **state)
{
    Scene *scene = escape(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    assert_int_equal(scene->heard[EVENT_SHREDDER_WARN], 2);
    assert_true(scene_await(scene, 0, EVENT_HURT) > 150);
}

static void shredder_waits_for_the_first_press_of_a_hovering_robot(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight", "glider", "@");

    scene_stretch(scene, KIND_SHREDDER, 44, 11);
    scene->body->x += 2 * CELL;
    scene_hold(scene, 600, 0);
    assert_int_equal(scene->heard[EVENT_SHREDDER_WARN], 0);
    scene_hold(scene, 2, BUTTON_JUMP);
    assert_int_equal(scene->heard[EVENT_SHREDDER_WARN], 1);
}

static void shredder_stops_at_the_end_of_its_area(void **state)
{
    Scene *scene = escape(state);

    scene_stretch(scene, KIND_SHREDDER, 10, 11);
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_hold(scene, 600, 0);
    assert_int_equal(scene_actor(scene, KIND_SHREDDER)->body.x, 18 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(shredder_waits_for_the_robot_then_shows_itself_before_it_chases),
                     TEST(shredder_hurries_to_stay_just_behind_a_running_robot),
                     TEST(its_blades_hurt_and_throw_the_robot_forward),
                     TEST(robot_with_its_back_to_a_wall_is_swallowed),
                     TEST(shredder_starts_again_well_behind_a_respawn),
                     TEST(shredder_waits_for_the_first_press_of_a_hovering_robot),
                     TEST(shredder_stops_at_the_end_of_its_area));
}
