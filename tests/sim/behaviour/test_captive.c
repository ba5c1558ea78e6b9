/* The caged heliboy, from the game's own kinds/. */
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw"
#define FLOOR "8888888888888888888888888"

static void a_captive_stays_under_its_lid_and_trades_no_blows(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = captive", "", "", "", "", "     8888",
                                   "", "  P   x", FLOOR);
    const Actor *captive = scene_actor(scene, KIND_DATA_ENEMY);
    const Fixed x = captive->body.x;

    scene_hold(scene, 300, BUTTON_FIRE);
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > x + CELL);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.x, x);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_captive_with_no_lid_flies_off(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = captive dx=200 dy=-160", "", "", "", "",
                                   "", "", "  P   x", FLOOR);
    const Fixed x = scene_actor(scene, KIND_DATA_ENEMY)->body.x;

    scene_hold(scene, 300, 0);
    assert_true(scene_actor(scene, KIND_DATA_ENEMY)->body.x > x + PX(180));
}

int main(void)
{
    return RUN_TESTS(TEST(a_captive_stays_under_its_lid_and_trades_no_blows),
                     TEST(a_captive_with_no_lid_flies_off));
}
