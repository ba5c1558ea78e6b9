#include "support/maps.h"

#include <string.h>

#include "base/rect.h"
#include "content/map_file.h"

static void put_number(uint8_t *at, uint32_t value, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        at[i] = (uint8_t)(value >> (8 * i));
}

const char *map_write_image(const char *name, int32_t width, int32_t height, const Color *colors)
{
    enum { HEADER = 54 };
    const int32_t pitch = (width * 3 + 3) / 4 * 4;
    const int32_t size = HEADER + pitch * height;
    uint8_t *bytes = ARENA_NEW(test_arena(), uint8_t, size);

    assert_non_null(bytes);
    bytes[0] = 'B';
    bytes[1] = 'M';
    put_number(bytes + 2, (uint32_t)size, 4);
    put_number(bytes + 10, HEADER, 4);
    put_number(bytes + 14, HEADER - 14, 4);
    put_number(bytes + 18, (uint32_t)width, 4);
    put_number(bytes + 22, (uint32_t)height, 4);
    put_number(bytes + 26, 1, 2);
    put_number(bytes + 28, 24, 2);
    for (int32_t i = 0; colors && i < width * height; i++)
        put_number(&bytes[HEADER + (height - 1 - i / width) * pitch + i % width * 3], colors[i], 3);
    return scratch_write_bytes(name, bytes, (size_t)size);
}

const LoadedMap *map_load_with(const char *assets, const char *name, const char *text)
{
    LoadedMap *map = ARENA_NEW(test_arena(), LoadedMap, 1);
    Loader loader = {
        .arena = test_arena(), .diag = test_diag(), .roots = {&assets, assets ? 1 : 0}};

    assert_non_null(map);
    map->diag = loader.diag;
    map->loaded = map_file_load(&loader, scratch_write(name, text), &map->blueprint);
    return map;
}

const LoadedMap *map_load(const char *name, const char *text)
{
    map_write_image("tiles.bmp", 80, 40, NULL);
    return map_load_with(NULL, name, text);
}

const LoadedMap *map_load_tmx(const char *attributes, const char *body)
{
    return map_load("map.tmx", test_format("<map orientation='orthogonal' width='4' height='2' "
                                           "tilewidth='20' tileheight='20' %s>\n%s</map>",
                                           attributes, body));
}

const char *map_terrain(const LoadedMap *map)
{
    static const char marks[] = ".#=m^v<>uduuddxc";
    const Blueprint *blueprint = &map->blueprint;
    char *text = ARENA_NEW(test_arena(), char, (blueprint->columns + 1) * blueprint->rows + 1);
    size_t length = 0;

    assert_non_null(text);
    for (int32_t i = 0; i < blueprint->columns * blueprint->rows; i++) {
        if (i > 0 && i % blueprint->columns == 0)
            text[length++] = '/';
        assert_true(blueprint->cells[i] < strlen(marks));
        text[length++] = marks[blueprint->cells[i]];
    }
    return text;
}

const Tile *map_tile(const LoadedMap *map, int32_t layer, int32_t column, int32_t row)
{
    const Scenery *scenery = &map->blueprint.scenery;

    assert_true(layer < scenery->layer_count);

    const SceneryLayer *tiles = &scenery->layers[layer];

    assert_true(rect_holds(tiles->extent, column, row));
    return &scenery->tiles[tiles->cells[rect_index(tiles->extent, column, row)] & TILE_INDEX];
}

const char *rect_text(Rect rect)
{
    return test_format("%d,%d %dx%d", rect.x, rect.y, rect.width, rect.height);
}

const char *map_area(const LoadedMap *map, int32_t object)
{
    assert_true(object < map->blueprint.object_count);

    const Box area = map->blueprint.objects[object].area;
    const double one = FIXED_ONE;

    return test_format("%g,%g %gx%g", area.left / one, area.top / one,
                       (area.right - area.left) / one, (area.bottom - area.top) / one);
}
