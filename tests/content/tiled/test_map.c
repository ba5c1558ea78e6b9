#include <string.h>

#include "support/maps.h"

#define CHUNK(x, y, gids) "<chunk x='" #x "' y='" #y "' width='2' height='2'>" gids "</chunk>"
#define CHUNKS(chunks) "<layer name='ground'><data encoding='csv'>" chunks "</data></layer>"

static void groups_pass_down_their_style(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "renderorder='left-up'", TMX_TILESET
        "<group offsetx='3' parallaxx='0.5' opacity='0.5' tintcolor='#ff8000'>"
        "<properties><property name='front' type='bool' value='true'/></properties>" TMX_LAYER(
            "offsetx='4' parallaxx='0.5' tintcolor='#8080ffff'",
            "5,0,0,0,0,0,0,0") "</group>"
                               "<imagelayer repeatx='1' offsety='-2.5'><image "
                               "source='tiles.bmp'/></imagelayer><imagelayer/>");
    const Scenery *scenery = &map->blueprint.scenery;
    const SceneryLayer *layers = scenery->layers;

    assert_clean(map);
    assert_int_equal(scenery->layer_count, 2);
    assert_true(layers[0].offset_x == 7 && layers[0].parallax_x == 0.25F && layers[0].front);
    assert_int_equal(layers[0].tint, 0x40808000);
    assert_true(layers[1].repeat_x && !layers[1].repeat_y && !layers[1].front);
    assert_int_equal(layers[1].tint, COLOR_WHITE);
    assert_true(scenery->draws_leftward && scenery->draws_upward);
    assert_string_equal(rect_text(scenery->canvas), "0,-3 87x43");
}

static void an_infinite_map_moves_to_start_at_zero(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "infinite='1' parallaxoriginx='10'",
        TMX_TILESET CHUNKS(CHUNK(-16, -32, "0,0,1,0") CHUNK(-12, -31, "0,0,2,0"))
            CHUNKS("") "<objectgroup><object gid='5' type='nut' x='-300' y='-620'/></objectgroup>"
                       "<imagelayer><image source='tiles.bmp'/></imagelayer>");
    const Scenery *scenery = &map->blueprint.scenery;

    assert_clean(map);
    assert_string_equal(map_terrain(map), "...../#..../....=");
    assert_string_equal(map_area(map, 0), "40,0 40x40");
    assert_int_equal(map_tile(map, 0, 4, 2)->source.x, 20);
    assert_true(scenery->layers[1].props[0].centre_x == 30);
    assert_true(scenery->layers[2].offset_x == 320 && scenery->layers[2].offset_y == 640);
    assert_true(scenery->parallax_origin_x == 330);
    assert_string_equal(rect_text(scenery->canvas), "0,0 320x320");
}

static void an_infinite_level_takes_in_its_game_objects(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "infinite='1'",
        TMX_TILESET CHUNKS(CHUNK(0, 0, "1,1,0,0")) "<objectgroup><object type='start' x='70' "
                                                   "y='-20'/><object x='9000'/></objectgroup>");

    assert_clean(map);
    assert_int_equal(map->blueprint.columns, 4);
    assert_int_equal(map->blueprint.rows, 17);
    assert_string_equal(map_area(map, 0), "140,600 0x0");
}

static void other_orientations_are_refused_by_name(void **state)
{
    static const char *const names[] = {"isometric", "staggered", "hexagonal"};

    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const LoadedMap *map =
            map_load("map.tmx", test_format("<map orientation='%s'/>", names[i]));

        assert_refused(map, test_format("%s maps are not supported", names[i]));
    }
}

static void what_is_not_a_map_is_refused(void **state)
{
    static const char *const cases[][3] = {
        {"map.png", "", "give a .tmx, .tmj, .json or .txt file"},
        {"map.tmx", "<tileset/>", "this is not a Tiled map (it holds \"tileset\")"},
        {"map.json", "{\"frames\": []}", "this is not a Tiled map"},
        {"map.TMX", "<map width='1' height='1' tilewidth='8'/>", "tileheight is missing"},
        {"map.tmx", "<map width='1' height='1' tilewidth='0' tileheight='8'/>",
         "tilewidth is \"0\""},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = map_load(cases[i][0], cases[i][1]);

        assert_refused(map, cases[i][2]);
    }
}

