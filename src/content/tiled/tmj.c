#include "content/tiled/tmj.h"

#include <string.h>

#include "content/json.h"
#include "content/tiled/document.h"

enum {
    NUMBER_SIZE = 32,
    GID_SIZE = sizeof "4294967295",
    SPARE_ATTRIBUTES = 2 /* The most that any node gains beyond its own members. */
};

typedef struct Translation {
    Diagnostics *diag;
    Arena *scratch;
    Place place;
    bool out_of_memory;
} Translation;

/* A node that is still being built. Adding to NULL does nothing, so that running out of memory
 * needs checking only once, at the end. */
typedef struct Draft {
    XmlNode node;
    struct Draft *last_child;
    size_t attribute_count;
    const char *attributes[];
} Draft;

static Draft *add_element(Translation *work, Draft *parent, const char *name, json_t *object);

static void *take(Translation *work, size_t size)
{
    void *memory = work->out_of_memory ? NULL : arena_alloc(work->scratch, 1, size);

    work->out_of_memory = !memory;
    return memory;
}

static const char *keep(Translation *work, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = take(work, size);

    return copy ? memcpy(copy, text, size) : "";
}

static Draft *add_node(Translation *work, Draft *parent, const char *name, size_t members)
{
    size_t slots = 2 * (members + SPARE_ATTRIBUTES) + 1;
    Draft *draft = take(work, sizeof(Draft) + slots * sizeof(const char *));

    if (!draft)
        return NULL;
    draft->node =
        (XmlNode){.name = name, .attributes = draft->attributes, .text = "", .place = work->place};
    if (parent) {
        if (parent->last_child)
            parent->last_child->node.next = &draft->node;
        else
            parent->node.children = &draft->node;
        parent->last_child = draft;
    }
    return draft;
}

static void add_attribute(Draft *draft, const char *name, const char *value)
{
    if (!draft || !value)
        return;
    draft->attributes[2 * draft->attribute_count] = name;
    draft->attributes[2 * draft->attribute_count + 1] = value;
    draft->attribute_count++;
}

/* A value as an attribute would hold it, or NULL for none. A list or an object gets a stand-in,
 * so that whoever wanted a number or a name reports it. */
static const char *value_text(Translation *work, const json_t *value)
{
    char number[NUMBER_SIZE] = "";

    if (!value || json_is_null(value))
        return NULL;
    if (json_is_string(value))
        return keep(work, json_string_value(value));
    if (json_is_array(value) || json_is_object(value))
        return json_is_array(value) ? "[...]" : "{...}";
    /* Any decimal of up to 15 digits, which is what Tiled writes, comes back as it was. */
    (void)json_dumpb(value, number, sizeof number - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return keep(work, number);
}

static void report_shape(Translation *work, const Draft *owner, const char *key, const char *shape)
{
    node_error(work->diag, &owner->node, "\"%s\" must be %s; save the file from Tiled again", key,
               shape);
}

/* The member if it is a list of objects, or NULL. */
static json_t *list_member(Translation *work, const Draft *owner, json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    bool is_sound = json_is_array(list);

    if (!list || json_is_null(list))
        return NULL;
    for (size_t i = 0; i < json_array_size(list); i++)
        is_sound = is_sound && json_is_object(json_array_get(list, i));
    if (!is_sound)
        report_shape(work, owner, key, "a list of objects");
    return is_sound ? list : NULL;
}

static void add_list(Translation *work, Draft *parent, json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        add_element(work, parent, name, json_array_get(list, i));
}

static void add_member(Translation *work, Draft *parent, json_t *object, const char *name)
{
    json_t *member = json_object_get(object, name);

    if (json_is_object(member))
        add_element(work, parent, name, member);
    else if (member)
        report_shape(work, parent, name, "an object");
}

/* Before Tiled 1.2, properties were one object of names and values. */
static void add_old_properties(Translation *work, Draft *owner, json_t *values)
{
    Draft *list = add_node(work, owner, "properties", 0);

    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        const char *name = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        Draft *property = add_node(work, list, "property", 0);

        add_attribute(property, "name", keep(work, name));
        add_attribute(property, "value", value_text(work, value));
    }
}

