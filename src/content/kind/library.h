/* The kinds that are files, as docs/kinds.md describes them. Each is read when it is first asked
 * for, so a level loads only those that it can meet, and depends on no other. */
#ifndef CONTENT_KIND_LIBRARY_H
#define CONTENT_KIND_LIBRARY_H

#include "content/kind/kind_file.h"
#include "content/kind/names.h"
#include "content/tuning.h"

typedef struct KindLibrary {
    Loader *loader;
    Rules rules;
    const int32_t *const *figures; /* Of the built-in kinds, from tuning_load. */
    KindNames names;
    Table loaded;             /* A KindFile for each name, or NULL after its errors. */
    const JsonNode **tunings; /* In the order that they apply. Read with the first kind. */
    int32_t tuning_count;
} KindLibrary;

KindLibrary kind_library_open(Loader *loader, Rules rules, const int32_t *const *figures);
/* NULL after an error, which is reported only once. `from` is what asks for it. */
const KindFile *kind_library_load(KindLibrary *library, Place from, const char *name);

/* One of the kinds that a kind spawns. */
typedef struct MadeKind {
    int32_t id;           /* The built-in kind that it behaves as, or -1 after an error. */
    const KindFile *file; /* NULL if it is that kind itself. */
} MadeKind;

MadeKind kind_library_made(KindLibrary *library, const KindFile *maker, int32_t n);
/* Whether a tuning file has a section for this kind. */
bool kind_library_is_tuned(KindLibrary *library, const char *name);

#endif