static void tiles_outside_the_map_are_warned_of(void **state)
{
    const LoadedMap *map =
        map_load_tmx("", TMX_TILESET
                     "<layer width='5' height='1'><data encoding='csv'>0,0,0,1,1</data></layer>");

    assert_message(map->diag, "it has tiles outside the 4x2 map");
    assert_string_equal(map_terrain(map), "...#/....");
}

static const char *repeated(const char *text, size_t count)
{
    const size_t length = strlen(text);
    char *all = ARENA_NEW(test_arena(), char, length *count + 1);

    assert_non_null(all);
    for (size_t i = 0; i < length * count; i++)
        all[i] = text[i % length];
    return all;
}

static void a_level_may_be_as_large_as_the_limits_and_no_larger(void **state)
{
    static const struct {
        int32_t columns, rows;
        bool fits;
    } cases[] = {{2000, 2000, true},
                 {2000, 2001, false},
                 {65536, 1, true},
                 {65537, 1, false},
                 {65536, 65536, false}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = map_load(
            "map.tmx", test_format("<map width='%d' height='%d' tilewidth='8' tileheight='8'/>",
                                   cases[i].columns, cases[i].rows));

        assert_int_equal(map->loaded, cases[i].fits);
        assert_int_equal(strstr(map->diag->text, "over the limit") == NULL, cases[i].fits);
    }
}

static void large_layers_are_refused_before_memory_is_taken(void **state)
{
    const LoadedMap *many =
        map_load_tmx("", repeated("<layer width='2000' height='2000'><data/></layer>", 9));
    const LoadedMap *apart =
        map_load_tmx("infinite='1'", CHUNKS(CHUNK(-9000, 0, "") CHUNK(0, 9000, "")));

    assert_refused(many, "36000000 cells together, over the limit of 32000000");
    assert_refused(apart, "layer \"ground\" is 9002x9002 cells, over the limit");
    assert_true(test_arena()->size < 1 << 20);
}

static void counts_are_held_to_their_limits(void **state)
{
    const char *const cases[][2] = {
        {repeated("<group/>", 1025), "its layers are over the limit of 1024"},
        {repeated("<tileset firstgid='1'/>", 1025), "its tilesets are over the limit of 1024"},
        {test_format("<objectgroup>%s</objectgroup>", repeated("<object/>", 50001)),
         "50001 objects are over the limit of 50000"},
        {test_format("<properties>%s</properties>", repeated("<property name='a'/>", 257)),
         "257 properties are over the limit of 256"},
        {test_format("<objectgroup>%s</objectgroup>",
                     repeated("<object template='line.tx'/>", 1001)),
         "over 1000000 properties and corners"},
        {"<group parallaxx='1000'><group parallaxx='1000'/></group>", "far too large"},
    };

    scratch_write("line.tx",
                  test_format("<template><object><polyline points='%s'/></object></template>",
                              repeated("1,1 ", 1000)));
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = map_load_tmx("", cases[i][0]);

        assert_refused(map, cases[i][1]);
        assert_int_equal(map->diag->errors, 1);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(groups_pass_down_their_style),
                     TEST(an_infinite_map_moves_to_start_at_zero),
                     TEST(an_infinite_level_takes_in_its_game_objects),
                     TEST(other_orientations_are_refused_by_name),
                     TEST(what_is_not_a_map_is_refused), TEST(tiles_outside_the_map_are_warned_of),
                     TEST(a_level_may_be_as_large_as_the_limits_and_no_larger),
                     TEST(large_layers_are_refused_before_memory_is_taken),
                     TEST(counts_are_held_to_their_limits));
}