static void add_properties(Translation *work, Draft *owner, json_t *object)
{
    json_t *properties = json_object_get(object, "properties");

    if (json_is_object(properties))
        add_old_properties(work, owner, properties);
    else if (list_member(work, owner, object, "properties"))
        add_list(work, add_node(work, owner, "properties", 0), properties, "property");
}

/* Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id. */
static void add_old_tiles(Translation *work, Draft *tileset, json_t *tiles, json_t *properties)
{

    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        const char *id = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        Draft *tile = add_element(work, tileset, "tile", value);

        add_attribute(tile, "id", keep(work, id));
        add_old_properties(work, tile, json_object_get(properties, id));
    }
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *id = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (!json_object_get(tiles, id)) {
            Draft *tile = add_node(work, tileset, "tile", 0);

            add_attribute(tile, "id", keep(work, id));
            add_old_properties(work, tile, value);
        }
    }
}

/* A list of gids, or of a Wang tile's colours, with commas between. */
static const char *join_numbers(Translation *work, const Draft *owner, const char *key,
                                json_t *list)
{
    char *text = take(work, json_array_size(list) * GID_SIZE + 1);
    size_t length = 0;

    for (size_t i = 0; text && i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        double value = json_is_number(item) ? json_number_value(item) : -1;

        if (value < 0 || value > UINT32_MAX || value != (uint32_t)value) {
            node_error(work->diag, &owner->node,
                       "item %zu of \"%s\" is %.40s; use a whole number from 0 to 4294967295",
                       i + 1, key, json_is_null(item) ? "null" : value_text(work, item));
            return "";
        }
        if (i > 0)
            text[length++] = ',';
        length += (size_t)snprintf(text + length, GID_SIZE, "%u", (unsigned)value);
    }
    return text ? text : "";
}

/* Gives `holder`, a <data> or a <chunk>, the text of its cells. */
static void set_cells(Translation *work, const Draft *layer, Draft *holder, json_t *cells)
{
    if (!holder || !cells)
        return;
    if (json_is_array(cells))
        holder->node.text = join_numbers(work, layer, "data", cells);
    else if (json_is_string(cells))
        holder->node.text = keep(work, json_string_value(cells));
    else
        report_shape(work, layer, "data", "a list of numbers or base64 text");
}

static void add_data(Translation *work, Draft *layer, json_t *object)
{
    Draft *data = add_node(work, layer, "data", 0);
    json_t *chunks = list_member(work, layer, object, "chunks");
    const char *encoding = xml_attribute(&layer->node, "encoding");

    add_attribute(data, "encoding", encoding && encoding[0] != '\0' ? encoding : "csv");
    add_attribute(data, "compression", xml_attribute(&layer->node, "compression"));
    set_cells(work, layer, data, json_object_get(object, "data"));
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        json_t *chunk = json_array_get(chunks, i);

        set_cells(work, layer, add_element(work, data, "chunk", chunk),
                  json_object_get(chunk, "data"));
    }
}

static void add_layers(Translation *work, Draft *parent, json_t *object)
{
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    json_t *layers = list_member(work, parent, object, "layers");

    for (size_t i = 0; i < json_array_size(layers); i++) {
        Draft *layer = add_element(work, parent, "layer", json_array_get(layers, i));

        if (!layer || !node_require(work->diag, &layer->node, "type"))
            continue;

        int32_t type = node_choice(work->diag, &layer->node, "type", types);

        if (type == 0)
            add_data(work, layer, json_array_get(layers, i));
        else
            layer->node.name = types[type];
    }
}

static void add_image(Translation *work, Draft *owner)
{
    const char *source = xml_attribute(&owner->node, "image");
    Draft *image = source && source[0] != '\0' ? add_node(work, owner, "image", 0) : NULL;

    add_attribute(image, "source", source);
    add_attribute(image, "trans", xml_attribute(&owner->node, "transparentcolor"));
}

