#include "support/scene.h"

static Scene *wide_field(void **state)
{
    return scene_from_rows(state, "8                                                           ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                                                            ",
                                  "                         P                                  ",
                                  "888888888888888888888888888888888888888888888888888888888888",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ",
                                  "5                                                           ");
}

static void small_steps_and_jumps_leave_the_camera_still(void **state)
{
    Scene *scene = wide_field(state);
    const Camera before = scene->world.camera;

    scene_hold(scene, 3, BUTTON_LEFT);
    scene_await(scene, BUTTON_JUMP, EVENT_LAND);
    assert_int_equal(scene->world.camera.x, before.x);
    assert_int_equal(scene->world.camera.y, before.y);
}

static void camera_looks_ahead_of_a_run_either_way(void **state)
{
    Scene *scene = wide_field(state);

    scene_hold(scene, 120, BUTTON_RIGHT);
    assert_true(world_view(&scene->world).right - scene->body->x > PX(480));
    scene_hold(scene, 150, BUTTON_LEFT);
    assert_true(scene->body->x - world_view(&scene->world).left > PX(480));
}

static void camera_stays_inside_the_level(void **state)
{
    Scene *scene = wide_field(state);

    scene_hold(scene, 400, BUTTON_RIGHT);
    assert_int_equal(world_view(&scene->world).right, level_bounds(&scene->level).right);
    scene_hold(scene, 600, BUTTON_LEFT);
    assert_int_equal(world_view(&scene->world).left, 0);
}

static void long_duck_looks_down(void **state)
{
    Scene *scene = wide_field(state);
    const Fixed before = scene->world.camera.y;

    scene_hold(scene, 30, BUTTON_DOWN);
    assert_int_equal(scene->world.camera.y, before);
    scene_hold(scene, 120, BUTTON_DOWN);
    assert_true(scene->world.camera.y > before + PX(100));
}

static void falling_robot_sees_its_landing_early(void **state)
{
    Scene *scene = wide_field(state);

    scene_start_at(scene, scene->body->x, PX(40));
    scene_hold_until(scene, 0, world_view(&scene->world).bottom > scene->level.start.y);
    assert_true(scene_await(scene, 0, EVENT_LAND) >= 15);
}

static void a_trigger_has_the_view_look_up_or_down_while_it_is_on(void **state)
{
    static const int32_t looks[] = {-80, 120, 300};
    static const int32_t feet[] = {420, 220, 90};

    for (int32_t i = 0; i < COUNT_OF(looks); i++) {
        const char *rows[32] = {
            "! moves: flight",
            test_format("! T = trigger repeat=true size=3x1 look_y=%d", looks[i])};

        for (int32_t row = 2; row < COUNT_OF(rows) - 1; row++)
            rows[row] = row == 15 ? "8 TP" : row == 16 ? "888888888888" : "8";

        Scene *scene = scene_load(state, rows);
        assert_int_equal(scene->body->y - scene->world.camera.y, PX(feet[i]));
        scene_hold(scene, 100, 0);
        assert_int_equal(scene->body->y - scene->world.camera.y, PX(feet[i]));
        scene_hold(scene, 30, BUTTON_RIGHT);
        scene_hold(scene, 150, 0);
        assert_int_equal(scene->body->y - scene->world.camera.y, PX(340));
    }
}

int main(void)
{
    return RUN_TESTS(TEST(small_steps_and_jumps_leave_the_camera_still),
                     TEST(camera_looks_ahead_of_a_run_either_way),
                     TEST(camera_stays_inside_the_level), TEST(long_duck_looks_down),
                     TEST(falling_robot_sees_its_landing_early),
                     TEST(a_trigger_has_the_view_look_up_or_down_while_it_is_on));
}
