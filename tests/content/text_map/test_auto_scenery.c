#include "sim/terrain.h"
#include "support/maps.h"

#define MARK(id, class, name, value)                                                          \
    "<tile id='" #id "' type='" class "'><properties><property name='" name "' value='" value \
                                      "'/></properties></tile>"
#define WANG(id, colours) "<wangtile tileid='" #id "' wangid='" colours "'/>"
#define EARTH(tiles) "<wangsets><wangset>" tiles "</wangset></wangsets>"
#define FLAT "888888888888888888888888888888888888888888888888888888888888"

/* The tileset is one row of 8 px tiles. */
static const LoadedMap *with_scenery(const char *tiles, const char *text)
{
    map_write_image("tilesets/hills.bmp", 80, 8, NULL);
    scratch_write(
        "tilesets/hills.tsx",
        test_format("<tileset tilewidth='8' tileheight='8'><image source='hills.bmp'/>%s</tileset>",
                    tiles));
    return map_load_with(scratch_folder(), "map.txt", text);
}

/* The ids of a row's tiles, with . for none. Row 11 is the bottom. */
static const char *ids_in_row(const LoadedMap *map, int32_t row)
{
    const char *ids = "";

    for (int32_t column = 0; column < map->blueprint.columns; column++) {
        const Tile *tile = map_tile(map, map->blueprint.scenery.layer_count - 1, column, row);

        ids = test_format("%s%c", ids, tile->image ? '0' + tile->source.x / 8 : '.');
    }
    return ids;
}

static void earth_follows_its_neighbours_and_runs_on_past_the_edges(void **state)
{
    const LoadedMap *map = with_scenery(
        EARTH(WANG(1, "0,0,1,1,1,1,1,0") WANG(2, "0,0,0,0,1,1,1,0") WANG(3, "0,0,1,1,1,0,0,0")
                  WANG(4, "1,1,1,1,1,1,1,1") WANG(5, "1,1,1,1,1,1,1,0") WANG(6, "0,0,0,0,0,0,0,0")),
        "8\n\n    88\n88 855\n");

    assert_clean(map);
    assert_int_equal(map->blueprint.scenery.cell_width, 8);
    assert_string_equal(ids_in_row(map, 10), "....31");
    assert_string_equal(ids_in_row(map, 11), "12.354");
}

static void slopes_count_as_earth_and_have_their_own_tile_beneath(void **state)
{
    const LoadedMap *map = with_scenery(
        "<tile id='7' type='slope_up'/>" MARK(8, "solid", "under", "slope_up")
            EARTH(WANG(1, "0,0,1,1,1,1,1,0") WANG(3, "0,0,1,1,1,0,0,0") WANG(4, "1,1,1,1,1,1,1,1")),
        "! / = slope_up\n /8\n855\n");

    assert_string_equal(ids_in_row(map, 10), ".71");
    assert_string_equal(ids_in_row(map, 11), "184");
}

static void platforms_have_ends(void **state)
{
    const LoadedMap *map =
        with_scenery(MARK(0, "oneway", "piece", "single") MARK(1, "oneway", "piece", "left")
                         MARK(2, "oneway", "piece", "middle") MARK(3, "oneway", "piece", "right"),
                     " = ==== ==\n");

    assert_string_equal(ids_in_row(map, 11), ".0.1223.12");
}

static void spikes_are_flipped_to_face_their_way(void **state)
{
    const LoadedMap *map =
        with_scenery("<tile id='0' type='spikes'/>",
                     "! v = spikes_down\n! < = spikes_left\n! > = spikes_right\n^v<>");
    const TileRef *cells = &map->blueprint.scenery.layers[0].cells[11 * 4];

    assert_clean(map);
    assert_int_equal(cells[0], 1);
    assert_int_equal(cells[1], 1 | TILE_FLIP_Y);
    assert_int_equal(cells[2], 1 | TILE_FLIP_DIAGONAL);
    assert_int_equal(cells[3], 1 | TILE_FLIP_DIAGONAL | TILE_FLIP_X);
}

static void variants_follow_their_probability_and_never_change(void **state)
{
    static const char tiles[] =
        "<tile id='1' type='solid'/><tile id='2' type='solid' probability='0.5'/>"
        "<tile id='3' type='solid' probability='0'/>";
    const char *ids = ids_in_row(with_scenery(tiles, FLAT), 11);

    assert_contains(ids, "1");
    assert_contains(ids, "2");
    assert_lacks(ids, "3");
    assert_contains(ids_in_row(with_scenery(tiles, FLAT "888"), 11), ids);
}

static void a_partial_tileset_still_shows_all_terrain(void **state)
{
    const LoadedMap *map = with_scenery(
        MARK(2, "oneway", "piece", "middle") EARTH(WANG(1, "0,0,1,1,1,1,1,0")), "8 = mm");

    assert_true(map->loaded);
    assert_string_equal(ids_in_row(map, 11), "1.2.11");
    assert_message(map->diag, "it has no tile for \"magnet\"");
    assert_int_equal(map->diag->warnings, 1);
}

static void a_missing_tileset_is_a_warning(void **state)
{
    const LoadedMap *map = map_load_with(scratch_folder(), "map.txt", "8");

    assert_true(map->loaded);
    assert_message(map->diag, "tilesets/hills.tsx is missing");
}

static void the_games_tileset_has_a_tile_for_every_terrain(void **state)
{
    for (int32_t terrain = TERRAIN_SOLID; terrain <= TERRAIN_CRATE; terrain++) {
        const LoadedMap *map = map_load_with(
            "assets", "map.txt", test_format("! x = %s\nx", terrain_info[terrain].name));

        assert_clean(map);
        assert_non_null(map_tile(map, map->blueprint.scenery.layer_count - 1, 0, 11)->image);
    }
}

static void props_stand_on_free_flat_ground(void **state)
{
    const LoadedMap *map = map_load_with("assets", "map.txt", "oooooooooo^^^^^^^^^^\n" FLAT FLAT);
    const Scenery *scenery = &map->blueprint.scenery;
    const SceneryLayer *layer = &scenery->layers[0];

    assert_clean(map);
    assert_int_equal(layer->kind, LAYER_PROPS);
    assert_in_range(layer->prop_count, 20, 80);
    for (int32_t i = 0; i < layer->prop_count; i++) {
        const Prop *prop = &layer->props[i];

        assert_true(prop->centre_x - prop->width / 2 >= (float)(20 * scenery->cell_width));
        assert_int_equal((int32_t)(prop->centre_y + prop->height / 2) / scenery->cell_height, 11);
        /* That is a frame of a swaying plant. */
        assert_lacks(scenery->tiles[prop->tile & TILE_INDEX].image->path, "_b.png");
    }
}

int main(void)
{
    return RUN_TESTS(TEST(earth_follows_its_neighbours_and_runs_on_past_the_edges),
                     TEST(slopes_count_as_earth_and_have_their_own_tile_beneath),
                     TEST(platforms_have_ends), TEST(spikes_are_flipped_to_face_their_way),
                     TEST(variants_follow_their_probability_and_never_change),
                     TEST(a_partial_tileset_still_shows_all_terrain),
                     TEST(a_missing_tileset_is_a_warning),
                     TEST(the_games_tileset_has_a_tile_for_every_terrain),
                     TEST(props_stand_on_free_flat_ground));
}
