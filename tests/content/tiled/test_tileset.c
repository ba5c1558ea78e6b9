#include "support/maps.h"

#define COLLECTION "<tileset firstgid='1' tilewidth='80' tileheight='40' columns='0'>"

static const LoadedMap *load_tiles(const char *tilesets, const char *first_row)
{
    return map_load_tmx("", test_format("%s" TMX_LAYER("", "%s,0,0,0,0"), tilesets, first_row));
}

static const char *source_at(const LoadedMap *map, int32_t column)
{
    return rect_text(map_tile(map, 0, column, 0)->source);
}

static void columns_come_from_the_image_its_margin_and_spacing(void **state)
{
    const LoadedMap *map =
        load_tiles("<tileset firstgid='1' tilewidth='24' tileheight='16' margin='4' spacing='2'>"
                   "<tileoffset x='3' y='-5'/><image source='tiles.bmp' trans='ff00ff'/></tileset>",
                   "1,3,4,6");
    const Tile *tile = map_tile(map, 0, 0, 0);

    assert_clean(map);
    assert_string_equal(source_at(map, 0), "4,4 24x16");
    assert_string_equal(source_at(map, 1), "56,4 24x16");
    assert_string_equal(source_at(map, 2), "4,22 24x16");
    assert_int_equal(tile->image->key, 0xffff00ff);
    assert_true(tile->offset_x == 3 && tile->offset_y == -5 && tile->width == 24);
}

static void a_gid_belongs_to_the_largest_firstgid_not_above_it(void **state)
{
    const LoadedMap *map = load_tiles("<tileset firstgid='5' tilewidth='10' tileheight='10'>"
                                      "<image source='tiles.bmp'/></tileset>" TMX_TILESET,
                                      "4,5,6,0");

    assert_clean(map);
    assert_string_equal(source_at(map, 0), "60,0 20x20");
    assert_string_equal(source_at(map, 1), "0,0 10x10");
    assert_string_equal(source_at(map, 2), "10,0 10x10");
}

static void only_an_empty_tileset_may_share_its_firstgid(void **state)
{
    const LoadedMap *empty = load_tiles(COLLECTION "</tileset>" TMX_TILESET, "1,0,0,0");
    const LoadedMap *twice = load_tiles(TMX_TILESET TMX_TILESET, "1,0,0,0");

    assert_clean(empty);
    assert_string_equal(map_terrain(empty), "#.../....");
    assert_refused(twice, "another has firstgid 1 too");
}

static void a_collection_has_gaps_and_parts_of_images(void **state)
{
    static const char tileset[] = COLLECTION
        "<tile id='900' x='5' y='6' width='7' height='8'><image source='tiles.bmp'/></tile>"
        "<tile id='0'><image source='tiles.bmp'/></tile>"
        "<tile id='2' x='70' width='20'><image source='tiles.bmp'/></tile></tileset>";
    const LoadedMap *map = load_tiles(tileset, "1,901,0,0");
    const LoadedMap *in_a_gap = load_tiles(tileset, "2,0,0,0");
    const LoadedMap *outside = load_tiles(tileset, "3,3,0,0");

    assert_clean(map);
    assert_string_equal(source_at(map, 0), "0,0 80x40");
    assert_string_equal(source_at(map, 1), "5,6 7x8");
    assert_int_equal(map->blueprint.scenery.tile_count, 3);
    assert_refused(in_a_gap, "no tileset has tile 2");
    assert_refused(outside, "tile 2: it reaches outside its 80x40 image");
    assert_int_equal(outside->diag->errors, 1);
}

static void a_tile_can_be_fitted_to_the_cell(void **state)
{
    const LoadedMap *map =
        load_tiles("<tileset firstgid='1' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
                   "<tile id='0'><image source='tiles.bmp'/></tile></tileset>",
                   "1,0,0,0");
    const Tile *tile = map_tile(map, 0, 0, 0);

    assert_true(tile->width == 20 && tile->height == 10);
    assert_true(tile->offset_x == 0 && tile->offset_y == -5);
}

static void a_path_is_relative_to_the_file_that_holds_it(void **state)
{
    map_write_image("art/rock.bmp", 20, 20, NULL);
    scratch_write("sets/rock.tsx",
                  "<tileset tilewidth='20' tileheight='20'>"
                  "<image source='..\\art\\rock.bmp'/><tile id='0' type='solid'/></tileset>");

    const LoadedMap *map = load_tiles("<tileset firstgid='7' source='sets/rock.tsx'/>", "0,7,0,0");

    assert_clean(map);
    assert_string_equal(map_terrain(map), ".#../....");
    assert_string_equal(map_tile(map, 0, 1, 0)->image->path, scratch_path("art/rock.bmp"));
}

