/* The tiles that one map uses, gathered from its tilesets as they are met. They become
 * Scenery.tiles, so a tile that is never placed costs nothing and causes no message. */
#ifndef CONTENT_TILED_PALETTE_H
#define CONTENT_TILED_PALETTE_H

#include "content/tiled/tileset.h"

enum { PALETTE_TILESET_LIMIT = 1024, PALETTE_TILE_LIMIT = 1000000 };

/* A tileset that the palette draws on. */
typedef struct TileSource {
    const char *path; /* NULL if it is embedded. */
    Tileset tileset;
    uint32_t *indices; /* For each slot, its index in the palette, or 0. NULL if unreadable. */
    bool is_used;
    struct TileSource *next;
} TileSource;

/* What a tile's tileset says about it, apart from its picture. */
typedef struct TileNote {
    const Tileset *tileset;
    const XmlNode *node; /* NULL if the tileset says nothing about it. */
    const char *class_name;
    Properties properties;
    bool is_placed; /* Not just a frame of another tile's animation. */
} TileNote;

typedef struct Palette {
    Loader *loader;
    Arena *scratch;
    int32_t cell_width, cell_height;

    Tile *tiles; /* In the loader's arena. Index 0 is no tile. */
    TileNote *notes;
    int32_t count;
    TileSource *sources;
    int32_t source_count, slot_count;
} Palette;

/* Reads a tileset file, once however often it is asked for. NULL if it is broken. */
TileSource *palette_load(Palette *palette, const char *path);
/* The index of a tile, which is added if it is new. 0 if there is no such tile. */
uint32_t palette_use(Palette *palette, TileSource *source, int32_t id);
/* Stores the tiles in the scenery. */
void palette_finish(const Palette *palette, Scenery *scenery);

/* How one file numbers its tiles. A template's numbers are not its map's. */
typedef struct GidRange {
    uint32_t first;
    TileSource *source; /* NULL if it is broken. */
} GidRange;

typedef struct GidTable {
    const GidRange *ranges; /* Ascending. */
    int32_t count;
} GidTable;

/* Reads the <tileset> children of a map or a template. */
GidTable palette_read_gids(Palette *palette, const XmlNode *owner);
/* Turns a gid into a tile with its flips. Returns false if no tile has that gid. A tile whose file
 * was reported as broken becomes no tile, so that one fault gets one message. */
bool palette_use_gid(Palette *palette, const GidTable *table, uint32_t gid, TileRef *tile);

#endif
