/* Retired maps: those that a level had in earlier releases. Each is retired/ID-N.EXT in the folder
 * of the levels, where N is its release. Only stage_load opens one, by its layout hash.
 *
 * An edition tells a level's maps apart without loading them. The first map is edition 1, and the
 * one that replaces ID-N is edition N + 1. So a map keeps its edition when it is retired. */
#ifndef CONTENT_RETIRED_H
#define CONTENT_RETIRED_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

enum { FIRST_EDITION = 1, RETIRED_RELEASE_LIMIT = 9999 };

typedef struct RetiredMap {
    const char *id, *path;
    int32_t release;
    int32_t root; /* The game or pack that holds it. */
} RetiredMap;

typedef struct RetiredMaps {
    RetiredMap *items;
    int32_t count;
} RetiredMaps;

/* Adds the maps in the retired folder of `levels_folder`, if any. False when memory runs out. */
bool retired_list(RetiredMaps *maps, Arena *arena, const char *levels_folder, int32_t root);
/* The edition of the map that the level `id` has today in `root`. */
int32_t retired_current_edition(RetiredMaps maps, const char *id, int32_t root);
int32_t retired_edition(RetiredMaps maps, const RetiredMap *map);

/* The N of a map that is named ID-N.EXT, or 0 for any other file. */
int32_t retired_release_of(const char *path);
/* Where a file in a retired folder was before it moved there. NULL for any other file. */
const char *retired_former_path(Arena *arena, const char *path);

#endif
