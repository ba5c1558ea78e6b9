/* Reads objects. An object's own values override its template's, and those override its tile's. */
#include <string.h>

#include "content/tiled/map.h"

enum { NUMBER_SIZE = 64 };

static const TiledObject blank_object = {.class_name = "", .visible = true};

/* Counts properties and corners against a limit. Each use of a template or a tile copies them, so a
 * small file could otherwise fill memory. */
static bool spend_details(TiledMap *map, const XmlNode *node, int32_t count)
{
    if (map->detail_count > TILED_DETAIL_LIMIT)
        return false;
    map->detail_count += count;
    return map->detail_count <= TILED_DETAIL_LIMIT ||
           node_error(map->diag, node,
                      "the map's objects have over %d properties and corners; remove some",
                      TILED_DETAIL_LIMIT);
}

static Properties merge_properties(TiledMap *map, const XmlNode *node, Properties under,
                                   Properties over)
{
    if (!spend_details(map, node, under.count + over.count) || under.count == 0)
        return over;
    if (over.count == 0)
        return under;

    Property *items = ARENA_NEW(map->loader->arena, Property, under.count + over.count);
    int32_t count = 0;

    if (!items) {
        diag_out_of_memory(map->diag, node->place);
        return over;
    }
    for (int32_t i = 0; i < under.count; i++) {
        if (!properties_find(over, under.items[i].name))
            items[count++] = under.items[i];
    }
    memcpy(&items[count], over.items, (size_t)over.count * sizeof *items);
    return (Properties){items, count + over.count};
}

/* Reads a number that ends at `separator`, or at the end of the text. */
static bool read_coordinate(const char **cursor, char separator, double *value)
{
    char number[NUMBER_SIZE] = "";
    size_t length = strcspn(*cursor, ", ");
    char end = (*cursor)[length];

    if (length >= sizeof number || (end != separator && end != '\0'))
        return false;
    memcpy(number, *cursor, length);
    *cursor += length + (end != '\0');
    *cursor += strspn(*cursor, " ");
    return text_to_real(number, value) && *value >= -TILED_LENGTH_LIMIT &&
           *value <= TILED_LENGTH_LIMIT;
}

static bool read_corners(TiledMap *map, const XmlNode *shape, TiledObject *object)
{
    const char *text = xml_attribute(shape, "points");
    int32_t room = 0;
    int32_t count = 0;

    if (!text)
        return node_require(map->diag, shape, "points");
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        room++;
    if (room > TILED_DETAIL_LIMIT)
        return spend_details(map, object->node, room);

    Spot *corners = ARENA_NEW(&map->scratch, Spot, room);

    if (!corners)
        return diag_out_of_memory(map->diag, shape->place);
    for (text += strspn(text, " "); *text != '\0'; count++) {
        if (count == room || !read_coordinate(&text, ',', &corners[count].x) ||
            !read_coordinate(&text, ' ', &corners[count].y)) {
            return node_error(map->diag, object->node,
                              "corner %d is not two numbers; write points as \"0,0 40,-8.5\"",
                              count + 1);
        }
    }
    object->corners = corners;
    object->corner_count = count;
    object->closed = xml_is(shape, "polygon");
    return true;
}

static void read_class(TiledMap *map, TiledObject *object)
{
    const char *name = node_class(object->node);

    if (name[0] == '\0')
        return;
    name = arena_text(map->loader->arena, name, strlen(name));
    if (!name)
        diag_out_of_memory(map->diag, object->node->place);
    else
        object->class_name = name;
}

