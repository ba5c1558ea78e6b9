#include "sim/bosses/press.h"
#include "support/scene.h"

enum { FLOOR = PX(400), MIDDLE = PX(400), HITS_IN_A_PHASE = 28 };

/* Release 1's arena of 2-5, with plain floor in place of the belts so that the robot stays put. */
static Scene *in_the_arena(void **state)
{
    Scene *scene = scene_from_rows(state, "88888888888888888888",
                                          "88mmmmm888888mmmmm88",
                                          "                    ",
                                          "                    ",
                                          "                    ",
                                          "                    ",
                                          "                    ",
                                          "                    ",
                                          "                    ",
                                          "V    P              ",
                                          "8888888      8888888",
                                          "Q888888~~~~~~8888888");

    scene_stretch(scene, KIND_VENT, 2, 6);
    scene_stretch(scene, KIND_PRESS, 20, 12);
    return scene;
}

static Actor *press(Scene *scene)
{
    return scene_actor(scene, KIND_PRESS);
}

static void shoot_the_press(Scene *scene)
{
    const Body *body = &press(scene)->body;
    Sim sim = scene_sim(scene);

    kinds[KIND_PRESS]->shot(&sim, press(scene), box_standing(body->x, body->y - CELL, 10, 10));
}

static void put_robot(Scene *scene, Fixed x, Fixed y)
{
    scene->body->x = x;
    scene->body->y = y;
}

static void wait_unharmed_for(Scene *scene, int32_t press_state)
{
    scene_hold_until(scene, ASSIST_INVINCIBLE, press(scene)->state == press_state);
}

/* Takes a third of its health at its next opening. */
static void win_a_phase(Scene *scene)
{
    scene_hold_until(scene, ASSIST_INVINCIBLE, press(scene)->role == PRESS_PLAY_OPEN);
    for (int32_t i = 0; i < HITS_IN_A_PHASE; i++)
        shoot_the_press(scene);
}

static Scene *in_phase(void **state, int32_t phase)
{
    Scene *scene = in_the_arena(state);

    for (int32_t i = 0; i < phase; i++)
        win_a_phase(scene);
    wait_unharmed_for(scene, PRESS_STALKING);
    assert_int_equal(boss_phase(&scene->level, press(scene)), phase);
    return scene;
}

static int32_t count_slabs(const Scene *scene, SlabState slab_state)
{
    int32_t count = 0;

    for (int32_t i = 0; i < scene->world.actor_count; i++) {
        const Actor *actor = &scene->world.actors[i];
        count += actor->kind == KIND_SLAB && actor->state == slab_state;
    }
    return count;
}

static void its_entrance_lids_the_pit_and_harms_nobody(void **state)
{
    Scene *scene = in_the_arena(state);

    scene_await(scene, 0, EVENT_BOSS_ROAR);
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > MIDDLE);
    assert_int_equal(scene->body->y, FLOOR);
    assert_int_equal(scene->world.hits, 0);
}

static void a_stamp_is_warned_of_and_costs_one_cell(void **state)
{
    Scene *scene = in_phase(state, 0);

    scene_await(scene, 0, EVENT_CRUSHER_WARN);
    assert_between(scene_await(scene, 0, EVENT_HURT), 30, 90);
    scene_hold_until(scene, 0, press(scene)->state == PRESS_RISING);
    assert_int_equal(scene->robot->health, 3);
    assert_int_equal(scene->world.deaths, 0);
}

static void a_slow_robot_still_escapes_from_the_corner(void **state)
{
    Scene *scene = in_phase(state, 0);

    put_robot(scene, PX(14), FLOOR);
    scene_await(scene, 0, EVENT_CRUSHER_WARN);
    scene_hold(scene, 15, 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_BOSS_SLAM);
    assert_int_equal(scene->world.hits, 0);
}

static void the_wave_of_a_stamp_must_be_jumped(void **state)
{
    for (int32_t jumps = 0; jumps <= 1; jumps++) {
        Scene *scene = in_phase(state, 0);

        scene_await(scene, 0, EVENT_CRUSHER_WARN);
        put_robot(scene, press(scene)->body.x + PX(160), FLOOR);
        scene_await(scene, 0, EVENT_BOSS_SLAM);
        scene_hold(scene, 60, jumps ? BUTTON_JUMP : 0);
        assert_int_equal(scene->world.hits, !jumps);
    }
}

static void it_takes_damage_only_while_it_is_open(void **state)
{
    Scene *scene = in_phase(state, 0);

    while (press(scene)->state != PRESS_STUCK) {
        shoot_the_press(scene);
        scene_step(scene, ASSIST_INVINCIBLE);
    }
    assert_int_equal(press(scene)->health, BOSS_PHASES * HITS_IN_A_PHASE);
    assert_string_equal(scene_animation(scene, press(scene)), "open");
    shoot_the_press(scene);
    assert_int_equal(press(scene)->health, BOSS_PHASES * HITS_IN_A_PHASE - 1);
}

static void the_lid_glows_for_a_second_or_more_before_it_melts(void **state)
{
    Scene *scene = in_phase(state, 0);

    win_a_phase(scene);
    scene_step(scene, 0);
    put_robot(scene, MIDDLE, FLOOR);
    scene_hold(scene, TICKS_PER_SECOND, 0);
    assert_int_equal(count_slabs(scene, SLAB_HOT), 1);
    assert_int_equal(scene->body->y, FLOOR);
    scene_await(scene, 0, EVENT_MELT);
    assert_between(scene_await(scene, 0, EVENT_SPLASH), 1, 30);
}

