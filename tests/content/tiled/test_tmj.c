#include <string.h>

#include "support/maps.h"

#define GROUND "{'type':'tilelayer', 'name':'ground', 'width':4, 'height':2, "
#define SHEET "'tilewidth':20, 'tileheight':20, 'image':'tiles.bmp'"

/* Lets the tests write JSON with ' for ". */
static const char *json(const char *text)
{
    char *copy = test_format("%s", text);

    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return copy;
}

static const LoadedMap *load_json(const char *tilesets, const char *layers)
{
    return map_load("map.tmj",
                    json(test_format("{'width':4, 'height':2.0, 'tilewidth':20, 'tileheight':20, "
                                     "'properties':[{'name':'par', 'type':'float', 'value':12.3}], "
                                     "'tilesets':[%s], 'layers':[%s]}",
                                     tilesets, layers)));
}

static void a_json_map_has_all_that_an_xml_one_has(void **state)
{
    const LoadedMap *map = load_json(
        "{'firstgid':1, " SHEET ", 'transparentcolor':'#ff00ff', 'tileoffset':{'x':2, 'y':0}, "
        "'tiles':[{'id':0, 'type':'slope_up', 'animation':[{'tileid':1, 'duration':70}]}]}",
        "{'type':'group', 'class':'solid', 'layers':[" GROUND
        "'data':[1,2147483649,0,0,2,2,0,0]}]}, "
        "{'type':'imagelayer', 'image':'tiles.bmp', 'repeaty':true}, "
        "{'type':'objectgroup', 'objects':[{'id':4, 'type':'nut', 'x':1.5, 'y':2, "
        "'polyline':[{'x':0, 'y':0}, {'x':10.25, 'y':-1}], 'properties':[{'name':'on', "
        "'value':true}]}]}");
    const Tile *tile = map_tile(map, 0, 0, 0);

    assert_clean(map);
    assert_string_equal(map_terrain(map), "ud../##..");
    assert_true(tile->offset_x == 2 && tile->cycle_milliseconds == 70);
    assert_int_equal(tile->image->key, 0xffff00ff);
    assert_true(map->blueprint.scenery.layers[1].repeat_y);
    assert_string_equal(map_area(map, 0), "3,2 20.5x2");
    assert_string_equal(map->blueprint.objects[0].properties.items[0].value, "true");
    assert_string_equal(map->blueprint.properties.items[0].value, "12.3");
}

static void chunks_may_be_lists_or_base64(void **state)
{
    const LoadedMap *map = map_load(
        "map.json",
        json("{'infinite':true, 'tilewidth':20, 'tileheight':20, "
             "'tilesets':[{'firstgid':1, " SHEET "}], 'layers':["
             "{'type':'tilelayer', 'class':'solid', 'chunks':[{'x':-16, 'y':0, 'width':2, "
             "'height':1, 'data':[0,1]}]}, "
             "{'type':'tilelayer', 'class':'magnet', 'encoding':'base64', 'compression':'', "
             "'chunks':[{'x':-16, 'y':1, 'width':1, 'height':1, 'data':'AQAAAA=='}]}, "
             "{'type':'tilelayer', 'width':0, 'height':0, 'chunks':[]}]}"));

    assert_clean(map);
    assert_string_equal(map_terrain(map), ".#/m.");
}

static void the_shapes_from_before_tiled_1_2_are_read(void **state)
{
    const LoadedMap *map =
        load_json("{'firstgid':1, " SHEET ", 'tiles':{'0':{'type':'solid'}, '1':{'type':'solid'}}, "
                  "'tileproperties':{'1':{'terrain':'magnet'}, '2':{'terrain':'crate'}}}",
                  GROUND "'properties':{'terrain':'oneway'}, 'propertytypes':{'terrain':'string'}, "
                         "'data':[1,2,3,4,0,0,0,0]}");

    assert_clean(map);
    assert_string_equal(map_terrain(map), "#mc=/....");
}

static void either_format_may_use_the_files_of_the_other(void **state)
{
    scratch_write(
        "icons.tsj",
        json("{'type':'tileset', 'tiles':[{'id':3, 'class':'nut', 'image':'tiles.bmp'}]}"));
    scratch_write(
        "nut.tx",
        "<template><tileset firstgid='1' source='icons.tsj'/><object gid='4'/></template>");
    scratch_write("nut.tj", json("{'type':'template', 'tileset':{'firstgid':2, "
                                 "'source':'icons.tsj'}, 'object':{'gid':5, 'type':''}}"));

    const LoadedMap *maps[] = {
        load_json("", "{'type':'objectgroup', 'objects':[{'template':'nut.tx', 'y':40}]}"),
        map_load_tmx("", "<objectgroup><object template='nut.tj' y='40'/></objectgroup>")};

    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        assert_clean(maps[i]);
        assert_string_equal(maps[i]->blueprint.objects[0].kind, "nut");
        assert_string_equal(map_area(maps[i], 0), "0,0 160x80");
    }
}

static void a_value_of_the_wrong_shape_is_reported_with_its_owner(void **state)
{
    static const char *const cases[][2] = {
        {GROUND "'data':[0,0,-1]}", "map.tmj: error: layer \"ground\": item 3 of \"data\" is -1"},
        {GROUND "'data':[0.5]}", "item 1 of \"data\" is 0.5"},
        {GROUND "'data':7}", "\"data\" must be a list of numbers"},
        {GROUND "'data':[0]}", "its data has 1 cells"},
        {"7", "map: \"layers\" must be a list of objects"},
        {"{'name':'sky'}", "layer \"sky\": type is missing"},
        {"{'type':'grup'}", "did you mean \"group\"?"},
        {"{'type':'objectgroup', 'objects':{}}", "\"objects\" must be a list of objects"},
        {"{'type':'objectgroup', 'objects':[{'id':8, 'x':[1]}]}", "object 8: x is \"[...]\""},
        {"{'type':'objectgroup', 'objects':[{'polygon':[{'x':1}]}]}",
         "corner 1 is not two numbers"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = load_json("", cases[i][0]);

        assert_refused(map, cases[i][1]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(a_json_map_has_all_that_an_xml_one_has),
                     TEST(chunks_may_be_lists_or_base64),
                     TEST(the_shapes_from_before_tiled_1_2_are_read),
                     TEST(either_format_may_use_the_files_of_the_other),
                     TEST(a_value_of_the_wrong_shape_is_reported_with_its_owner));
}
