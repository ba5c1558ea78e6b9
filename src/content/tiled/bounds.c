/* Finds the level's bounds in Tiled's coordinates, and the area that Tiled would export as an
 * image. */
#include <math.h>

#include "content/tiled/map.h"
#include "sim/level.h"

enum { CHUNK = 16 };

/* Tiled measures an infinite map in whole chunks, however the file divides it. */
static Rect whole_chunks(Rect cells)
{
    int32_t left = floor_div(cells.x, CHUNK) * CHUNK;
    int32_t top = floor_div(cells.y, CHUNK) * CHUNK;
    int32_t right = -floor_div(-(cells.x + cells.width), CHUNK) * CHUNK;
    int32_t bottom = -floor_div(-(cells.y + cells.height), CHUNK) * CHUNK;

    return (Rect){left, top, right - left, bottom - top};
}

/* Clamping is safe, because anything larger is refused by the size limits. */
static int32_t to_cells(double cells)
{
    return (int32_t)fmax(-2 * LEVEL_SIDE_LIMIT, fmin(cells, 2 * LEVEL_SIDE_LIMIT));
}

static Rect cells_of_objects(const TiledMap *map, const TiledLayer *layer)
{
    Rect cells = {0};

    for (int32_t i = 0; i < layer->object_count; i++) {
        Spot low;
        Spot high;

        if (blueprint_object_kind(map->moves, layer->objects[i].class_name,
                                  layer->objects[i].tile != 0) < 0)
            continue;
        tiled_object_bounds(map, layer, &layer->objects[i], &low, &high);

        /* A point takes the cell that it stands in. */
        int32_t left = to_cells(floor(low.x / map->palette.cell_width));
        int32_t right = int_max(to_cells(ceil(high.x / map->palette.cell_width)), left + 1);
        int32_t bottom = to_cells(ceil(high.y / map->palette.cell_height));
        int32_t top = int_min(to_cells(floor(low.y / map->palette.cell_height)), bottom - 1);

        cells = rect_union(cells, (Rect){left, top, right - left, bottom - top});
    }
    return cells;
}

/* An infinite level begins with its first chunk, which leaves some sky. It ends with its last tile
 * or game object, so that the ground lies on the bottom of the view. */
static Rect infinite_bounds(const TiledMap *map)
{
    Rect used = {0};

    for (int32_t i = 0; i < map->layer_count; i++) {
        const TiledLayer *layer = map->layers[i];
        Rect tiles = layer->filled;

        tiles.x += to_cells(layer->offset.x / map->palette.cell_width);
        tiles.y += to_cells(layer->offset.y / map->palette.cell_height);
        used = rect_union(rect_union(used, tiles), cells_of_objects(map, layer));
    }
    if (used.width == 0)
        return (Rect){0, 0, 1, 1};

    Rect chunks = whole_chunks(used);

    return rect_union(used, (Rect){chunks.x, chunks.y, 1, 1});
}

static Rect pictured_cells(const TiledMap *map)
{
    Rect filled = {0};

    if (!map->infinite)
        return map->bounds;
    for (int32_t i = 0; i < map->layer_count; i++)
        filled = rect_union(filled, map->layers[i]->filled);
    return filled.width > 0 ? whole_chunks(filled) : (Rect){0, 0, 1, 1};
}

static int32_t to_pixels(double pixels)
{
    return (int32_t)fmax(-TILED_LENGTH_LIMIT, fmin(pixels, TILED_LENGTH_LIMIT));
}

/* Tiled widens its picture by the offsets of all layers, hidden ones too. */
static Rect find_canvas(const TiledMap *map)
{
    Rect cells = pictured_cells(map);
    Spot cell = {map->palette.cell_width, map->palette.cell_height};
    Spot low = {0};
    Spot high = {0};

    for (int32_t i = 0; i < map->layer_count; i++) {
        Spot offset = map->layers[i]->offset;

        low = (Spot){fmin(low.x, floor(offset.x)), fmin(low.y, floor(offset.y))};
        high = (Spot){fmax(high.x, ceil(offset.x)), fmax(high.y, ceil(offset.y))};
    }
    return (Rect){to_pixels((cells.x - map->bounds.x) * cell.x + low.x),
                  to_pixels((cells.y - map->bounds.y) * cell.y + low.y),
                  to_pixels(cells.width * cell.x + high.x - low.x),
                  to_pixels(cells.height * cell.y + high.y - low.y)};
}

static void check_overhang(const TiledMap *map, const TiledLayer *layer)
{
    if (rect_area(rect_union(map->bounds, layer->filled)) > rect_area(map->bounds)) {
        node_warning(map->diag, layer->node,
                     "it has tiles outside the %dx%d map, which give no terrain; resize the map",
                     map->bounds.width, map->bounds.height);
    }
}

bool tiled_find_bounds(TiledMap *map, Rect *canvas)
{
    if (map->infinite)
        map->bounds = infinite_bounds(map);
    for (int32_t i = 0; i < map->layer_count && !map->infinite; i++)
        check_overhang(map, map->layers[i]);
    *canvas = find_canvas(map);
    return blueprint_check_size(map->diag, map->node->place, "the map", map->bounds.width,
                                map->bounds.height);
}
