#include "support/maps.h"

static const LoadedMap *load_data(const char *format, const char *data)
{
    return map_load_tmx("", test_format(TMX_TILESET "<layer name='ground' width='4' height='2'>"
                                                    "<data %s>%s</data></layer>",
                                        format, data));
}

static void every_encoding_gives_the_same_cells(void **state)
{
    static const char *const cases[][2] = {
        {"", "<tile/><tile gid='2'/><tile gid='0'/><tile gid='2147483652'/>"
             "<tile gid='1'/><tile gid='1'/><tile gid='3'/><tile gid='1'/>"},
        {"encoding='csv'", "\r\n0, 2,0,2147483652,\r\n1,1,3,1\r\n"},
        {"encoding='base64'", "\n  AAAAAAIAAAAAAAAABAAAgAEAAAABAAAAAwAAAAEAAAA=\n"},
        {"encoding='base64' compression='zlib'", "eJxjYGBgYGKAABYGhgZGIA3CzFAaAAlgAI0="},
        {"encoding='base64' compression='gzip'",
         "H4sIAAAAAAACA2NgYGBgYoAAFgaGBkYgDcLMUBoAXjL+7SAAAAA="},
        {"encoding='base64' compression='zstd'", "KLUv/SAgrQAAAkIECuAZDgAAYOy9ZQrv8d4sf/gA"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = load_data(cases[i][0], cases[i][1]);

        assert_clean(map);
        assert_string_equal(map_terrain(map), ".=.d/##^#");
    }
}

static void the_top_four_bits_of_a_gid_are_not_its_tile(void **state)
{
    const LoadedMap *map = load_data("encoding='csv'", "4026531841,268435457,2147483648,0,0,0,0,0");
    const TileRef *cells = map->blueprint.scenery.layers[0].cells;

    assert_clean(map);
    assert_string_equal(map_terrain(map), "##../....");
    assert_int_equal(cells[0], TILE_FLIP_X | TILE_FLIP_Y | TILE_FLIP_DIAGONAL | 1);
    assert_int_equal(cells[1], 1);
    assert_int_equal(cells[2], 0);
}

static void bad_data_is_refused_with_its_cause(void **state)
{
    static const char *const cases[][3] = {
        {"encoding='csv'", "1,1,1", "map.tmx:2: error: layer \"ground\": its data has 3 cells"},
        {"encoding='csv'", "1,1,1,1,1,1,1,1,1", "has 9 cells, but its width and height make 8"},
        {"encoding='csv'", "1,1,x,1,1,1,1,1", "cell 3 of its data is \"x\""},
        {"encoding='csv'", "1,1,,1,1,1,1,1", "cell 3 of its data is \"\""},
        {"encoding='csv'", "1,-1,1,1,1,1,1,1", "cell 2 of its data is \"-1\""},
        {"encoding='csv'", "1,1,1,1\n1,1,1,1", "cell 4 of its data"},
        {"encoding='csv'", "4294967297,1,1,1,1,1,1,1", "cell 1 of its data is \"4294967297\""},
        {"encoding='csv'", "0,0,0,0,0,9,0,0", "no tileset has tile 9, at cell 1,1"},
        {"", "<tile/>", "its data has 1 cells"},
        {"encoding='base64'", "AQAAAA==", "its data has 1 cells"},
        {"encoding='base64'", "AQ*AAA==", "is damaged"},
        {"encoding='base64' compression='zlib'",
         "eJxjYGBgYGKAABYGhgZGIA3CzFA=", "(compression: zlib) is damaged"},
        {"encoding='base64' compression='zstd'", "AQAAAA==", "(compression: zstd) is damaged"},
        {"encoding='base64' compression='lzma'", "AQAAAA==", "unknown compression \"lzma\""},
        {"encoding='cvs'", "1", "did you mean \"csv\"?"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *map = load_data(cases[i][0], cases[i][1]);

        assert_refused(map, cases[i][2]);
        assert_int_equal(map->diag->errors, 1);
    }
}

static void a_compressed_layer_larger_than_its_map_is_refused(void **state)
{
    const LoadedMap *zlib = load_data("encoding='base64' compression='zlib'",
                                      "eNrtwQEBAAAAgJD+r+4ICgAAAAAAAAAYH0AAAQ==");
    const LoadedMap *zstd = load_data("encoding='base64' compression='zstd'",
                                      "KLUv/aAgoQcATAAACAABAPz/ORACAgAQAAIAEAADCQ0A");

    assert_refused(zlib, "its data is larger than the 8 cells");
    assert_refused(zstd, "its data is larger than the 8 cells");
}

int main(void)
{
    return RUN_TESTS(TEST(every_encoding_gives_the_same_cells),
                     TEST(the_top_four_bits_of_a_gid_are_not_its_tile),
                     TEST(bad_data_is_refused_with_its_cause),
                     TEST(a_compressed_layer_larger_than_its_map_is_refused));
}
