/* The robot in thin air. */
#include "sim/air/thin_air.h"
#include "support/pack.h"
#include "support/scene.h"

#define FLY (BUTTON_RIGHT | BUTTON_JUMP)
#define SLIDE (BUTTON_RIGHT | BUTTON_DOWN)
#define LEGEND "! moves: flight\n! I = ice\n! v = ice_down\n! T = thin_air size=60x30"

static Scene *plain(void **state, const char *row)
{
    return scene_from_rows(state, LEGEND, row, pack_repeat("8", 80));
}

/* Thin air begins two cells ahead. */
static Scene *sky(void **state, const char *air)
{
    return scene_in_the_sky(state, "flight rotors\n! T = thin_air size=60x-20", air, "P T");
}

static void a_jump_clears_five_cells_and_coasts_with_no_button_held(void **state)
{
    Scene *scene = plain(state, "TP");

    scene_hold(scene, 10, BUTTON_RIGHT);
    scene_step(scene, FLY);
    scene_hold_until(scene, BUTTON_JUMP, scene->body->vy >= 0);
    assert_between(scene->floor_y - scene->body->y, 5 * CELL, 11 * CELL / 2);
    assert_int_equal(scene->body->vx, robot_figures(&scene->level)->run_speed);
    scene_hold(scene, 20, BUTTON_LEFT);
    assert_true(scene->body->vx < 0);
}

static void a_glider_stays_shut_and_keeps_its_charge(void **state)
{
    Scene *scene = plain(state, "TPr");

    scene_await(scene, BUTTON_RIGHT, EVENT_ROTOR_CATCH);
    scene_hold(scene, 35, BUTTON_JUMP);
    scene_step(scene, 0);
    scene_hold(scene, 10, BUTTON_JUMP);
    assert_false(scene->robot->gliding || scene->body->grounded);
    assert_int_equal(scene->robot->rotor, robot_figures(&scene->level)->rotor_ticks);
    assert_int_equal(scene->heard[EVENT_NO_LIFT], 1);
}

static void a_held_jump_opens_the_glider_in_a_pocket(void **state)
{
    Scene *scene =
        scene_from_rows(state, LEGEND, "! K = thin_air size=6x2 thick=true",
                                   "! P = start air=glider", " P", "", "", "", "", "K", "", "T",
                                   "88888888");

    scene_await(scene, BUTTON_JUMP, EVENT_NO_LIFT);
    scene_hold_until(scene, BUTTON_JUMP, scene->robot->gliding);
    assert_null(thin_air_at_robot(&scene->world, &scene->level));
    scene_await(scene, BUTTON_JUMP, EVENT_NO_LIFT);
    assert_false(scene->body->grounded);
}

static void a_dart_never_loses_the_speed_of_its_dash(void **state)
{
    Scene *scene = sky(state, "dart");

    scene_await(scene, FLY, EVENT_ROTOR_SPENT);
    scene_hold(scene, 30, FLY);
    assert_int_equal(scene->body->vx, PX(15));
    assert_true(scene->body->vy > PX(10));
}

static Fixed speed_on_landing(Scene *scene, Buttons held)
{
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_hold(scene, 8, BUTTON_RIGHT);
    scene_hold(scene, 20, FLY);
    scene_await(scene, held, EVENT_LAND);
    return scene->body->vx;
}

static void a_tuck_turns_its_fall_into_speed_on_a_hill(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, " P", "888v", "8888v", "88888v", "888888v",
                                   "8888888v", "88888888v", "888888888v", "8888888888v",
                                   "T8888888888v", "888888888888IIIIIIIIIIIIIII");

    assert_int_equal(speed_on_landing(scene, BUTTON_RIGHT), PX(5));
    assert_int_equal(speed_on_landing(scene, SLIDE), PX(15));
    assert_int_equal(scene->heard[EVENT_CARVE], 1);
}

static void down_held_from_the_ground_is_no_tuck(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, " P", "IIIIIIIIII", "", "", "", "", "T",
                                   pack_repeat("8", 40));

    scene_hold(scene, 30, BUTTON_RIGHT);
    scene_hold_until(scene, SLIDE, scene->robot->air_ticks == 8);
    assert_false(scene->robot->tucked);
    scene_step(scene, BUTTON_RIGHT);
    scene_step(scene, SLIDE);
    assert_int_equal(scene->robot->pose, POSE_DIVE);
    scene_await(scene, SLIDE, EVENT_LAND);
    assert_int_equal(scene->heard[EVENT_CARVE], 0);
}

static Scene *ski_jump(void **state)
{
    return scene_from_rows(state, LEGEND, "! u = ice_up", " P", "IIIv", "8888v", "88888v", "888888v",
                           "8888888v", "88888888v     u", "888888888v   u8", "8888888888III88", "", "",
                           "", "", "", "", "", "T", pack_repeat("8", 60));
}

/* It slides to the foot of the ramp, holds these for a tick, and then only steers. */
static Fixed height_off_the_lip(Scene *scene, Buttons on_the_ramp)
{
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_hold_until(scene, SLIDE, scene->body->x > 14 * CELL);
    scene_step(scene, on_the_ramp);
    scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded && scene->body->vy >= 0);
    return scene->level.start.y + 5 * CELL - scene->body->y;
}

