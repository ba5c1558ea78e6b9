/* The Rotor King's fight, and his lightning. */
#include "sim/actors/bolt.h"
#include "sim/bosses/king.h"
#include "sim/bosses/king_sky.h"
#include "support/scene.h"

enum { SHAFT_ROWS = 36, HITS_IN_A_PHASE = 36, UNHURT = ASSIST_INVINCIBLE };

/* A porch, and then a shaft three views tall with a ledge at its foot. */
static Scene *in_the_fight(void **state)
{
    const char *rows[SHAFT_ROWS + 2] = {"! R = king"};

    for (int32_t row = 1; row <= SHAFT_ROWS; row++)
        rows[row] = "                          5";
    rows[SHAFT_ROWS - 3] = " P";
    rows[SHAFT_ROWS - 2] = "888888888888";
    rows[SHAFT_ROWS] = "555555R55555";

    Scene *scene = scene_load(state, rows);
    scene_stretch(scene, KIND_KING, 20, SHAFT_ROWS);
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > PX(400));
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    return scene;
}

static Actor *king(Scene *scene)
{
    return scene_actor(scene, KIND_KING);
}

static void shoot_the_core(Scene *scene)
{
    Sim sim = scene_sim(scene);

    kinds[KIND_KING]->shot(&sim, king(scene), boss_box(king(scene), kinds[KIND_KING]->box));
}

static void end_the_phase(Scene *scene)
{
    scene_await(scene, UNHURT, EVENT_WARN);
    for (int32_t i = 0; i < HITS_IN_A_PHASE; i++)
        shoot_the_core(scene);
}

static Scene *in_phase(void **state, int32_t phase)
{
    Scene *scene = in_the_fight(state);

    for (int32_t i = 0; i < phase; i++) {
        end_the_phase(scene);
        scene_await(scene, UNHURT, EVENT_BOSS_ROAR);
    }
    assert_int_equal(boss_phase(&scene->level, king(scene)), phase);
    return scene;
}

static bool warns_of_a_dash(Scene *scene)
{
    Box lane;

    return king_dash_lane(&scene->world, king(scene), &lane);
}

static void cape_turns_shots_until_he_attacks(void **state)
{
    Scene *scene = in_the_fight(state);
    const int32_t health = king(scene)->health;

    assert_string_equal(scene_animation(scene, king(scene)), "guard");
    shoot_the_core(scene);
    assert_int_equal(king(scene)->health, health);
    scene_await(scene, 0, EVENT_WARN);
    shoot_the_core(scene);
    assert_int_equal(king(scene)->health, health - 1);
}

static void hunting_bolt_hits_only_a_robot_that_stays_put(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_await(scene, 0, EVENT_ZAP_WARN);
    assert_true(scene_await(scene, 0, EVENT_BOLT) >= 30);
    assert_int_equal(scene->world.hits, 1);

    scene = in_the_fight(state);
    scene_await(scene, 0, EVENT_ZAP_WARN);
    scene_hold(scene, 10, BUTTON_LEFT);
    scene_await(scene, 0, EVENT_BOLT);
    scene_hold(scene, 20, 0);
    assert_int_equal(scene->world.hits, 0);
}

static void high_dash_keeps_to_its_lane_and_leaves_him_dizzy(void **state)
{
    Scene *scene = in_the_fight(state);
    Box lane;

    scene_hold_until(scene, UNHURT, warns_of_a_dash(scene));
    king_dash_lane(&scene->world, king(scene), &lane);
    assert_true(lane.bottom < body_box(scene->body).top);
    assert_true(scene_await(scene, UNHURT, EVENT_DIVE) >= 60);
    scene_await(scene, 0, EVENT_SLAM);
    assert_int_equal(scene->world.hits, 0);
    assert_string_equal(scene_animation(scene, king(scene)), "stunned");
}

static void dash_hurts_a_robot_in_its_lane(void **state)
{
    Scene *scene = in_the_fight(state);
    Box lane;

    scene_await(scene, UNHURT, EVENT_DIVE);
    king_dash_lane(&scene->world, king(scene), &lane);
    while (scene->heard[EVENT_SLAM] == 0) {
        scene->body->y = lane.bottom;
        scene_step(scene, 0);
    }
    assert_int_equal(scene->world.hits, 1);
}

