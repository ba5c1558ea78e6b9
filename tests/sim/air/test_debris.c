/* Debris, and the kinds that are built on it. */
#include "support/pack.h"
#include "support/scene.h"

#define LEGEND "! moves: flight throw\n! T = standstill size=30x12\n! P = start air=glider"
#define FLOOR pack_repeat("8", 40)

static void it_flies_its_arc_and_starts_again(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight",
                                   "! D = debris dx=200 dy=-40 arc=100 flight_ticks=100",
                                   "P    D", FLOOR);
    const Body *stone = &scene_actor(scene, KIND_DEBRIS)->body;
    const Point start = {stone->x, stone->y};

    scene_hold(scene, 50, 0);
    assert_int_equal(stone->x, start.x + PX(100));
    assert_int_equal(stone->y, start.y - PX(120));
    scene_hold(scene, 50, 0);
    assert_int_equal(stone->x, start.x);
    assert_int_equal(stone->y, start.y);
}

static void it_carries_a_rider_only_while_the_world_moves(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! D = debris dx=240 dy=-240 arc=0", "   P", "",
                                   "   D", "T", FLOOR);

    scene_step(scene, BUTTON_LEFT);
    scene_await(scene, 0, EVENT_LAND);
    scene_hold(scene, 5, 0);

    const Point start = {scene->body->x, scene->body->y};
    scene_hold(scene, 30, 0);
    assert_int_equal(scene->body->x, start.x);
    assert_int_equal(scene->body->y, start.y);

    const int32_t ticks = scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH) - 1;
    assert_int_equal(scene->body->x, start.x + PX(ticks));
    assert_int_equal(scene->body->y, start.y - PX(ticks));
    assert_int_equal(scene->world.hits, 0);
}

static int32_t hits_from_walking_into(void **state, const char *legend, const char *row)
{
    Scene *scene = scene_from_rows(state, LEGEND, legend, "       D", row, FLOOR);

    scene_hold(scene, 90, BUTTON_RIGHT);
    assert_true(scene->body->x > 4 * CELL);
    return scene->world.hits;
}

static void a_stone_hurts_while_it_moves_and_a_shot_always(void **state)
{
    assert_int_equal(hits_from_walking_into(state, "! D = debris dx=1 arc=0", "TP"), 0);
    assert_true(hits_from_walking_into(state, "! D = debris dx=1 arc=0", " P") > 0);
    assert_true(hits_from_walking_into(state, "! D = stray_shot dx=1", "TP") > 0);
    assert_int_equal(hits_from_walking_into(state, "! D = debris dx=1 arc=0 hurts=false", " P"), 0);
}

static void it_waits_at_its_phase_for_its_switch(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! X = trigger",
                                   "! D = mill_wall dx=240 arc=0 phase=50 switch=@X", "      D", "",
                                   "P  X", FLOOR);
    const Body *wall = &scene_actor(scene, KIND_DEBRIS)->body;

    scene_hold(scene, 30, 0);
    assert_int_equal(wall->x, 6 * CELL + CELL / 2 + PX(120));
    scene_hold(scene, 40, BUTTON_RIGHT);
    assert_true(wall->x > 6 * CELL + CELL / 2 + PX(120));
}

static void a_stray_shot_flies_straight_and_hangs_in_a_standstill(void **state)
{
    const char *shot = "! D = stray_shot dx=200 dy=-100 flight_ticks=100";
    Scene *scene = scene_from_rows(state, LEGEND, shot, "       D", " P", FLOOR);
    const Body *body = &scene_actor(scene, KIND_DEBRIS)->body;
    const Point start = {body->x, body->y};

    scene_hold(scene, 50, 0);
    assert_int_equal(body->x, start.x + PX(100));
    assert_int_equal(body->y, start.y - PX(50));

    scene = scene_from_rows(state, LEGEND, shot, "       D", "TP", FLOOR);
    scene_hold(scene, 50, 0);
    assert_int_equal(scene_actor(scene, KIND_DEBRIS)->body.x, start.x);
}

/* Drops the robot past a piece that hangs `cells` to one side. */
static bool is_landed_on(void **state, const char *kind, int32_t cells)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", "! T = standstill size=30x12",
                                   test_format("! D = %s dx=1 arc=0", kind), "   P", "",
                                   test_format("%*s", 4 + cells, "D"), "", "", "T", FLOOR);

    scene_await(scene, 0, EVENT_LAND);
    return scene->body->y == scene_actor(scene, KIND_DEBRIS)->body.y;
}

static void a_cap_is_a_wider_floor_than_a_wall_and_a_shot_is_none(void **state)
{
    assert_true(is_landed_on(state, "mill_wall", 1));
    assert_false(is_landed_on(state, "mill_wall", 2));
    assert_true(is_landed_on(state, "mill_cap", 2));
    assert_false(is_landed_on(state, "mill_cap", 3));
    assert_false(is_landed_on(state, "stray_shot", 0));
}

static void the_pieces_of_a_mill_are_harmless_as_they_move(void **state)
{
    assert_int_equal(hits_from_walking_into(state, "! D = mill_wall dx=1 arc=0", " P"), 0);
    assert_int_equal(hits_from_walking_into(state, "! D = mill_cap dx=1 arc=0", " P"), 0);
}

/* How far below the top of its arc the solver is told that it can be stood on. */
static Fixed depth_of_aid(void **state, const char *legend)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", legend, "P    D", FLOOR);
    Aid aids[AID_LIMIT];

    assert_int_equal(
        kinds[KIND_DEBRIS]->aids(actor_spawn(&scene->level, scene_actor(scene, KIND_DEBRIS)), aids),
        1);
    return aids[0].area.bottom - aids[0].area.top;
}

static void only_a_stone_that_goes_straight_up_is_a_lift_to_the_solver(void **state)
{
    assert_between(depth_of_aid(state, "! D = debris dx=0 dy=0 arc=360"), 8 * CELL, 10 * CELL);
    assert_between(depth_of_aid(state, "! D = debris dx=400 dy=0 arc=360"), 3 * CELL, 5 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(it_flies_its_arc_and_starts_again),
                     TEST(it_carries_a_rider_only_while_the_world_moves),
                     TEST(a_stone_hurts_while_it_moves_and_a_shot_always),
                     TEST(it_waits_at_its_phase_for_its_switch),
                     TEST(a_stray_shot_flies_straight_and_hangs_in_a_standstill),
                     TEST(a_cap_is_a_wider_floor_than_a_wall_and_a_shot_is_none),
                     TEST(the_pieces_of_a_mill_are_harmless_as_they_move),
                     TEST(only_a_stone_that_goes_straight_up_is_a_lift_to_the_solver));
}