static TiledObject read_object(TiledMap *map, const GidTable *gids, const XmlNode *node,
                               const TiledObject *base)
{
    Diagnostics *diag = map->diag;
    const XmlNode *polygon = xml_child(node, "polygon");
    const XmlNode *shape = polygon ? polygon : xml_child(node, "polyline");
    uint32_t gid = node_gid(diag, node);
    TiledObject object = *base;

    object.node = node;
    object.position.x = node_length(diag, node, "x", 0);
    object.position.y = node_length(diag, node, "y", 0);
    object.size.x = node_length(diag, node, "width", base->size.x);
    object.size.y = node_length(diag, node, "height", base->size.y);
    object.degrees = node_length(diag, node, "rotation", base->degrees);
    object.visible = node_flag(diag, node, "visible", base->visible);
    object.properties =
        merge_properties(map, node, base->properties, node_properties(map->loader, node));
    read_class(map, &object);
    if (shape)
        read_corners(map, shape, &object);
    if (!spend_details(map, node, object.corner_count))
        object.corner_count = 0;
    if (gid != 0 && !palette_use_gid(&map->palette, gids, gid, &object.tile)) {
        node_error(diag, node, "no tileset has tile %u; remove the object, or restore its tileset",
                   gid & TILE_INDEX);
    }
    return object;
}

static TiledObject read_template(TiledMap *map, const char *path)
{
    const XmlNode *root = document_load(map->loader, &map->scratch, path, "template");
    const XmlNode *node = root ? xml_child(root, "object") : NULL;

    if (!root)
        return blank_object;
    if (!node) {
        node_error(map->diag, root, "it has no object; save the template from Tiled again");
        return blank_object;
    }
    if (xml_attribute(node, "template")) {
        node_error(map->diag, node,
                   "a template cannot use a template, or files could form a circle; detach it");
        return blank_object;
    }

    GidTable gids = palette_read_gids(&map->palette, root);

    return read_object(map, &gids, node, &blank_object);
}

static const TiledObject *load_template(TiledMap *map, const XmlNode *user, const char *path)
{
    const TableEntry *known = table_find(&map->templates, path);

    if (known)
        return known->value;

    TiledObject *object = ARENA_NEW(&map->scratch, TiledObject, 1);

    if (!object || !table_put(&map->templates, &map->scratch, path, object)) {
        diag_out_of_memory(map->diag, user->place);
        return &blank_object;
    }
    *object = read_template(map, path);
    return object;
}

/* The template that an object inherits from. A missing one is reported once. */
static const TiledObject *find_base(TiledMap *map, const XmlNode *node)
{
    const char *reference = xml_attribute(node, "template");

    if (!reference)
        return &blank_object;

    const TableEntry *known = table_find(&map->references, reference);

    if (known)
        return known->value;
    if (map->references.count == TILED_TEMPLATE_LIMIT) {
        node_error(map->diag, node, "the map's templates are over the limit of %d; detach some",
                   TILED_TEMPLATE_LIMIT);
        return &blank_object;
    }

    const char *path = loader_resolve(map->loader, node->place, reference);
    const TiledObject *base = path ? load_template(map, node, path) : &blank_object;

    if (!table_put(&map->references, &map->scratch, reference, base))
        diag_out_of_memory(map->diag, node->place);
    return base;
}

static void inherit_from_tile(TiledMap *map, TiledObject *object)
{
    const TileNote *note = &map->palette.notes[object->tile & TILE_INDEX];
    const Tile *tile = &map->palette.tiles[object->tile & TILE_INDEX];

    if (object->class_name[0] == '\0')
        object->class_name = note->class_name;
    if (object->size.x == 0)
        object->size.x = tile->source.width;
    if (object->size.y == 0)
        object->size.y = tile->source.height;
    if (note->properties.count > 0) {
        object->properties =
            merge_properties(map, object->node, note->properties, object->properties);
    }
}

void tiled_read_objects(TiledMap *map, TiledLayer *layer)
{
    layer->objects =
        ARENA_NEW(&map->scratch, TiledObject, node_count_children(layer->node, "object"));
    if (!layer->objects) {
        diag_out_of_memory(map->diag, layer->node->place);
        return;
    }
    for (const XmlNode *node = xml_child(layer->node, "object"); node; node = node_next(node)) {
        TiledObject *object = &layer->objects[layer->object_count++];

        *object = read_object(map, &map->gids, node, find_base(map, node));
        if (object->tile != 0)
            inherit_from_tile(map, object);
    }
}
