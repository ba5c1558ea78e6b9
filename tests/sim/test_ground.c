/* Slopes, spikes, crumbling blocks and crates. */
#include "sim/ground.h"
#include "support/scene.h"

static Scene *hills(void **state)
{
    return scene_from_rows(state, "     /88\\        ([8])          ",
                                  "    /5555\\     ([55555])   /\\   ",
                                  " P /555555\\  ([555555555])/55\\  ",
                                  "88855555555885555555555555555588");
}

static void run_keeps_its_footing(Scene *scene, Buttons direction)
{
    scene_hold(scene, 6, direction);
    while (scene->body->vx != 0) {
        assert_int_equal(int_abs(scene->body->vx), PX(5));
        assert_true(scene->body->grounded);
        scene_step(scene, direction);
    }
}

static void run_over_slopes_never_slows_or_leaves_the_ground(void **state)
{
    Scene *scene = hills(state);

    run_keeps_its_footing(scene, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, level_bounds(&scene->level).right);
    run_keeps_its_footing(scene, BUTTON_LEFT);
    assert_int_equal(body_box(scene->body).left, 0);
    assert_int_equal(scene->heard[EVENT_LAND], 0);
}

static void robot_rests_on_a_slope_with_its_feet_on_the_surface(void **state)
{
    Scene *scene = hills(state);

    scene_start_at(scene, PX(180), PX(200));
    scene_hold(scene, 100, 0);
    assert_int_equal(scene->body->x, PX(180));
    assert_between(scene->body->y + scene->body->sink, PX(380) - 1, PX(380));
}

static void jump_works_from_anywhere_on_a_slope(void **state)
{
    Scene *scene = hills(state);

    for (int32_t ticks = 1; ticks < 220; ticks += 3) {
        scene_start_at(scene, scene->level.start.x, scene->level.start.y);
        scene_hold(scene, ticks, BUTTON_RIGHT);
        assert_true(scene_await(scene, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LAND) > 20);
        assert_int_equal(scene->heard[EVENT_JUMP], 1);
    }
}

static void slope_stops_a_shot(void **state)
{
    Scene *scene = hills(state);

    scene_await(scene, BUTTON_FIRE, EVENT_SHOT_WALL);
    assert_between(scene->events.items[scene->events.count - 1].x, PX(130), PX(150));
}

static void spikes_hurt_and_throw_the_robot_out_of_their_pit(void **state)
{
    Scene *scene = scene_from_rows(state, " P     ",
                                          "888  88",
                                          "555^^55",
                                          "5555555");

    scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded);
    scene_await(scene, 0, EVENT_HURT);
    scene_await(scene, BUTTON_RIGHT, EVENT_LAND);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_int_equal(scene->world.hits, 1);
}

static void block_cracks_then_crumbles_then_grows_back(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "8%8",
                                          "5 5",
                                          "5 5",
                                          "555");

    scene_step(scene, 0);
    assert_true(ground_is_cracking(&scene->world, &scene->level, 1, 8));
    assert_true(scene_await(scene, 0, EVENT_CRUMBLE) >= 30);
    assert_false(scene->body->grounded);
    scene_await(scene, 0, EVENT_REGROW);
    assert_false(ground_is_broken(&scene->world, &scene->level, 1, 8));
}

static void block_does_not_grow_back_into_a_body(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "8%8",
                                          "555");

    scene_hold(scene, 600, 0);
    assert_int_equal(scene->heard[EVENT_REGROW], 0);
    scene_await(scene, BUTTON_JUMP | BUTTON_RIGHT, EVENT_REGROW);
}

static void running_robot_crosses_a_crumbling_bridge(void **state)
{
    Scene *scene = scene_from_rows(state, " P                     E",
                                          "888%%%%%%%%%%%%%%%%%%888");

    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
    assert_int_equal(scene->heard[EVENT_CRACK], 18);
    assert_int_equal(scene->world.deaths, 0);
}

static void crate_blocks_until_it_is_shot(void **state)
{
    Scene *scene = scene_from_rows(state, "    5   ",
                                          "    X   ",
                                          " P  X  E",
                                          "88888888");

    scene_hold(scene, 60, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 4 * CELL);
    scene_await(scene, BUTTON_FIRE, EVENT_CRATE);
    assert_true(ground_is_broken(&scene->world, &scene->level, 4, 10));
    assert_false(ground_is_broken(&scene->world, &scene->level, 4, 9));
    assert_int_equal(scene->world.now.score, 1);
}

