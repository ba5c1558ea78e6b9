#include "content/tiled/tmj.h"

#include "content/parse/json.h"
#include "content/tiled/document.h"
#include "content/tiled/draft.h"

enum { NUMBER_SIZE = 32, GID_SIZE = sizeof "4294967295" };

static Draft *add_element(Drafting *work, Draft *parent, const char *name, json_t *object);

/* A JSON value as attribute text, or NULL for none. A list or an object becomes placeholder text,
 * so that the code that expected a number or a name reports it. */
static const char *value_text(Drafting *work, const json_t *value)
{
    char number[NUMBER_SIZE] = "";

    if (!value || json_is_null(value))
        return NULL;
    if (json_is_string(value))
        return draft_text(work, json_string_value(value));
    if (json_is_array(value) || json_is_object(value))
        return json_is_array(value) ? "[...]" : "{...}";
    /* Tiled writes at most 15 digits, and this precision reproduces them exactly. */
    (void)json_dumpb(value, number, sizeof number - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return draft_text(work, number);
}

static void report_shape(Drafting *work, const Draft *owner, const char *key, const char *shape)
{
    node_error(work->diag, &owner->node, "\"%s\" must be %s; save the file from Tiled again", key,
               shape);
}

/* The member if it is a list of objects, or NULL. */
static json_t *list_member(Drafting *work, const Draft *owner, json_t *object, const char *key)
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

static void add_list(Drafting *work, Draft *parent, json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        add_element(work, parent, name, json_array_get(list, i));
}

static void add_member(Drafting *work, Draft *parent, json_t *object, const char *name)
{
    json_t *member = json_object_get(object, name);

    if (json_is_object(member))
        add_element(work, parent, name, member);
    else if (member)
        report_shape(work, parent, name, "an object");
}

/* Before Tiled 1.2, properties were one object of names and values. */
static void add_old_properties(Drafting *work, Draft *owner, json_t *values)
{
    Draft *list = draft_add(work, owner, "properties", 0);

    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        const char *name = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        Draft *property = draft_add(work, list, "property", 0);

        draft_set(property, "name", draft_text(work, name));
        draft_set(property, "value", value_text(work, value));
    }
}

static void add_properties(Drafting *work, Draft *owner, json_t *object)
{
    json_t *properties = json_object_get(object, "properties");

    if (json_is_object(properties))
        add_old_properties(work, owner, properties);
    else if (list_member(work, owner, object, "properties"))
        add_list(work, draft_add(work, owner, "properties", 0), properties, "property");
}

/* Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id. */
static void add_old_tiles(Drafting *work, Draft *tileset, json_t *tiles, json_t *properties)
{

    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        const char *id = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        Draft *tile = add_element(work, tileset, "tile", value);

        draft_set(tile, "id", draft_text(work, id));
        add_old_properties(work, tile, json_object_get(properties, id));
    }
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *id = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (!json_object_get(tiles, id)) {
            Draft *tile = draft_add(work, tileset, "tile", 0);

            draft_set(tile, "id", draft_text(work, id));
            add_old_properties(work, tile, value);
        }
    }
}

/* A layer may have millions of numbers, and snprintf would take most of the time. */
static size_t write_digits(char *text, uint32_t value)
{
    const size_t before = value >= 10 ? write_digits(text, value / 10) : 0;

    text[before] = (char)('0' + value % 10);
    return before + 1;
}

/* A list of gids, or of a Wang tile's colours, with commas between. */
static const char *join_numbers(Drafting *work, const Draft *owner, const char *key, json_t *list)
{
    char *text = draft_memory(work, json_array_size(list) * GID_SIZE + 1);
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
        length += write_digits(text + length, (uint32_t)value);
    }
    return text ? text : "";
}

/* Gives `holder`, a <data> or a <chunk>, the text of its cells. */
static void set_cells(Drafting *work, const Draft *layer, Draft *holder, json_t *cells)
{
    if (!holder || !cells)
        return;
    if (json_is_array(cells))
        holder->node.text = join_numbers(work, layer, "data", cells);
    else if (json_is_string(cells))
        holder->node.text = draft_text(work, json_string_value(cells));
    else
        report_shape(work, layer, "data", "a list of numbers or base64 text");
}

