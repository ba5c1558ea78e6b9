/* The surges, the spark ball and the fuse, from the game's own kinds/. */
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw"
#define FLOOR "888888888888888888888888888888888888888888888888888888888888"
#define BELT ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>"

static int32_t health_lost_ahead_of_a_surge(void **state, const char *floor)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! x = surge_low dx=2000", " x", "", "      P", floor);
    const int32_t health = scene->robot->health;

    scene_hold(scene, 140, BUTTON_RIGHT);
    return health - scene->robot->health;
}

static void a_surge_catches_a_run(void **state)
{
    assert_int_equal(health_lost_ahead_of_a_surge(state, FLOOR), 1);
}

static void a_run_on_a_belt_stays_ahead_of_a_surge(void **state)
{
    assert_int_equal(health_lost_ahead_of_a_surge(state, BELT), 0);
}

static void a_surge_reaches_six_cells_down_and_ends_with_its_line(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = surge dx=400", " x", "", "", "", "",
                                   "", "", "      P", FLOOR);
    const int32_t health = scene->robot->health;

    scene_hold(scene, 70, 0);
    assert_int_equal(scene->robot->health, health - 1);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

static int32_t health_lost_far_ahead_of(void **state, const char *legend)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, legend, " x", "",
                                   "                                        P", FLOOR);
    const int32_t health = scene->robot->health;

    scene_hold(scene, 190, 0);
    return health - scene->robot->health;
}

static void a_chaser_hurries_while_it_is_out_of_view(void **state)
{
    assert_int_equal(health_lost_far_ahead_of(state, "! x = surge_chaser dx=2000 speed=6"), 1);
}

static void a_chaser_slows_to_its_speed_in_view(void **state)
{
    assert_int_equal(health_lost_far_ahead_of(state, "! x = surge_chaser dx=2000 speed=1"), 0);
}

static void a_spark_ball_rolls_through_shots_and_hurts(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! x = spark_ball dx=-280", "   P     x", FLOOR);
    const int32_t health = scene->robot->health;

    scene_hold(scene, 80, BUTTON_FIRE);
    assert_int_equal(scene->robot->health, health - 1);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
}

static void only_a_throw_blows_a_fuse_from_anywhere_along_its_arc(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! x = fuse", "        x", "", "", "", "   P", FLOOR);

    scene_hold(scene, 60, BUTTON_FIRE);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
    scene->robot->rotor = 180;
    scene_step(scene, BUTTON_THROW);
    scene_hold(scene, 30, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(a_surge_catches_a_run), TEST(a_run_on_a_belt_stays_ahead_of_a_surge),
                     TEST(a_surge_reaches_six_cells_down_and_ends_with_its_line),
                     TEST(a_chaser_hurries_while_it_is_out_of_view),
                     TEST(a_chaser_slows_to_its_speed_in_view),
                     TEST(a_spark_ball_rolls_through_shots_and_hurts),
                     TEST(only_a_throw_blows_a_fuse_from_anywhere_along_its_arc));
}
