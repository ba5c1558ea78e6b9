/* An XML file as a tree, read with expat. Entity declarations and deep nesting are refused. */
#ifndef CONTENT_PARSE_XML_H
#define CONTENT_PARSE_XML_H

#include "content/loader.h"

typedef struct XmlNode {
    const char *name;
    const char *const *attributes; /* Name, value, name, value, ..., NULL. */
    const char *text;              /* Never NULL. */
    Place place;
    const struct XmlNode *children, *next;
} XmlNode;

/* The root element, in `scratch`. NULL after an error. */
const XmlNode *xml_load(Loader *loader, Arena *scratch, const char *path);

/* Names are matched in any case. */
bool xml_is(const XmlNode *node, const char *name);
const XmlNode *xml_child(const XmlNode *node, const char *name);
const char *xml_attribute(const XmlNode *node, const char *name);

/* Each gives `fallback` for an absent attribute, and also after reporting a bad one. */
int64_t xml_integer(Diagnostics *diag, const XmlNode *node, const char *name, int64_t fallback,
                    int64_t low, int64_t high);
double xml_real(Diagnostics *diag, const XmlNode *node, const char *name, double fallback,
                double low, double high);
bool xml_flag(Diagnostics *diag, const XmlNode *node, const char *name, bool fallback);

#endif
