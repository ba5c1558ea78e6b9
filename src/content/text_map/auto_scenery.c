#include "content/text_map/auto_scenery.h"

#include <math.h>

#include "base/hash.h"
#include "sim/units.h"

enum { WEIGHT_ONE = 1000, PROBABILITY_LIMIT = 1000000 };

bool variants_add(const Palette *palette, const Tileset *tileset, Variants *variants, int32_t id)
{
    const XmlNode *node = tileset_entry(tileset, id);
    double probability =
        node ? node_real(palette->loader->diag, node, "probability", 1, 0, PROBABILITY_LIMIT) : 1;
    Variant *items =
        arena_grow(palette->scratch, variants->items, (size_t)variants->count, sizeof *items);

    if (!items)
        return false;

    uint64_t before = variants->count > 0 ? items[variants->count - 1].weight_so_far : 0;

    items[variants->count++] = (Variant){id, before + (uint64_t)ceil(probability * WEIGHT_ONE)};
    variants->items = items;
    return true;
}

int32_t variants_pick(const Variants *variants, uint64_t roll)
{
    uint64_t total = variants->items[variants->count - 1].weight_so_far;
    int32_t low = 0;
    int32_t high = total > 0 ? variants->count - 1 : 0;

    while (low < high) {
        int32_t middle = (low + high) / 2;

        if (variants->items[middle].weight_so_far <= roll % total)
            low = middle + 1;
        else
            high = middle;
    }
    return variants->items[low].id;
}

uint64_t auto_scenery_roll(int32_t column, int32_t row, int32_t purpose)
{
    return hash_add(hash_add(hash_add(HASH_START, column), row), purpose) >> 16U;
}

Terrain auto_scenery_cell(const Blueprint *blueprint, int32_t column, int32_t row)
{
    if (row < 0)
        return TERRAIN_EMPTY;
    column = int_clamp(column, 0, blueprint->columns - 1);
    row = int_min(row, blueprint->rows - 1);
    return (Terrain)blueprint->cells[row * blueprint->columns + column];
}

TileSource *auto_scenery_tileset(Palette *palette, const char *name)
{
    static const char *const extensions[] = {".tsx", ".tsj", NULL};
    const char *path = loader_find(palette->loader, name, extensions);

    return path ? palette_load(palette, path) : NULL;
}

static bool has_ice(const Blueprint *blueprint)
{
    for (int32_t i = 0; i < blueprint->columns * blueprint->rows; i++) {
        if (terrain_info[blueprint->cells[i]].flags & TERRAIN_SLIPS)
            return true;
    }
    return false;
}

/* Ice has a tileset of its own, because packs have replaced `hills` with ones that lack it. */
static bool lay_ground(Palette *palette, TileSource *ground, const Blueprint *blueprint,
                       SceneryLayer *layer)
{
    TileRef *cells =
        ARENA_NEW(palette->loader->arena, TileRef, blueprint->columns * blueprint->rows);

    layer->kind = LAYER_TILES;
    layer->extent = (Rect){0, 0, blueprint->columns, blueprint->rows};
    layer->cells = cells;
    if (!cells || !auto_scenery_lay_tiles(palette, ground, blueprint, false, cells))
        return false;
    if (!has_ice(blueprint))
        return true;

    TileSource *ice = auto_scenery_tileset(palette, "tilesets/ice");
    if (ice)
        ice->tileset.fills_cell = true;
    return auto_scenery_lay_tiles(palette, ice ? ice : ground, blueprint, true, cells);
}

static bool add_layers(Palette *palette, Blueprint *blueprint)
{
    static const SceneryLayer plain = {.parallax_x = 1, .parallax_y = 1, .tint = COLOR_WHITE};
    Loader *loader = palette->loader;
    int32_t errors = loader->diag->errors;
    TileSource *ground = auto_scenery_tileset(palette, "tilesets/hills");
    Scenery *scenery = &blueprint->scenery;

    if (!ground) {
        if (loader->roots.count > 0 && loader->diag->errors == errors) {
            diag_warning(loader->diag, (Place){blueprint->path, 0},
                         "the ground is not drawn, as tilesets/hills.tsx is missing; restore it");
        }
        return true;
    }
    if (ground->tileset.image) {
        palette->cell_width = ground->tileset.tile_width;
        palette->cell_height = ground->tileset.tile_height;
    }
    ground->tileset.fills_cell = true;

    TileSource *props = auto_scenery_tileset(palette, "tilesets/hills_props");
    SceneryLayer *layers = ARENA_NEW(loader->arena, SceneryLayer, 2);

    if (!layers)
        return false;
    layers[0] = layers[1] = plain;
    scenery->layers = layers;
    if (props && !auto_scenery_plant_props(palette, props, blueprint, &layers[0]))
        return false;
    scenery->layer_count = layers[0].prop_count > 0 ? 2 : 1;
    layers[scenery->layer_count - 1] = plain;
    return lay_ground(palette, ground, blueprint, &layers[scenery->layer_count - 1]);
}

void auto_scenery_finish(const Palette *palette, Blueprint *blueprint)
{
    Scenery *scenery = &blueprint->scenery;

    palette_finish(palette, scenery);
    scenery->columns = blueprint->columns;
    scenery->rows = blueprint->rows;
    scenery->canvas =
        (Rect){0, 0, scenery->columns * scenery->cell_width, scenery->rows * scenery->cell_height};
}

bool auto_scenery_apply(Loader *loader, Arena *scratch, Blueprint *blueprint)
{
    Palette palette = {.loader = loader,
                       .scratch = scratch,
                       .cell_width = CELL_PIXELS,
                       .cell_height = CELL_PIXELS};

    if (!add_layers(&palette, blueprint))
        return false;
    auto_scenery_finish(&palette, blueprint);
    return true;
}
