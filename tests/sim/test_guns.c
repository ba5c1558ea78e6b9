/* Shooting, and the pickups. */
#include "sim/shots.h"
#include "support/scene.h"

static void held_fire_repeats_every_eight_ticks(void **state)
{
    Scene *scene = scene_from_rows(state, " P                  ",
                                          "88888888888888888888");
    const Shot *shot = &scene->world.shots.items[0];

    scene_step(scene, BUTTON_FIRE);
    assert_int_equal(scene_await(scene, BUTTON_FIRE, EVENT_SHOOT), 8);
    assert_int_equal(shot->vx, PX(12));
    assert_int_equal(shot_box(shot).right - shot_box(shot).left, PX(10));
    assert_int_equal(shot_box(shot).bottom - shot_box(shot).top, PX(5));
}

static void up_aims_upward_and_the_shot_ends_outside_the_view(void **state)
{
    Scene *scene = scene_from_rows(state, " P ",
                                          "888");

    scene_step(scene, BUTTON_UP | BUTTON_FIRE);
    assert_int_equal(scene->world.shots.items[0].vx, 0);
    assert_int_equal(scene->world.shots.items[0].vy, PX(-12));
    scene_hold(scene, 35, 0);
    assert_int_equal(scene->world.shots.count, 0);
}

static void shot_that_ends_does_not_skip_the_next(void **state)
{
    Scene *scene = scene_from_rows(state, " P       5",
                                          "8888888888");

    scene_hold(scene, 17, BUTTON_FIRE);
    while (scene->heard[EVENT_SHOT_WALL] == 0) {
        const Fixed second = scene->world.shots.items[1].x;
        scene_step(scene, 0);
        assert_int_equal(scene->world.shots.items[scene->world.shots.count - 2].x, second + PX(12));
    }
}

static void shot_does_not_pass_a_wall_that_the_robot_leans_on(void **state)
{
    Scene *scene = scene_from_rows(state, "   5 ",
                                          " P 5w",
                                          "88888");

    scene_hold(scene, 200, BUTTON_RIGHT | BUTTON_FIRE);
    assert_int_equal(scene->heard[EVENT_HIT], 0);
}

static void spread_gun_fires_a_fan_of_three(void **state)
{
    Scene *scene = scene_from_rows(state, " P 3      ",
                                          "8888888888");
    const Shot *shots = scene->world.shots.items;

    scene_await(scene, BUTTON_RIGHT, EVENT_GUN);
    scene_step(scene, BUTTON_FIRE);
    assert_int_equal(scene->world.shots.count, 3);
    assert_true(shots[0].vy < 0 && shots[1].vy == 0 && shots[2].vy == -shots[0].vy);
}

static void gun_taken_after_the_checkpoint_is_back_on_its_stand_after_a_death(void **state)
{
    Scene *scene = scene_from_rows(state, " P 3 C ",
                                          "8888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_GUN);
    scene_retry(scene);
    assert_int_equal(scene->world.now.gun, GUN_PLAIN);
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    assert_int_equal(scene->world.now.gun, GUN_SPREAD);
}

static void battery_restores_two_cells_but_never_overfills(void **state)
{
    Scene *scene = scene_from_rows(state, " P + + ",
                                          "8888888");

    scene->robot->health = 1;
    scene_await(scene, BUTTON_RIGHT, EVENT_BATTERY);
    assert_int_equal(scene->robot->health, 3);
    scene_await(scene, BUTTON_RIGHT, EVENT_BATTERY);
    assert_int_equal(scene->robot->health, 4);
}

static void piercing_shot_hits_each_enemy_in_a_row_once(void **state)
{
    Scene *scene = scene_from_rows(state, " P1   t t  t ",
                                          "8888888888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_GUN);
    scene_step(scene, BUTTON_FIRE);
    scene_await(scene, BUTTON_DOWN, EVENT_SHOT_WALL);
    assert_int_equal(scene->heard[EVENT_HIT], 3);
    for (int32_t i = 0; i < scene->world.actor_count; i++)
        assert_int_equal(scene->world.actors[i].health, 3);
}

static void cover_shelters_the_robot_until_it_is_worn_away(void **state)
{
    Scene *scene = scene_from_rows(state, " P c     t ",
                                          "88888888888");
    const Actor *cover = scene_actor(scene, KIND_COVER);

    scene_hold_until(scene, 0, scene->heard[EVENT_COVER_HIT] == 3);
    assert_string_equal(scene_animation(scene, cover), "damaged");
    scene_hold_until(scene, 0, scene->heard[EVENT_COVER_HIT] == 6);
    assert_string_equal(scene_animation(scene, cover), "ruined");
    scene_await(scene, 0, EVENT_COVER_BREAK);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, 0, EVENT_HURT);
}

static void cover_stops_even_a_piercing_shot_but_not_a_body(void **state)
{
    Scene *scene = scene_from_rows(state, " P1  c   t ",
                                          "88888888888");

    scene_set(scene, KIND_TURRET, "facing=1");
    scene_await(scene, BUTTON_RIGHT, EVENT_GUN);
    scene_step(scene, BUTTON_FIRE);
    scene_hold(scene, 40, BUTTON_RIGHT);
    assert_int_equal(scene->heard[EVENT_COVER_HIT], 1);
    assert_int_equal(scene->heard[EVENT_HIT], 0);
    assert_true(scene->body->x > 6 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(held_fire_repeats_every_eight_ticks),
                     TEST(up_aims_upward_and_the_shot_ends_outside_the_view),
                     TEST(shot_that_ends_does_not_skip_the_next),
                     TEST(shot_does_not_pass_a_wall_that_the_robot_leans_on),
                     TEST(spread_gun_fires_a_fan_of_three),
                     TEST(gun_taken_after_the_checkpoint_is_back_on_its_stand_after_a_death),
                     TEST(battery_restores_two_cells_but_never_overfills),
                     TEST(piercing_shot_hits_each_enemy_in_a_row_once),
                     TEST(cover_shelters_the_robot_until_it_is_worn_away),
                     TEST(cover_stops_even_a_piercing_shot_but_not_a_body));
}