static void the_pit_scalds_the_robot_and_throws_it_out(void **state)
{
    for (Fixed height = 0; height < PX(300); height += PX(23)) {
        Scene *scene = in_phase(state, 1);

        put_robot(scene, MIDDLE, FLOOR - height);
        scene_await(scene, 0, EVENT_SPLASH);
        scene_hold_until(scene, BUTTON_RIGHT, scene->body->grounded);
        assert_int_equal(scene->world.hits, 1);
        assert_int_equal(scene->world.deaths, 0);
    }
}

static void a_slab_does_not_set_round_the_robot(void **state)
{
    Scene *scene = in_phase(state, 1);

    put_robot(scene, PX(40), FLOOR);
    assert_int_equal(count_slabs(scene, SLAB_GHOST), 4);
    wait_unharmed_for(scene, PRESS_RISING);
    assert_int_equal(count_slabs(scene, SLAB_SETTING), 1);
    scene_hold_until(scene, BUTTON_RIGHT | ASSIST_INVINCIBLE, scene->body->x > PX(110));
    assert_int_equal(count_slabs(scene, SLAB_SOLID), 4);
    assert_int_equal(scene->world.deaths, 0);
}

static void slag_comes_down_where_the_robot_stood(void **state)
{
    Scene *scene = in_phase(state, 1);

    put_robot(scene, PX(260), FLOOR);
    scene_await(scene, ASSIST_INVINCIBLE, EVENT_SPIT);
    assert_between(scene_await(scene, 0, EVENT_HURT), 30, 48);
}

static void it_is_shot_from_a_rail_while_it_pants(void **state)
{
    Scene *scene = in_phase(state, 1);
    const int32_t health = press(scene)->health;

    wait_unharmed_for(scene, PRESS_PANTING);
    put_robot(scene, PX(160), FLOOR - 4 * CELL);
    scene_hold(scene, 30, BUTTON_FIRE);
    assert_int_equal(press(scene)->health, health);
    scene_hold(scene, 100, BUTTON_JUMP | BUTTON_FIRE);
    assert_true(scene->robot->clinging);
    assert_true(press(scene)->health < health - 5);
}

static void a_flood_burns_a_robot_on_the_floor(void **state)
{
    Scene *scene = in_phase(state, 2);

    wait_unharmed_for(scene, PRESS_BREWING);
    scene_hold_until(scene, 0, press(scene)->state == PRESS_RISING);
    assert_between(scene->world.hits, 1, 2);
}

static void a_vent_and_its_rotors_outlast_a_flood(void **state)
{
    Scene *scene = in_phase(state, 2);
    const int32_t health = press(scene)->health;

    wait_unharmed_for(scene, PRESS_BREWING);
    put_robot(scene, PX(40), FLOOR);
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    scene_hold(scene, 10, BUTTON_JUMP);
    scene_step(scene, 0);
    scene_hold_until(scene, BUTTON_JUMP | BUTTON_FIRE, press(scene)->state == PRESS_RISING);
    assert_int_equal(scene->world.hits, 0);
    assert_true(press(scene)->health < health - 10);
}

static void a_death_clears_all_that_it_built(void **state)
{
    Scene *scene = in_phase(state, 1);

    wait_unharmed_for(scene, PRESS_SPITTING);
    scene_retry(scene);
    assert_int_equal(count_slabs(scene, SLAB_SOLID), 0);
    assert_int_equal(scene_count(scene, KIND_SLAG), 0);
    assert_int_equal(press(scene)->health, BOSS_PHASES * HITS_IN_A_PHASE);
}

static void beaten_it_sinks_into_its_pit_and_the_level_is_won(void **state)
{
    Scene *scene = in_phase(state, 2);

    win_a_phase(scene);
    scene_await(scene, 0, EVENT_BOSS_BURST);
    assert_true(press(scene)->body.y > FLOOR + 2 * CELL);
    assert_between(press(scene)->body.x, MIDDLE - PX(20), MIDDLE + PX(20));
    scene_await(scene, 0, EVENT_WIN);
}

int main(void)
{
    return RUN_TESTS(
        TEST(its_entrance_lids_the_pit_and_harms_nobody),
        TEST(a_stamp_is_warned_of_and_costs_one_cell),
        TEST(a_slow_robot_still_escapes_from_the_corner), TEST(the_wave_of_a_stamp_must_be_jumped),
        TEST(it_takes_damage_only_while_it_is_open),
        TEST(the_lid_glows_for_a_second_or_more_before_it_melts),
        TEST(the_pit_scalds_the_robot_and_throws_it_out), TEST(a_slab_does_not_set_round_the_robot),
        TEST(slag_comes_down_where_the_robot_stood), TEST(it_is_shot_from_a_rail_while_it_pants),
        TEST(a_flood_burns_a_robot_on_the_floor), TEST(a_vent_and_its_rotors_outlast_a_flood),
        TEST(a_death_clears_all_that_it_built),
        TEST(beaten_it_sinks_into_its_pit_and_the_level_is_won));
}
