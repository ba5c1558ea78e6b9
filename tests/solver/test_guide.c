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

int main(void)
{
    return RUN_TESTS(TEST(a_way_that_doubles_far_back_has_its_switch_before_its_core));
}
