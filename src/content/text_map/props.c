/* Scatters plants and stones over flat ground. */
#include <stdlib.h>
#include <string.h>

#include "content/text_map/auto_scenery.h"
#include "sim/level.h"

enum {
    ART_CELL = 2 * CELL_PIXELS, /* Props are drawn at two pixels to the world's one. */
    ROOT_DEPTH = 6,             /* How far a prop stands in the grass, in those pixels. */
    JITTER = 24
};

typedef enum Purpose { FOR_SORT = 1, FOR_VARIANT, FOR_JITTER, FOR_MIRROR } Purpose;

typedef struct Sort {
    const char *prefix; /* What its images' names start with. */
    uint32_t percent;   /* The share of flat cells that get one. */
    int32_t spacing;    /* The least distance between two, in cells. */
} Sort;

static const Sort sorts[] = {{"tree_", 9, 9},    {"bush_", 8, 4},    {"rock_", 4, 5},
                             {"flower_", 12, 1}, {"mushroom", 3, 3}, {"tuft_", 22, 1}};

typedef struct Garden {
    Palette *palette;
    TileSource *source;
    const Blueprint *blueprint;
    Variants variants[COUNT_OF(sorts)];
    bool *is_taken;                     /* For each cell, whether an object stands in it. */
    int32_t free_from[COUNT_OF(sorts)]; /* The first column of this row where each may stand. */
    Prop *props;
    int32_t count;
} Garden;

/* Marks the tiles that are only frames of an animation. They have a prop's prefix, but must not be
 * planted. */
static bool *find_frames(const Garden *garden)
{
    const Tileset *tileset = &garden->source->tileset;
    bool *is_frame = ARENA_NEW(garden->palette->scratch, bool, tileset->tile_count);

    for (int32_t i = 0; is_frame && i < tileset->entry_count; i++) {
        const XmlNode *animation = xml_child(tileset->entries[i].node, "animation");

        if (!animation)
            continue;
        for (const XmlNode *frame = xml_child(animation, "frame"); frame;
             frame = node_next(frame)) {
            int32_t id =
                node_integer(garden->palette->loader->diag, frame, "tileid", 0, 0, TILE_INDEX);

            if (id != tileset->entries[i].id && tileset_slot(tileset, id) >= 0)
                is_frame[tileset_slot(tileset, id)] = true;
        }
    }
    return is_frame;
}

static Variants *variants_for(Garden *garden, const XmlNode *tile)
{
    const XmlNode *image = xml_child(tile, "image");
    const char *source = image ? xml_attribute(image, "source") : NULL;

    for (int32_t i = 0; source && i < COUNT_OF(sorts); i++) {
        if (strncmp(path_name(source), sorts[i].prefix, strlen(sorts[i].prefix)) == 0)
            return &garden->variants[i];
    }
    return NULL;
}

static bool sort_props(Garden *garden)
{
    const Tileset *tileset = &garden->source->tileset;
    const bool *is_frame = find_frames(garden);

    for (int32_t i = 0; is_frame && i < tileset->entry_count; i++) {
        TileEntry entry = tileset->entries[i];
        Variants *variants = variants_for(garden, entry.node);
        int32_t slot = tileset_slot(tileset, entry.id);

        if (variants && slot >= 0 && !is_frame[slot] &&
            !variants_add(garden->palette, tileset, variants, entry.id))
            return false;
    }
    return is_frame;
}

static bool mark_objects(Garden *garden)
{
    const Blueprint *blueprint = garden->blueprint;

    garden->is_taken =
        ARENA_NEW(garden->palette->scratch, bool, blueprint->columns * blueprint->rows);
    for (int32_t i = 0; garden->is_taken && i < blueprint->object_count; i++) {
        Box area = blueprint->objects[i].area;

        garden->is_taken[cell_of(area.top) * blueprint->columns + cell_of(area.left)] = true;
    }
    return garden->is_taken;
}

static bool is_free(const Garden *garden, int32_t column, int32_t row)
{
    const Blueprint *blueprint = garden->blueprint;

    return row >= 0 && column >= 0 && column < blueprint->columns &&
           auto_scenery_cell(blueprint, column, row) == TERRAIN_EMPTY &&
           !garden->is_taken[row * blueprint->columns + column];
}

