#include "content/tiled/tileset.h"

#include <stdlib.h>

static int compare_entries(const void *a, const void *b)
{
    return int_sign(((const TileEntry *)a)->id - ((const TileEntry *)b)->id);
}

static bool read_entries(Diagnostics *diag, Arena *scratch, Tileset *tileset)
{
    TileEntry *entries = ARENA_NEW(scratch, TileEntry, node_count_children(tileset->node, "tile"));
    int32_t count = 0;

    if (!entries)
        return diag_out_of_memory(diag, tileset->node->place);
    for (const XmlNode *tile = xml_child(tileset->node, "tile"); tile; tile = node_next(tile)) {
        int32_t id = node_integer(diag, tile, "id", -1, 0, TILE_INDEX);

        if (!node_require(diag, tile, "id") || id < 0)
            return false;
        entries[count++] = (TileEntry){id, tile};
    }
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int32_t i = 1; i < count; i++) {
        if (entries[i].id == entries[i - 1].id)
            return node_error(diag, entries[i].node, "it is described twice; remove one of them");
    }
    tileset->entries = entries;
    tileset->entry_count = count;
    tileset->tile_count = count;
    return true;
}

static void read_placement(Diagnostics *diag, Tileset *tileset)
{
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    enum { BOTTOM_LEFT = 7 };
    const XmlNode *offset = xml_child(tileset->node, "tileoffset");
    int32_t alignment = node_choice(diag, tileset->node, "objectalignment", alignments);
    div_t anchor = div((alignment == 0 ? BOTTOM_LEFT : alignment) - 1, 3);

    tileset->anchor_x = anchor.rem / 2.0;
    tileset->anchor_y = anchor.quot / 2.0;
    tileset->fills_cell = node_choice(diag, tileset->node, "tilerendersize", sizes) != 0;
    tileset->keeps_aspect = node_choice(diag, tileset->node, "fillmode", fills) != 0;
    if (offset) {
        tileset->offset_x = node_integer(diag, offset, "x", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
        tileset->offset_y = node_integer(diag, offset, "y", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    }
}

static int32_t tiles_along(const Tileset *tileset, int32_t image_side, int32_t tile_side)
{
    return int_max(0, image_side - tileset->margin + tileset->spacing) /
           (tile_side + tileset->spacing);
}

/* As in Tiled, the image decides the columns and the count, whatever the file says. */
static bool read_grid(Loader *loader, const XmlNode *image, Tileset *tileset)
{
    Diagnostics *diag = loader->diag;
    const XmlNode *node = tileset->node;
    int32_t errors = diag->errors;

    node_require(diag, node, "tilewidth");
    node_require(diag, node, "tileheight");
    tileset->tile_width = node_integer(diag, node, "tilewidth", 1, 1, IMAGE_SIDE_LIMIT);
    tileset->tile_height = node_integer(diag, node, "tileheight", 1, 1, IMAGE_SIDE_LIMIT);
    tileset->margin = node_integer(diag, node, "margin", 0, 0, IMAGE_SIDE_LIMIT);
    tileset->spacing = node_integer(diag, node, "spacing", 0, 0, IMAGE_SIDE_LIMIT);
    tileset->saved_columns = node_integer(diag, node, "columns", 0, 0, INT32_MAX);

    const bool has_grid = diag->errors == errors;

    tileset->image = node_image(loader, image);
    if (!tileset->image || !has_grid)
        return false;
    tileset->columns = tiles_along(tileset, tileset->image->width, tileset->tile_width);
    tileset->tile_count =
        tileset->columns * tiles_along(tileset, tileset->image->height, tileset->tile_height);
    return true;
}

bool tileset_read(Loader *loader, Arena *scratch, const XmlNode *node, Tileset *tileset)
{
    const XmlNode *image = xml_child(node, "image");

    *tileset = (Tileset){.node = node};
    if (xml_attribute(node, "source")) {
        return node_error(loader->diag, node,
                          "a tileset file cannot refer to another, or files could form a circle; "
                          "name the file that has the tiles");
    }
    read_placement(loader->diag, tileset);
    return read_entries(loader->diag, scratch, tileset) &&
           (!image || read_grid(loader, image, tileset));
}

void tileset_check_columns(Diagnostics *diag, const Tileset *tileset)
{
    if (tileset->saved_columns != 0 && tileset->saved_columns != tileset->columns) {
        node_warning(diag, tileset->node,
                     "it was saved with %d columns, but its image now has %d, so tiles have moved; "
                     "open it in Tiled and let it adjust them",
                     tileset->saved_columns, tileset->columns);
    }
}

static const TileEntry *find_entry(const Tileset *tileset, int32_t id)
{
    TileEntry key = {.id = id};

    return bsearch(&key, tileset->entries, (size_t)tileset->entry_count, sizeof key,
                   compare_entries);
}

int32_t tileset_slot(const Tileset *tileset, int32_t id)
{
    if (tileset->image)
        return id < tileset->tile_count ? id : -1;

    const TileEntry *entry = find_entry(tileset, id);

    return entry ? (int32_t)(entry - tileset->entries) : -1;
}

const XmlNode *tileset_entry(const Tileset *tileset, int32_t id)
{
    const TileEntry *entry = find_entry(tileset, id);

    return entry ? entry->node : NULL;
}

/* Since Tiled 1.9, a tile of a collection may be a part of its image. */
static bool read_own_picture(Loader *loader, const XmlNode *node, Tile *tile)
{
    Diagnostics *diag = loader->diag;
    const XmlNode *image = xml_child(node, "image");
    Rect *source = &tile->source;

    if (!image)
        return node_error(diag, node, "it has no image; give it one, or erase it from the map");
    tile->image = node_image(loader, image);
    if (!tile->image)
        return false;
    source->x = node_integer(diag, node, "x", 0, 0, IMAGE_SIDE_LIMIT);
    source->y = node_integer(diag, node, "y", 0, 0, IMAGE_SIDE_LIMIT);
    source->width = node_integer(diag, node, "width", tile->image->width, 1, IMAGE_SIDE_LIMIT);
    source->height = node_integer(diag, node, "height", tile->image->height, 1, IMAGE_SIDE_LIMIT);
    if (source->x + source->width > tile->image->width ||
        source->y + source->height > tile->image->height) {
        return node_error(diag, node, "it reaches outside its %dx%d image; mend its image rect",
                          tile->image->width, tile->image->height);
    }
    return true;
}

bool tileset_picture(Loader *loader, const Tileset *tileset, int32_t id, Tile *tile)
{
    if (!tileset->image)
        return read_own_picture(loader, tileset_entry(tileset, id), tile);
    tile->image = tileset->image;
    tile->source = (Rect){
        .x = tileset->margin + id % tileset->columns * (tileset->tile_width + tileset->spacing),
        .y = tileset->margin + id / tileset->columns * (tileset->tile_height + tileset->spacing),
        .width = tileset->tile_width,
        .height = tileset->tile_height};
    return true;
}
