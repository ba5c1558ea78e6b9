#include "content/endless/join.h"

#include "sim/level.h"

enum { MARGIN_COLUMNS = 8 };

typedef struct Joiner {
    Arena *arena;
    Blueprint *blueprint;
    MapObject *objects; /* Each one's id is one more than its index. */
} Joiner;

int32_t ring_column(const PieceOrder *order, int32_t place)
{
    int32_t column = MARGIN_COLUMNS;

    for (int32_t i = 0; i < place; i++)
        column += order->pieces[i]->length;
    return column;
}

static void add(const Joiner *joiner, MapObject object)
{
    object.id = joiner->blueprint->object_count + 1;
    joiner->objects[joiner->blueprint->object_count++] = object;
}

static void add_at_ring(const Joiner *joiner, const char *kind, int32_t column,
                        Properties properties)
{
    add(joiner, (MapObject){.kind = kind,
                            .place = {joiner->blueprint->path, 0},
                            .label = "at a ring",
                            .area = {column * CELL, RING_ROW * CELL, (column + 1) * CELL,
                                     (RING_ROW + 1) * CELL},
                            .properties = properties});
}

/* Repairs grow scarcer. */
static bool has_battery(int32_t place)
{
    enum { SCARCE = 24 };

    return place % (place <= SCARCE ? 3 : 8) == 0;
}

static void add_ring(const Joiner *joiner, int32_t place, int32_t column)
{
    static const Property hovers = {.name = "air", .value = "glider"};
    /* Soon enough that a robot can wait at a ring, as it can hover at the start. */
    static const Property returns = {.name = "return_ticks", .value = "70"};

    add_at_ring(joiner, place == 0 ? "start" : "rotor", column,
                (Properties){place == 0 ? &hovers : &returns, 1});
    if (place > 0 && has_battery(place))
        add_at_ring(joiner, "battery", column, (Properties){0});
}

/* In a piece, only `switch` can refer to an object. */
static bool shift_reference(Arena *arena, Properties *properties, int32_t shift)
{
    const Property *reference = properties_find(*properties, "switch");
    int64_t id = 0;

    if (!reference || !text_to_integer(reference->value, &id) || id <= 0 || id > INT16_MAX)
        return true;

    Property *items = ARENA_NEW(arena, Property, properties->count);
    const char *value = arena_format(arena, "%d", (int32_t)id + shift);

    if (!items || !value)
        return false;
    for (int32_t i = 0; i < properties->count; i++)
        items[i] = properties->items[i];
    items[reference - properties->items].value = value;
    properties->items = items;
    return true;
}

static bool add_piece(const Joiner *joiner, const SkyPiece *piece, int32_t ring)
{
    const Blueprint *map = &piece->map;
    Blueprint *whole = joiner->blueprint;
    const int32_t columns = ring - piece->column;
    const int32_t rows = RING_ROW - piece->row;
    const int32_t shift = whole->object_count;

    for (int32_t i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i] != TERRAIN_EMPTY)
            whole->cells[(i / map->columns + rows) * whole->columns + i % map->columns + columns] =
                map->cells[i];
    }
    for (int32_t i = 0; i < map->object_count; i++) {
        MapObject object = map->objects[i];

        /* Its ends stay as objects of no kind, so that all of its ids move alike. */
        if (piece_object_is_end(&object))
            object.kind = "";
        object.area = box_moved(object.area, columns * CELL, rows * CELL);
        if (!shift_reference(joiner->arena, &object.properties, shift))
            return false;
        add(joiner, object);
    }
    return true;
}

bool pieces_join(Arena *arena, const PieceOrder *order, const MapObject *extra, int32_t extra_count,
                 Blueprint *blueprint)
{
    enum { AT_A_RING = 2 };
    const int32_t end = ring_column(order, order->count);
    int32_t room = extra_count + 1;

    for (int32_t i = 0; i < order->count; i++)
        room += order->pieces[i]->map.object_count + AT_A_RING;

    const Joiner joiner = {arena, blueprint, ARENA_NEW(arena, MapObject, room)};

    blueprint->columns = end + MARGIN_COLUMNS;
    blueprint->rows = SKY_ROWS;
    blueprint->cells = ARENA_NEW(arena, uint8_t, blueprint->columns * SKY_ROWS);
    blueprint->objects = joiner.objects;
    blueprint->is_text = true;
    if (!joiner.objects || !blueprint->cells)
        return false;
    for (int32_t i = 0; i < order->count; i++) {
        add_ring(&joiner, i, ring_column(order, i));
        if (!add_piece(&joiner, order->pieces[i], ring_column(order, i)))
            return false;
    }
    add_at_ring(&joiner, "exit", end, (Properties){0});
    for (int32_t i = 0; i < extra_count; i++)
        add(&joiner, extra[i]);
    return true;
}
