/* Sleeping and waking, and what happens when a pool is full. */
#include <string.h>

#include "sim/shots.h"
#include "sim/wake.h"
#include "support/scene.h"

static const char *row_of(const char *start, char cell, int32_t length)
{
    char *row = test_format("%-*s", length, start);

    memset(row + strlen(start), cell, (size_t)length - strlen(start));
    return row;
}

static Scene *long_road(void **state, const char *start, char rest, char ground)
{
    return scene_load(
        state, (const char *const[]){row_of(start, rest, 120), row_of("888", ground, 120), NULL});
}

static void only_what_is_near_the_camera_is_awake(void **state)
{
    Scene *scene = long_road(state, "P", 'J', '8');

    assert_between(scene->world.actor_count, 19, 28);
}

static void enemy_that_slept_is_back_at_its_post_and_whole(void **state)
{
    Scene *scene = long_road(state, "P       t", ' ', '8');

    scene_step(scene, BUTTON_FIRE);
    scene_await(scene, BUTTON_DOWN, EVENT_HIT);
    scene_hold(scene, 500, ASSIST_INVINCIBLE | BUTTON_RIGHT);
    assert_int_equal(scene_count(scene, KIND_TURRET), 0);
    scene_hold_until(scene, BUTTON_LEFT, scene_count(scene, KIND_TURRET) == 1);
    assert_int_equal(scene_actor(scene, KIND_TURRET)->health, 4);
    assert_true(scene_actor(scene, KIND_TURRET)->body.x < world_view(&scene->world).left - CELL);
}

static void enemy_that_was_downed_stays_down_after_sleep(void **state)
{
    Scene *scene = long_road(state, "P       t", ' ', '8');

    scene_await(scene, BUTTON_DOWN | BUTTON_FIRE, EVENT_EXPLODE);
    scene_hold(scene, 500, BUTTON_RIGHT);
    scene_hold(scene, 500, BUTTON_LEFT);
    assert_int_equal(scene_count(scene, KIND_TURRET), 0);
}

static void crowd_wakes_as_room_appears_and_still_drops_rotors(void **state)
{
    Scene *scene = scene_from_rows(state, "   ddddddddddddddddd",
                                          "   ddddddddddddddddd",
                                          " P ddddddddddddddddd",
                                          "88888888888888888888");

    scene_set(scene, KIND_DIVER, "health=1 notice_range=0");
    assert_true(scene->world.wake_again);
    assert_true(scene->world.actor_count <= CROWD_LIMIT);
    scene_await(scene, ASSIST_INVINCIBLE | BUTTON_FIRE, EVENT_ROTOR_CATCH);
    scene_hold(scene, 400, ASSIST_INVINCIBLE | BUTTON_FIRE | BUTTON_RIGHT);
    assert_false(scene->world.wake_again);
    assert_int_equal(scene_count(scene, KIND_DIVER), 51 - scene->heard[EVENT_EXPLODE]);
}

/* 45 of a kind, and then what the robot meets on the floor. */
static Scene *under_a_crowd(void **state, char kind, const char *floor)
{
    const char *crowd = row_of("", kind, 15);
    const char *shelf = row_of("", '8', 15);

    return scene_from_rows(state, crowd, shelf, crowd, shelf, crowd, shelf, " ", floor,
                           "8888888888888888888888888888888888888888");
}

static void crowd_keeps_out_no_door_platform_or_checkpoint(void **state)
{
    Scene *scene = under_a_crowd(state, 'w', "P              C - D    ?");

    assert_int_equal(scene_count(scene, KIND_WALKER), CROWD_LIMIT);
    scene_hold(scene, 300, BUTTON_RIGHT);
    assert_int_equal(scene->world.now.lit, 1);
    assert_int_equal(scene_count(scene, KIND_PLATFORM), 1);
    assert_int_equal(body_box(scene->body).right, 19 * CELL);
}

static void crowd_keeps_out_no_boss(void **state)
{
    Scene *scene = under_a_crowd(state, 'w', "P                 G");

    assert_int_equal(scene_count(scene, KIND_GIANT), 1);
}

static void crowd_keeps_out_no_flyer_nor_its_rotor(void **state)
{
    Scene *scene = under_a_crowd(state, 'S', "P               d");

    scene_set(scene, KIND_DIVER, "health=1 notice_range=0");
    scene_await(scene, BUTTON_RIGHT | BUTTON_FIRE, EVENT_ROTOR_CATCH);
}

