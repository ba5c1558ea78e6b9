/* Terrain, from the marks on tiles and layers: a `terrain` property, or else a class. */
#include <math.h>
#include <string.h>

#include "content/tiled/map.h"
#include "sim/level.h"

#define NEEDS_MOVES                                                                             \
    "\"%s\" is a terrain only in a map with moves; give the map a \"moves\" property, such as " \
    "\"flight\""

enum { UNMARKED = TERRAIN_COUNT, UNREAD };

typedef struct Marks {
    TiledMap *map;
    uint8_t *of_tiles; /* Read at first use, so that unused tiles cause no message. */
} Marks;

static Suggestion nearest_terrain(MoveSet moves, const char *name)
{
    Suggestion suggestion = {.unknown = name};

    for (int32_t terrain = 0; terrain < blueprint_terrain_count(moves); terrain++)
        suggestion_offer(&suggestion, terrain_info[terrain].name);
    return suggestion;
}

static uint8_t read_mark(const TiledMap *map, const XmlNode *node, const char *class_name,
                         Properties properties)
{
    Diagnostics *diag = map->diag;
    const Property *property = properties_find(properties, "terrain");
    bool is_explicit = property && property->value[0] != '\0';
    const char *name = is_explicit ? property->value : class_name;
    int32_t terrain = blueprint_find_terrain(map->moves, name);

    if (terrain >= 0)
        return (uint8_t)terrain;
    if (name[0] == '\0')
        return UNMARKED;

    Suggestion suggestion = nearest_terrain(map->moves, name);

    /* An unknown class may be meant for another game, so only a likely typo gets a warning. */
    if (terrain_find(name) >= 0 && is_explicit) {
        node_error(diag, node, NEEDS_MOVES, name);
    } else if (terrain_find(name) >= 0) {
        node_warning(diag, node, NEEDS_MOVES, name);
    } else if (is_explicit) {
        node_error(diag, node, "unknown terrain \"%.40s\"; %s", name,
                   suggestion_advice(&suggestion, "docs/maps.md lists the terrains"));
    } else if (blueprint_is_near_miss(&suggestion) && kind_find(name) < 0) {
        node_warning(diag, node, "the class \"%.40s\" gives no terrain; did you mean \"%s\"?", name,
                     suggestion.nearest);
    }
    return UNMARKED;
}

static uint8_t tile_mark(Marks *marks, uint32_t index)
{
    if (marks->of_tiles[index] == UNREAD) {
        const TileNote *note = &marks->map->palette.notes[index];

        marks->of_tiles[index] =
            read_mark(marks->map, note->node, note->class_name, note->properties);
    }
    return marks->of_tiles[index];
}

/* The mark of the layer, or of the nearest group that has one. */
static uint8_t layer_mark(const TiledMap *map, TiledLayer *layer)
{
    if (!layer)
        return UNMARKED;
    if (!layer->is_mark_read) {
        /* Not node_class: a JSON layer's `type` is what sort of layer it is. */
        const char *class_name = xml_attribute(layer->node, "class");

        layer->is_mark_read = true;
        layer->mark = read_mark(map, layer->node, class_name ? class_name : "", layer->properties);
        if (layer->mark == UNMARKED)
            layer->mark = layer_mark(map, layer->group);
    }
    return layer->mark;
}

static Terrain cell_terrain(Marks *marks, TileRef tile, uint8_t fallback)
{
    uint8_t mark = tile_mark(marks, tile & TILE_INDEX);

    if (mark == UNMARKED)
        mark = fallback;
    if (mark == UNMARKED)
        return TERRAIN_EMPTY;
    return terrain_flipped((Terrain)mark, (tile & TILE_FLIP_X) != 0, (tile & TILE_FLIP_Y) != 0,
                           (tile & TILE_FLIP_DIAGONAL) != 0);
}

/* Returns whether the layer has any terrain. (dx, dy) leads from its cells to the level's. */
static bool paint_cells(Marks *marks, TiledLayer *layer, int32_t dx, int32_t dy, uint8_t *cells)
{
    Rect level = {-dx, -dy, marks->map->bounds.width, marks->map->bounds.height};
    Rect filled = layer->filled;
    uint8_t fallback = layer_mark(marks->map, layer);
    bool has_terrain = false;

    /* A layer marked as empty is decoration, whatever its tiles' own marks. */
    if (fallback == TERRAIN_EMPTY)
        return false;
    for (int32_t y = filled.y; y < filled.y + filled.height; y++) {
        for (int32_t x = filled.x; x < filled.x + filled.width; x++) {
            TileRef tile = layer->cells[rect_index(layer->extent, x, y)];
            Terrain terrain = tile != 0 ? cell_terrain(marks, tile, fallback) : TERRAIN_EMPTY;

            if (terrain == TERRAIN_EMPTY)
                continue;
            has_terrain = true;
            if (rect_holds(level, x, y))
                cells[rect_index(level, x, y)] = (uint8_t)terrain;
        }
    }
    return has_terrain;
}

static void paint_layer(Marks *marks, TiledLayer *layer, uint8_t *cells)
{
    const TiledMap *map = marks->map;
    Spot shift = {layer->offset.x / map->palette.cell_width,
                  layer->offset.y / map->palette.cell_height};
    Spot whole = {round(shift.x), round(shift.y)};

    if (!paint_cells(marks, layer, (int32_t)whole.x - map->bounds.x,
                     (int32_t)whole.y - map->bounds.y, cells))
        return;
    if (shift.x != whole.x || shift.y != whole.y) {
        node_warning(map->diag, layer->node,
                     "its offset is not whole cells, so its terrain is not where it is drawn; use "
                     "multiples of %dx%d",
                     map->palette.cell_width, map->palette.cell_height);
    }
    if (layer->parallax.x != 1 || layer->parallax.y != 1) {
        node_warning(map->diag, layer->node,
                     "it has parallax, so its terrain is not where it is drawn; set the factor to "
                     "1, or its terrain property to \"empty\"");
    }
}

bool tiled_paint_terrain(TiledMap *map, Blueprint *blueprint)
{
    Marks marks = {map, ARENA_NEW(&map->scratch, uint8_t, map->palette.count)};

    blueprint->columns = map->bounds.width;
    blueprint->rows = map->bounds.height;
    blueprint->cells = ARENA_NEW(map->loader->arena, uint8_t, rect_area(map->bounds));
    if (!marks.of_tiles || !blueprint->cells)
        return diag_out_of_memory(map->diag, map->node->place);
    memset(marks.of_tiles, UNREAD, (size_t)map->palette.count);
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (map->layers[i]->filled.width > 0)
            paint_layer(&marks, map->layers[i], blueprint->cells);
    }
    return true;
}
