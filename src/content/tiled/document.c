#include "content/tiled/document.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "content/tiled/tmj.h"

enum { MESSAGE_SIZE = 400 };

static bool is_json(const char *path)
{
    return path_has_extension(path, ".json") || path_has_extension(path, ".tmj") ||
           path_has_extension(path, ".tsj") || path_has_extension(path, ".tj");
}

const XmlNode *document_load(Loader *loader, Arena *scratch, const char *path, const char *what)
{
    const XmlNode *root =
        is_json(path) ? tmj_load(loader, scratch, path) : xml_load(loader, scratch, path);

    if (!root || xml_is(root, what))
        return root;
    diag_error(loader->diag, root->place, "this is not a Tiled %s (it holds \"%.40s\"); name a %s",
               what, root->name, what);
    return NULL;
}

const XmlNode *node_next(const XmlNode *node)
{
    const XmlNode *next = node->next;

    while (next && !xml_is(next, node->name))
        next = next->next;
    return next;
}

int32_t node_count_children(const XmlNode *node, const char *name)
{
    int32_t count = 0;

    for (const XmlNode *child = xml_child(node, name); child; child = node_next(child))
        count++;
    return count;
}

NodeLabel node_label(const XmlNode *node)
{
    bool is_layer = xml_is(node, "objectgroup") || xml_is(node, "imagelayer");
    bool is_numbered = xml_is(node, "object") || xml_is(node, "tile");
    const char *id = is_numbered ? xml_attribute(node, "id") : NULL;
    const char *name = xml_attribute(node, "name");
    bool is_named = name && name[0] != '\0';
    NodeLabel label;

    (void)snprintf(label.text, sizeof label.text, "%.16s%s%.12s%s%.60s%s",
                   is_layer ? "layer" : node->name, id ? " " : "", id ? id : "",
                   is_named ? " \"" : "", is_named ? name : "", is_named ? "\"" : "");
    return label;
}

