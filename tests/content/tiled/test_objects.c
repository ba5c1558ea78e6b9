#include "support/maps.h"

static const LoadedMap *load_objects(const char *objects)
{
    return map_load_tmx("", test_format(TMX_TILESET "<objectgroup>%s</objectgroup>", objects));
}

static const char *value_of(const MapObject *object, const char *name)
{
    const Property *property = properties_find(object->properties, name);

    assert_non_null(property);
    return property->value;
}

static void shapes_anchor_at_the_top_left_and_tiles_at_the_bottom_left(void **state)
{
    const LoadedMap *map = load_objects(
        "<object id='12' name='gate' class='exit' x='10' y='5' width='20' height='30'/>"
        "<object x='10.25' y='40'><point/></object>"
        "<object gid='2147483653' x='10' y='40'/>");
    const MapObject *objects = map->blueprint.objects;

    assert_clean(map);
    assert_string_equal(map_area(map, 0), "20,10 40x60");
    assert_string_equal(map_area(map, 1), "20.5,80 0x0");
    assert_string_equal(map_area(map, 2), "20,40 40x40");
    assert_string_equal(objects[0].kind, "exit");
    assert_string_equal(objects[0].label, "object 12 \"gate\"");
    assert_int_equal(objects[0].id, 12);
    assert_int_equal(objects[0].place.line, 2);
    assert_true(!objects[1].is_tile && objects[2].is_tile);
}

static void a_tileset_can_move_the_anchor(void **state)
{
    static const char *const cases[][2] = {{"topleft", "80,80 40x40"},
                                           {"center", "60,60 40x40"},
                                           {"bottom", "60,40 40x40"},
                                           {"right", "40,60 40x40"}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = map_load_tmx(
            "", test_format("<tileset firstgid='1' tilewidth='20' tileheight='20' "
                            "objectalignment='%s'><image source='tiles.bmp'/></tileset>"
                            "<objectgroup><object gid='1' x='40' y='40'/></objectgroup>",
                            cases[i][0]));

        assert_string_equal(map_area(map, 0), cases[i][1]);
    }
}

static void objects_turn_about_their_anchor(void **state)
{
    const LoadedMap *map =
        load_objects("<object x='40' y='10' width='30' height='10' rotation='90'/>"
                     "<object gid='5' x='40' y='10' width='30' height='10' rotation='90'/>");
    const Prop *prop = map->blueprint.scenery.layers[0].props;

    assert_string_equal(map_area(map, 0), "60,20 20x60");
    assert_string_equal(map_area(map, 1), "80,20 20x60");
    assert_true(prop->centre_x == 45 && prop->centre_y == 25 && prop->degrees == 90);
    assert_true(prop->width == 30 && prop->height == 10);
}

static void a_path_follows_its_rotation_and_its_layer(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "", "<objectgroup offsetx='5'>"
            "<object x='10' y='10' rotation='90'><polyline points='0,0 20,0 20,-2.5'/></object>"
            "<object><polygon points='0,0 1,0 1,1'/></object></objectgroup>");
    const MapObject *line = &map->blueprint.objects[0];

    assert_clean(map);
    assert_int_equal(line->path_count, 3);
    assert_int_equal(line->path[2].x, PX(35));
    assert_int_equal(line->path[2].y, PX(60));
    assert_string_equal(map_area(map, 0), "30,20 5x40");
    assert_true(!line->path_closed && map->blueprint.objects[1].path_closed);
}

