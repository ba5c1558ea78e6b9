#include <string.h>

#include "support/maps.h"

static const LoadedMap *load_text(const char *text)
{
    return map_load_with(NULL, "map.txt", text);
}

/* Checks the bottom rows, which come after the padding. */
static void check_bottom(const LoadedMap *map, const char *rows)
{
    const char *all = map_terrain(map);

    assert_true(strlen(all) >= strlen(rows));
    assert_string_equal(all + strlen(all) - strlen(rows), rows);
}

static void each_character_is_one_cell(void **state)
{
    static const char *const names[] = {"start",   "exit",   "heliboy", "nut",
                                        "spawner", "zapper", "rotor"};
    const LoadedMap *map = load_text("! A comment\nPEHoSZr\n85246^=m\n");

    assert_clean(map);
    assert_true(map->blueprint.is_text);
    check_bottom(map, "/......../#####^=m");
    assert_int_equal(map->blueprint.object_count, COUNT_OF(names));
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(map->blueprint.objects[i].kind, names[i]);
    assert_string_equal(map_area(map, 2), "80,400 40x40");
    assert_string_equal(map->blueprint.objects[2].label, "column 3");
    assert_int_equal(map->blueprint.objects[2].place.line, 2);
}

static void rulers_and_blank_edges_are_dropped_and_the_top_is_padded(void **state)
{
    const LoadedMap *map = load_text("########\n\n 8      \n\n! between\n888\n########\n\n");

    assert_clean(map);
    assert_int_equal(map->blueprint.rows, 12);
    check_bottom(map, "/.../.#./.../###");
}

static void a_tall_map_keeps_its_height(void **state)
{
    assert_int_equal(load_text("8\n\n\n\n\n\n\n\n\n\n\n\n\n8")->blueprint.rows, 14);
}

static void unknown_characters_are_empty_with_one_warning(void **state)
{
    const LoadedMap *map = load_text("8\xc3\xa9?8\n8\t!8\n");

    assert_true(map->loaded);
    assert_int_equal(map->diag->warnings, 1);
    assert_message(
        map->diag,
        "map.txt:1: warning: unknown characters, the first being '\xc3\xa9' in column 2");
    check_bottom(map, "/#..#/#..#");
    assert_message(load_text("8\t8")->diag, "the tab in column 2");
    assert_message(load_text("! b = beetle\n8b8")->diag,
                   "names the unknown \"beetle\"; add kinds/beetle.json to a pack");
}

static void line_ends_and_a_byte_order_mark_change_nothing(void **state)
{
    static const char *const texts[] = {"\xef\xbb\xbf! x\r\n 8\r\n88\r\n", "! x\r 8\r88"};

    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        const LoadedMap *map = map_load_with(NULL, "my m\xc3\xa4p.TXT", texts[i]);

        assert_clean(map);
        check_bottom(map, "/../.#/##");
    }
}

static void a_legend_names_a_kind_or_a_terrain_from_anywhere(void **state)
{
    const LoadedMap *map = load_text("! \xe2\x96\x88 = crate\n!C=checkpoint \n\xe2\x96\x88"
                                     "C=.8\n! = = spikes_down\n! . = empty\n");

    assert_clean(map);
    check_bottom(map, "/c.v.#");
    assert_string_equal(map->blueprint.objects[0].kind, "checkpoint");
}

static void other_legends_stay_comments(void **state)
{
    const LoadedMap *map = load_text("! 5 = TileDirt\n! 8 = robot\n!\n! 2 =\n582\n");

    assert_clean(map);
    check_bottom(map, "/###");
    assert_int_equal(map->blueprint.object_count, 0);
}

static void a_misspelt_legend_is_named_when_its_character_is_used(void **state)
{
    assert_message(load_text("! T = helibot\nT8")->diag, "did you mean \"heliboy\"?");
}

static void four_comments_set_properties(void **state)
{
    const LoadedMap *map =
        load_text("! name: Up: and away \n!par :45\n! author: me\n! Music: loud\n8");
    const Properties properties = map->blueprint.properties;

    assert_int_equal(properties.count, 2);
    assert_string_equal(properties.items[0].value, "Up: and away");
    assert_string_equal(properties.items[1].name, "par");
    assert_string_equal(properties.items[1].value, "45");
    assert_int_equal(properties.items[1].place.line, 2);
}

static const LoadedMap *load_row(char character, size_t count)
{
    char *row = ARENA_NEW(test_arena(), char, count + 1);

    assert_non_null(row);
    return load_text(memset(row, character, count));
}

static void an_empty_or_oversized_map_is_refused(void **state)
{
    const LoadedMap *empty = load_text("! nothing\n###\n");
    const LoadedMap *widest = load_row('8', 65536);
    const LoadedMap *too_wide = load_row('8', 65537);
    const LoadedMap *crowded = load_row('o', 50001);

    assert_refused(empty, "the map is empty");
    assert_clean(widest);
    assert_refused(too_wide, "65537x12 cells, over the limit");
    assert_refused(crowded, "50001 objects are over the limit of 50000");
}

static void signs_take_words_in_a_map_with_no_moves(void **state)
{
    const LoadedMap *map =
        load_text("! 1 = sign text=\"Mind the gap\"\r\n! ж = sign text=Привет\n1ж1\n888\n");
    const MapObject *objects = map->blueprint.objects;

    assert_clean(map);
    assert_string_equal(properties_find(objects[0].properties, "text")->value, "Mind the gap");
    assert_string_equal(properties_find(objects[1].properties, "text")->value, "Привет");
    assert_string_equal(properties_find(objects[2].properties, "text")->value, "Mind the gap");
}

int main(void)
{
    return RUN_TESTS(
        TEST(signs_take_words_in_a_map_with_no_moves), TEST(each_character_is_one_cell),
        TEST(rulers_and_blank_edges_are_dropped_and_the_top_is_padded),
        TEST(a_tall_map_keeps_its_height), TEST(unknown_characters_are_empty_with_one_warning),
        TEST(line_ends_and_a_byte_order_mark_change_nothing),
        TEST(a_legend_names_a_kind_or_a_terrain_from_anywhere), TEST(other_legends_stay_comments),
        TEST(a_misspelt_legend_is_named_when_its_character_is_used),
        TEST(four_comments_set_properties), TEST(an_empty_or_oversized_map_is_refused));
}
