/* Flattens a map's groups into one list of layers. */
#include "content/tiled/map.h"
#include "sim/level.h"

enum { PARALLAX_LIMIT = 1000 };

static double channel(Color color, uint32_t shift)
{
    return (color >> shift & 0xffU) / 255.0;
}

static bool read_flag(Diagnostics *diag, const TiledLayer *layer, const char *name, bool inherited)
{
    const Property *flag = properties_find(layer->properties, name);

    if (!flag)
        return inherited;
    if (text_equal_any_case(flag->value, "true"))
        return true;
    if (!text_equal_any_case(flag->value, "false"))
        node_error(diag, layer->node, "%s is \"%.40s\"; use true or false", name, flag->value);
    return false;
}

static Spot read_offset(Diagnostics *diag, const XmlNode *node)
{
    Spot offset = {0};

    /* Old versions of Tiled gave an image layer a position instead of an offset. */
    if (xml_is(node, "imagelayer"))
        offset = (Spot){node_length(diag, node, "x", 0), node_length(diag, node, "y", 0)};
    return (Spot){node_length(diag, node, "offsetx", offset.x),
                  node_length(diag, node, "offsety", offset.y)};
}

static void read_style(TiledMap *map, const XmlNode *node, TiledLayer *group, TiledLayer *layer)
{
    static const TiledLayer plain = {.parallax = {1, 1},
                                     .red = 1,
                                     .green = 1,
                                     .blue = 1,
                                     .alpha = 1,
                                     .opacity = 1,
                                     .visible = true};
    Diagnostics *diag = map->diag;
    Color tint = node_color(diag, node, "tintcolor", COLOR_WHITE);
    Spot offset = read_offset(diag, node);

    *layer = group ? *group : plain;
    layer->node = node;
    layer->group = group;
    layer->properties = node_properties(map->loader, node);
    layer->offset.x += offset.x;
    layer->offset.y += offset.y;
    layer->parallax.x *= node_real(diag, node, "parallaxx", 1, -PARALLAX_LIMIT, PARALLAX_LIMIT);
    layer->parallax.y *= node_real(diag, node, "parallaxy", 1, -PARALLAX_LIMIT, PARALLAX_LIMIT);
    layer->opacity *= node_real(diag, node, "opacity", 1, 0, 1);
    layer->alpha *= channel(tint, 24);
    layer->red *= channel(tint, 16);
    layer->green *= channel(tint, 8);
    layer->blue *= channel(tint, 0);
    layer->visible = node_flag(diag, node, "visible", true) && layer->visible;
    layer->front = read_flag(diag, layer, "front", layer->front);
    layer->ignores_collapse = read_flag(diag, layer, "ignores_collapse", layer->ignores_collapse);
}

static const LayerName *read_name(const TiledMap *map, const XmlNode *node, const TiledLayer *group)
{
    const char *text = xml_attribute(node, "name");
    LayerName *name = ARENA_NEW(map->loader->arena, LayerName, 1);

    if (!name)
        return NULL;
    *name = (LayerName){arena_format(map->loader->arena, "%s", text ? text : ""),
                        group ? group->name : NULL};
    return name->text ? name : NULL;
}

static bool is_within(Spot spot, double limit)
{
    return spot.x >= -limit && spot.x <= limit && spot.y >= -limit && spot.y <= limit;
}

static bool is_layer(const XmlNode *node)
{
    return xml_is(node, "layer") || xml_is(node, "objectgroup") || xml_is(node, "imagelayer") ||
           xml_is(node, "group");
}

static bool list_group(TiledMap *map, const XmlNode *parent, TiledLayer *group)
{
    for (const XmlNode *node = parent->children; node; node = node->next) {
        if (!is_layer(node))
            continue;
        if (map->layer_count + map->group_count == TILED_LAYER_LIMIT) {
            return node_error(map->diag, map->node,
                              "its layers are over the limit of %d; merge some", TILED_LAYER_LIMIT);
        }

        TiledLayer *layer = ARENA_NEW(&map->scratch, TiledLayer, 1);
        const LayerName *name = read_name(map, node, group);

        if (!layer || !name)
            return diag_out_of_memory(map->diag, node->place);
        read_style(map, node, group, layer);
        layer->name = name;
        if (!is_within(layer->parallax, PARALLAX_LIMIT) ||
            !is_within(layer->offset, TILED_LENGTH_LIMIT / 4))
            return node_error(map->diag, node, "its offset or parallax is far too large; lower it");
        if (xml_is(node, "group")) {
            map->group_count++;
            if (!list_group(map, node, layer))
                return false;
        } else {
            map->layers[map->layer_count++] = layer;
        }
    }
    return true;
}

static bool measure_layers(TiledMap *map)
{
    int64_t cell_count = 0;
    bool fine = true;

    for (int32_t i = 0; i < map->layer_count; i++) {
        TiledLayer *layer = map->layers[i];

        if (xml_is(layer->node, "layer")) {
            layer->kind = LAYER_TILES;
            fine = tiled_measure_cells(map, layer, &cell_count) && fine;
        } else if (xml_is(layer->node, "objectgroup")) {
            layer->kind = LAYER_PROPS;
            map->object_count += node_count_children(layer->node, "object");
        } else {
            layer->kind = LAYER_IMAGE;
        }
    }
    if (cell_count > TILED_CELL_LIMIT) {
        fine = node_error(map->diag, map->node,
                          "its layers have %lld cells together, over the limit of %d; merge some",
                          (long long)cell_count, TILED_CELL_LIMIT);
    }
    if (map->object_count > LEVEL_OBJECT_LIMIT) {
        fine = node_error(map->diag, map->node, "%d objects are over the limit of %d; remove some",
                          map->object_count, LEVEL_OBJECT_LIMIT);
    }
    return fine;
}

bool tiled_list_layers(TiledMap *map)
{
    map->layers = ARENA_NEW(&map->scratch, TiledLayer *, TILED_LAYER_LIMIT);
    if (!map->layers)
        return diag_out_of_memory(map->diag, map->node->place);
    return list_group(map, map->node, NULL) && measure_layers(map);
}
