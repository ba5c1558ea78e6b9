/* A Tiled map on its way to a Blueprint.
 *
 * The layers are listed and held to the limits first, before any cell is unpacked. Their cells and
 * objects are then read in Tiled's own coordinates. Only after that are the level's bounds known,
 * so the last step moves everything to them. */
#ifndef CONTENT_TILED_MAP_H
#define CONTENT_TILED_MAP_H

#include "base/rect.h"
#include "base/table.h"
#include "content/tiled/palette.h"

enum {
    TILED_LAYER_LIMIT = 1024,
    TILED_CELL_LIMIT = 32000000, /* In all layers together. */
    TILED_TEMPLATE_LIMIT = 1024,
    TILED_DETAIL_LIMIT = 1000000 /* The properties and corners of all objects together. */
};

/* A position in map pixels. */
typedef struct Spot {
    double x, y;
} Spot;

/* An object, with what its template and its tile give it. */
typedef struct TiledObject {
    const XmlNode *node;
    const char *class_name;
    Spot position, size;
    double degrees;
    bool visible;
    TileRef tile;
    const Spot *corners; /* Relative to its position, before rotation. */
    int32_t corner_count;
    bool closed;
    Properties properties;
} TiledObject;

/* A layer, with what its groups pass down to it. */
typedef struct TiledLayer {
    const XmlNode *node;
    struct TiledLayer *group; /* May be NULL. */
    const LayerName *name;    /* In the loader's arena. */
    Properties properties;
    Spot offset, parallax;
    double red, green, blue, alpha, opacity;
    bool visible, front, ignores_collapse;
    bool is_mark_read;
    uint8_t mark;

    LayerKind kind;
    Rect extent; /* The cells that its data covers. */
    Rect filled; /* The smallest rectangle that holds all its tiles. */
    TileRef *cells;
    const Image *image;
    TiledObject *objects;
    int32_t object_count;
} TiledLayer;

typedef struct TiledMap {
    Loader *loader;
    Diagnostics *diag;
    Arena scratch;
    const XmlNode *node;
    bool infinite;
    MoveSet moves;
    Palette palette;
    GidTable gids;

    TiledLayer **layers; /* Far to near, without the groups. */
    int32_t layer_count, group_count;
    int32_t object_count, detail_count;
    Table templates;  /* Maps a template's path to its TiledObject. */
    Table references; /* The same, by the path as the map writes it. */

    Rect bounds; /* The level, in Tiled's cells. */
} TiledMap;

/* map.c: reads a .tmx, .tmj or .json map. */
bool tiled_map_load(Loader *loader, const char *path, Blueprint *blueprint);

/* layers.c: lists the layers, and measures them against the limits. */
bool tiled_list_layers(TiledMap *map);

/* tile_layer.c */
bool tiled_measure_cells(TiledMap *map, TiledLayer *layer, int64_t *cell_count);
void tiled_read_cells(TiledMap *map, TiledLayer *layer);

/* objects.c */
void tiled_read_objects(TiledMap *map, TiledLayer *layer);

/* placement.c: where objects are. Bounds are in Tiled's pixels, and the rest in the level's. */
void tiled_object_bounds(const TiledMap *map, const TiledLayer *layer, const TiledObject *object,
                         Spot *low, Spot *high);
bool tiled_place_objects(TiledMap *map, Blueprint *blueprint);
bool tiled_place_props(TiledMap *map, const TiledLayer *layer, SceneryLayer *scenery);

/* bounds.c: finds `bounds`, and the part of the scenery that Tiled would export as an image. */
bool tiled_find_bounds(TiledMap *map, Rect *canvas);

/* marks.c: turns the marks on tiles and layers into the level's terrain. */
bool tiled_paint_terrain(TiledMap *map, Blueprint *blueprint);

#endif