static void a_lip_throws_a_robot_that_has_stood_up_and_a_tap_of_jump_adds_to_it(void **state)
{
    Scene *scene = ski_jump(state);

    assert_between(height_off_the_lip(scene, BUTTON_RIGHT), 4 * CELL, 5 * CELL);
    assert_between(height_off_the_lip(scene, FLY), 9 * CELL, 11 * CELL);
}

static void a_ramp_catches_a_jump_that_is_too_early_and_still_throws_the_robot(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! u = ice_up", " P", "IIIv", "8888v",
        "88888v                  u", "888888v                u8", "8888888v              u88",
        "88888888v            u888", "888888888v          u8888", "8888888888IIIIIIIIII88888", "T                                8");

    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_hold_until(scene, SLIDE, scene->body->x > 18 * CELL);
    scene_await(scene, FLY, EVENT_LAND);
    assert_between(scene->body->x, 20 * CELL, 25 * CELL);
    scene_hold_until(scene, BUTTON_RIGHT, !scene->body->grounded);
    assert_true(scene->body->vy < -PX(11));
}

static void ice_speed_lets_a_slide_go_on_gaining(void **state)
{
    Scene *scene = ski_jump(state);

    scene_tune(scene, KIND_FLIGHT, "top_speed=9");
    assert_between(height_off_the_lip(scene, SLIDE), CELL, 5 * CELL / 2);
    scene_set(scene, KIND_THIN_AIR, "ice_speed=14");
    assert_between(height_off_the_lip(scene, SLIDE), 4 * CELL, 5 * CELL);
}

static void the_view_shows_seven_cells_below_a_long_arc_as_it_falls(void **state)
{
    Scene *scene = ski_jump(state);

    height_off_the_lip(scene, FLY);
    for (int32_t tick = 0; tick < 45; tick++) {
        assert_true(world_view(&scene->world).bottom - scene->body->y > 7 * CELL);
        scene_step(scene, BUTTON_RIGHT);
    }
}

static Fixed view_top_in_a_fast_fall(Scene *scene)
{
    scene_start_at(scene, 2 * CELL, 10 * CELL);

    const Sim sim = scene_sim(scene);
    robot_set_speed(&sim, PX(12));
    scene_hold(scene, 36, BUTTON_RIGHT);
    return world_view(&scene->world).top;
}

static void look_y_raises_the_view_of_a_long_arc(void **state)
{
    Scene *scene =
        scene_from_rows(state, LEGEND, "8", pack_repeat("\n", 26), "TP", pack_repeat("8", 60));
    const Fixed usual = view_top_in_a_fast_fall(scene);

    scene_set(scene, KIND_THIN_AIR, "look_y=-80");
    assert_between(usual - view_top_in_a_fast_fall(scene), PX(70), PX(80));
}

static void a_spring_ends_a_tuck_that_is_still_held(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! s = spring", "TP s", "88888888");
    const Fixed floor_y = scene->floor_y;

    scene_start_at(scene, 7 * CELL / 2, floor_y - 4 * CELL);
    scene_await(scene, BUTTON_DOWN, EVENT_SPRING);
    scene_hold(scene, 30, BUTTON_DOWN);
    assert_true(floor_y - scene->body->y > 7 * CELL);
}

static void a_tuck_snatches_with_no_rotor(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! H = heliboy chain=true chain_drift=0", "   H",
                                   "", "", "TP", "88888888");

    scene_start_at(scene, 7 * CELL / 2, scene->floor_y - 8 * CELL);
    scene_await(scene, BUTTON_DOWN, EVENT_SNATCH);
    assert_true(scene->robot->rotor > 0 && scene->body->vy < 0);
}

static void a_zone_is_gone_while_its_switch_is_on(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! T = thin_air size=9x9 switch=@?",
                                   "TP   ?", "888888888");

    assert_non_null(thin_air_at_robot(&scene->world, &scene->level));
    scene_await(scene, BUTTON_FIRE, EVENT_SWITCH);
    assert_null(thin_air_at_robot(&scene->world, &scene->level));
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_jump_clears_five_cells_and_coasts_with_no_button_held),
        TEST(a_glider_stays_shut_and_keeps_its_charge),
        TEST(a_held_jump_opens_the_glider_in_a_pocket),
        TEST(a_dart_never_loses_the_speed_of_its_dash),
        TEST(a_tuck_turns_its_fall_into_speed_on_a_hill),
        TEST(down_held_from_the_ground_is_no_tuck),
        TEST(a_lip_throws_a_robot_that_has_stood_up_and_a_tap_of_jump_adds_to_it),
        TEST(a_ramp_catches_a_jump_that_is_too_early_and_still_throws_the_robot),
        TEST(ice_speed_lets_a_slide_go_on_gaining),
        TEST(the_view_shows_seven_cells_below_a_long_arc_as_it_falls),
        TEST(look_y_raises_the_view_of_a_long_arc), TEST(a_spring_ends_a_tuck_that_is_still_held),
        TEST(a_tuck_snatches_with_no_rotor), TEST(a_zone_is_gone_while_its_switch_is_on));
}
