/* The enemies that keep to the ground. */
#include "support/scene.h"

/* The ground that an actor's body covers in half a minute. */
static Box beat_of(Scene *scene, KindId kind)
{
    Box beat = body_box(&scene_actor(scene, kind)->body);

    for (int32_t tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        scene_step(scene, ASSIST_INVINCIBLE);
        beat = box_union(beat, body_box(&scene_actor(scene, kind)->body));
    }
    return beat;
}

static void walker_turns_at_a_ledge_and_at_a_wall(void **state)
{
    Scene *scene = scene_from_rows(state, "      w  8",
                                          " P  888885",
                                          "8888555555");
    const Box beat = beat_of(scene, KIND_WALKER);

    assert_between(beat.left, 4 * CELL - PX(2), 4 * CELL + PX(2));
    assert_int_equal(beat.right, 9 * CELL);
    assert_int_equal(beat.bottom, PX(400));
}

static void walker_turns_at_spikes(void **state)
{
    Scene *scene = scene_from_rows(state, " P ^  w  ^ ",
                                          "88888888888");
    const Box beat = beat_of(scene, KIND_WALKER);

    assert_between(beat.left, 4 * CELL - PX(6), 4 * CELL);
    assert_between(beat.right, 9 * CELL, 9 * CELL + PX(6));
}

static void walker_flips_and_then_plays_its_turn(void **state)
{
    Scene *scene = scene_from_rows(state, " P   w ",
                                          "888 888");
    const Actor *walker = scene_actor(scene, KIND_WALKER);

    scene_hold_until(scene, 0, walker->facing == 1);
    assert_string_equal(scene_animation(scene, walker), "turn");
    scene_hold(scene, 12, 0);
    assert_string_equal(scene_animation(scene, walker), "walk");
}

static void walker_follows_slopes_up_and_down(void **state)
{
    Scene *scene = scene_from_rows(state, "       /8])   ",
                                          " P   w/5555\\  ",
                                          "888 8855555588");
    const Box beat = beat_of(scene, KIND_WALKER);

    assert_int_equal(beat.right, 14 * CELL);
    assert_between(beat.left, 4 * CELL - PX(2), 4 * CELL + PX(2));
}

static void walker_hurts_and_falls_to_two_shots(void **state)
{
    Scene *scene = scene_from_rows(state, "   P    w ",
                                          "8888888888");

    scene_await(scene, 0, EVENT_HURT);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->heard[EVENT_HIT], 2);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 0);
}

static void walker_whose_floor_is_gone_leaves_the_world(void **state)
{
    Scene *scene = scene_from_rows(state, " P   w  8",
                                          "888     5");

    scene_hold(scene, 60, 0);
    assert_int_equal(scene_count(scene, KIND_WALKER), 0);
    assert_int_equal(scene->world.now.score, 0);
}

static void hopper_warns_and_then_leaps_onto_the_robot(void **state)
{
    Scene *scene = scene_from_rows(state, "  P   h ",
                                          "88888888");

    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene_await(scene, 0, EVENT_HOP) >= 30);
    assert_true(scene_await(scene, 0, EVENT_HURT) < 40);
}

static void robot_can_run_under_a_leap(void **state)
{
    Scene *scene = scene_from_rows(state, "  P    h    ",
                                          "888888888888");

    scene_await(scene, 0, EVENT_HOP);
    scene_hold(scene, 60, BUTTON_RIGHT);
    assert_int_equal(scene->world.hits, 0);
}

static void hopper_never_leaps_into_a_pit_or_onto_spikes(void **state)
{
    Scene *scene = scene_from_rows(state, " P       h ",
                                          "888     888");

    scene_set(scene, KIND_HOPPER, "notice_range=400");
    assert_int_equal(beat_of(scene, KIND_HOPPER).bottom, scene->floor_y);
    assert_true(scene->heard[EVENT_HOP] > 10);

    scene = scene_from_rows(state, " P ^^^^^ h ",
                                   "88888888888");
    scene_set(scene, KIND_HOPPER, "notice_range=400");
    assert_true(beat_of(scene, KIND_HOPPER).left >= 8 * CELL - PX(6));
}