bool node_error(Diagnostics *diag, const XmlNode *node, const char *format, ...)
{
    NodeLabel label = node_label(node);
    char message[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return diag_error(diag, node->place, "%s: %s", label.text, message);
}

void node_warning(Diagnostics *diag, const XmlNode *node, const char *format, ...)
{
    NodeLabel label = node_label(node);
    char message[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    diag_warning(diag, node->place, "%s: %s", label.text, message);
}

static double read_number(Diagnostics *diag, const XmlNode *node, const char *name, double fallback,
                          double low, double high, bool whole)
{
    const char *text = xml_attribute(node, name);
    double value = 0;

    if (!text)
        return fallback;
    if (text_to_real(text, &value) && value >= low && value <= high &&
        (!whole || value == floor(value)))
        return value;
    node_error(diag, node, "%s is \"%.40s\"; use a %s from %.0f to %.0f", name, text,
               whole ? "whole number" : "number", low, high);
    return fallback;
}

double node_real(Diagnostics *diag, const XmlNode *node, const char *name, double fallback,
                 double low, double high)
{
    return read_number(diag, node, name, fallback, low, high, false);
}

double node_length(Diagnostics *diag, const XmlNode *node, const char *name, double fallback)
{
    return node_real(diag, node, name, fallback, -TILED_LENGTH_LIMIT, TILED_LENGTH_LIMIT);
}

int32_t node_integer(Diagnostics *diag, const XmlNode *node, const char *name, int32_t fallback,
                     int32_t low, int32_t high)
{
    return (int32_t)read_number(diag, node, name, fallback, low, high, true);
}

uint32_t node_gid(Diagnostics *diag, const XmlNode *node)
{
    return (uint32_t)read_number(diag, node, "gid", 0, 0, UINT32_MAX, true);
}

bool node_flag(Diagnostics *diag, const XmlNode *node, const char *name, bool fallback)
{
    const char *text = xml_attribute(node, name);

    if (!text)
        return fallback;
    if (text_equal(text, "1") || text_equal_any_case(text, "true"))
        return true;
    if (text_equal(text, "0") || text_equal_any_case(text, "false"))
        return false;
    node_error(diag, node, "%s is \"%.40s\"; use true or false", name, text);
    return fallback;
}

Color node_color(Diagnostics *diag, const XmlNode *node, const char *name, Color fallback)
{
    const char *text = xml_attribute(node, name);
    Color color = fallback;

    if (text && *text && !text_to_color(text, &color))
        node_error(diag, node, "%s is \"%.40s\"; write a colour as #RRGGBB or #AARRGGBB", name,
                   text);
    return color;
}

int32_t node_choice(Diagnostics *diag, const XmlNode *node, const char *name,
                    const char *const *choices)
{
    Suggestion suggestion = {.unknown = xml_attribute(node, name)};

    if (!suggestion.unknown || suggestion.unknown[0] == '\0')
        return 0;
    for (int32_t i = 0; choices[i]; i++) {
        if (text_equal_any_case(suggestion.unknown, choices[i]))
            return i;
        suggestion_offer(&suggestion, choices[i]);
    }
    node_error(diag, node, "unknown %s \"%.40s\"; %s", name, suggestion.unknown,
               suggestion_advice(&suggestion, "remove it"));
    return 0;
}

bool node_require(Diagnostics *diag, const XmlNode *node, const char *name)
{
    return xml_attribute(node, name) ||
           node_error(diag, node, "%s is missing; add it, or save the file from Tiled again", name);
}

const char *node_class(const XmlNode *node)
{
    const char *name = xml_attribute(node, "class");

    if (!name || name[0] == '\0')
        name = xml_attribute(node, "type");
    return name ? name : "";
}

static bool read_property(Loader *loader, const XmlNode *node, Property *property)
{
    const char *name = xml_attribute(node, "name");
    const char *value = xml_attribute(node, "value");

    if (!name)
        return node_require(loader->diag, node, "name");
    /* A value of several lines is the element's text. The members of a class property are
     * ignored. */
    if (!value)
        value = !node->children ? node->text : "";
    property->name = arena_text(loader->arena, name, strlen(name));
    property->value = arena_text(loader->arena, value, strlen(value));
    property->place = node->place;
    return (property->name && property->value) || diag_out_of_memory(loader->diag, node->place);
}

Properties node_properties(Loader *loader, const XmlNode *node)
{
    const XmlNode *list = xml_child(node, "properties");
    int32_t room = list ? node_count_children(list, "property") : 0;
    int32_t count = 0;

    if (room == 0)
        return (Properties){0};
    if (room > TILED_PROPERTY_LIMIT) {
        node_error(loader->diag, node, "%d properties are over the limit of %d; remove some", room,
                   TILED_PROPERTY_LIMIT);
        return (Properties){0};
    }

    Property *items = ARENA_NEW(loader->arena, Property, room);

    if (!items) {
        diag_out_of_memory(loader->diag, node->place);
        return (Properties){0};
    }
    for (const XmlNode *child = xml_child(list, "property"); child; child = node_next(child))
        count += read_property(loader, child, &items[count]);
    return (Properties){items, count};
}

static const Image *stand_in(Loader *loader, const XmlNode *node)
{
    Diagnostics unheard = {0};
    Image *image = ARENA_NEW(loader->arena, Image, 1);

    if (!image)
        return NULL;
    *image = (Image){.path = "",
                     .width = node_integer(&unheard, node, "width", 0, 1, IMAGE_SIDE_LIMIT),
                     .height = node_integer(&unheard, node, "height", 0, 1, IMAGE_SIDE_LIMIT)};
    return image->width > 0 && image->height > 0 ? image : NULL;
}

const Image *node_image(Loader *loader, const XmlNode *image)
{
    const char *source = xml_attribute(image, "source");

    if (!source || source[0] == '\0') {
        node_error(loader->diag, image, "it names no file; save the picture as a PNG and use that");
        return NULL;
    }

    Color key = node_color(loader->diag, image, "trans", 0);
    const char *path = loader_resolve(loader, image->place, source);
    const Image *found = path ? loader_image(loader, path, key) : NULL;

    return found ? found : stand_in(loader, image);
}
