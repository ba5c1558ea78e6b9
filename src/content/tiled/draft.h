/* Builds an XmlNode tree in code. When memory runs out, each function returns NULL or "", and the
 * others accept that, so `out_of_memory` needs checking only once, at the end. */
#ifndef CONTENT_TILED_DRAFT_H
#define CONTENT_TILED_DRAFT_H

#include "content/parse/xml.h"

typedef struct Drafting {
    Diagnostics *diag;
    Arena *scratch;
    Place place;
    bool out_of_memory;
} Drafting;

/* A node that is still being built. */
typedef struct Draft {
    XmlNode node;
    struct Draft *last_child;
    size_t attribute_count;
    const char *attributes[];
} Draft;

/* Zeroed memory, and a copy of a text. Both last as long as the tree. */
void *draft_memory(Drafting *work, size_t size);
const char *draft_text(Drafting *work, const char *text);

/* A new last child of `parent`, or a root. It has room for `members` attributes and two more. */
Draft *draft_add(Drafting *work, Draft *parent, const char *name, size_t members);
/* Adds an attribute, unless `value` is NULL. Neither text is copied. */
void draft_set(Draft *draft, const char *name, const char *value);

#endif
