#include <stdlib.h>

#include "support/maps.h"
#include "view/export/plain_map.h"

#define TILESET(attributes)                                                                      \
    "<tileset firstgid='1' tilewidth='3' tileheight='2'><image source='letters.bmp' " attributes \
    "/></tileset>"
#define CELL(attributes, gid) \
    "<layer width='1' height='1' " attributes "><data encoding='csv'>" gid "</data></layer>"

/* A map of 3x3 cells, whose one tile has a letter in each pixel's blue: abc over def. */
static Pixels paint(const char *attributes, const char *body)
{
    static const Color letters[] = {'a', 'b', 'c', 'd', 'e', 'f'};
    Pixels pixels;

    map_write_image("letters.bmp", 3, 2, letters);

    const LoadedMap *map = map_load(
        "map.tmx", test_format("<map %s tilewidth='3' tileheight='3'>%s</map>", attributes, body));

    assert_true(map->loaded);
    assert_true(plain_map_paint(&map->blueprint, map->diag, &pixels));
    test_defer(free, pixels.colors);
    return pixels;
}

static Pixels paint_cell(const char *body)
{
    return paint("width='1' height='1'", body);
}

/* With / between rows, and . where it is transparent. */
static const char *as_text(Pixels pixels)
{
    const char *text = "";

    for (int32_t i = 0; i < pixels.width * pixels.height; i++) {
        text = test_format("%s%s%c", text, i > 0 && i % pixels.width == 0 ? "/" : "",
                           pixels.colors[i] != 0 ? (int)(pixels.colors[i] & 0xff) : '.');
    }
    return text;
}

static void all_eight_flips_keep_the_bottom_left_corner(void **state)
{
    static const char *const expected[] = {".../abc/def", "ad./be./cf.", ".../def/abc",
                                           "cf./be./ad.", ".../cba/fed", "da./eb./fc.",
                                           ".../fed/cba", "fc./eb./da."};

    for (uint32_t flips = 0; flips < 8; flips++) {
        const Pixels pixels =
            paint_cell(test_format(TILESET("") CELL("", "%u"), flips << 29U | 1U));

        assert_string_equal(as_text(pixels), expected[flips]);
    }
}

static void a_colour_key_is_transparent(void **state)
{
    assert_string_equal(as_text(paint_cell(TILESET("trans='000062'") CELL("", "1"))),
                        ".../a.c/def");
}

static void offsets_widen_the_picture(void **state)
{
    assert_string_equal(as_text(paint_cell(TILESET("") CELL("offsetx='-1'", "1")
                                               CELL("visible='0' offsety='1'", "1"))),
                        "..../abc./def./....");
}

static void tint_and_opacity_multiply(void **state)
{
    assert_int_equal(paint_cell(TILESET("") CELL("tintcolor='#000080'", "1")).colors[3],
                     0xff000031);
    assert_int_equal(paint_cell(TILESET("") CELL("opacity='0.5'", "1")).colors[3], 0x7f000061);
    assert_int_equal(
        paint_cell(TILESET("") CELL("opacity='0.5'", "1") CELL("opacity='0.5'", "1")).colors[3],
        0xbf000061);
}

static void tile_objects_are_scaled_and_turned(void **state)
{
    assert_string_equal(as_text(paint_cell(TILESET(
                            "") "<objectgroup><object gid='1' rotation='90'/></objectgroup>")),
                        "da./eb./fc.");
    assert_string_equal(
        as_text(paint_cell(
            TILESET("") "<objectgroup><object gid='1' y='4' width='6' height='4'/></objectgroup>")),
        "aab/aab/dde");
}

static void an_image_layer_repeats_both_ways(void **state)
{
    const Pixels pixels =
        paint("width='2' height='1'",
              "<imagelayer repeatx='1' offsetx='1'><image source='letters.bmp'/></imagelayer>");

    assert_string_equal(as_text(pixels), "cabcabc/fdefdef/.......");
}

static void the_render_order_decides_which_wide_tile_is_on_top(void **state)
{
    static const char body[] =
        "<tileset firstgid='1' tilewidth='3' tileheight='2'><image source='letters.bmp'/></tileset>"
        "<tileset firstgid='2' tilewidth='3' tileheight='2'><tileoffset x='-1'/><image "
        "source='letters.bmp'/></tileset>"
        "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer>";

    assert_contains(as_text(paint("width='2' height='1' renderorder='right-down'", body)),
                    "ababc.");
    assert_contains(as_text(paint("width='2' height='1' renderorder='left-down'", body)), "abcbc.");
}

static void too_large_a_picture_or_too_much_work_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"<map width='900' height='900' tilewidth='10' tileheight='10'/>",
         "would be 9000x9000, over the limit"},
        {"<map width='800' height='800' tilewidth='10' tileheight='10'>" TMX_TILESET
         "<objectgroup>%s</objectgroup></map>",
         "pixels to draw"},
    };
    const char *objects = "";

    for (int32_t i = 0; i < 40; i++)
        objects = test_format("%s<object gid='1' width='8000' height='8000'/>", objects);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = map_load("map.tmx", test_format(cases[i][0], objects));
        Pixels pixels;

        assert_false(plain_map_paint(&map->blueprint, map->diag, &pixels));
        assert_null(pixels.colors);
        assert_message(map->diag, cases[i][1]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(all_eight_flips_keep_the_bottom_left_corner),
                     TEST(a_colour_key_is_transparent), TEST(offsets_widen_the_picture),
                     TEST(tint_and_opacity_multiply), TEST(tile_objects_are_scaled_and_turned),
                     TEST(an_image_layer_repeats_both_ways),
                     TEST(the_render_order_decides_which_wide_tile_is_on_top),
                     TEST(too_large_a_picture_or_too_much_work_is_refused));
}
