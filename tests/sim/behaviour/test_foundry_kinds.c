/* The welder, the plumb, the terriers and the recruit, from the game's own kinds/. */
#include <string.h>

#include "sim/behaviour/cable.h"
#include "sim/behaviour/interpreter.h"
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw"
#define FLOOR "888888888888888888888888888888888888888888888888888888888888"
#define RAIL "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP };

static bool is_in(Scene *scene, KindId kind, const char *name)
{
    const State *state = behaviour_state(&scene->level, scene_actor(scene, kind));

    return state && !strcmp(state->name, name);
}

static Scene *with_a_rotor(Scene *scene)
{
    scene->robot->rotor = 180;
    return scene;
}

static Fixed distance_to(Scene *scene, KindId kind)
{
    return int_abs(scene_actor(scene, kind)->body.x - scene->body->x);
}

static Scene *gliding_at_a_welder(void **state)
{
    return scene_from_rows(state, MOVES_LINE, "! x = welder", "! Z = start air=glider", "", "", "",
                           "   Z", "              x", "", "", "", "", "", "", "", "", FLOOR);
}

static void a_welder_shrugs_off_shots_from_the_air_and_warns_before_it_fires(void **state)
{
    Scene *scene = gliding_at_a_welder(state);

    scene_await(scene, GLIDE | BUTTON_FIRE, EVENT_WARN);
    assert_int_equal(scene_await(scene, BUTTON_JUMP | BUTTON_FIRE, EVENT_ENEMY_SHOOT), 48);
    assert_true(scene->heard[EVENT_CLANK] > 2);
    assert_int_equal(scene_actor(scene, KIND_DATA_FLYER)->health, 1);
}

static void a_throw_downs_a_welder_and_its_rotor_repays_the_height(void **state)
{
    Scene *scene = gliding_at_a_welder(state);

    scene_hold_until(scene, GLIDE, distance_to(scene, KIND_DATA_FLYER) < PX(200));
    const Fixed y = scene->body->y;
    scene_step(scene, GLIDE | BUTTON_THROW);
    scene_await(scene, GLIDE, EVENT_ROTOR_CATCH);
    scene_hold_until(scene, GLIDE, scene->body->vy >= 0);
    assert_true(scene->body->y < y);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 0);
}

static void a_robot_on_the_ground_can_shoot_a_welder_that_peeks(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! x = welder fires=false", "   P      x", FLOOR);

    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_true(scene->heard[EVENT_CLANK] > 2);
    scene_set(scene, KIND_DATA_FLYER, "peeks=false");
    scene_hold(scene, 600, BUTTON_FIRE);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 0);
}

static Scene *under_a_plumb(void **state)
{
    return with_a_rotor(scene_from_rows(state, MOVES_LINE, "! x = plumb", FLOOR, "", "",
                                        "            x", "", "", "", "  P", FLOOR));
}

static void a_plumb_warns_drops_on_a_runner_and_climbs_back(void **state)
{
    Scene *scene = under_a_plumb(state);
    const Fixed y = scene_actor(scene, KIND_DATA_ENEMY)->body.y;

    scene_await(scene, BUTTON_RIGHT, EVENT_WARN);
    assert_between(scene_await(scene, BUTTON_RIGHT, EVENT_HURT), 30, 50);
    scene_hold_until(scene, BUTTON_LEFT, is_in(scene, KIND_DATA_ENEMY, "hang"));
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.y, y);
}

static void a_throw_upward_brings_a_plumb_down_and_shots_do_not(void **state)
{
    Scene *scene = under_a_plumb(state);

    scene_start_at(scene, scene_actor(scene, KIND_DATA_ENEMY)->body.x, scene->floor_y);
    scene_await(with_a_rotor(scene), BUTTON_UP | BUTTON_FIRE, EVENT_CLANK);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->health, 2);
    scene_step(scene, BUTTON_UP | BUTTON_THROW);
    scene_hold_until(scene, 0, scene_count(scene, KIND_DATA_ENEMY) == 0);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

/* The robot stands level with the cable. */
static Scene *beside_a_cable(void **state)
{
    return with_a_rotor(scene_from_rows(state, MOVES_LINE, "! x = plumb", "! w = walker speed=0",
                                        "! k = crate", FLOOR, "", "  P", "8888", "", "       x", "",
                                        "       k", "       k", "       w", FLOOR));
}

static void a_cable_reaches_the_ceiling_and_shots_pass_it(void **state)
{
    Scene *scene = beside_a_cable(state);

    assert_int_equal(
        cable_box(&scene->world, &scene->level, scene_actor(scene, KIND_DATA_ENEMY)).top,
        scene->floor_y - 2 * CELL);
    scene_hold(scene, 60, BUTTON_FIRE);
    assert_true(is_in(scene, KIND_DATA_ENEMY, "hang"));
    assert_int_equal(scene->heard[EVENT_CLANK], 0);
}

