/* The keg of powder, from the game's own kinds/. */
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw,rotors"
#define FLOOR "8888888888888888888888888"

static void a_blast_lights_the_kegs_within_three_cells_one_after_another(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! k = keg", "  P   k  k  k   k", FLOOR);

    scene_hold(scene, 1, BUTTON_FIRE);
    scene_hold_until(scene, 0, scene->heard[EVENT_BLAST] > 0);
    for (int32_t blasts = 1; blasts < 3; blasts++) {
        scene_hold(scene, 25, 0);
        assert_int_equal(scene->heard[EVENT_BLAST], blasts);
        scene_hold(scene, 10, 0);
    }
    scene_hold(scene, 200, 0);
    assert_int_equal(scene->heard[EVENT_BLAST], 3);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_keg_is_harmless_until_it_bursts(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! k = keg", "  P   k", FLOOR);
    const Fixed x = scene_actor(scene, KIND_DATA_ENEMY)->body.x;

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > x - CELL);
    scene_hold(scene, 100, 0);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
    scene_hold(scene, 60, BUTTON_FIRE);
    assert_int_equal(scene->heard[EVENT_HURT], 1);
}

int main(void)
{
    return RUN_TESTS(TEST(a_blast_lights_the_kegs_within_three_cells_one_after_another),
                     TEST(a_keg_is_harmless_until_it_bursts));
}
