/* The game's own kinds/flywheel.json, and the action `lead` that moves it. */
#include "support/scene.h"

#define FLOOR "8888888888888888888888888888888888888888888888888888888888888888888888888888888888"

enum { GAP = PX(340), LENGTH = 60 * CELL };

static Scene *hall(void **state, const char *wheel, const char *row)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", wheel, "! x = crate", row, FLOOR);

    scene_set_path(scene, KIND_DATA_ENEMY, (Point[]){{0, 0}, {LENGTH, 0}}, 2, false);
    return scene;
}

static Fixed lead_of(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_ENEMY)->body.x - scene->body->x;
}

static void it_keeps_ahead_and_never_turns_back(void **state)
{
    Scene *scene = hall(state, "! f = flywheel ridden=false speed=0", " P   f");

    assert_int_equal(lead_of(scene), 4 * CELL);
    scene_hold(scene, 150, BUTTON_RIGHT);
    assert_between(lead_of(scene), GAP - CELL, GAP);
    scene_hold(scene, 40, BUTTON_LEFT);
    assert_true(lead_of(scene) > GAP + 3 * CELL);
}

static void it_rolls_on_by_itself_and_waits_out_of_view(void **state)
{
    Scene *scene = hall(state, "! f = flywheel ridden=false", " P   f");

    scene_hold(scene, 300, 0);
    const Fixed lead = lead_of(scene);
    assert_between(lead, GAP + 4 * CELL, PX(VIEW_WIDTH + 100));
    scene_hold(scene, 100, 0);
    assert_int_equal(lead_of(scene), lead);
}

static void it_is_ahead_of_a_robot_that_starts_part_way(void **state)
{
    Scene *scene = hall(state, "! f = flywheel ridden=false", " P   f");

    scene_start_at(scene, 30 * CELL, scene->body->y);
    assert_between(lead_of(scene), GAP - CELL / 2, GAP + CELL / 2);
}

static void it_clears_crates_from_the_robots_way(void **state)
{
    Scene *scene = hall(state, "! f = flywheel ridden=false", " P   f              xx");

    scene_hold(scene, 220, BUTTON_RIGHT);
    assert_true(scene->body->x > 24 * CELL);
}

static void its_rider_warns_before_he_fires_and_leaves_with_it(void **state)
{
    Scene *scene = hall(state, "! f = flywheel speed=0", " P   f");

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 2);
    assert_int_equal(scene_await(scene, 0, EVENT_ENEMY_SHOOT), 50);
    scene_hold_until(scene, BUTTON_RIGHT, scene_count(scene, KIND_DATA_ENEMY) == 0);
    assert_true(scene->body->x > LENGTH - GAP);
}

int main(void)
{
    return RUN_TESTS(TEST(it_keeps_ahead_and_never_turns_back),
                     TEST(it_rolls_on_by_itself_and_waits_out_of_view),
                     TEST(it_is_ahead_of_a_robot_that_starts_part_way),
                     TEST(it_clears_crates_from_the_robots_way),
                     TEST(its_rider_warns_before_he_fires_and_leaves_with_it));
}
