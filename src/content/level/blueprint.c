#include "content/level/blueprint.h"

#include <string.h>

#include "sim/level.h"

const char *const map_property_names[MAP_PROPERTY_COUNT] = {
    "name", "backdrop", "music", "par", "moves", "silver_time", "gold_time", "conveyor_speed"};

const Property *properties_find(Properties properties, const char *name)
{
    const Property *items = properties.items;

    for (int32_t i = properties.count - 1; i >= 0; i--) {
        if (text_equal(items[i].name, name))
            return items + i;
    }
    return NULL;
}

static MoveSet read_move(Diagnostics *diag, Place place, const char *word, size_t length)
{
    char name[41];

    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), word);
    for (int32_t i = 0; i < MOVE_WORD_COUNT; i++) {
        if (text_equal_any_case(name, move_words[i]))
            return 1U << i;
    }
    if (diag)
        diag_warning(diag, place,
                     "\"moves\" is ignored, because \"%s\" is no move; write any of flight, throw "
                     "and rotors, separated by spaces",
                     name);
    return 0;
}

MoveSet properties_moves(Properties properties, Diagnostics *diag)
{
    static const char separators[] = " \t\n,";
    const Property *property = properties_find(properties, "moves");
    MoveSet moves = 0;

    if (!property)
        return 0;
    for (const char *word = property->value; *(word += strspn(word, separators));) {
        const size_t length = strcspn(word, separators);
        const MoveSet move = read_move(diag, property->place, word, length);

        if (move == 0)
            return 0;
        moves |= move;
        word += length;
    }
    return moves;
}

int32_t blueprint_find_kind(MoveSet moves, const char *name)
{
    const int32_t kind = kind_find(name);

    return kind < RELEASE_1_KIND_COUNT || moves != 0 ? kind : -1;
}

int32_t blueprint_object_kind(MoveSet moves, const char *name, bool is_tile)
{
    const int32_t kind = kind_find(name);

    return kind >= KIND_TRIGGER && !is_tile ? kind : blueprint_find_kind(moves, name);
}

int32_t blueprint_terrain_count(MoveSet moves)
{
    return moves != 0 ? TERRAIN_COUNT : RELEASE_1_TERRAIN_COUNT;
}

int32_t blueprint_find_terrain(MoveSet moves, const char *name)
{
    const int32_t terrain = terrain_find(name);

    return terrain < blueprint_terrain_count(moves) ? terrain : -1;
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

    return suggestion->nearest &&
           suggestion->distance <= (strlen(suggestion->unknown) >= LONG_NAME ? 2 : 1);
}