static void turret_warns_and_fires_over_a_ducked_robot(void **state)
{
    Scene *scene = scene_from_rows(state, "  P      t ",
                                          "88888888888");

    scene_await(scene, BUTTON_DOWN, EVENT_WARN);
    assert_true(scene_await(scene, BUTTON_DOWN, EVENT_TURRET_SHOOT) >= 30);
    scene_hold(scene, 600, BUTTON_DOWN);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, 0, EVENT_HURT);
    scene_await(scene, BUTTON_DOWN | BUTTON_FIRE, EVENT_EXPLODE);
}

static void turret_with_a_facing_ignores_what_is_behind_it(void **state)
{
    Scene *scene = scene_from_rows(state, "  P      t ",
                                          "88888888888");

    scene_set(scene, KIND_TURRET, "facing=1");
    scene_hold(scene, 300, 0);
    assert_int_equal(scene->heard[EVENT_WARN], 0);
    scene_set(scene, KIND_TURRET, "facing=-1 burst=3 reload_ticks=600");
    scene_hold(scene, 300, BUTTON_DOWN);
    assert_int_equal(scene->heard[EVENT_TURRET_SHOOT], 3);
}

static Scene *facing_a_shielder(void **state)
{
    return scene_from_rows(state, " 1   P     s       ",
                                  "8888888888888888888");
}

static void shielder_blocks_from_the_front_except_while_it_warns(void **state)
{
    Scene *scene = facing_a_shielder(state);

    scene_await(scene, BUTTON_DOWN | BUTTON_FIRE, EVENT_CLANK);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_SHIELDER)), "block");
    scene_await(scene, BUTTON_DOWN | BUTTON_FIRE, EVENT_WARN);
    assert_int_equal(scene->heard[EVENT_HIT], 0);
    scene_await(scene, BUTTON_DOWN | BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 0);
}

static void shielder_fires_over_a_ducked_robot(void **state)
{
    Scene *scene = facing_a_shielder(state);

    scene_await(scene, BUTTON_DOWN, EVENT_WARN);
    assert_true(scene_await(scene, BUTTON_DOWN, EVENT_ENEMY_SHOOT) >= 30);
    scene_hold(scene, 100, BUTTON_DOWN);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, 0, EVENT_HURT);
}

static void shielder_is_slow_to_turn_and_open_from_behind(void **state)
{
    Scene *scene = facing_a_shielder(state);
    const Actor *shielder = scene_actor(scene, KIND_SHIELDER);

    scene->body->x = shielder->body.x + 2 * CELL;
    scene_step(scene, BUTTON_LEFT | BUTTON_FIRE);
    scene_hold(scene, 45, 0);
    assert_int_equal(shielder->facing, -1);
    assert_int_equal(shielder->health, 3);
    scene_hold(scene, 10, 0);
    assert_int_equal(shielder->facing, 1);
    assert_string_equal(scene_animation(scene, shielder), "turn");
}

static void piercing_shot_goes_through_a_shield(void **state)
{
    Scene *scene = facing_a_shielder(state);

    scene_set(scene, KIND_SHIELDER, "reload_ticks=3600");
    scene_await(scene, BUTTON_LEFT, EVENT_GUN);
    scene_step(scene, BUTTON_RIGHT);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->heard[EVENT_CLANK], 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(walker_turns_at_a_ledge_and_at_a_wall), TEST(walker_turns_at_spikes),
        TEST(walker_flips_and_then_plays_its_turn), TEST(walker_follows_slopes_up_and_down),
        TEST(walker_hurts_and_falls_to_two_shots),
        TEST(walker_whose_floor_is_gone_leaves_the_world),
        TEST(hopper_warns_and_then_leaps_onto_the_robot), TEST(robot_can_run_under_a_leap),
        TEST(hopper_never_leaps_into_a_pit_or_onto_spikes),
        TEST(turret_warns_and_fires_over_a_ducked_robot),
        TEST(turret_with_a_facing_ignores_what_is_behind_it),
        TEST(shielder_blocks_from_the_front_except_while_it_warns),
        TEST(shielder_fires_over_a_ducked_robot),
        TEST(shielder_is_slow_to_turn_and_open_from_behind),
        TEST(piercing_shot_goes_through_a_shield));
}
