#include "solver/guide.h"
#include "solver/solver.h"
#include "support/scene.h"

/* A slower player finds that floor gone, and must not be sent back to stand on it. */
static void no_landmark_asks_for_a_floor_that_collapses(void **state)
{
    enum { FIRST = 12, WIDTH = 24 };
    Scene *scene = scene_from_rows(state, "! moves: flight", "! a = spot size=24x-2",
                                   "! T = trigger size=1x4 collapse=@a warn_ticks=600", "", "",
                                   " P T        a                                        E",
                                   "8888888888888888888888888888888888888888888888888888888");
    const Level *level = &scene->level;
    Solution solution = solver_solve(&(SolveRequest){0}, level, &scene->world);
    TerrainGrid grid;
    Guide map;
    Guide guide;
    int32_t on_collapse = 0;
    int32_t grounded = 0;

    assert_true(terrain_grid_make(&grid, test_arena(), level, 0));
    assert_true(guide_from_map(&map, level, &grid, &scene->world, (Subgoals){0}));
    assert_true(guide_from_route(&guide, &scene->world, &solution.route, &map, 0));
    for (int32_t i = 0; i < guide.leg_count - guide.borrowed_count; i++) {
        const Landmark *end = &guide.legs[i].end;
        const int32_t column = cell_of(end->feet.x);
        const bool collapses = column >= FIRST && column < FIRST + WIDTH;

        assert_false(collapses && end->grounded);
        on_collapse += collapses;
        grounded += end->grounded;
    }
    assert_true(on_collapse > 0 && grounded > 0);
    guide_free(&guide);
    guide_free(&map);
    solution_free(&solution);
}

static void a_front_is_a_way_through_unless_it_is_set_off_from_inside(void **state)
{
    static const char *const rows[] = {" P T a   8  E", " P   a T 8  E"};

    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        Scene *scene =
            scene_from_rows(state, "! moves: flight", "! a = spot size=6x1",
                            "! T = trigger collapse=@a collapse_vx=2", rows[i], "88888888888888");
        TerrainGrid grid;

        assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
        assert_int_equal(
            (terrain_grid_cell(&grid, 9, scene->level.rows - 2).marks & GRID_WALL) != 0, i == 1);
    }
}

static void a_collapse_is_an_errand_only_if_its_trigger_is_out_of_the_way(void **state)
{
    static const char *const rows[] = {"    P  T  a8  E", "T   P     a8  E"};

    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        Scene *scene = scene_from_rows(state, "! moves: flight", "! a = spot size=2x2",
                                       "! T = trigger size=1x2 collapse=@a", "888888888888888",
                                       "           8", rows[i], "888888888888888");
        TerrainGrid grid;
        Guide map;

        assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
        assert_true(guide_from_map(&map, &scene->level, &grid, &scene->world,
                                   (Subgoals){.switches = true}));
        assert_int_equal(map.leg_count, 1 + i);
        assert_int_equal(terrain_grid_cell(&grid, 11, scene->level.rows - 3).rise[0], NO_FOOTHOLD);
        guide_free(&map);
    }
}

static void the_way_to_a_switch_is_not_through_what_it_brings_down(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! a = spot size=1x2", "! s = switch",
                                   "! T = trigger switch=@s collapse=@a", "888888888888888",
                                   "T      8", " P     8  s  E", "8888888a8888888");
    const int32_t row = scene->level.rows - 2;
    TerrainGrid grid;
    Guide map;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(
        guide_from_map(&map, &scene->level, &grid, &scene->world, (Subgoals){.switches = true}));

    const Point start = {2 * CELL, (row + 1) * CELL};
    const int32_t to_switch = distance_field_ticks_from(&map.legs[0].field, start, false);
    const int32_t to_exit =
        distance_field_ticks_from(&map.legs[map.leg_count - 1].field, start, false);
    assert_true(to_switch > 10 * to_exit);
    guide_free(&map);
}

int main(void)
{
    return RUN_TESTS(TEST(the_way_to_a_switch_is_not_through_what_it_brings_down),
                     TEST(a_front_is_a_way_through_unless_it_is_set_off_from_inside),
                     TEST(a_collapse_is_an_errand_only_if_its_trigger_is_out_of_the_way),
                     TEST(no_landmark_asks_for_a_floor_that_collapses));
}