static void an_instance_overrides_its_template_which_overrides_its_tile(void **state)
{
    scratch_write("kit/foes.tsx",
                  "<tileset tilewidth='20' tileheight='20'><image source='../tiles.bmp'/>"
                  "<tile id='1' type='heliboy'><properties><property name='a' value='tile'/>"
                  "<property name='b' value='tile'/><property name='c' "
                  "value='tile'/></properties></tile></tileset>");
    scratch_write(
        "kit/foe.tx",
        "<template><tileset firstgid='1' source='foes.tsx'/>"
        "<object gid='2' width='10' height='30'><properties><property name='b' value='template'/>"
        "<property name='c' value='template'/></properties></object></template>");

    const LoadedMap *map = load_objects(
        "<object template='kit/foe.tx' x='0' y='30' width='15'><properties>"
        "<property name='c'>two\nlines</property></properties></object>"
        "<object template='kit/foe.tx' gid='2'/><object template='kit/foe.tx' type='zapper'/>");
    const MapObject *objects = map->blueprint.objects;

    assert_clean(map);
    assert_string_equal(objects[0].kind, "heliboy");
    assert_string_equal(map_area(map, 0), "0,0 30x60");
    assert_int_equal(objects[0].properties.count, 3);
    assert_string_equal(value_of(&objects[0], "a"), "tile");
    assert_string_equal(value_of(&objects[0], "b"), "template");
    assert_string_equal(value_of(&objects[0], "c"), "two\nlines");
    /* The instance's gid counts in the map's tilesets, not the template's. */
    assert_string_equal(objects[1].kind, "oneway");
    assert_string_equal(objects[2].kind, "zapper");
}

static void tile_objects_are_props_drawn_from_the_top_down(void **state)
{
    const LoadedMap *map =
        load_objects("<object gid='5' y='30' type='nut'/><object gid='5' y='25' visible='0'/>"
                     "<object gid='6' y='20'><properties><property name='spin' "
                     "value='-12.5'/></properties></object>");
    const SceneryLayer *layer = &map->blueprint.scenery.layers[0];

    assert_int_equal(map->blueprint.object_count, 3);
    assert_int_equal(layer->prop_count, 2);
    assert_true(layer->props[0].spin == -12.5F && !layer->props[0].is_icon);
    assert_true(layer->props[1].is_icon);
}

static void index_order_keeps_the_order_of_the_file(void **state)
{
    const LoadedMap *map = map_load_tmx(
        "", TMX_TILESET "<objectgroup draworder='index'>"
                        "<object gid='5' y='30'/><object gid='5' y='20'/></objectgroup>");

    assert_true(map->blueprint.scenery.layers[0].props[0].centre_y == 20);
}

static void a_game_object_on_a_parallax_layer_is_warned_of(void **state)
{
    const LoadedMap *map =
        map_load_tmx("", "<objectgroup parallaxx='0.5'><object id='3' type='nut'/></objectgroup>");

    assert_message(map->diag, "warning: object 3: a nut ignores its layer's parallax");
}

static void every_bad_object_is_reported_in_one_pass(void **state)
{
    scratch_write("loop.tx", "<template><object template='loop.tx'/></template>");

    const LoadedMap *map = load_objects(
        "<object id='1' x='1,5'/><object id='2' gid='99'/>"
        "<object id='3' x='900000000'/><object id='4' y='1e300'/>"
        "<object id='5'><polygon points='0,0 1,2,3'/></object>"
        "<object template='loop.tx'/><object template='gone.tx'/><object template='gone.tx'/>"
        "<object id='9' gid='5'><properties><property name='spin' "
        "value='fast'/></properties></object>");

    assert_refused(map, "object 1: x is \"1,5\"");
    assert_message(map->diag, "object 2: no tileset has tile 99");
    assert_message(map->diag, "object 3: it reaches over 100000 cells");
    assert_message(map->diag, "object 4: y is \"1e300\"");
    assert_message(map->diag, "object 5: corner 2 is not two numbers");
    assert_message(map->diag, "circle");
    assert_message(map->diag, "gone.tx");
    assert_message(map->diag, "object 9: spin is \"fast\"");
    assert_int_equal(map->diag->errors, 8);
}

int main(void)
{
    return RUN_TESTS(TEST(shapes_anchor_at_the_top_left_and_tiles_at_the_bottom_left),
                     TEST(a_tileset_can_move_the_anchor), TEST(objects_turn_about_their_anchor),
                     TEST(a_path_follows_its_rotation_and_its_layer),
                     TEST(an_instance_overrides_its_template_which_overrides_its_tile),
                     TEST(tile_objects_are_props_drawn_from_the_top_down),
                     TEST(index_order_keeps_the_order_of_the_file),
                     TEST(a_game_object_on_a_parallax_layer_is_warned_of),
                     TEST(every_bad_object_is_reported_in_one_pass));
}