static void add_data(Drafting *work, Draft *layer, json_t *object)
{
    Draft *data = draft_add(work, layer, "data", 0);
    json_t *chunks = list_member(work, layer, object, "chunks");
    const char *encoding = xml_attribute(&layer->node, "encoding");

    draft_set(data, "encoding", encoding && encoding[0] != '\0' ? encoding : "csv");
    draft_set(data, "compression", xml_attribute(&layer->node, "compression"));
    set_cells(work, layer, data, json_object_get(object, "data"));
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        json_t *chunk = json_array_get(chunks, i);

        set_cells(work, layer, add_element(work, data, "chunk", chunk),
                  json_object_get(chunk, "data"));
    }
}

static void add_layers(Drafting *work, Draft *parent, json_t *object)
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

static void add_image(Drafting *work, Draft *owner)
{
    const char *source = xml_attribute(&owner->node, "image");
    Draft *image = source && source[0] != '\0' ? draft_add(work, owner, "image", 4) : NULL;

    draft_set(image, "source", source);
    draft_set(image, "width", xml_attribute(&owner->node, "imagewidth"));
    draft_set(image, "height", xml_attribute(&owner->node, "imageheight"));
    draft_set(image, "trans", xml_attribute(&owner->node, "transparentcolor"));
}

static void add_points(Drafting *work, Draft *owner, json_t *object, const char *shape)
{
    json_t *points = list_member(work, owner, object, shape);
    size_t size = json_array_size(points) * 2 * NUMBER_SIZE + 1;
    char *text = points ? draft_memory(work, size) : NULL;
    size_t length = 0;

    if (!text)
        return;
    for (size_t i = 0; i < json_array_size(points); i++) {
        const char *x = value_text(work, json_object_get(json_array_get(points, i), "x"));
        const char *y = value_text(work, json_object_get(json_array_get(points, i), "y"));

        length +=
            (size_t)snprintf(text + length, size - length, "%.30s,%.30s ", x ? x : "", y ? y : "");
    }
    draft_set(draft_add(work, owner, shape, 0), "points", text);
}

static void add_tileset_parts(Drafting *work, Draft *tileset, json_t *object)
{
    json_t *tiles = json_object_get(object, "tiles");
    json_t *old_properties = json_object_get(object, "tileproperties");

    if (json_is_object(tiles) || (!tiles && old_properties))
        add_old_tiles(work, tileset, tiles, old_properties);
    else
        add_list(work, tileset, list_member(work, tileset, object, "tiles"), "tile");
    add_member(work, tileset, object, "tileoffset");
    add_list(work, draft_add(work, tileset, "wangsets", 0),
             list_member(work, tileset, object, "wangsets"), "wangset");
}

static void add_parts(Drafting *work, Draft *draft, json_t *object)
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
        add_list(work, draft_add(work, draft, "animation", 0), json_object_get(object, "animation"),
                 "frame");
    } else if (text_equal(name, "wangset")) {
        add_list(work, draft, list_member(work, draft, object, "wangtiles"), "wangtile");
    }
}

static Draft *add_element(Drafting *work, Draft *parent, const char *name, json_t *object)
{
    Draft *draft = draft_add(work, parent, name, json_object_size(object));

    if (!draft)
        return NULL;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (text_equal(key, "wangid"))
            draft_set(draft, "wangid", join_numbers(work, draft, key, value));
        else if (!text_equal(key, "data"))
            draft_set(draft, draft_text(work, key), value_text(work, value));
    }
    add_parts(work, draft, object);
    return draft;
}

/* Files from before Tiled 1.0, and from some other tools, do not say what they are. */
static const char *root_name(Drafting *work, const json_t *root)
{
    const char *type = json_string_value(json_object_get(root, "type"));

    if (type)
        return draft_text(work, type);
    if (json_object_get(root, "layers"))
        return "map";
    return json_object_get(root, "tilewidth") ? "tileset" : "other JSON";
}

const XmlNode *tmj_load(Loader *loader, Arena *scratch, const char *path)
{
    Drafting work = {.diag = loader->diag, .scratch = scratch, .place = {path, 0}};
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