static const LoadedMap *load_animation(const char *frames)
{
    return load_tiles(
        test_format(
            "<tileset firstgid='1' tilewidth='20' tileheight='20'>"
            "<image source='tiles.bmp'/><tile id='0'><animation>%s</animation></tile>"
            "<tile id='1'><animation><frame tileid='0' duration='1'/></animation></tile></tileset>",
            frames),
        "1,2,0,0");
}

static void animations_may_show_each_other(void **state)
{
    const LoadedMap *map =
        load_animation("<frame tileid='1' duration='100'/><frame tileid='0' duration='50'/>");
    const Tile *tile = map_tile(map, 0, 0, 0);

    assert_clean(map);
    assert_int_equal(tile->frame_count, 2);
    assert_int_equal(tile->cycle_milliseconds, 150);
    assert_int_equal(map->blueprint.scenery.tiles[tile->frames[0].tile].source.x, 20);
    assert_int_equal(map_tile(map, 0, 1, 0)->cycle_milliseconds, 1);
}

static void a_frame_needs_a_tile_and_a_duration(void **state)
{
    const LoadedMap *instant = load_animation("<frame tileid='1' duration='0'/>");
    const LoadedMap *missing = load_animation("<frame tileid='8' duration='10'/>");

    assert_refused(instant, "tile 0: a frame has a duration of 0");
    assert_refused(missing, "tile 0: a frame shows tile 8, which is not there");
}

static void a_missing_image_does_not_hide_the_terrain(void **state)
{
    const LoadedMap *map = load_tiles(
        "<tileset firstgid='1' tilewidth='20' tileheight='20'>"
        "<image source='gone.png' width='40' height='20'/><tile id='1' type='solid'/></tileset>",
        "1,2,0,0");

    assert_refused(map, "gone.png");
    assert_int_equal(map->diag->errors, 1);
    assert_true(map->blueprint.is_whole);
    assert_string_equal(map_terrain(map), ".#../....");
}

static void an_image_that_changed_its_width_is_warned_of_if_used(void **state)
{
    static const char tileset[] =
        "<tileset firstgid='1' tilewidth='20' tileheight='20' columns='3'>"
        "<image source='tiles.bmp'/></tileset>";
    const LoadedMap *used = load_tiles(tileset, "1,2,0,0");
    const LoadedMap *unused = load_tiles(tileset, "0,0,0,0");

    assert_message(used->diag, "saved with 3 columns, but its image now has 4");
    assert_int_equal(used->diag->warnings, 1);
    assert_clean(unused);
}

static void tilesets_cannot_form_a_circle(void **state)
{
    scratch_write("loop.tsx", "<tileset source='loop.tsx'/>");

    const LoadedMap *itself = load_tiles("<tileset firstgid='1' source='loop.tsx'/>", "1,0,0,0");
    const LoadedMap *its_map = load_tiles("<tileset firstgid='1' source='map.tmx'/>", "1,0,0,0");

    assert_refused(itself, "circle");
    assert_int_equal(itself->diag->errors, 1);
    assert_refused(its_map, "this is not a Tiled tileset");
}

static void too_many_tiles_are_refused(void **state)
{
    map_write_image("large.bmp", 1001, 1000, NULL);

    const LoadedMap *map = load_tiles("<tileset firstgid='1' tilewidth='1' tileheight='1'>"
                                      "<image source='large.bmp'/></tileset>",
                                      "1,0,0,0");

    assert_refused(map, "over the limit of 1000000");
}

int main(void)
{
    return RUN_TESTS(
        TEST(columns_come_from_the_image_its_margin_and_spacing),
        TEST(a_gid_belongs_to_the_largest_firstgid_not_above_it),
        TEST(only_an_empty_tileset_may_share_its_firstgid),
        TEST(a_collection_has_gaps_and_parts_of_images), TEST(a_tile_can_be_fitted_to_the_cell),
        TEST(a_path_is_relative_to_the_file_that_holds_it), TEST(animations_may_show_each_other),
        TEST(a_frame_needs_a_tile_and_a_duration), TEST(a_missing_image_does_not_hide_the_terrain),
        TEST(an_image_that_changed_its_width_is_warned_of_if_used),
        TEST(tilesets_cannot_form_a_circle), TEST(too_many_tiles_are_refused));
}
