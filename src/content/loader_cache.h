/* A Loader's caches, which keep the cost of a load linear in the number of its lookups.
 * Private to loader.c and loader_lookup.c. */
#ifndef CONTENT_LOADER_CACHE_H
#define CONTENT_LOADER_CACHE_H

#include "base/table.h"
#include "content/loader.h"

typedef struct LoaderCache {
    Table dependencies; /* Each path in Loader.dependencies. */
    Table images;       /* "KEY PATH" to its Image, or to NULL if it is broken. */
    Table references;   /* A file and a reference in it, to the path that was found. */
    Table folders;      /* A folder to its name within a root, or to NULL if it is in none. */
    Table listed;       /* Each folder whose files are in `spellings`. */
    Table spellings;    /* A path with its last name in lower case, to that name as it is. */
} LoaderCache;

/* Made on first use. NULL after reporting that memory ran out. */
LoaderCache *loader_cache(Loader *loader);

#endif
