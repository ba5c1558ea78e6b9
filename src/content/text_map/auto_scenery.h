/* Gives a text map its scenery: terrain from tilesets/hills and tilesets/ice, and props from
 * tilesets/hills_props. Every choice comes from a hash of the cell, so a map always looks the same,
 * and an edit changes only the cells around it. */
#ifndef CONTENT_TEXT_MAP_AUTO_SCENERY_H
#define CONTENT_TEXT_MAP_AUTO_SCENERY_H

#include "content/tiled/palette.h"
#include "sim/terrain.h"

/* Returns false when memory runs out. Faults in the tilesets are reported as they are met. */
bool auto_scenery_apply(Loader *loader, Arena *scratch, Blueprint *blueprint);

/* The rest is shared by autotile.c, props.c and Endless sky. */

/* A tileset such as "tilesets/hills". NULL if it is missing or broken. */
TileSource *auto_scenery_tileset(Palette *palette, const char *name);
/* Gives the scenery its tiles and its size, once it has its layers. */
void auto_scenery_finish(const Palette *palette, Blueprint *blueprint);

typedef struct Variant {
    int32_t id;
    uint64_t weight_so_far;
} Variant;

/* Tiles that can stand in for each other. */
typedef struct Variants {
    Variant *items;
    int32_t count;
} Variants;

/* Adds a tile, weighted by its probability. Returns false when memory runs out. */
bool variants_add(const Palette *palette, const Tileset *tileset, Variants *variants, int32_t id);
/* Picks a tile's id by weight. `variants` must not be empty. */
int32_t variants_pick(const Variants *variants, uint64_t roll);

/* A pseudo-random number for a cell. Each `purpose` gives a different one. */
uint64_t auto_scenery_roll(int32_t column, int32_t row, int32_t purpose);
/* A cell's terrain. Beyond the sides and the bottom the edge cell repeats, and above the top it is
 * empty. */
Terrain auto_scenery_cell(const Blueprint *blueprint, int32_t column, int32_t row);

/* autotile.c and props.c each fill a layer, and return false when memory runs out. */
/* It fills the cells that are ice, or else all the others. */
bool auto_scenery_lay_tiles(Palette *palette, TileSource *source, const Blueprint *blueprint,
                            bool lays_ice, TileRef *cells);
bool auto_scenery_plant_props(Palette *palette, TileSource *source, const Blueprint *blueprint,
                              SceneryLayer *layer);

#endif
