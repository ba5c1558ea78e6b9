/* The carrier's shells and what calls them, from the game's own kinds/. */
#include <string.h>

#include "sim/ground.h"
#include "support/scene.h"

#define MOVES_LINE "! moves: flight"
#define SKY "", "", "", "", "", ""
#define FLOOR "8888888888888888888888888"

enum { FLIGHT_TICKS = 66 };

static void a_shell_hurts_only_as_it_lands(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! s = shell", SKY, "     Ps", FLOOR);

    scene_await(scene, 0, EVENT_CANNON);
    assert_int_equal(scene_await(scene, BUTTON_FIRE, EVENT_HURT), FLIGHT_TICKS);
    assert_int_equal(scene->heard[EVENT_CLANK], 0);
}

static void a_shell_spares_a_robot_outside_its_ring_and_waits_for_its_range(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! s = shell range=130", SKY, "  P     s", FLOOR);

    scene_hold(scene, 200, 0);
    assert_int_equal(scene->heard[EVENT_CANNON], 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_CANNON);
    scene_hold(scene, 300, 0);
    assert_int_equal(scene->heard[EVENT_BLAST], 1);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void the_deck_goes_as_the_shell_signals(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! s = shell", "! a = spot size=1x2",
                                   "! T = trigger cleared=@s collapse=@a warn_ticks=0", SKY,
                                   "T P    s", FLOOR, "       a");

    scene_await(scene, 0, EVENT_CANNON);
    scene_hold(scene, FLIGHT_TICKS - 1, 0);
    assert_false(ground_is_broken(&scene->world, &scene->level, 7, cell_of(scene->floor_y)));
    scene_hold(scene, 3, 0);
    assert_true(ground_is_broken(&scene->world, &scene->level, 7, cell_of(scene->floor_y)));
    assert_int_equal(scene->world.now.score, 0);
}

static void a_spotter_shrugs_off_shots_and_falls_to_the_shell_that_it_calls(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! s = spotter", SKY, "       P s", FLOOR);

    scene_await(scene, BUTTON_FIRE, EVENT_CANNON);
    assert_true(scene->heard[EVENT_CLANK] > 0);
    scene_hold(scene, 30, BUTTON_LEFT);
    assert_int_equal(scene->heard[EVENT_EXPLODE], 0);
    scene_hold(scene, 40, 0);
    assert_int_equal(scene->heard[EVENT_EXPLODE], 1);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

/* As after a respawn, when a keg further on still needs its shells. */
static void a_rangefinder_comes_to_a_far_robot_and_waits_for_it_to_jump(void **state)
{
    Scene *scene = scene_from_rows(
        state, MOVES_LINE, "! r = rangefinder dx=3000 dy=1200", " r", SKY, SKY, SKY, SKY, SKY,
        "                                                                  P",
        test_format("%s%s%s%s", FLOOR, FLOOR, FLOOR, FLOOR));

    scene_hold(scene, 600, 0);
    assert_int_equal(scene->heard[EVENT_CANNON], 0);
    scene_hold(scene, 5, BUTTON_JUMP);
    assert_between(scene_await(scene, 0, EVENT_CANNON), 1, 3 * TICKS_PER_SECOND);
    scene_hold(scene, 300, 0);
    assert_true(scene->heard[EVENT_BLAST] > 1);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static int32_t count_buoys(const Scene *scene)
{
    int32_t count = 0;

    for (int32_t i = 0; i < scene->world.actor_count; i++) {
        const Kind *kind = actor_definition(&scene->level, &scene->world.actors[i]);

        count += strcmp(kind->name, "powder_buoy") == 0;
    }
    return count;
}

/* The robot stands by the first buoy. The last two are out of view, and wait for it. */
static void one_shell_sets_off_a_whole_string_of_buoys(void **state)
{
    Scene *scene = scene_from_rows(
        state, MOVES_LINE, "! s = shell range=400 delay_ticks=60", "! b = powder_buoy", SKY,
        "    Pb b b bsb b b b b b",
        test_format("%s%s", FLOOR, FLOOR));

    scene_await(scene, BUTTON_FIRE, EVENT_BLAST);
    assert_int_equal(count_buoys(scene), 10);
    scene_hold(scene, 90, 0);
    assert_int_equal(count_buoys(scene), 2);
    scene_hold(scene, 90, BUTTON_RIGHT);
    assert_int_equal(count_buoys(scene), 0);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(a_shell_hurts_only_as_it_lands),
                     TEST(a_shell_spares_a_robot_outside_its_ring_and_waits_for_its_range),
                     TEST(the_deck_goes_as_the_shell_signals),
                     TEST(one_shell_sets_off_a_whole_string_of_buoys),
                     TEST(a_spotter_shrugs_off_shots_and_falls_to_the_shell_that_it_calls),
                     TEST(a_rangefinder_comes_to_a_far_robot_and_waits_for_it_to_jump));
}
