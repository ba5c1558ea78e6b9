/* A Tiled tileset: one image cut into a grid, or a collection with an image for each tile. */
#ifndef CONTENT_TILED_TILESET_H
#define CONTENT_TILED_TILESET_H

#include "content/tiled/document.h"

/* A <tile> element: one tile's class, properties or animation. */
typedef struct TileEntry {
    int32_t id;
    const XmlNode *node;
} TileEntry;

typedef struct Tileset {
    const XmlNode *node;
    const Image *image; /* NULL for a collection. */
    int32_t tile_width, tile_height, margin, spacing, columns;
    int32_t saved_columns; /* As the file has it, or 0. */
    int32_t tile_count;
    int32_t offset_x, offset_y;
    double anchor_x, anchor_y; /* Where a tile object's position is within it, from 0 to 1. */
    bool fills_cell;           /* In a layer, a tile takes the size of the map's cell. */
    bool keeps_aspect;         /* A resized tile is fitted, not stretched. */
    const TileEntry *entries;  /* By ascending id. */
    int32_t entry_count;
} Tileset;

/* Reads a <tileset> that holds its own tiles. */
bool tileset_read(Loader *loader, Arena *scratch, const XmlNode *node, Tileset *tileset);
/* Warns if the image has changed its width since the tileset was saved. */
void tileset_check_columns(Diagnostics *diag, const Tileset *tileset);

/* A tile's place among the set's `tile_count`, or -1 if no tile has this id. */
int32_t tileset_slot(const Tileset *tileset, int32_t id);
/* A tile's <tile>, or NULL. */
const XmlNode *tileset_entry(const Tileset *tileset, int32_t id);
/* Finds the image and source of a tile that exists. A collection's images are opened only here. */
bool tileset_picture(Loader *loader, const Tileset *tileset, int32_t id, Tile *tile);

#endif
