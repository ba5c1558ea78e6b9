#include "content/endless/skies.h"

#include "content/asset.h"
#include "content/endless/join.h"
#include "content/text_map/auto_scenery.h"
#include "sim/level.h"

enum { PROP_CHOICES = 3 };

typedef struct Sky {
    int32_t place; /* Of the piece that it begins with. */
    const char *backdrop;
    Property changes[2];
    const char *tileset, *props[PROP_CHOICES];
} Sky;

#define CHANGES(music, light)  \
    {                          \
        {"music", music, {0}}, \
        {                      \
            "light", light,    \
            {                  \
                0              \
            }                  \
        }                      \
    }

static const Sky skies[SKY_COUNT] = {
    {0,
     "morning",
     CHANGES("hills", "#ffffff"),
     "tilesets/zenith_props",
     {"kite.png", "dawn_cloud.png", "kite.png"}},
    {4,
     "sunset",
     CHANGES("hills_sunset", "#ffffff"),
     "tilesets/zenith_props",
     {"dawn_cloud.png", "kite.png", "dawn_cloud.png"}},
    {9,
     "night",
     CHANGES("night_flight", "#e4e8ff"),
     "tilesets/night_props",
     {"moonlit_cloud.png", "sky_buoy.png", "cloud_wisp.png"}},
    {16,
     "storm_edge",
     CHANGES("storm", "#fff8e4"),
     "tilesets/thunderhead_props",
     {"lightning_kite.png", "copper_kite.png", "wisp.png"}},
    {26,
     "zenith",
     CHANGES("rotorfall", "#ffffff"),
     "tilesets/zenith_props",
     {"kite.png", "lost_sail.png", "dawn_cloud.png"}},
};

/* How many skies have begun by the piece at this place. */
static int32_t skies_by(int32_t place)
{
    int32_t count = 1;

    while (count < SKY_COUNT && skies[count].place <= place)
        count++;
    return count;
}

int32_t skies_triggers(const PieceOrder *order, const char *path, MapObject triggers[SKY_COUNT])
{
    const int32_t count = skies_by(order->count - 1) - 1;

    for (int32_t i = 0; i < count; i++) {
        const Sky *sky = &skies[i + 1];
        const Fixed x = ring_column(order, sky->place) * CELL;

        triggers[i] = (MapObject){.kind = "trigger",
                                  .place = {path, 0},
                                  .label = sky->backdrop,
                                  .area = {x, -SKY_ROWS * CELL, x + CELL, SKY_ROWS * CELL},
                                  .properties = {sky->changes, COUNT_OF(sky->changes)}};
    }
    return count;
}

void skies_load_backdrop(Loader *loader, const PieceOrder *order, Backdrop *backdrop)
{
    static const char *const extensions[] = {".json", NULL};
    const int32_t count = skies_by(order->count - 1);
    Backdrop parts[SKY_COUNT] = {0};
    int32_t layer_count = 0;

    for (int32_t i = 0; i < count; i++) {
        const Property name = {"backdrop", skies[i].backdrop, {PIECES_FOLDER, 0}};
        const char *path = asset_find(loader, &name, "backdrops", extensions);

        if (!path || !backdrop_load(loader, path, &parts[i]))
            return;
        layer_count += parts[i].layer_count;
    }

    BackdropLayer *layers = ARENA_NEW(loader->arena, BackdropLayer, layer_count);

    if (!layers) {
        diag_out_of_memory(loader->diag, (Place){PIECES_FOLDER, 0});
        return;
    }
    *backdrop = (Backdrop){.light = COLOR_WHITE, .pit = parts[0].pit, .layers = layers};
    for (int32_t i = count - 1; i >= 0; i--) {
        for (int32_t n = 0; n < parts[i].layer_count; n++) {
            BackdropLayer *layer = &layers[backdrop->layer_count++];

            *layer = parts[i].layers[n];
            if (i + 1 < count)
                layer->gone_at = (float)(ring_column(order, skies[i + 1].place) * CELL_PIXELS);
        }
    }
}

