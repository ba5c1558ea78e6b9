#include "content/level/blueprint.h"

#include <string.h>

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
