/* The skater, from the game's own kinds/. */
#include "support/scene.h"

#define MOVES_LINE "! moves: flight", "! I = ice", "! v = ice_down", "! u = ice_up"
#define RINK "IIIIIIIIIIIIIIIIIIIIIIIIIIIIII"

static const Actor *skater(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_ENEMY);
}

static Scene *on_a_rink(void **state)
{
    return scene_from_rows(state, MOVES_LINE, "! x = skater", "", "", "", "   P       x", RINK);
}

static void it_warns_and_then_skates_through_shots_at_the_robot(void **state)
{
    Scene *scene = on_a_rink(state);

    scene_await(scene, BUTTON_FIRE, EVENT_WARN);
    assert_between(scene_await(scene, BUTTON_FIRE, EVENT_HURT), 70, 90);
    assert_int_equal(skater(scene)->health, 1);
}

static void a_slide_bowls_it_over(void **state)
{
    Scene *scene = on_a_rink(state);

    scene_hold(scene, 30, BUTTON_RIGHT);
    scene_await(scene, BUTTON_DOWN, EVENT_BOWL);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static Scene *on_a_ski_jump(void **state)
{
    const char *skater = "! x = skater races=true speed=12 leap_ticks=30 run_ticks=200 "
                         "spin_ticks=200 return_ticks=30";

    return scene_from_rows(state, MOVES_LINE, "! T = thin_air size=40x-14", skater,
                           "T", "", "", "", " P    x", "IIIIIIIv", "88888888v", "888888888v",
                           "8888888888v    u", "88888888888IIII8", "8888888888888888", "", "", "", "", "", "", "",
                           "8888888888888888                       8");
}

static void a_racer_leaps_off_the_lip_hangs_there_and_comes_back(void **state)
{
    Scene *scene = on_a_ski_jump(state);
    const Point post = skater(scene)->post;

    scene_await(scene, 0, EVENT_HOP);
    assert_between(skater(scene)->body.x, 15 * CELL, 17 * CELL);
    scene_hold(scene, 80, 0);

    const Body hung = skater(scene)->body;
    scene_hold(scene, 100, 0);
    assert_string_equal(scene_animation(scene, skater(scene)), "spin");
    assert_between(hung.x, 24 * CELL, 29 * CELL);
    assert_between(skater(scene)->body.y - hung.y, -PX(8), PX(8));
    scene_await(scene, 0, EVENT_RETURN);
    assert_int_equal(skater(scene)->body.x, post.x);
}

static void a_tuck_bounces_off_its_spin(void **state)
{
    Scene *scene = on_a_ski_jump(state);

    scene_hold(scene, 45, BUTTON_RIGHT);
    scene_hold_until(scene, BUTTON_DOWN, scene->body->x > 16 * CELL);
    scene_hold_until(scene, 0, scene->body->x > skater(scene)->body.x - 3 * CELL);
    assert_string_equal(scene_animation(scene, skater(scene)), "spin");
    scene_await(scene, BUTTON_DOWN, EVENT_BOWL);
    assert_true(scene->body->vy < -PX(10) && scene->body->vx > PX(10));
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(it_warns_and_then_skates_through_shots_at_the_robot),
                     TEST(a_slide_bowls_it_over),
                     TEST(a_racer_leaps_off_the_lip_hangs_there_and_comes_back),
                     TEST(a_tuck_bounces_off_its_spin));
}