static void add_points(Translation *work, Draft *owner, json_t *object, const char *shape)
{
    json_t *points = list_member(work, owner, object, shape);
    size_t size = json_array_size(points) * 2 * NUMBER_SIZE + 1;
    char *text = points ? take(work, size) : NULL;
    size_t length = 0;

    if (!text)
        return;
    for (size_t i = 0; i < json_array_size(points); i++) {
        const char *x = value_text(work, json_object_get(json_array_get(points, i), "x"));
        const char *y = value_text(work, json_object_get(json_array_get(points, i), "y"));

        length +=
            (size_t)snprintf(text + length, size - length, "%.30s,%.30s ", x ? x : "", y ? y : "");
    }
    add_attribute(add_node(work, owner, shape, 0), "points", text);
}

static void add_tileset_parts(Translation *work, Draft *tileset, json_t *object)
{
    json_t *tiles = json_object_get(object, "tiles");
    json_t *old_properties = json_object_get(object, "tileproperties");

    if (json_is_object(tiles) || (!tiles && old_properties))
        add_old_tiles(work, tileset, tiles, old_properties);
    else
        add_list(work, tileset, list_member(work, tileset, object, "tiles"), "tile");
    add_member(work, tileset, object, "tileoffset");
    add_list(work, add_node(work, tileset, "wangsets", 0),
             list_member(work, tileset, object, "wangsets"), "wangset");
}

static void add_parts(Translation *work, Draft *draft, json_t *object)
{
    const char *name = draft->node.name;

    add_properties(work, draft, object);
    add_image(work, draft);
    if (text_equal(name, "map") || text_equal(name, "layer")) {
        add_list(work, draft, list_member(work, draft, object, "tilesets"), "tileset");
        add_list(work, draft, list_member(work, draft, object, "objects"), "object");
        add_layers(work, draft, object);
    } else if (text_equal(name, "object")) {
        add_points(work, draft, object, "polygon");
        add_points(work, draft, object, "polyline");
    } else if (text_equal(name, "template")) {
        add_member(work, draft, object, "tileset");
        add_member(work, draft, object, "object");
    } else if (text_equal(name, "tileset")) {
        add_tileset_parts(work, draft, object);
    } else if (text_equal(name, "tile") && list_member(work, draft, object, "animation")) {
        add_list(work, add_node(work, draft, "animation", 0), json_object_get(object, "animation"),
                 "frame");
    } else if (text_equal(name, "wangset")) {
        add_list(work, draft, list_member(work, draft, object, "wangtiles"), "wangtile");
    }
}

static Draft *add_element(Translation *work, Draft *parent, const char *name, json_t *object)
{
    Draft *draft = add_node(work, parent, name, json_object_size(object));

    if (!draft)
        return NULL;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (text_equal(key, "wangid"))
            add_attribute(draft, "wangid", join_numbers(work, draft, key, value));
        else if (!text_equal(key, "data"))
            add_attribute(draft, keep(work, key), value_text(work, value));
    }
    add_parts(work, draft, object);
    return draft;
}

/* Files from before Tiled 1.0, and from some other tools, do not say what they are. */
static const char *root_name(Translation *work, const json_t *root)
{
    const char *type = json_string_value(json_object_get(root, "type"));

    if (type)
        return keep(work, type);
    if (json_object_get(root, "layers"))
        return "map";
    return json_object_get(root, "tilewidth") ? "tileset" : "other JSON";
}

const XmlNode *tmj_load(Loader *loader, Arena *scratch, const char *path)
{
    Translation work = {.diag = loader->diag, .scratch = scratch, .place = {path, 0}};
    int32_t errors = loader->diag->errors;
    json_t *root = json_file_load(loader, path);

    if (!root)
        return NULL;

    const Draft *draft = add_element(&work, NULL, root_name(&work, root), root);

    json_decref(root);
    if (work.out_of_memory)
        diag_out_of_memory(loader->diag, work.place);
    return draft && loader->diag->errors == errors ? &draft->node : NULL;
}
