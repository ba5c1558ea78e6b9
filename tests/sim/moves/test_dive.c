/* The dive, the swoop, the snatch and the chain. */
#include "support/scene.h"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP, DIVE = GLIDE | BUTTON_DOWN };

static Scene *gliding(void **state, const char *row)
{
    return scene_in_the_sky(state, "flight", "glider", row);
}

static void dive_reaches_twice_a_run_in_half_a_second(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 10, GLIDE);
    scene_hold(scene, 30, DIVE);
    assert_int_equal(scene->robot->pose, POSE_DIVE);
    assert_int_equal(scene->body->vx, PX(10));
    scene_hold(scene, 60, DIVE);
    assert_int_equal(scene->body->vx, PX(10));
}

static void dive_needs_no_direction_held(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 6, BUTTON_JUMP | BUTTON_DOWN);
    assert_true(scene->body->x - scene->level.start.x < PX(2));
    scene_hold(scene, 34, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(scene->body->vx, PX(10));
}

static void swoop_wins_back_about_three_quarters(void **state)
{
    for (int32_t ticks = 20; ticks <= 60; ticks += 10) {
        Scene *scene = gliding(state, "");

        scene_hold(scene, ticks, DIVE);
        scene_step(scene, GLIDE);
        assert_int_equal(scene->robot->pose, POSE_SWOOP);
        scene_hold_until(scene, GLIDE, scene->body->vy < 0);

        const Fixed bottom = scene->body->y - scene->body->vy;
        scene_hold_until(scene, GLIDE, scene->robot->pose == POSE_GLIDE);
        assert_between(100 * (bottom - scene->body->y) / (bottom - scene->floor_y), 68, 78);
    }
}

/* Where a whole rotor takes the robot, diving for `down` ticks of every `period`. */
static Point flown(void **state, int32_t down, int32_t period)
{
    Scene *scene = gliding(state, "");

    for (int32_t tick = 0; tick < 180; tick++)
        scene_step(scene, tick % period < down ? DIVE : GLIDE);
    return (Point){scene->body->x - scene->level.start.x, scene->body->y - scene->floor_y};
}

static void good_rhythm_is_half_again_as_fast_as_a_glide_and_ends_higher(void **state)
{
    const Point glide = flown(state, 0, 60);
    const Point rhythm = flown(state, 28, 60);

    assert_between(100 * (rhythm.x / 100) / (glide.x / 100), 150, 170);
    assert_true(rhythm.y < glide.y * 2 / 3);
}

static void tapping_down_gains_no_speed(void **state)
{
    assert_true(flown(state, 3, 12).x < flown(state, 0, 60).x * 103 / 100);
}

static void down_does_not_dive_without_flight(void **state)
{
    Scene *scene = scene_in_the_sky(state, "throw rotors", "glider", "");

    scene_hold(scene, 60, DIVE);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    assert_int_equal(scene->body->vx, PX(5));
}

static void dive_never_clings(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight",
                                          "mmmmmmmmmm",
                                          "          ",
                                          " P        ",
                                          "          ",
                                          "          ",
                                          "8888888888");

    scene_set(scene, KIND_START, "air=glider");
    scene->body->y -= PX(22);

    const World under_the_rail = scene->world;
    scene_step(scene, GLIDE);
    assert_int_equal(scene->robot->pose, POSE_CLING);
    scene->world = under_the_rail;
    scene_hold(scene, 10, DIVE);
    assert_int_equal(scene->heard[EVENT_CLING], 1);
    assert_int_equal(scene->robot->pose, POSE_DIVE);
}

static void rail_reached_by_a_jump_ends_in_a_glide(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight",
                                          "mmmm          ",
                                          "              ",
                                          "              ",
                                          "              ",
                                          " P            ",
                                          "88888888888888");

    scene->robot->rotor = 180;
    scene_hold_until(scene, BUTTON_JUMP, scene->robot->clinging);
    scene_hold_until(scene, BUTTON_JUMP | BUTTON_RIGHT, !scene->robot->clinging);
    scene_hold(scene, 2, BUTTON_JUMP | BUTTON_RIGHT);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
}

static void camera_shows_a_second_ahead_and_more_below_in_a_dive(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 60, GLIDE);

    const Fixed below = world_view(&scene->world).bottom - scene->body->y;
    scene_hold(scene, 60, DIVE);
    assert_true(world_view(&scene->world).right - scene->body->x > 60 * scene->body->vx);
    assert_true(world_view(&scene->world).bottom - scene->body->y > below + CELL);
}

static void shots_add_the_robots_speed(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 40, DIVE);
    scene_step(scene, DIVE | BUTTON_FIRE);
    assert_int_equal(scene->world.shots.items[0].vx, PX(12 + 10));
}

