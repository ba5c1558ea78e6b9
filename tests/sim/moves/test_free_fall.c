#include "support/scene.h"

enum { ROWS = 120, ROBOT_ROW = 8, FLYER_ROW = 30 };

/* The robot hovers on a glider, over whatever `legend` makes of the letter f. */
static Scene *sky(void **state, const char *legend)
{
    const char *rows[ROWS + 1] = {"! moves: flight rotors", legend,
                                  "! T = trigger free_fall=6 size=9x9"};

    for (int32_t row = 3; row < ROWS; row++)
        rows[row] = row == ROBOT_ROW ? "8    TP" : row == FLYER_ROW ? "8     f" : "8          8";

    Scene *scene = scene_load(state, rows);
    scene_set(scene, KIND_START, "air=glider");
    return scene;
}

static Fixed feet_in_view(const Scene *scene)
{
    return scene->body->y - scene->world.camera.y;
}

static void it_falls_at_the_triggers_speed_high_in_the_view(void **state)
{
    Scene *scene = sky(state, "! f = nut");

    scene_step(scene, BUTTON_JUMP);
    scene_hold(scene, 120, 0);
    assert_int_equal(scene->body->vy, PX(6));
    assert_between(feet_in_view(scene), PX(130), PX(145));
}

static void a_dive_goes_straight_down_and_its_swoop_is_low(void **state)
{
    Scene *scene = sky(state, "! f = nut");
    const Fixed x = scene->body->x;

    scene_hold(scene, 90, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(scene->body->vy, PX(9));
    assert_int_equal(scene->body->x, x);
    assert_between(feet_in_view(scene), PX(130), PX(145));

    scene_hold_until(scene, BUTTON_JUMP, scene->body->vy <= 0);
    const Fixed lowest = scene->body->y;
    scene_hold_until(scene, BUTTON_JUMP, !scene->robot->swooping);
    assert_between(lowest - scene->body->y, PX(30), CELL);
}

static void falling_on_a_flyer_takes_its_rotor_and_goes_on(void **state)
{
    Scene *scene = sky(state, "! f = wingman_lifter count=1 speed=0 fires=false");

    scene_step(scene, BUTTON_JUMP);
    scene_await(scene, 0, EVENT_SNATCH);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_LIFTER);
    scene_step(scene, 0);
    assert_int_equal(scene->body->vy, PX(6));
    assert_int_equal(scene->world.hits, 0);
}

static void a_dive_goes_on_through_a_glider(void **state)
{
    Scene *scene = sky(state, "! f = wingman count=1 speed=0 fires=false");

    scene_await(scene, BUTTON_JUMP | BUTTON_DOWN, EVENT_SNATCH);
    scene_hold(scene, 10, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(scene->body->vy, PX(9));
}

static void a_caught_dart_waits_for_a_new_press(void **state)
{
    Scene *scene = sky(state, "! f = wingman_dart count=1 speed=0 fires=false");

    scene_await(scene, BUTTON_JUMP | BUTTON_DOWN, EVENT_SNATCH);
    scene_hold(scene, 10, BUTTON_JUMP);
    assert_int_equal(scene->heard[EVENT_DART], 0);
    scene_step(scene, 0);
    scene_step(scene, BUTTON_JUMP);
    assert_int_equal(scene->heard[EVENT_DART], 1);
}

static void a_checkpoint_is_lit_by_passing_its_height(void **state)
{
    Scene *scene = sky(state, "! f = checkpoint air=glider");

    scene_hold(scene, 40, BUTTON_LEFT);
    scene_step(scene, BUTTON_JUMP);
    scene_await(scene, 0, EVENT_CHECKPOINT);
    assert_true(scene->world.saved.place.x - scene->body->x > 3 * CELL);
    assert_between(scene->world.saved.place.y - scene->body->y, 0, CELL);
}

static void the_crown_keeps_ahead_along_its_path_and_is_caught_at_the_end(void **state)
{
    Scene *scene = sky(state, "! f = crown");

    scene_set_path(scene, KIND_DATA_ENEMY, (Point[]){{PX(150), PX(-800)}, {0, PX(1600)}}, 2, false);

    const Actor *crown = scene->world.actors;
    const Fixed gap = crown->body.y - scene->body->y;
    const Fixed x = crown->body.x;
    assert_between(gap, PX(200), PX(300));
    scene_hold(scene, 100, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(crown->body.y - scene->body->y, gap);
    assert_true(crown->body.x < x - CELL);

    const int32_t bit = scene->level.spawns[crown->spawn].bit;
    scene_hold_until(scene, 0, world_has_bit(&scene->world, bit));
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
}

static void a_crown_that_sinks_is_caught_well_below_its_path(void **state)
{
    Scene *scene = sky(state, "! f = crown sinks=true");

    scene_set_path(scene, KIND_DATA_ENEMY, (Point[]){{0, PX(-800)}, {0, PX(-400)}}, 2, false);

    const Actor *crown = scene->world.actors;
    const Spawn *placed = &scene->level.spawns[crown->spawn];
    scene_step(scene, BUTTON_JUMP);
    scene_hold_until(scene, 0, world_has_bit(&scene->world, placed->bit));
    assert_true(scene->body->y > placed->path[1].y + PX(300));
}

static void a_freed_crown_goes_after_a_robot_that_passes_it(void **state)
{
    Scene *scene = sky(state, "! f = crown_freed");

    scene_set_path(scene, KIND_DATA_ENEMY, (Point[]){{0, PX(-700)}, {PX(160), 0}}, 2, false);

    const Spawn *placed = &scene->level.spawns[scene->world.actors->spawn];
    scene_step(scene, BUTTON_JUMP);
    scene_hold_until(scene, 0, world_has_bit(&scene->world, placed->bit));
    assert_true(scene->body->y > placed->path[1].y);
}

static void the_falling_king_waits_for_a_stamp_which_throws_the_robot_up(void **state)
{
    Scene *scene = sky(state, "! f = king_falling");

    scene_set_path(scene, KIND_DATA_ENEMY, (Point[]){{0, PX(-600)}, {0, PX(-560)}}, 2, false);

    const Spawn *placed = &scene->level.spawns[scene->world.actors->spawn];
    scene_hold(scene, 600, 0);
    assert_false(world_has_bit(&scene->world, placed->bit));
    assert_int_equal(scene->world.actors->body.y, placed->path[1].y);

    scene_step(scene, BUTTON_JUMP);
    scene_hold_until(scene, 0, world_has_bit(&scene->world, placed->bit));
    assert_true(scene->body->vy < 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(it_falls_at_the_triggers_speed_high_in_the_view),
        TEST(a_dive_goes_straight_down_and_its_swoop_is_low),
        TEST(falling_on_a_flyer_takes_its_rotor_and_goes_on), TEST(a_dive_goes_on_through_a_glider),
        TEST(a_caught_dart_waits_for_a_new_press), TEST(a_checkpoint_is_lit_by_passing_its_height),
        TEST(the_crown_keeps_ahead_along_its_path_and_is_caught_at_the_end),
        TEST(a_crown_that_sinks_is_caught_well_below_its_path),
        TEST(a_freed_crown_goes_after_a_robot_that_passes_it),
        TEST(the_falling_king_waits_for_a_stamp_which_throws_the_robot_up));
}
