/* gettext's PO files, in UTF-8: reading their entries, and writing a template's. */
#ifndef CONTENT_PARSE_PO_H
#define CONTENT_PARSE_PO_H

#include "content/loader.h"

enum { PO_FILE_LIMIT = 4 << 20, PO_TEXT_LIMIT = 16 << 10, PO_ENTRY_LIMIT = 20000 };

typedef struct PoEntry {
    const char *context; /* NULL if it has none. */
    const char *id;
    const char *text; /* "" if it is not translated. The first form, if it has a plural. */
    bool is_fuzzy, has_plural;
    int32_t line; /* Of its msgid. */
} PoEntry;

typedef struct PoFile {
    PoEntry *entries; /* Without the header and the obsolete ones. */
    int32_t count;
} PoFile;

/* An entry that is broken is reported and left out, and the others are still read. */
PoFile po_load(Loader *loader, Arena *scratch, const char *path);

/* `text` between quotes, with escapes. NULL when memory runs out. */
const char *po_quote(Arena *arena, const char *text);

#endif