/* The robot is put above and behind a heliboy, in the line of a dive. */
static Scene *above_a_heliboy(void **state, const char *settings)
{
    Scene *scene = gliding(state, "     H");

    scene_set(scene, KIND_HELIBOY, settings);
    scene->body->y -= PX(150);
    return scene;
}

static void snatch_takes_the_rotor_at_once_and_bounces_with_its_speed(void **state)
{
    Scene *scene = above_a_heliboy(state, "notice_range=0");

    scene_await(scene, DIVE, EVENT_SNATCH);
    assert_int_equal(scene->robot->rotor, 180);
    assert_int_equal(scene->world.chain.length, 1);
    assert_int_equal(scene_count(scene, KIND_HELIBOY) + scene_count(scene, KIND_ROTOR), 0);
    assert_true(scene->body->vx > PX(9));

    const Fixed y = scene->body->y;
    while (!scene->robot->gliding) {
        scene_step(scene, DIVE);
        assert_true(scene->body->y - scene->world.camera.y > PX(120));
    }
    assert_between(y - scene->body->y, PX(160), PX(190));
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    assert_int_equal(scene->world.hits, 0);
}

static void helmet_falls_only_to_a_dive(void **state)
{
    Scene *scene = gliding(state, "     H");

    scene_set(scene, KIND_HELIBOY, "helmet=true chain=true");
    scene_hold(scene, 25, BUTTON_JUMP | BUTTON_FIRE);
    assert_true(scene->heard[EVENT_CLANK] > 0);
    assert_int_equal(scene->heard[EVENT_HIT], 0);
    scene_await(above_a_heliboy(state, "helmet=true chain=true"), DIVE, EVENT_SNATCH);
}

static void chain_counts_each_source_once_and_multiplies_up_to_eight(void **state)
{
    Scene *scene = gliding(state, "");
    Sim sim = scene_sim(scene);

    for (uint16_t source = 0; source < 10; source++) {
        const int32_t score = scene->world.now.score;

        robot_catch_rotor(&sim, ROTOR_GLIDER, source);
        robot_catch_rotor(&sim, ROTOR_GLIDER, 0);
        assert_int_equal(scene->world.chain.length, source + 1);
        sim_score(&sim, 5, 0, 0);
        assert_int_equal(scene->world.now.score - score, 5 * int_min(source + 1, 8));
    }
    scene_await(scene, 0, EVENT_CHAIN_END);
    assert_true(scene->body->grounded);
    assert_int_equal(scene->world.chain.length, 0);
}

static void farming_one_heliboy_makes_no_chain(void **state)
{
    Scene *scene = gliding(state, " H");

    scene_set(scene, KIND_HELIBOY, "chain=true generous=true return_ticks=30 chain_drift=400");
    scene_hold_until(scene, BUTTON_JUMP | BUTTON_FIRE, scene->heard[EVENT_ROTOR_CATCH] == 3);
    assert_int_equal(scene->world.chain.length, 1);
}

/* Whether a hovering robot gets the rotor of a heliboy that it shoots four cells away. */
static bool rotor_comes(void **state, const char *settings, Buttons assist)
{
    Scene *scene = gliding(state, "   H");

    scene_set(scene, KIND_HELIBOY, settings);
    scene_hold(scene, 50, BUTTON_JUMP | BUTTON_FIRE | assist);
    assert_true(scene->heard[EVENT_EXPLODE] > 0);
    return scene->heard[EVENT_ROTOR_CATCH] > 0;
}

static void rotor_homes_from_afar_only_if_generous(void **state)
{
    assert_false(rotor_comes(state, "chain=true", 0));
    assert_true(rotor_comes(state, "chain=true generous=true", 0));
    assert_true(rotor_comes(state, "chain=true", ASSIST_AIM));
}

static Fixed drift_of(void **state, const char *settings, Buttons assist)
{
    Scene *scene = above_a_heliboy(state, settings);

    scene_hold(scene, 90, assist);
    return scene->floor_y - scene_actor(scene, KIND_HELIBOY)->body.y;
}

static void target_drifts_into_the_aim_only_if_generous(void **state)
{
    assert_between(drift_of(state, "chain=true", 0), PX(-4), PX(4));
    assert_between(drift_of(state, "chain=true generous=true", 0), PX(55), PX(65));
    assert_between(drift_of(state, "chain=true", ASSIST_AIM), PX(55), PX(65));
}

static void robot_respawns_hovering_at_a_checkpoint_in_the_air(void **state)
{
    Scene *scene = gliding(state, "                 C");

    scene_set(scene, KIND_CHECKPOINT, "air=glider");
    scene_await(scene, GLIDE, EVENT_CHECKPOINT);
    assert_int_equal(scene->robot->rotor, 180);
    scene_retry(scene);
    scene_hold(scene, 300, BUTTON_RETRY);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    assert_int_equal(scene->robot->rotor, 180);
    scene_hold(scene, 10, BUTTON_JUMP);
    assert_int_equal(scene->robot->rotor, 170);

    scene_start_at(scene, scene->world.saved.place.x + PX(3), scene->floor_y);
    assert_true(scene->robot->hovering);
    scene_start_at(scene, scene->body->x + CELL, scene->floor_y);
    assert_int_equal(scene->robot->rotor, 0);
}