static void door_takes_the_slot_of_a_spring_when_even_those_overflow(void **state)
{
    const char *springs = row_of("", 'J', 18);
    Scene *scene = scene_from_rows(state, springs, springs, springs, springs, " ", " ",
                                          "P                  D    ?",
                                          "8888888888888888888888888");

    assert_int_equal(scene->world.actor_count, WAKE_LIMIT);
    scene_hold(scene, 300, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 19 * CELL);
}

static void door_takes_the_slot_of_a_checkpoint_too(void **state)
{
    const char *flags = row_of(" ", 'C', 19);
    const char *shelf = row_of(" ", '=', 19);
    Scene *scene = scene_from_rows(state, flags, flags, flags, flags, shelf, " ",
                                          "P                  D    ?",
                                          "8888888888888888888888888");

    assert_int_equal(scene->world.actor_count, WAKE_LIMIT);
    scene_hold(scene, 300, BUTTON_RIGHT);
    assert_int_equal(body_box(scene->body).right, 19 * CELL);
}

static void spawners_stop_at_a_full_pool(void **state)
{
    Scene *scene = scene_from_rows(state, "P        SSSSSSSS   ",
                                          "88888888888888888888");

    scene_set(scene, KIND_SPAWNER, "period_ticks=10");
    scene_hold(scene, 200, 0);
    assert_int_equal(scene->world.actor_count, HAZARD_LIMIT);
}

static void full_pool_of_shots_takes_no_more(void **state)
{
    Scene *scene = long_road(state, "P", ' ', '8');

    scene_tune(scene, KIND_ROBOT, "reload_ticks=1 shot_speed=1");
    scene_hold(scene, 100, BUTTON_FIRE);
    assert_int_equal(scene->world.shots.count, SHOT_LIMIT);
}

static void blocks_hold_while_every_timer_is_in_use(void **state)
{
    Scene *scene = long_road(state, "P", ' ', '%');

    scene_tune(scene, KIND_GROUND, "regrow_ticks=3600");
    scene_hold(scene, 1200, BUTTON_RIGHT);
    assert_int_equal(scene->world.crumble_count, CRUMBLE_LIMIT);
    assert_int_equal(scene->world.deaths, 0);
}

static void events_past_the_limit_are_dropped(void **state)
{
    Scene *scene = long_road(state, "P", ' ', '8');
    Sim sim = scene_sim(scene);

    sim.events = &scene->events;
    for (int32_t i = 0; i < 2 * EVENT_LIMIT; i++)
        sim_emit(&sim, EVENT_NUT, 0, 0, i);
    assert_int_equal(scene->events.count, EVENT_LIMIT);
    assert_int_equal(scene->events.items[EVENT_LIMIT - 1].value, EVENT_LIMIT - 1);
}

static void piercing_shot_ends_when_it_can_remember_no_more(void **state)
{
    Scene *scene = scene_from_rows(state, "P1  tttttttttt",
                                          "88888888888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_GUN);
    scene_step(scene, BUTTON_FIRE);
    scene_hold(scene, 60, BUTTON_DOWN);
    assert_int_equal(scene->heard[EVENT_HIT], PIERCE_LIMIT + 1);
}

int main(void)
{
    return RUN_TESTS(TEST(only_what_is_near_the_camera_is_awake),
                     TEST(enemy_that_slept_is_back_at_its_post_and_whole),
                     TEST(enemy_that_was_downed_stays_down_after_sleep),
                     TEST(crowd_wakes_as_room_appears_and_still_drops_rotors),
                     TEST(crowd_keeps_out_no_door_platform_or_checkpoint),
                     TEST(crowd_keeps_out_no_boss), TEST(crowd_keeps_out_no_flyer_nor_its_rotor),
                     TEST(door_takes_the_slot_of_a_spring_when_even_those_overflow),
                     TEST(door_takes_the_slot_of_a_checkpoint_too),
                     TEST(spawners_stop_at_a_full_pool), TEST(full_pool_of_shots_takes_no_more),
                     TEST(blocks_hold_while_every_timer_is_in_use),
                     TEST(events_past_the_limit_are_dropped),
                     TEST(piercing_shot_ends_when_it_can_remember_no_more));
}
