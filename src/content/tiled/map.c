#include "content/tiled/map.h"

#include <math.h>

#include "sim/level.h"

static bool read_header(TiledMap *map)
{
    Diagnostics *diag = map->diag;
    const XmlNode *node = map->node;
    const char *orientation = xml_attribute(node, "orientation");
    int32_t errors = diag->errors;

    if (orientation && !text_equal_any_case(orientation, "orthogonal")) {
        return diag_error(diag, node->place,
                          "%.40s maps are not supported; make the map orthogonal", orientation);
    }
    node_require(diag, node, "tilewidth");
    node_require(diag, node, "tileheight");
    map->palette.cell_width = node_integer(diag, node, "tilewidth", 1, 1, IMAGE_SIDE_LIMIT);
    map->palette.cell_height = node_integer(diag, node, "tileheight", 1, 1, IMAGE_SIDE_LIMIT);
    map->infinite = node_flag(diag, node, "infinite", false);
    if (!map->infinite) {
        node_require(diag, node, "width");
        node_require(diag, node, "height");
        map->bounds.width = node_integer(diag, node, "width", 1, 1, INT32_MAX);
        map->bounds.height = node_integer(diag, node, "height", 1, 1, INT32_MAX);
        blueprint_check_size(diag, node->place, "the map", map->bounds.width, map->bounds.height);
    }
    return diag->errors == errors;
}

static void read_picture(TiledMap *map, TiledLayer *layer)
{
    const XmlNode *image = xml_child(layer->node, "image");
    const char *source = image ? xml_attribute(image, "source") : NULL;

    /* Tiled saves an image layer that has no image yet. */
    if (image && (image->children || (source && source[0] != '\0')))
        layer->image = node_image(map->loader, image);
}

static void read_contents(TiledMap *map)
{
    map->gids = palette_read_gids(&map->palette, map->node);
    for (int32_t i = 0; i < map->layer_count; i++) {
        TiledLayer *layer = map->layers[i];

        if (layer->kind == LAYER_TILES)
            tiled_read_cells(map, layer);
        else if (layer->kind == LAYER_PROPS)
            tiled_read_objects(map, layer);
        else
            read_picture(map, layer);
    }
}

static Color pack_channel(double value, uint32_t shift)
{
    return (Color)lround(value * 255) << shift;
}

static Color pack_tint(const TiledLayer *layer)
{
    /* Tiled rounds opacity down to 256ths, and then down again to 255ths. */
    const double opacity = floor(floor(layer->opacity * 256) * 255 / 256) / 255;

    return pack_channel(layer->alpha * opacity, 24) | pack_channel(layer->red, 16) |
           pack_channel(layer->green, 8) | pack_channel(layer->blue, 0);
}

/* The level's top left corner, in Tiled's pixels. */
static Spot level_corner(const TiledMap *map)
{
    return (Spot){(double)map->bounds.x * map->palette.cell_width,
                  (double)map->bounds.y * map->palette.cell_height};
}

/* Returns whether the layer has anything to draw. */
static bool build_layer(TiledMap *map, const TiledLayer *layer, SceneryLayer *built)
{
    Spot corner = layer->kind == LAYER_IMAGE ? level_corner(map) : (Spot){0};

    *built = (SceneryLayer){.name = layer->name,
                            .kind = layer->kind,
                            .offset_x = (float)(layer->offset.x - corner.x),
                            .offset_y = (float)(layer->offset.y - corner.y),
                            .parallax_x = (float)layer->parallax.x,
                            .parallax_y = (float)layer->parallax.y,
                            .tint = pack_tint(layer),
                            .front = layer->front,
                            .ignores_collapse = layer->ignores_collapse};
    if (layer->kind == LAYER_PROPS)
        return tiled_place_props(map, layer, built) && built->prop_count > 0;
    if (layer->kind == LAYER_IMAGE) {
        built->image = layer->image;
        built->repeat_x = node_flag(map->diag, layer->node, "repeatx", false);
        built->repeat_y = node_flag(map->diag, layer->node, "repeaty", false);
        return layer->image;
    }
    built->extent = layer->extent;
    built->extent.x -= map->bounds.x;
    built->extent.y -= map->bounds.y;
    built->cells = layer->cells;
    return layer->filled.width > 0;
}

static bool build_scenery(TiledMap *map, Scenery *scenery)
{
    enum { RIGHT_DOWN, RIGHT_UP, LEFT_DOWN, LEFT_UP };
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};
    int32_t order = node_choice(map->diag, map->node, "renderorder", orders);
    SceneryLayer *layers = ARENA_NEW(map->loader->arena, SceneryLayer, map->layer_count);
    Spot corner = level_corner(map);

    if (!layers)
        return diag_out_of_memory(map->diag, map->node->place);
    palette_finish(&map->palette, scenery);
    scenery->columns = map->bounds.width;
    scenery->rows = map->bounds.height;
    scenery->parallax_origin_x =
        (float)(node_length(map->diag, map->node, "parallaxoriginx", 0) - corner.x);
    scenery->parallax_origin_y =
        (float)(node_length(map->diag, map->node, "parallaxoriginy", 0) - corner.y);
    scenery->draws_leftward = order == LEFT_DOWN || order == LEFT_UP;
    scenery->draws_upward = order == RIGHT_UP || order == LEFT_UP;
    scenery->layers = layers;
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (map->layers[i]->visible)
            scenery->layer_count += build_layer(map, map->layers[i], &layers[scenery->layer_count]);
    }
    return true;
}

static bool read_map(TiledMap *map, Blueprint *blueprint)
{
    if (!read_header(map) || !tiled_list_layers(map))
        return false;
    blueprint->properties = node_properties(map->loader, map->node);
    map->moves = properties_moves(blueprint->properties, NULL);
    read_contents(map);
    return tiled_find_bounds(map, &blueprint->scenery.canvas) &&
           tiled_paint_terrain(map, blueprint) && tiled_place_objects(map, blueprint) &&
           build_scenery(map, &blueprint->scenery);
}

bool tiled_map_load(Loader *loader, const char *path, Blueprint *blueprint)
{
    TiledMap map = {.loader = loader, .diag = loader->diag};

    map.palette = (Palette){.loader = loader, .scratch = &map.scratch};
    map.node = document_load(loader, &map.scratch, path, "map");

    bool is_whole = map.node && read_map(&map, blueprint);

    arena_free(&map.scratch);
    return is_whole;
}