static void cloud_costs_a_cell_and_throws_the_robot_back_with_a_rotor(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_HURT);
    assert_int_equal(scene->robot->health, 3);
    assert_int_equal(scene->robot->rotor, 180);
    scene_hold_until(scene, 0, scene->body->vy >= 0);
    assert_true(scene->body->y < scene->world.arena.bottom - PX(200));
}

static void each_phase_is_a_storey_higher_and_the_robot_is_carried_there(void **state)
{
    for (int32_t phase = 1; phase < BOSS_PHASES; phase++) {
        Scene *scene = in_phase(state, phase);
        const Box storey = scene->world.arena;

        assert_int_equal(storey.bottom, level_bounds(&scene->level).bottom - phase * PX(480));
        assert_between(scene->world.camera.y, storey.top, storey.top + PX(20));
        assert_between(scene->body->y, storey.top + PX(200), storey.top + PX(320));
        assert_int_equal(scene->robot->rotor, 180);
        assert_true(scene_count(scene, KIND_BATTERY) > 0);
    }
}

static void escorts_alone_keep_the_robot_out_of_the_cloud(void **state)
{
    Scene *scene = in_phase(state, 2);

    for (int32_t tick = 0; tick < 900; tick++) {
        const Fixed across = scene->body->x - sky_point(&scene->world, 0, 0).x;
        const bool goes_right = scene->robot->facing > 0 ? across < PX(200) : across < PX(-200);

        scene_step(scene,
                   UNHURT | BUTTON_JUMP | BUTTON_FIRE | (goes_right ? BUTTON_RIGHT : BUTTON_LEFT));
        assert_true(scene->body->y < sky_cloud_top(&scene->world, &scene->level, king(scene)));
    }
}

static void facing_him_with_jump_and_fire_held_is_enough_to_stay_up(void **state)
{
    Scene *scene = in_phase(state, 2);

    for (int32_t tick = 0; tick < 1800; tick++) {
        const Buttons toward = king(scene)->body.x > scene->body->x ? BUTTON_RIGHT : BUTTON_LEFT;
        const bool faces_him = (toward == BUTTON_RIGHT) == (scene->robot->facing > 0);

        king(scene)->health = HITS_IN_A_PHASE;
        scene_step(scene, UNHURT | BUTTON_JUMP | BUTTON_FIRE | (faces_him ? 0 : toward));
        assert_true(scene->body->y < sky_cloud_top(&scene->world, &scene->level, king(scene)));
    }
}

static void robot_cannot_fall_during_the_defeat(void **state)
{
    Scene *scene = in_phase(state, 2);

    end_the_phase(scene);
    assert_int_equal(scene_await(scene, BUTTON_RIGHT, EVENT_WIN), 360);
    assert_true(scene->body->y < scene->world.arena.bottom - PX(120));
    assert_int_equal(scene->heard[EVENT_ROTORFALL], 1);
    assert_int_equal(scene->world.hits, 0);
}

static void placed_bolt_warns_before_each_strike(void **state)
{
    Scene *scene = scene_from_rows(state, "! Y = bolt", " P    Y ", "88888888");

    scene_await(scene, 0, EVENT_BOLT);
    scene_await(scene, 0, EVENT_ZAP_WARN);
    assert_int_equal(scene_await(scene, 0, EVENT_BOLT), 50);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, 0, EVENT_ZAP_WARN);
    scene->body->x = scene_actor(scene, KIND_BOLT)->body.x;
    assert_int_equal(scene_await(scene, 0, EVENT_HURT), 50);
    assert_int_equal(scene_actor(scene, KIND_BOLT)->state, BOLT_STRIKING);
}

int main(void)
{
    return RUN_TESTS(TEST(cape_turns_shots_until_he_attacks),
                     TEST(hunting_bolt_hits_only_a_robot_that_stays_put),
                     TEST(high_dash_keeps_to_its_lane_and_leaves_him_dizzy),
                     TEST(dash_hurts_a_robot_in_its_lane),
                     TEST(cloud_costs_a_cell_and_throws_the_robot_back_with_a_rotor),
                     TEST(each_phase_is_a_storey_higher_and_the_robot_is_carried_there),
                     TEST(escorts_alone_keep_the_robot_out_of_the_cloud),
                     TEST(facing_him_with_jump_and_fire_held_is_enough_to_stay_up),
                     TEST(robot_cannot_fall_during_the_defeat),
                     TEST(placed_bolt_warns_before_each_strike));
}
