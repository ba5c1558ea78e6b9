#include "support/maps.h"
#include "support/program.h"

static void a_plain_picture_needs_no_start_and_no_terrain(void **state)
{
    const char *picture = scratch_path("out.png");
    int32_t width = 0;
    int32_t height = 0;
    const LoadedMap *map = map_load_tmx("", TMX_TILESET TMX_LAYER("", "5,0,0,0,0,0,0,0"));
    const Outcome outcome = RUN_ROTORFALL("map", map->blueprint.path, "-o", picture, "--plain");

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_true(image_measure(test_diag(), picture, &width, &height));
    assert_int_equal(width, 80);
    assert_int_equal(height, 40);
}

static void a_broken_map_leaves_no_picture(void **state)
{
    const char *picture = scratch_path("out.png");
    const Outcome outcome =
        RUN_ROTORFALL("map", scratch_write("map.tmx", "<map>"), "-o", picture, "--plain");

    assert_status(outcome, 1);
    assert_contains(outcome.err, "map.tmx:1: error:");
    assert_false(file_exists(picture));
}

static void the_picture_must_be_named(void **state)
{
    assert_status(RUN_ROTORFALL("map", "map.tmx", "--plain"), 2);
}

int main(void)
{
    return RUN_TESTS(TEST(a_plain_picture_needs_no_start_and_no_terrain),
                     TEST(a_broken_map_leaves_no_picture), TEST(the_picture_must_be_named));
}
