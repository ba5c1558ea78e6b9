#include "support/maps.h"

#define TERRAIN(name) "<properties><property name='terrain' value='" name "'/></properties>"
#define PLAIN_TILES "<data encoding='csv'>5,0,2,0,0,0,0,0</data>"

/* The map's first cell holds a tile that has this description. */
static const LoadedMap *load_tile(const char *tile)
{
    return map_load_tmx(
        "", test_format("<tileset firstgid='1' tilewidth='20' tileheight='20'>"
                        "<image source='tiles.bmp'/>%s</tileset>" TMX_LAYER("", "1,0,0,0,0,0,0,0"),
                        tile));
}

static void a_tile_is_marked_by_its_type_class_or_property(void **state)
{
    assert_string_equal(map_terrain(load_tile("<tile id='0' type='magnet'/>")), "m.../....");
    assert_string_equal(map_terrain(load_tile("<tile id='0' class='crate'/>")), "c.../....");
    assert_string_equal(
        map_terrain(load_tile("<tile id='0' type='solid'>" TERRAIN("crumble") "</tile>")),
        "x.../....");
}

static void a_layer_or_its_group_marks_the_tiles_that_have_no_mark(void **state)
{
    static const char *const layers[] = {
        "<layer width='4' height='2' class='solid'>" PLAIN_TILES "</layer>",
        "<layer width='4' height='2'>" TERRAIN("solid") PLAIN_TILES "</layer>",
        "<group class='spikes'><group>" TERRAIN("solid") "<layer width='4' height='2'>" PLAIN_TILES
                                                         "</layer></group></group>",
    };

    for (int32_t i = 0; i < COUNT_OF(layers); i++) {
        const LoadedMap *map = map_load_tmx("", test_format(TMX_TILESET "%s", layers[i]));

        assert_clean(map);
        assert_string_equal(map_terrain(map), "#.=./....");
    }
}

static void later_layers_win_but_only_with_marked_tiles(void **state)
{
    const LoadedMap *map = map_load_tmx("", TMX_TILESET TMX_LAYER("", "1,1,1,0,0,0,0,0")
                                                TMX_LAYER("", "2,5,0,3,0,0,0,0"));

    assert_string_equal(map_terrain(map), "=##^/....");
}

static void a_layer_marked_empty_is_only_decoration(void **state)
{
    const LoadedMap *map =
        map_load_tmx("", TMX_TILESET TMX_LAYER("", "1,0,0,0,0,0,0,0")
                             TMX_LAYER("class='empty' parallaxx='0.5'", "3,1,1,1,0,0,0,0"));

    assert_clean(map);
    assert_string_equal(map_terrain(map), "#.../....");
}

static void flips_turn_spikes_and_slopes(void **state)
{
    const LoadedMap *map =
        map_load_tmx("", TMX_TILESET TMX_LAYER("", "3,1073741827,536870915,2684354563,"
                                                   "4,2147483652,1073741828,0"));

    assert_string_equal(map_terrain(map), "^v<>/ud#.");
}

static void a_hidden_layer_gives_terrain_and_objects_but_no_scenery(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "",
        TMX_TILESET "<group visible='0'>" TMX_LAYER(
            "",
            "1,0,0,0,0,0,0,0") "<objectgroup><object type='nut' gid='5'/></objectgroup></group>");

    assert_clean(map);
    assert_string_equal(map_terrain(map), "#.../....");
    assert_int_equal(map->blueprint.object_count, 1);
    assert_int_equal(map->blueprint.scenery.layer_count, 0);
}

static void an_offset_of_whole_cells_moves_terrain(void **state)
{
    const LoadedMap *map =
        map_load_tmx("", TMX_TILESET "<group offsetx='40'>" TMX_LAYER(
                             "offsetx='-20' offsety='20'", "1,2,0,1,1,1,1,1") "</group>");

    assert_clean(map);
    assert_string_equal(map_terrain(map), "..../.#=.");
}

static void other_offsets_and_parallax_are_warned_of_only_with_terrain(void **state)
{
    const LoadedMap *offset =
        map_load_tmx("", TMX_TILESET TMX_LAYER("offsetx='3'", "1,0,0,0,0,0,0,0"));
    const LoadedMap *parallax =
        map_load_tmx("", TMX_TILESET TMX_LAYER("parallaxy='0.5'", "1,0,0,0,0,0,0,0"));
    const LoadedMap *decoration =
        map_load_tmx("", TMX_TILESET TMX_LAYER("offsetx='3' parallaxy='0.5'", "5,0,0,0,0,0,0,0"));

    assert_message(offset->diag, "warning: layer \"ground\": its offset is not whole cells");
    assert_string_equal(map_terrain(offset), "#.../....");
    assert_message(parallax->diag, "warning: layer \"ground\": it has parallax");
    assert_clean(decoration);
}

static void an_unknown_terrain_property_is_an_error(void **state)
{
    const LoadedMap *map = load_tile("<tile id='0'>" TERRAIN("magnets") "</tile>");

    assert_refused(map, "tile 0: unknown terrain \"magnets\"; did you mean \"magnet\"?");
}

static void an_unknown_class_is_worth_a_word_only_as_a_near_miss(void **state)
{
    const LoadedMap *near_miss = load_tile("<tile id='0' type='Soild'/>");
    const LoadedMap *foreign = load_tile("<tile id='0' type='water'/>");
    const LoadedMap *unused =
        load_tile("<tile id='1' type='soild'/><tile id='2'>" TERRAIN("lava") "</tile>");

    assert_true(near_miss->loaded);
    assert_message(near_miss->diag, "\"Soild\" gives no terrain; did you mean \"solid\"?");
    assert_clean(foreign);
    assert_clean(unused);
}

int main(void)
{
    return RUN_TESTS(TEST(a_tile_is_marked_by_its_type_class_or_property),
                     TEST(a_layer_or_its_group_marks_the_tiles_that_have_no_mark),
                     TEST(later_layers_win_but_only_with_marked_tiles),
                     TEST(a_layer_marked_empty_is_only_decoration),
                     TEST(flips_turn_spikes_and_slopes),
                     TEST(a_hidden_layer_gives_terrain_and_objects_but_no_scenery),
                     TEST(an_offset_of_whole_cells_moves_terrain),
                     TEST(other_offsets_and_parallax_are_warned_of_only_with_terrain),
                     TEST(an_unknown_terrain_property_is_an_error),
                     TEST(an_unknown_class_is_worth_a_word_only_as_a_near_miss));
}
