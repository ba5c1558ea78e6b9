/* The raider, from the game's own kinds/. */
#include "support/scene.h"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP };

static Scene *above_a_raider(void **state)
{
    return scene_from_rows(state, "! moves: flight", "! x = raider dx=200",
                           "! Z = start air=glider", "", "", "   Z", "", "", "", "        x", "", "",
                           "", "", "", "8888888888888888888888888888888888888888");
}

static void a_raider_flies_ahead_and_goes_on_bombing_where_its_run_ends(void **state)
{
    Scene *scene = above_a_raider(state);
    const Fixed post = scene_actor(scene, KIND_DATA_FLYER)->body.x;

    scene_await(scene, 0, EVENT_WARN);
    scene_hold_until(scene, 0, scene_count(scene, KIND_BOMB) > 0);
    scene_hold(scene, 240, 0);
    assert_between(scene_actor(scene, KIND_DATA_FLYER)->body.x - post, PX(195), PX(205));
    scene_await(scene, 0, EVENT_WARN);
}

static void a_dive_overtakes_a_raider_and_takes_its_rotor(void **state)
{
    Scene *scene = above_a_raider(state);

    scene_step(scene, GLIDE);
    scene_await(scene, GLIDE | BUTTON_DOWN, EVENT_SNATCH);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
    assert_true(scene->body->vy < 0);
}

int main(void)
{
    return RUN_TESTS(TEST(a_raider_flies_ahead_and_goes_on_bombing_where_its_run_ends),
                     TEST(a_dive_overtakes_a_raider_and_takes_its_rotor));
}