/* The top of the swoop after a dive of 40 ticks, with or without a catch at its end. */
static Fixed top_of_the_swoop(void **state, int32_t charge, bool catches)
{
    Scene *scene = gliding(state, "");
    Sim sim = scene_sim(scene);

    scene->robot->rotor = (int16_t)charge;
    scene_hold(scene, 40, DIVE);
    if (catches)
        robot_catch_rotor(&sim, ROTOR_GLIDER, 0);
    scene_step(scene, GLIDE);
    scene_hold_until(scene, GLIDE, !scene->robot->swooping);
    return scene->body->y;
}

static void rotor_caught_in_a_dive_adds_to_the_swoop(void **state)
{
    assert_between(top_of_the_swoop(state, 180, false) - top_of_the_swoop(state, 180, true), PX(60),
                   PX(100));
}

static void swoop_is_finished_on_the_last_of_the_charge(void **state)
{
    assert_int_equal(top_of_the_swoop(state, 41, false), top_of_the_swoop(state, 180, false));

    top_of_the_swoop(state, 41, false);
    assert_int_equal(((const Scene *)*state)->robot->rotor, 0);
}

static void tap_of_down_beside_a_helmet_is_no_snatch(void **state)
{
    Scene *scene = gliding(state, "H");

    scene_set(scene, KIND_HELIBOY, "helmet=true chain=true");
    for (int32_t tap = 0; tap < 4; tap++) {
        scene_hold(scene, 2, BUTTON_JUMP | BUTTON_DOWN);
        scene_hold(scene, 4, BUTTON_JUMP);
    }
    assert_int_equal(scene->heard[EVENT_SNATCH], 0);
}

static void camera_soon_looks_ahead_again_after_a_turn(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 60, DIVE);
    scene_hold(scene, 50, BUTTON_LEFT | BUTTON_JUMP | BUTTON_DOWN);
    assert_true(scene->body->x - scene->world.camera.x > PX(450));

    scene_set(scene, KIND_START, "facing=-1");
    assert_int_equal(scene->robot->facing, -1);
    assert_int_equal(scene->body->x - scene->world.camera.x, PX(550));
}

static void hover_that_another_button_ends_glides_until_jump_is_let_go(void **state)
{
    Scene *scene = gliding(state, "");

    scene_hold(scene, 40, BUTTON_RIGHT);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    assert_int_equal(scene->robot->rotor, 140);
    scene_step(scene, GLIDE);
    scene_step(scene, BUTTON_RIGHT);
    assert_int_equal(scene->robot->pose, POSE_FALL);
}

static void checkpoint_in_the_air_is_not_lit_through_a_floor(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight",
                                          "     C    ",
                                          "   88888  ",
                                          "          ",
                                          " P        ",
                                          "8888888888");

    scene_set(scene, KIND_CHECKPOINT, "air=glider");
    scene_hold(scene, 60, BUTTON_RIGHT);
    assert_int_equal(scene->world.now.lit, 0);
}

int main(void)
{
    return RUN_TESTS(TEST(dive_reaches_twice_a_run_in_half_a_second),
                     TEST(dive_needs_no_direction_held), TEST(swoop_wins_back_about_three_quarters),
                     TEST(good_rhythm_is_half_again_as_fast_as_a_glide_and_ends_higher),
                     TEST(tapping_down_gains_no_speed), TEST(down_does_not_dive_without_flight),
                     TEST(dive_never_clings), TEST(rail_reached_by_a_jump_ends_in_a_glide),
                     TEST(camera_shows_a_second_ahead_and_more_below_in_a_dive),
                     TEST(shots_add_the_robots_speed),
                     TEST(snatch_takes_the_rotor_at_once_and_bounces_with_its_speed),
                     TEST(helmet_falls_only_to_a_dive),
                     TEST(chain_counts_each_source_once_and_multiplies_up_to_eight),
                     TEST(farming_one_heliboy_makes_no_chain),
                     TEST(rotor_homes_from_afar_only_if_generous),
                     TEST(target_drifts_into_the_aim_only_if_generous),
                     TEST(robot_respawns_hovering_at_a_checkpoint_in_the_air),
                     TEST(rotor_caught_in_a_dive_adds_to_the_swoop),
                     TEST(swoop_is_finished_on_the_last_of_the_charge),
                     TEST(tap_of_down_beside_a_helmet_is_no_snatch),
                     TEST(camera_soon_looks_ahead_again_after_a_turn),
                     TEST(hover_that_another_button_ends_glides_until_jump_is_let_go),
                     TEST(checkpoint_in_the_air_is_not_lit_through_a_floor));
}