static void respawn_restores_only_the_crates_broken_since_the_checkpoint(void **state)
{
    Scene *scene = scene_from_rows(state, " P X  C  X ",
                                          "88888888888");

    scene_await(scene, BUTTON_FIRE, EVENT_CRATE);
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_await(scene, BUTTON_FIRE, EVENT_CRATE);
    scene_retry(scene);
    assert_true(ground_is_broken(&scene->world, &scene->level, 3, 10));
    assert_false(ground_is_broken(&scene->world, &scene->level, 9, 10));
}

static void conveyor_carries_robot_and_enemy_two_pixels_a_tick(void **state)
{
    Scene *scene = scene_from_rows(state, " P         t",
                                          ">>>>>8<<<<<<");
    const Body *turret = &scene_actor(scene, KIND_TURRET)->body;

    scene_step(scene, 0);

    const Fixed robot_x = scene->body->x;
    const Fixed turret_x = turret->x;
    scene_hold(scene, 10, 0);
    assert_int_equal(scene->body->x, robot_x + PX(20));
    assert_int_equal(turret->x, turret_x - PX(20));
    assert_int_equal(scene->robot->pose, POSE_IDLE);
}

static void map_with_moves_sets_the_speed_of_its_conveyors(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight",
                                          "! conveyor_speed: 5.5",
                                          " P    ",
                                          ">>>>>8");

    scene_step(scene, 0);

    const Fixed x = scene->body->x;
    scene_hold(scene, 10, 0);
    assert_int_equal(scene->body->x, x + PX(55));
}

static void map_without_moves_keeps_the_usual_conveyors(void **state)
{
    Scene *scene = scene_from_rows(state, "! conveyor_speed: 5.5",
                                          " P    ",
                                          ">>>>>8");

    scene_step(scene, 0);

    const Fixed x = scene->body->x;
    scene_hold(scene, 10, 0);
    assert_int_equal(scene->body->x, x + PX(20));
}

static void conveyor_tips_its_load_off_the_end(void **state)
{
    Scene *scene = scene_from_rows(state, " P    ",
                                          ">>>  8");

    scene_await(scene, 0, EVENT_DIE);
}

static void flipping_a_tile_turns_its_terrain_round(void **state)
{
    assert_int_equal(terrain_flipped(TERRAIN_CONVEYOR_LEFT, true, false, false),
                     TERRAIN_CONVEYOR_RIGHT);
    assert_int_equal(terrain_flipped(TERRAIN_CONVEYOR_RIGHT, true, false, false),
                     TERRAIN_CONVEYOR_LEFT);
    assert_int_equal(terrain_flipped(TERRAIN_SLOPE_UP_LOW, true, false, false),
                     TERRAIN_SLOPE_DOWN_LOW);
    assert_int_equal(terrain_flipped(TERRAIN_SPIKES, false, true, false), TERRAIN_SPIKES_DOWN);
}

static void molten_metal_kills_even_an_invincible_robot_at_its_surface(void **state)
{
    Scene *scene = scene_from_rows(state, " P    ",
                                          "88~~~8",
                                          "555555");

    scene_await(scene, ASSIST_INVINCIBLE | BUTTON_RIGHT, EVENT_DIE);
    assert_int_equal(scene->heard[EVENT_SPLASH], 1);
    assert_between(scene->body->y - scene->floor_y, PX(10), PX(15));
}

static void molten_metal_melts_an_enemy_that_a_conveyor_brings(void **state)
{
    Scene *scene = scene_from_rows(state, " P     t ",
                                          "888~~<<<<",
                                          "555555555");

    scene_await(scene, BUTTON_DOWN, EVENT_SPLASH);
    assert_int_equal(scene_count(scene, KIND_TURRET), 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(run_over_slopes_never_slows_or_leaves_the_ground),
        TEST(robot_rests_on_a_slope_with_its_feet_on_the_surface),
        TEST(jump_works_from_anywhere_on_a_slope), TEST(slope_stops_a_shot),
        TEST(spikes_hurt_and_throw_the_robot_out_of_their_pit),
        TEST(block_cracks_then_crumbles_then_grows_back),
        TEST(block_does_not_grow_back_into_a_body), TEST(running_robot_crosses_a_crumbling_bridge),
        TEST(crate_blocks_until_it_is_shot),
        TEST(respawn_restores_only_the_crates_broken_since_the_checkpoint),
        TEST(conveyor_carries_robot_and_enemy_two_pixels_a_tick),
        TEST(map_with_moves_sets_the_speed_of_its_conveyors),
        TEST(map_without_moves_keeps_the_usual_conveyors), TEST(conveyor_tips_its_load_off_the_end),
        TEST(flipping_a_tile_turns_its_terrain_round),
        TEST(molten_metal_kills_even_an_invincible_robot_at_its_surface),
        TEST(molten_metal_melts_an_enemy_that_a_conveyor_brings));
}
