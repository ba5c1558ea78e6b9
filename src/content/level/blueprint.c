#include "content/level/blueprint.h"

#include <string.h>

#include "content/text_map/map.h"
#include "content/tiled/map.h"
#include "sim/level.h"

const char *const map_property_names[MAP_PROPERTY_COUNT] = {"name", "backdrop", "music", "par"};

const Property *properties_find(Properties properties, const char *name)
{
    const Property *items = properties.items;

    for (int32_t i = properties.count - 1; i >= 0; i--) {
        if (text_equal(items[i].name, name))
            return items + i;
    }
    return NULL;
}

bool blueprint_check_size(Diagnostics *diag, Place place, const char *what, int32_t columns,
                          int32_t rows)
{
    if (columns <= LEVEL_SIDE_LIMIT && rows <= LEVEL_SIDE_LIMIT &&
        (int64_t)columns * rows <= LEVEL_CELL_LIMIT)
        return true;
    return diag_error(
        diag, place,
        "%s is %dx%d cells, over the limit of %d a side and %d in all; make it smaller", what,
        columns, rows, LEVEL_SIDE_LIMIT, LEVEL_CELL_LIMIT);
}

bool blueprint_is_near_miss(const Suggestion *suggestion)
{
    enum { LONG_NAME = 8 };

    return suggestion->distance <= (strlen(suggestion->unknown) >= LONG_NAME ? 2 : 1);
}

bool blueprint_load(Loader *loader, const char *path, Blueprint *blueprint)
{
    const int32_t errors = loader->diag->errors;
    const bool is_tiled = path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
                          path_has_extension(path, ".json");

    *blueprint = (Blueprint){.path = arena_text(loader->arena, path, strlen(path)),
                             .is_text = path_has_extension(path, ".txt")};
    if (!blueprint->path)
        return diag_out_of_memory(loader->diag, (Place){path, 0});
    if (!is_tiled && !blueprint->is_text) {
        return diag_error(loader->diag, (Place){path, 0},
                          "this is not a map; give a .tmx, .tmj, .json or .txt file");
    }
    blueprint->is_whole = is_tiled ? tiled_map_load(loader, blueprint->path, blueprint)
                                   : text_map_load(loader, blueprint->path, blueprint);
    return blueprint->is_whole && loader->diag->errors == errors;
}
