#include "support/scene.h"

static Scene *duel(void **state)
{
    return scene_from_rows(state, "          H         ",
                                  "                    ",
                                  "  P                 ",
                                  "88888888888888888888");
}

static void heliboy_hovers_until_the_robot_is_near(void **state)
{
    Scene *scene = scene_from_rows(state, "                 H  ",
                                          "P                   ",
                                          "88888888888888888888");
    const Actor *heliboy = scene_actor(scene, KIND_HELIBOY);
    const Fixed post = heliboy->body.x;

    scene_hold(scene, 300, 0);
    assert_int_equal(heliboy->body.x, post);
    scene_await(scene, BUTTON_RIGHT, EVENT_NOTICE);
    assert_between(post - scene->body->x, PX(390), PX(400));
}

static void heliboy_warns_for_half_a_second_then_hits_a_standing_robot(void **state)
{
    Scene *scene = duel(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene_await(scene, 0, EVENT_ENEMY_SHOOT) >= 30);
    scene_await(scene, 0, EVENT_HURT);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 1);
}

static void ducking_dodges_every_shot(void **state)
{
    Scene *scene = duel(state);

    scene_hold(scene, 1200, BUTTON_DOWN);
    assert_true(scene->heard[EVENT_ENEMY_SHOOT] >= 8);
    assert_int_equal(scene->world.hits, 0);
}

static void five_hits_down_it_for_five_points_and_a_rotor(void **state)
{
    Scene *scene = duel(state);

    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->heard[EVENT_HIT], 5);
    assert_int_equal(scene->world.now.score, 5);
    assert_int_equal(scene_count(scene, KIND_HELIBOY), 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_ROTOR_CATCH);
}

static void heliboy_outside_the_view_never_fires(void **state)
{
    Scene *scene = scene_from_rows(state, "                     H    ",
                                          "  P                       ",
                                          "88888888888888888888888888");

    scene_set(scene, KIND_HELIBOY, "notice_range=800");
    scene_hold(scene, 600, 0);
    assert_int_equal(scene_count(scene, KIND_HELIBOY), 1);
    assert_int_equal(scene->heard[EVENT_WARN], 0);
}

static void death_brings_back_the_heliboy_and_takes_back_its_points(void **state)
{
    Scene *scene = duel(state);

    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    scene_retry(scene);
    assert_int_equal(scene_actor(scene, KIND_HELIBOY)->health, 5);
    assert_int_equal(scene->world.now.score, 0);
}

int main(void)
{
    return RUN_TESTS(TEST(heliboy_hovers_until_the_robot_is_near),
                     TEST(heliboy_warns_for_half_a_second_then_hits_a_standing_robot),
                     TEST(ducking_dodges_every_shot),
                     TEST(five_hits_down_it_for_five_points_and_a_rotor),
                     TEST(heliboy_outside_the_view_never_fires),
                     TEST(death_brings_back_the_heliboy_and_takes_back_its_points));
}
