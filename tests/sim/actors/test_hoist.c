/* The hoist, and the sprayers that line its shaft. */
#include "support/pack.h"
#include "support/scene.h"

#define FLOOR pack_repeat("8", 40)
#define LEVEL_HOIST "! moves: flight\n! L = hoist dx=1000 dy=0"

static const Body *car_of(Scene *scene)
{
    return &scene_actor(scene, KIND_HOIST)->body;
}

static void it_carries_its_rider_to_the_end_and_stays(void **state)
{
    Scene *scene = scene_from_rows(state, LEVEL_HOIST, "    P", "    L", "", FLOOR);
    const Fixed start = car_of(scene)->x;

    scene_hold(scene, 700, 0);
    assert_int_equal(car_of(scene)->x, start + PX(1000));
    assert_int_equal(scene->body->y, car_of(scene)->y);
    assert_int_equal(scene->heard[EVENT_LIFT_STOP], 1);
}

static void it_follows_the_robot_both_ways_and_after_a_respawn(void **state)
{
    Scene *scene = scene_from_rows(state, LEVEL_HOIST, "    L", "", "", "          P", FLOOR);

    for (int32_t i = 0; i < 2; i++) {
        scene_hold(scene, 100 - 40 * i, i == 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        scene_hold(scene, 200, 0);
        assert_between(car_of(scene)->x - scene->body->x, -PX(2), PX(2));
    }
    scene_retry(scene);
    scene_step(scene, 0);
    assert_between(car_of(scene)->x - scene->body->x, -PX(2), PX(2));
}

static void terrain_across_its_track_bars_it_even_as_it_wakes(void **state)
{
    Scene *scene = scene_from_rows(state, LEVEL_HOIST, "    L", "              8", "",
                                   "                    P", FLOOR);

    scene_hold(scene, 200, 0);
    assert_int_equal(car_of(scene)->x, 10 * CELL);
}

static void it_does_not_scrape_its_rider_off(void **state)
{
    Scene *scene = scene_from_rows(state, LEVEL_HOIST, "    P", "    L         8", "", FLOOR);

    scene_hold(scene, 400, 0);
    assert_int_equal(scene->body->y, car_of(scene)->y);
    assert_between(scene->body->x, 13 * CELL, 14 * CELL);
}

static void its_switch_makes_it_run_away_and_its_end_throws_the_rider(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! X = trigger size=9x4",
                                   "! L = hoist dy=-400 throw_height=300 switch=@X", "    P",
                                   "X   L", "", FLOOR);
    const Fixed end = car_of(scene)->y - PX(400);

    scene_hold_until(scene, 0, car_of(scene)->vy == -PX(7));
    scene_await(scene, 0, EVENT_SPRING);
    scene_hold_until(scene, 0, scene->body->vy >= 0);
    assert_between(end - scene->body->y, PX(290), PX(310));
}

static void a_sprayer_hurts_only_after_its_warning(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! s = sprayer", "    P s", FLOOR);

    scene_hold(scene, 60, 0);
    assert_int_equal(scene->world.hits, 0);
    scene_hold(scene, 30, 0);
    assert_int_equal(scene->world.hits, 1);
}

static void it_leaves_a_sprayer_where_it_hangs(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! L = hoist dy=-400",
                                   "! s = sprayer facing=left delay_ticks=600", "      s", "",
                                   "    P", "    L", "", FLOOR);
    const Fixed height = scene_actor(scene, KIND_DATA_ENEMY)->body.y;

    scene_hold_until(scene, 0, car_of(scene)->y < height - CELL);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->body.y, height);
    assert_int_equal(scene_actor(scene, KIND_DATA_ENEMY)->facing, -1);
}

int main(void)
{
    return RUN_TESTS(TEST(it_carries_its_rider_to_the_end_and_stays),
                     TEST(it_follows_the_robot_both_ways_and_after_a_respawn),
                     TEST(terrain_across_its_track_bars_it_even_as_it_wakes),
                     TEST(it_does_not_scrape_its_rider_off),
                     TEST(its_switch_makes_it_run_away_and_its_end_throws_the_rider),
                     TEST(it_leaves_a_sprayer_where_it_hangs),
                     TEST(a_sprayer_hurts_only_after_its_warning));
}
