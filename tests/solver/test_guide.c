#include "solver/guide.h"
#include "support/scene.h"

static void a_way_that_doubles_far_back_has_its_switch_before_its_core(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! a = switch", "! b = door size=1x2",
                                   "! c = core",
                                   "888888888888888888888888888888888888888888888888888888888888",
                                   "                                                            ",
                                   "      a                                                 P   ",
                                   "   888888888888888888888888888888888888888888888888888888888",
                                   "                                                            ",
                                   "        b                                              c  E ",
                                   "888888888888888888888888888888888888888888888888888888888888");
    TerrainGrid grid;
    Guide guide;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(guide_from_map(&guide, &scene->level, &grid, &scene->world,
                               (Subgoals){.cores = true, .switches = true}));

    const int32_t first_column = cell_of(guide.legs[0].end.feet.x);
    guide_free(&guide);
    assert_int_equal(first_column, 6);
}

static void a_cores_field_reaches_back_to_its_far_switch(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! a = switch", "! b = door size=1x2",
                                   "! c = core",
                                   "888888888888888888888888888888888888888888888888888888888888",
                                   "                                                            ",
                                   "  a                                               P  b  c E ",
                                   "888888888888888888888888888888888888888888888888888888888888");
    TerrainGrid grid;
    Guide guide;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(guide_from_map(&guide, &scene->level, &grid, &scene->world,
                               (Subgoals){.cores = true, .switches = true}));

    const int32_t switch_column = cell_of(guide.legs[0].end.feet.x);
    const Rect window = guide.legs[1].field.window;
    guide_free(&guide);
    assert_int_equal(switch_column, 2);
    assert_between(switch_column, window.x, window.x + window.width - 1);
}

static void a_climb_is_cheap_only_by_way_of_the_great_rotor(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight rotors", "! g = rotor rotor_kind=great",
                                   "                E", "               88", "", "", "", "", "", "",
                                   "", "", "", "", " g        P", "88888888888888888");
    TerrainGrid grid;
    Guide guide;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(guide_from_map(&guide, &scene->level, &grid, &scene->world, (Subgoals){0}));

    const DistanceField *field = &guide.legs[0].field;
    const Point start = scene->level.start;
    const int32_t on_foot = distance_field_ticks_at(field, start, 0, NO_WINGS);
    const int32_t on_great = distance_field_ticks_at(field, start, 0, GREAT_WINGS);
    guide_free(&guide);
    assert_between(on_great, 1, TO_FLY);
    assert_between(on_foot, on_great + 1, 3 * TO_FLY);
}

/* How much nearer the win seems for a dive that has just begun, beside a flyer that opens a door.
 */
static int32_t worth_of_a_dive(void **state, const char *flyer)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", flyer, "! A = trigger cleared=@H",
                                   "! b = door size=1x6 switch=@A", "! R = rotor",
                                   "8888888888888888888888", " A", "", "", "        H", "",
                                   " P R            b   E", "8888888888888888888888");
    TerrainGrid grid;
    Guide guide;
    World world = scene->world;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(guide_from_map(&guide, &scene->level, &grid, &world, (Subgoals){.switches = true}));

    const int32_t level = guide_estimate(&guide, &world, 0);
    world.robot.diving = true;

    const int32_t diving = guide_estimate(&guide, &world, 0);
    guide_free(&guide);
    return level - diving;
}

static void a_dive_counts_as_progress_near_a_helmet_that_must_be_downed(void **state)
{
    assert_true(worth_of_a_dive(state, "! H = heliboy helmet=true") >
                worth_of_a_dive(state, "! H = heliboy"));
}

int main(void)
{
    return RUN_TESTS(TEST(a_way_that_doubles_far_back_has_its_switch_before_its_core),
                     TEST(a_cores_field_reaches_back_to_its_far_switch),
                     TEST(a_climb_is_cheap_only_by_way_of_the_great_rotor),
                     TEST(a_dive_counts_as_progress_near_a_helmet_that_must_be_downed));
}
