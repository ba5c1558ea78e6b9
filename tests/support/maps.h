/* Small maps for the tests of the map readers. Files go to the test's scratch folder. */
#ifndef SUPPORT_MAPS_H
#define SUPPORT_MAPS_H

#include "content/level/blueprint.h"
#include "support/test.h"

/* An embedded tileset of eight 20 px tiles, in two rows. Gid 1 is solid, 2 is one-way, 3 is spikes,
 * 4 is a slope, and the rest are unmarked. */
#define TMX_TILESET                                                      \
    "<tileset firstgid='1' name='tiles' tilewidth='20' tileheight='20'>" \
    "<image source='tiles.bmp' width='80' height='40'/>"                 \
    "<tile id='0' type='solid'/><tile id='1' type='oneway'/>"            \
    "<tile id='2' type='spikes'/><tile id='3' type='slope_up'/></tileset>"

/* A layer of a 4x2 map, with more attributes and its gids. */
#define TMX_LAYER(attributes, gids)                                                       \
    "<layer name='ground' width='4' height='2' " attributes "><data encoding='csv'>" gids \
    "</data></layer>"

typedef struct LoadedMap {
    Blueprint blueprint;
    Diagnostics *diag;
    bool loaded;
} LoadedMap;

/* Writes an opaque BMP. With NULL for `colors`, it is black. */
const char *map_write_image(const char *name, int32_t width, int32_t height, const Color *colors);

/* Writes a map and loads it. `assets` is the only root, or NULL for none. */
const LoadedMap *map_load_with(const char *assets, const char *name, const char *text);
/* The same with no assets, and with the image of TMX_TILESET beside it. */
const LoadedMap *map_load(const char *name, const char *text);
/* A 4x2 map of 20 px cells, so a map pixel is two of the world's. Its body starts on line 2. */
const LoadedMap *map_load_tmx(const char *attributes, const char *body);

/* The terrain as text, with / between rows: . empty, # solid, = one-way, m magnet, ^ v < > spikes,
 * u and d slopes up and down, x crumble and c crate. */
const char *map_terrain(const LoadedMap *map);
/* The tile in a cell of one of the scenery's layers. */
const Tile *map_tile(const LoadedMap *map, int32_t layer, int32_t column, int32_t row);
/* "x,y widthxheight" */
const char *rect_text(Rect rect);
/* An object's area as rect_text would write it, in world pixels. */
const char *map_area(const LoadedMap *map, int32_t object);

#define assert_clean(map)                \
    do {                                 \
        assert_no_messages((map)->diag); \
        assert_true((map)->loaded);      \
    } while (0)
#define assert_refused(map, part)          \
    do {                                   \
        assert_message((map)->diag, part); \
        assert_false((map)->loaded);       \
    } while (0)

#endif