/* Whether a picture fits on the ground whose top row is `row`, with nothing in front of it. */
static bool has_room(const Garden *garden, Rect picture, int32_t column, int32_t row)
{
    int32_t reach = (picture.width + JITTER + ART_CELL - 1) / ART_CELL / 2;
    int32_t height = (picture.height + ART_CELL - 1) / ART_CELL;

    for (int32_t x = column - reach; x <= column + reach; x++) {
        if (auto_scenery_cell(garden->blueprint, x, row) != TERRAIN_SOLID)
            return false;
        for (int32_t y = row - height; y < row; y++) {
            if (!is_free(garden, x, y))
                return false;
        }
    }
    return true;
}

/* The sort that a cell's roll gives it, or -1. */
static int32_t sort_at(int32_t column, int32_t row)
{
    uint64_t roll = auto_scenery_roll(column, row, FOR_SORT) % 100;

    for (int32_t i = 0; i < COUNT_OF(sorts); i++) {
        if (roll < sorts[i].percent)
            return i;
        roll -= sorts[i].percent;
    }
    return -1;
}

static Prop make_prop(const Palette *palette, uint32_t index, int32_t column, int32_t row)
{
    Rect picture = palette->tiles[index].source;
    float scale_x = (float)palette->cell_width / ART_CELL;
    float scale_y = (float)palette->cell_height / ART_CELL;
    /* Even, so that it is a whole world pixel. */
    int32_t jitter = (int32_t)(auto_scenery_roll(column, row, FOR_JITTER) % (JITTER / 2)) * 2;
    int32_t x = column * ART_CELL + (ART_CELL - JITTER) / 2 + jitter;
    int32_t bottom = row * ART_CELL + ROOT_DEPTH;

    return (Prop){.tile =
                      index | (auto_scenery_roll(column, row, FOR_MIRROR) % 2 ? TILE_FLIP_X : 0),
                  .centre_x = (float)x * scale_x,
                  .centre_y = ((float)bottom - (float)picture.height / 2) * scale_y,
                  .width = (float)picture.width * scale_x,
                  .height = (float)picture.height * scale_y};
}

static bool plant(Garden *garden, int32_t column, int32_t row)
{
    Palette *palette = garden->palette;
    int32_t sort = sort_at(column, row);

    if (sort < 0 || garden->variants[sort].count == 0 || column < garden->free_from[sort])
        return true;

    int32_t id =
        variants_pick(&garden->variants[sort], auto_scenery_roll(column, row, FOR_VARIANT));
    uint32_t index = palette_use(palette, garden->source, id);

    if (index == 0 || !has_room(garden, palette->tiles[index].source, column, row))
        return true;
    garden->props =
        arena_grow(palette->loader->arena, garden->props, (size_t)garden->count, sizeof(Prop));
    if (!garden->props)
        return false;
    garden->props[garden->count++] = make_prop(palette, index, column, row);
    garden->free_from[sort] = column + sorts[sort].spacing;
    return true;
}

/* The tallest stand at the back. */
static int compare_props(const void *first, const void *second)
{
    const Prop *a = first;
    const Prop *b = second;

    if (a->height != b->height)
        return a->height > b->height ? -1 : 1;
    return (a->centre_x > b->centre_x) - (a->centre_x < b->centre_x);
}

bool auto_scenery_plant_props(Palette *palette, TileSource *source, const Blueprint *blueprint,
                              SceneryLayer *layer)
{
    Garden garden = {.palette = palette, .source = source, .blueprint = blueprint};

    if (!sort_props(&garden) || !mark_objects(&garden))
        return false;
    for (int32_t row = 1; row < blueprint->rows; row++) {
        memset(garden.free_from, 0, sizeof garden.free_from);
        for (int32_t x = 0; x < blueprint->columns && garden.count < LEVEL_OBJECT_LIMIT; x++) {
            if (auto_scenery_cell(blueprint, x, row) == TERRAIN_SOLID &&
                is_free(&garden, x, row - 1) && !plant(&garden, x, row))
                return false;
        }
    }
    if (garden.count > 0)
        qsort(garden.props, (size_t)garden.count, sizeof(Prop), compare_props);
    layer->kind = LAYER_PROPS;
    layer->props = garden.props;
    layer->prop_count = garden.count;
    return true;
}
