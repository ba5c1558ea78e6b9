/* The moth, from the game's own kinds/, and the condition `aurora` that draws it. */
#include "support/scene.h"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP };

/* A level aurora runs from just ahead of the hovering robot, through the posts of the moths. */
static Scene *on_an_aurora(void **state, const char *row)
{
    return scene_from_rows(state, "! moves: flight,throw", "! Z = start air=glider",
                           "! A = aurora line=a", "! a = spot", "! x = moth", "8", "", "", "", "",
                           row, "", "", "", "888888888888888888888888888888888888888888");
}

static Scene *before_one_moth(void **state)
{
    Scene *scene = on_an_aurora(state, "   Z A         x                      a");

    scene_hold(scene, 90, 0);
    return scene;
}

static Fixed height_over_post(Scene *scene)
{
    const Actor *moth = scene_actor(scene, KIND_DATA_FLYER);

    return moth->post.y - moth->body.y;
}

static void it_keeps_off_an_aurora_that_carries_nothing(void **state)
{
    Scene *scene = before_one_moth(state);

    scene_hold(scene, 300, 0);
    assert_between(height_over_post(scene), PX(80), PX(120));
    assert_int_equal(scene->heard[EVENT_WARN], 0);
}

static void it_warns_and_bars_the_way_of_a_rider_who_only_fires(void **state)
{
    Scene *scene = before_one_moth(state);

    scene_await(scene, GLIDE, EVENT_AURORA);
    assert_between(scene_await(scene, GLIDE, EVENT_WARN), 1, 2);
    assert_between(scene_await(scene, GLIDE | BUTTON_FIRE, EVENT_HURT), 30, 60);
    assert_between(height_over_post(scene), 0, PX(8));
}

static void it_goes_back_up_once_the_rider_lets_go(void **state)
{
    Scene *scene = before_one_moth(state);

    scene_await(scene, GLIDE, EVENT_WARN);
    scene_hold(scene, 2, GLIDE);
    scene_hold(scene, 50, BUTTON_LEFT);
    assert_between(height_over_post(scene), 0, PX(8));
    scene_hold(scene, 90, 0);
    assert_between(height_over_post(scene), PX(80), PX(120));
}

static void a_rotor_sent_along_draws_them_down_and_leaves_their_rotors_on_the_line(void **state)
{
    Scene *scene = on_an_aurora(state, "   Z A      x  x                      a");

    scene_hold(scene, 90, 0);
    scene_step(scene, BUTTON_THROW);
    scene_await(scene, 0, EVENT_THROW_CATCH);
    assert_int_equal(scene->heard[EVENT_WARN], 2);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 2);
}

int main(void)
{
    return RUN_TESTS(TEST(it_keeps_off_an_aurora_that_carries_nothing),
                     TEST(it_warns_and_bars_the_way_of_a_rider_who_only_fires),
                     TEST(it_goes_back_up_once_the_rider_lets_go),
                     TEST(a_rotor_sent_along_draws_them_down_and_leaves_their_rotors_on_the_line));
}
