/* Reads a tile layer, whole or in chunks, into one rectangle of tiles. */
#include <stdlib.h>
#include <string.h>

#include "content/tiled/cell_data.h"
#include "content/tiled/map.h"
#include "sim/level.h"

/* The cells that a <layer> or a <chunk> says it covers. Empty after an error. */
static Rect read_extent(Diagnostics *diag, const XmlNode *node)
{
    int32_t errors = diag->errors;
    Rect extent;

    node_require(diag, node, "width");
    node_require(diag, node, "height");
    extent.x = node_integer(diag, node, "x", 0, -LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
    extent.y = node_integer(diag, node, "y", 0, -LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
    extent.width = node_integer(diag, node, "width", 0, 1, LEVEL_SIDE_LIMIT);
    extent.height = node_integer(diag, node, "height", 0, 1, LEVEL_SIDE_LIMIT);
    return diag->errors == errors ? extent : (Rect){0};
}

static bool is_blank(const XmlNode *data)
{
    return !data || (!data->children && data->text[strspn(data->text, " \t\r\n")] == '\0');
}

bool tiled_measure_cells(TiledMap *map, TiledLayer *layer, int64_t *cell_count)
{
    const XmlNode *data = xml_child(layer->node, "data");
    int64_t chunk_cells = 0;

    if (map->infinite && is_blank(data))
        return true;
    if (!data) {
        node_error(map->diag, layer->node, "it has no data; remove it, or restore it from a copy");
        return true;
    }
    for (const XmlNode *chunk = xml_child(data, "chunk"); chunk; chunk = node_next(chunk)) {
        Rect extent = read_extent(map->diag, chunk);

        if (extent.width == 0)
            return false;
        layer->extent = rect_union(layer->extent, extent);
        chunk_cells += rect_area(extent);
    }
    if (chunk_cells == 0)
        layer->extent = read_extent(map->diag, layer->node);
    *cell_count += chunk_cells > rect_area(layer->extent) ? chunk_cells : rect_area(layer->extent);
    return blueprint_check_size(map->diag, layer->node->place, node_label(layer->node).text,
                                layer->extent.width, layer->extent.height);
}

static bool read_chunk(const CellFormat *format, const XmlNode *chunk, TiledLayer *layer)
{
    Rect part = read_extent(format->diag, chunk);

    if (rect_area(part) == 0)
        return false;

    size_t width = (size_t)part.width;
    uint32_t *gids = calloc((size_t)rect_area(part), sizeof *gids);

    if (!gids)
        return diag_out_of_memory(format->diag, chunk->place);

    bool fine = cell_data_read(format, chunk, gids, (size_t)rect_area(part));

    for (int32_t row = 0; fine && row < part.height; row++) {
        memcpy(&layer->cells[rect_index(layer->extent, part.x, part.y + row)],
               &gids[(size_t)row * width], width * sizeof *gids);
    }
    free(gids);
    return fine;
}

static bool read_gids(Diagnostics *diag, TiledLayer *layer)
{
    const XmlNode *data = xml_child(layer->node, "data");
    CellFormat format;

    if (!cell_format_read(diag, layer->node, data, &format))
        return false;
    if (!xml_child(data, "chunk"))
        return cell_data_read(&format, data, layer->cells, (size_t)rect_area(layer->extent));
    for (const XmlNode *chunk = xml_child(data, "chunk"); chunk; chunk = node_next(chunk)) {
        if (!read_chunk(&format, chunk, layer))
            return false;
    }
    return true;
}

/* Replaces each gid of a row with its tile. `strays` counts those that have none. */
static void resolve_row(TiledMap *map, TiledLayer *layer, int32_t row, int32_t *strays)
{
    TileRef *cells = &layer->cells[rect_index(layer->extent, layer->extent.x, row)];
    int32_t first = -1;
    int32_t last = -1;

    for (int32_t i = 0; i < layer->extent.width; i++) {
        uint32_t gid = cells[i];

        if (gid == 0)
            continue;
        if (!palette_use_gid(&map->palette, &map->gids, gid, &cells[i]) && (*strays)++ == 0) {
            node_error(map->diag, layer->node,
                       "no tileset has tile %u, at cell %d,%d; erase it, or restore its tileset",
                       gid & TILE_INDEX, layer->extent.x + i, row);
        }
        if (cells[i] != 0) {
            first = first < 0 ? i : first;
            last = i;
        }
    }
    if (first >= 0) {
        Rect filled = {layer->extent.x + first, row, last - first + 1, 1};

        layer->filled = rect_union(layer->filled, filled);
    }
}

void tiled_read_cells(TiledMap *map, TiledLayer *layer)
{
    int32_t strays = 0;

    if (layer->extent.width == 0)
        return;
    layer->cells = ARENA_NEW(layer->visible ? map->loader->arena : &map->scratch, TileRef,
                             rect_area(layer->extent));
    if (!layer->cells) {
        diag_out_of_memory(map->diag, layer->node->place);
        return;
    }
    if (!read_gids(map->diag, layer))
        return;
    for (int32_t row = 0; row < layer->extent.height; row++)
        resolve_row(map, layer, layer->extent.y + row, &strays);
}
