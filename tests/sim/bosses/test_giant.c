/* The giant's fight, and through it what all bosses share. */
#include "sim/bosses/boss.h"
#include "support/scene.h"

/* A porch, and then an arena the size of the view. */
static Scene *outside_the_arena(void **state)
{
    Scene *scene = scene_from_rows(state, " P                        ",
                                          "88888888888888888888888888",
                                          "555555G5555555555555555555");

    scene_stretch(scene, KIND_GIANT, 20, 12);
    return scene;
}

static Scene *in_the_fight(void **state)
{
    Scene *scene = outside_the_arena(state);

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > PX(480));
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    return scene;
}

static Actor *giant(Scene *scene)
{
    return scene_actor(scene, KIND_GIANT);
}

static void hit_the_engine(Scene *scene, int32_t hits)
{
    for (int32_t i = 0; i < hits; i++) {
        const Box engine = boss_box(giant(scene), kinds[KIND_GIANT]->box);
        Sim sim = scene_sim(scene);

        kinds[KIND_GIANT]->shot(&sim, giant(scene), box_grown(engine, 0, PX(-10)));
    }
}

static Scene *in_phase(void **state, int32_t phase)
{
    Scene *scene = in_the_fight(state);

    for (int32_t i = 0; i < phase; i++) {
        hit_the_engine(scene, 20);
        scene_await(scene, 0, EVENT_BOSS_ROAR);
    }
    assert_int_equal(boss_phase(&scene->level, giant(scene)), phase);
    return scene;
}

static void boss_waits_unseen_until_the_robot_enters(void **state)
{
    Scene *scene = outside_the_arena(state);

    scene_hold(scene, 200, 0);
    assert_true(giant(scene)->hidden);
    assert_null(boss_in_fight(&scene->world));
    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    assert_int_equal(boss_health_bar(&scene->level, giant(scene)), 0);
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    assert_int_equal(boss_health_bar(&scene->level, giant(scene)), FIXED_ONE);
    assert_int_equal(scene_count(scene, KIND_HELIBOY), 2);
}

static void arena_holds_the_robot_and_the_camera(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_hold(scene, 100, BUTTON_LEFT);
    assert_int_equal(body_box(scene->body).left, 6 * CELL);
    assert_int_equal(scene->world.camera.x, 6 * CELL);
}

static void shots_from_the_floor_or_a_plain_jump_only_clank(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > PX(690));
    for (int32_t i = 0; i < 6; i++) {
        scene_await(scene, ASSIST_INVINCIBLE | BUTTON_JUMP | BUTTON_FIRE, EVENT_LAND);
        scene_step(scene, ASSIST_INVINCIBLE);
    }
    assert_true(scene->heard[EVENT_CLANK] > 20);
    assert_int_equal(scene->heard[EVENT_BOSS_HIT], 0);
}

static void one_jump_at_an_escort_with_fire_held_reaches_the_engine(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_hold(scene, 40, 0);
    scene_await(scene, BUTTON_JUMP | BUTTON_FIRE, EVENT_ROTOR_CATCH);
    scene_hold(scene, 150, ASSIST_INVINCIBLE | BUTTON_JUMP | BUTTON_FIRE);
    assert_true(scene->heard[EVENT_BOSS_HIT] >= 4);
}

static void ducking_dodges_the_volleys(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_await(scene, BUTTON_DOWN, EVENT_WARN);
    assert_true(scene_await(scene, BUTTON_DOWN, EVENT_ENEMY_SHOOT) >= 30);
    scene_await(scene, BUTTON_DOWN, EVENT_BOMB_DROP);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 3);
    assert_int_equal(scene->world.hits, 0);
}

static void bombing_run_ends_at_the_other_end(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_hold_until(scene, ASSIST_INVINCIBLE, giant(scene)->facing == 1);
    assert_int_equal(scene->heard[EVENT_BOMB_DROP], 2);
    assert_true(giant(scene)->body.x < PX(400));
}

static void robot_in_its_place_is_warned_and_cannot_hold_up_the_fight(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_LEFT, giant(scene)->facing == 1);
    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene_await(scene, 0, EVENT_HURT) >= 30);
    scene_await(scene, ASSIST_INVINCIBLE, EVENT_ENEMY_SHOOT);
    assert_true(giant(scene)->body.y > scene->floor_y - CELL);
}

/* The giant hangs over the robot, and the dust has begun to fly. */
static Scene *under_a_stomp(void **state)
{
    Scene *scene = in_phase(state, 2);

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > PX(700));
    scene_await(scene, 0, EVENT_DOWNWASH);
    return scene;
}

static void stomp_lands_on_a_robot_that_ignores_the_dust(void **state)
{
    Scene *scene = under_a_stomp(state);

    assert_true(scene_await(scene, BUTTON_DOWN, EVENT_HURT) >= 30);
}

static void stomp_sends_shots_along_the_floor_that_must_be_jumped(void **state)
{
    for (int32_t jumps = 0; jumps <= 1; jumps++) {
        Scene *scene = under_a_stomp(state);

        scene_hold(scene, 36, BUTTON_LEFT);
        scene_await(scene, 0, EVENT_BOSS_SLAM);
        assert_int_equal(scene->world.enemy_shots.count, 2);
        scene_hold_until(scene, 0, scene->world.enemy_shots.items[0].x < scene->body->x + PX(70));
        scene_hold(scene, 40, jumps ? BUTTON_JUMP : BUTTON_DOWN);
        assert_int_equal(scene->world.hits, jumps ? 0 : 1);
    }
}