static void a_cut_plumb_falls_through_crates_onto_an_enemy(void **state)
{
    Scene *scene = beside_a_cable(state);

    scene_step(scene, BUTTON_THROW);
    assert_int_equal(scene_count(scene, KIND_WALKER), 1);
    scene_hold_until(scene, 0, is_in(scene, KIND_DATA_ENEMY, "stuck"));
    assert_int_equal(scene->heard[EVENT_ROPE_CUT], 1);
    assert_int_equal(scene_count(scene, KIND_WALKER), 0);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.y, scene->floor_y + 7 * CELL);
}

static Scene *past_a_terrier(void **state, const char *floor)
{
    Scene *scene =
        with_a_rotor(scene_from_rows(state, MOVES_LINE, "! x = terrier", "  P     x", floor));

    scene_await(scene, BUTTON_RIGHT | BUTTON_FIRE, EVENT_WARN);
    assert_true(scene->body->x > scene_actor(scene, KIND_DATA_ENEMY)->body.x);
    return scene;
}

static void a_terrier_wakes_behind_the_robot_and_runs_it_down(void **state)
{
    Scene *scene = past_a_terrier(state, FLOOR);

    assert_between(scene_await(scene, BUTTON_RIGHT, EVENT_HURT), 100, 160);
}

static void a_belt_outruns_a_terrier(void **state)
{
    Scene *scene = past_a_terrier(state, "88888888888>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 50 * CELL);
    assert_true(is_in(scene, KIND_DATA_ENEMY, "chase"));
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_throw_behind_downs_a_terrier_and_shots_do_not(void **state)
{
    Scene *scene = past_a_terrier(state, FLOOR);

    scene_await(scene, BUTTON_LEFT | BUTTON_FIRE, EVENT_CLANK);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 1);
    scene_step(scene, BUTTON_THROW);
    scene_hold(scene, 20, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_terrier_leaps_a_gap_of_three_cells(void **state)
{
    Scene *scene = past_a_terrier(state, "88888888888888888   888888888888888888888888888");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 17 * CELL);
    scene_await(scene, GLIDE, EVENT_HURT);
    assert_true(scene_actor(scene, KIND_DATA_ENEMY)->body.x > 20 * CELL);
}

static void a_terrier_on_a_rail_catches_a_robot_that_clings(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = terrier_rail dx=1000", RAIL,
                                   "       x", "", "  P", FLOOR);

    scene_await(scene, GLIDE, EVENT_WARN);
    assert_true(scene->robot->clinging);
    assert_between(scene_await(scene, GLIDE, EVENT_HURT), 100, 160);
}

static void a_recruit_leaves_its_hatch_and_another_follows(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = recruit dx=-160 dy=0 generous=true",
                                   "   P       x", FLOOR);

    scene_hold(scene, 120, 0);
    assert_int_equal(distance_to(scene, KIND_DATA_FLYER), 4 * CELL);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    scene_await(scene, 0, EVENT_RETURN);
    assert_true(distance_to(scene, KIND_DATA_FLYER) > 7 * CELL);
    scene_hold(scene, 120, 0);
    assert_int_equal(distance_to(scene, KIND_DATA_FLYER), 4 * CELL);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 0);
}

static void a_recruit_that_fires_warns_first(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES_LINE, "! x = recruit fires=true", "", "", "   P     x", FLOOR);

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(scene_await(scene, 0, EVENT_ENEMY_SHOOT), 40);
}

int main(void)
{
    return RUN_TESTS(TEST(a_welder_shrugs_off_shots_from_the_air_and_warns_before_it_fires),
                     TEST(a_throw_downs_a_welder_and_its_rotor_repays_the_height),
                     TEST(a_robot_on_the_ground_can_shoot_a_welder_that_peeks),
                     TEST(a_plumb_warns_drops_on_a_runner_and_climbs_back),
                     TEST(a_throw_upward_brings_a_plumb_down_and_shots_do_not),
                     TEST(a_cable_reaches_the_ceiling_and_shots_pass_it),
                     TEST(a_cut_plumb_falls_through_crates_onto_an_enemy),
                     TEST(a_terrier_wakes_behind_the_robot_and_runs_it_down),
                     TEST(a_belt_outruns_a_terrier),
                     TEST(a_throw_behind_downs_a_terrier_and_shots_do_not),
                     TEST(a_terrier_leaps_a_gap_of_three_cells),
                     TEST(a_terrier_on_a_rail_catches_a_robot_that_clings),
                     TEST(a_recruit_leaves_its_hatch_and_another_follows),
                     TEST(a_recruit_that_fires_warns_first));
}