/* The palette's index of the tile with this image, or 0. */
static uint32_t find_prop(Palette *palette, const char *tileset, const char *file)
{
    TileSource *source = auto_scenery_tileset(palette, tileset);

    for (int32_t i = 0; source && i < source->tileset.entry_count; i++) {
        const TileEntry entry = source->tileset.entries[i];
        const XmlNode *image = xml_child(entry.node, "image");
        const char *path = image ? xml_attribute(image, "source") : NULL;

        if (path && text_equal(path_name(path), file))
            return palette_use(palette, source, entry.id);
    }
    return 0;
}

/* Props are drawn at two pixels to the world's one. It stands on `bottom`. */
static Prop make_prop(const Palette *palette, uint32_t tile, int32_t column, int32_t bottom)
{
    const Rect picture = palette->tiles[tile].source;

    return (Prop){.tile = tile,
                  .centre_x = (float)(column * CELL_PIXELS) + CELL_PIXELS / 2.0F,
                  .centre_y = (float)bottom - (float)picture.height / 4,
                  .width = (float)picture.width / 2,
                  .height = (float)picture.height / 2};
}

static bool hang_props(Palette *palette, const PieceOrder *order, SceneryLayer *layer)
{
    enum { BESIDE_A_RING = 2, SINK = 10, RING_CENTRE = (RING_ROW + 1) * CELL_PIXELS - 16 };
    const uint32_t ring = find_prop(palette, "tilesets/zenith_props", "bunting_ring.png");
    Prop *props = ARENA_NEW(palette->loader->arena, Prop, (order->count + 1) * (1 + BESIDE_A_RING));

    layer->props = props;
    for (int32_t place = 0; props && place <= order->count; place++) {
        const Sky *sky = &skies[skies_by(place) - 1];
        const int32_t column = ring_column(order, place);

        if (ring != 0) {
            props[layer->prop_count] = make_prop(palette, ring, column, 0);
            props[layer->prop_count++].centre_y = RING_CENTRE;
        }
        /* They keep under the rings, where none can be taken for a part of a piece. */
        for (int32_t i = 0; i < BESIDE_A_RING; i++) {
            const uint32_t tile =
                find_prop(palette, sky->tileset, sky->props[(place + i) % PROP_CHOICES]);

            if (tile != 0)
                props[layer->prop_count++] =
                    make_prop(palette, tile, column + 6 * i - 3, SKY_ROWS * CELL_PIXELS + SINK);
        }
    }
    return props != NULL;
}

static bool add_layers(Palette *palette, const PieceOrder *order, Blueprint *blueprint)
{
    static const SceneryLayer plain = {.parallax_x = 1, .parallax_y = 1, .tint = COLOR_WHITE};
    Arena *arena = palette->loader->arena;
    SceneryLayer *layers = ARENA_NEW(arena, SceneryLayer, 2);
    TileRef *cells = ARENA_NEW(arena, TileRef, blueprint->columns * blueprint->rows);
    TileSource *cloud = auto_scenery_tileset(palette, "tilesets/thunderhead");

    if (!layers || !cells)
        return false;
    layers[0] = layers[1] = plain;
    layers[0].kind = LAYER_PROPS;
    layers[1].kind = LAYER_TILES;
    layers[1].extent = (Rect){0, 0, blueprint->columns, blueprint->rows};
    layers[1].cells = cells;
    blueprint->scenery.layers = layers;
    blueprint->scenery.layer_count = 2;
    if (cloud)
        cloud->tileset.fills_cell = true;
    else
        diag_error(palette->loader->diag, (Place){blueprint->path, 0},
                   "tilesets/thunderhead.tsx, which draws its clouds, cannot be read; restore it");
    return !cloud || (hang_props(palette, order, &layers[0]) &&
                      auto_scenery_lay_tiles(palette, cloud, blueprint, false, cells) &&
                      auto_scenery_lay_tiles(palette, cloud, blueprint, true, cells));
}

bool skies_dress(Loader *loader, const PieceOrder *order, Blueprint *blueprint)
{
    Arena scratch = {0};
    Palette palette = {.loader = loader,
                       .scratch = &scratch,
                       .cell_width = CELL_PIXELS,
                       .cell_height = CELL_PIXELS};
    const bool is_dressed = add_layers(&palette, order, blueprint);

    if (is_dressed)
        auto_scenery_finish(&palette, blueprint);
    arena_free(&scratch);
    return is_dressed;
}