static void second_stomp_leaves_it_stunned(void **state)
{
    Scene *scene = under_a_stomp(state);

    scene_await(scene, ASSIST_INVINCIBLE, EVENT_BOSS_SLAM);
    assert_string_equal(scene_animation(scene, giant(scene)), "fly");
    scene_await(scene, ASSIST_INVINCIBLE, EVENT_BOSS_SLAM);
    assert_string_equal(scene_animation(scene, giant(scene)), "stunned");
}

static void entrance_passes_overhead_and_lands_facing_the_robot(void **state)
{
    Scene *scene = outside_the_arena(state);

    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    assert_true(giant(scene)->body.x < scene->body->x);
    scene_await(scene, 0, EVENT_BOSS_SLAM);
    assert_true(giant(scene)->body.x > PX(900));
    assert_int_equal(giant(scene)->facing, -1);
    assert_int_equal(scene->world.hits, 0);
}

static void charge_passes_over_a_ducked_robot_and_ends_in_a_stun(void **state)
{
    Scene *scene = in_phase(state, 1);

    scene_await(scene, BUTTON_DOWN, EVENT_BOSS_SLAM);
    assert_int_equal(scene->world.hits, 0);
    assert_string_equal(scene_animation(scene, giant(scene)), "stunned");

    scene = in_phase(state, 1);
    scene_await(scene, 0, EVENT_BOSS_SLAM);
    assert_int_equal(scene->world.hits, 1);
}

static void stagger_ends_a_phase_and_leaves_a_battery(void **state)
{
    Scene *scene = in_the_fight(state);

    hit_the_engine(scene, 60);
    assert_int_equal(giant(scene)->health, 40);
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    assert_int_equal(scene_count(scene, KIND_BATTERY), 1);
}

static void defeat_is_long_harmless_and_wins_the_level(void **state)
{
    Scene *scene = in_phase(state, 2);

    hit_the_engine(scene, 20);
    assert_int_equal(scene_await(scene, BUTTON_RIGHT, EVENT_WIN), 240);
    assert_true(scene->heard[EVENT_EXPLODE] > 15);
    assert_int_equal(scene->heard[EVENT_BOSS_BURST], 1);
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(scene_count(scene, KIND_HELIBOY), 0);
}

static void retry_during_the_defeat_skips_to_the_win(void **state)
{
    Scene *scene = in_phase(state, 2);

    hit_the_engine(scene, 20);

    const int32_t score = scene->world.now.score;
    assert_true(scene_await(scene, BUTTON_RETRY, EVENT_WIN) < 60);
    assert_int_equal(scene->world.deaths, 0);
    assert_int_equal(scene->world.now.score, score + 200);
}

static void points_are_given_once_whenever_the_defeat_is_cut_short(void **state)
{
    Scene *scene = in_phase(state, 2);

    hit_the_engine(scene, 20);
    for (World watching = scene->world; watching.status == STATUS_PLAYING;) {
        World falling = watching;

        falling.robot.body.y = level_bounds(&scene->level).bottom + 4 * CELL;
        world_step(&falling, &scene->level, 0, NULL);
        assert_int_equal(falling.status, STATUS_COMPLETE);
        assert_int_equal(falling.now.score, scene->world.now.score + 200);
        world_step(&watching, &scene->level, 0, NULL);
    }
}

static void death_opens_the_arena_and_repairs_the_boss(void **state)
{
    Scene *scene = in_phase(state, 1);

    scene_retry(scene);
    assert_null(boss_in_fight(&scene->world));
    assert_int_equal(giant(scene)->health, 60);
    assert_int_equal(scene->world.arena.right, 0);
    assert_int_equal(scene_count(scene, KIND_HELIBOY), 0);
}

static void resting_hull_blows_the_robot_back_unhurt(void **state)
{
    Scene *scene = in_the_fight(state);

    scene_set(scene, KIND_GIANT, "rest_ticks=3600");
    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    scene_hold(scene, 600, BUTTON_RIGHT);
    assert_true(scene->body->x < giant(scene)->body.x - 2 * CELL);
    assert_int_equal(scene->world.hits, 0);
}

int main(void)
{
    return RUN_TESTS(TEST(boss_waits_unseen_until_the_robot_enters),
                     TEST(arena_holds_the_robot_and_the_camera),
                     TEST(shots_from_the_floor_or_a_plain_jump_only_clank),
                     TEST(one_jump_at_an_escort_with_fire_held_reaches_the_engine),
                     TEST(ducking_dodges_the_volleys), TEST(bombing_run_ends_at_the_other_end),
                     TEST(robot_in_its_place_is_warned_and_cannot_hold_up_the_fight),
                     TEST(stomp_lands_on_a_robot_that_ignores_the_dust),
                     TEST(stomp_sends_shots_along_the_floor_that_must_be_jumped),
                     TEST(second_stomp_leaves_it_stunned),
                     TEST(entrance_passes_overhead_and_lands_facing_the_robot),
                     TEST(charge_passes_over_a_ducked_robot_and_ends_in_a_stun),
                     TEST(stagger_ends_a_phase_and_leaves_a_battery),
                     TEST(defeat_is_long_harmless_and_wins_the_level),
                     TEST(retry_during_the_defeat_skips_to_the_win),
                     TEST(points_are_given_once_whenever_the_defeat_is_cut_short),
                     TEST(death_opens_the_arena_and_repairs_the_boss),
                     TEST(resting_hull_blows_the_robot_back_unhurt));
}
