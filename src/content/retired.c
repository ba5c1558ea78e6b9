#include "content/retired.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/folder.h"
#include "platform/path.h"

#define RETIRED_FOLDER "retired"

static bool is_map(const char *path)
{
    return path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
           path_has_extension(path, ".json") || path_has_extension(path, ".txt");
}

int32_t retired_release_of(const char *path)
{
    const char *name = path_name(path);
    const char *dash = strrchr(name, '-');

    if (!dash || dash == name || dash[1] < '1' || dash[1] > '9' || !is_map(name))
        return 0;

    char *end = NULL;
    const long release = strtol(dash + 1, &end, 10);
    return end == strrchr(name, '.') && release <= RETIRED_RELEASE_LIMIT ? (int32_t)release : 0;
}

static bool add_map(RetiredMaps *maps, Arena *arena, const char *folder, const char *name,
                    int32_t root)
{
    const RetiredMap map = {.id = arena_text(arena, name, (size_t)(strrchr(name, '-') - name)),
                            .path = path_join(arena, folder, name),
                            .release = retired_release_of(name),
                            .root = root};
    RetiredMap *items = arena_grow(arena, maps->items, (size_t)maps->count, sizeof map);

    if (!map.id || !map.path || !items)
        return false;
    maps->items = items;
    items[maps->count++] = map;
    return true;
}

bool retired_list(RetiredMaps *maps, Arena *arena, const char *levels_folder, int32_t root)
{
    const char *folder = levels_folder ? path_join(arena, levels_folder, RETIRED_FOLDER) : NULL;

    if (!folder)
        return false;
    for (const char **name = folder_list(arena, folder); name && *name; name++) {
        if (retired_release_of(*name) > 0 && !add_map(maps, arena, folder, *name, root))
            return false;
    }
    return true;
}

/* One more than the latest release before `release` from which the level has a retired map. */
static int32_t edition_at(RetiredMaps maps, const char *id, int32_t root, int32_t release)
{
    int32_t edition = FIRST_EDITION;

    for (int32_t i = 0; i < maps.count; i++) {
        const RetiredMap *map = &maps.items[i];

        if (map->root == root && map->release < release && map->release >= edition &&
            text_equal(map->id, id))
            edition = map->release + 1;
    }
    return edition;
}

int32_t retired_current_edition(RetiredMaps maps, const char *id, int32_t root)
{
    return edition_at(maps, id, root, INT32_MAX);
}

int32_t retired_edition(RetiredMaps maps, const RetiredMap *map)
{
    return edition_at(maps, map->id, map->root, map->release);
}

const char *retired_former_path(Arena *arena, const char *path)
{
    const char *absolute = path_absolute(arena, path);
    const char *folder = absolute ? path_folder(arena, absolute) : NULL;
    const char *parent =
        folder && text_equal(path_name(folder), RETIRED_FOLDER) ? path_folder(arena, folder) : NULL;

    return parent ? path_join(arena, parent, path_name(path)) : NULL;
}
