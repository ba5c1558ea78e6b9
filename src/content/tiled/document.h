/* A Tiled file as a tree. Maps, tilesets and templates come as XML or as JSON, and both give the
 * tree that the XML would, so the readers of this folder know one shape only. */
#ifndef CONTENT_TILED_DOCUMENT_H
#define CONTENT_TILED_DOCUMENT_H

#include "content/level/blueprint.h"
#include "content/parse/xml.h"

/* No length or position in a Tiled file is larger than this, in map pixels. */
#define TILED_LENGTH_LIMIT 1e9

enum { TILED_PROPERTY_LIMIT = 256 };

/* The root, in `scratch`, of a file that must hold a "map", a "tileset" or a "template".
 * NULL after an error. */
const XmlNode *document_load(Loader *loader, Arena *scratch, const char *path, const char *what);

/* The next sibling with the same name, or NULL. */
const XmlNode *node_next(const XmlNode *node);
int32_t node_count_children(const XmlNode *node, const char *name);

/* Messages that begin with the node's label, since JSON has no lines to point at. */
bool node_error(Diagnostics *diag, const XmlNode *node, const char *format, ...) PRINTF_LIKE(3, 4);
void node_warning(Diagnostics *diag, const XmlNode *node, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Such as `object 12 "bridge"` or `layer "ground"`. */
typedef struct NodeLabel {
    char text[96];
} NodeLabel;

NodeLabel node_label(const XmlNode *node);

/* Each gives `fallback` for an absent attribute, and also after reporting a bad one. */
double node_real(Diagnostics *diag, const XmlNode *node, const char *name, double fallback,
                 double low, double high);
double node_length(Diagnostics *diag, const XmlNode *node, const char *name, double fallback);
int32_t node_integer(Diagnostics *diag, const XmlNode *node, const char *name, int32_t fallback,
                     int32_t low, int32_t high);
uint32_t node_gid(Diagnostics *diag, const XmlNode *node);
bool node_flag(Diagnostics *diag, const XmlNode *node, const char *name, bool fallback);
Color node_color(Diagnostics *diag, const XmlNode *node, const char *name, Color fallback);
/* The attribute's place in `choices`, which ends in NULL. The first is the fallback. */
int32_t node_choice(Diagnostics *diag, const XmlNode *node, const char *name,
                    const char *const *choices);

/* Whether the attribute is there. Reports it if not. */
bool node_require(Diagnostics *diag, const XmlNode *node, const char *name);
/* Its `class` or `type`, or "". */
const char *node_class(const XmlNode *node);
/* Its custom properties, copied into the loader's arena. */
Properties node_properties(Loader *loader, const XmlNode *node);
/* The picture that an <image> names, with its colour key. After an error it is NULL, or a stand-in
 * of the size that Tiled noted, so that the rest of the map can still be checked. */
const Image *node_image(Loader *loader, const XmlNode *image);

#endif
