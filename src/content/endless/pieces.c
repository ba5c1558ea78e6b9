#include "content/endless/pieces.h"

#include <stdlib.h>

#include "base/hash.h"
#include "content/text_map/map.h"
#include "sim/level.h"

bool piece_object_is_end(const MapObject *object)
{
    const int32_t kind = kind_find(object->kind);

    return kind == KIND_START || kind == KIND_EXIT;
}

/* NULL unless there is exactly one. */
static const MapObject *only_object(const Blueprint *map, KindId kind)
{
    const MapObject *found = NULL;
    int32_t count = 0;

    for (int32_t i = 0; i < map->object_count; i++) {
        if (kind_find(map->objects[i].kind) == (int32_t)kind) {
            found = &map->objects[i];
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static bool measure(Diagnostics *diag, SkyPiece *piece)
{
    const MapObject *start = only_object(&piece->map, KIND_START);
    const MapObject *end = only_object(&piece->map, KIND_EXIT);

    if (!start || !end || start->area.bottom != end->area.bottom)
        return diag_error(diag, (Place){piece->map.path, 0},
                          "a piece runs between two rings; give it one P and one E, in one row");
    piece->column = cell_of(start->area.left);
    piece->row = cell_of(start->area.bottom) - 1;
    piece->length = cell_of(end->area.left) - piece->column;
    return (piece->length >= PIECE_LEAST_COLUMNS && piece->length <= PIECE_MOST_COLUMNS) ||
           diag_error(diag, end->place, "E is %d columns right of P; make that from %d to %d",
                      piece->length, PIECE_LEAST_COLUMNS, PIECE_MOST_COLUMNS);
}

static bool check_cell(Diagnostics *diag, const SkyPiece *piece, Place place, int32_t column,
                       int32_t row)
{
    const int32_t sky_row = row - piece->row + RING_ROW;

    return (column > piece->column && column < piece->column + piece->length && sky_row >= 0 &&
            sky_row < SKY_ROWS) ||
           diag_error(diag, place,
                      "what is in column %d is outside the piece; keep it between P and E, and at "
                      "most %d rows above them or %d below",
                      column + 1, RING_ROW, SKY_ROWS - 1 - RING_ROW);
}

/* These would end a flight, save it, or use up what a level has few of. */
static bool is_barred(int32_t id)
{
    return id == KIND_CORE || id == KIND_TRIGGER || id == KIND_WARP || id == KIND_ROOM ||
           (kinds[id]->flags & (IS_RESPAWN | IS_GOAL | IS_BOSS));
}

static bool check_object(Diagnostics *diag, const SkyPiece *piece, const MapObject *object)
{
    const int32_t id = kind_find(object->kind);
    const Box area = object->area;

    if (id >= 0 && is_barred(id))
        return diag_error(diag, object->place, "a piece may have no %s (%s); remove it",
                          object->kind, object->label);
    if (id >= 0 && (kinds[id]->flags & NEEDS_SWITCH) &&
        !properties_find(object->properties, "switch"))
        return diag_error(diag, object->place,
                          "the %s (%s) might take another piece's switch; name its own, as in "
                          "switch=@s",
                          object->kind, object->label);
    return check_cell(diag, piece, object->place, cell_of(area.left), cell_of(area.top)) &&
           check_cell(diag, piece, object->place, cell_of(area.right) - 1,
                      cell_of(area.bottom) - 1);
}

/* A formation counts as the number that its object gives. */
static int32_t things_in(const MapObject *object)
{
    const Property *count = properties_find(object->properties, "count");
    int64_t value = 1;

    return count && text_to_integer(count->value, &value) && value > 1 && value < INT16_MAX
               ? (int32_t)value
               : 1;
}

static bool check_contents(Diagnostics *diag, const SkyPiece *piece)
{
    const Blueprint *map = &piece->map;
    const Place place = {map->path, 0};
    int32_t things = 0;

    for (int32_t i = 0; i < map->object_count; i++) {
        if (piece_object_is_end(&map->objects[i]))
            continue;
        if (!check_object(diag, piece, &map->objects[i]))
            return false;
        things += things_in(&map->objects[i]);
    }
    for (int32_t i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i] != TERRAIN_EMPTY &&
            !check_cell(diag, piece, place, i % map->columns, i / map->columns))
            return false;
        things += map->cells[i] == TERRAIN_CRATE;
    }
    return things <= PIECE_THING_LIMIT ||
           diag_error(diag, place,
                      "%d objects and crates are over a piece's limit of %d; use fewer", things,
                      PIECE_THING_LIMIT);
}

bool piece_load(Loader *loader, const char *name, SkyPiece *piece)
{
    static const char *const extensions[] = {".txt", NULL};
    const int32_t errors = loader->diag->errors;
    const char *asset = arena_format(loader->arena, PIECES_FOLDER "/%s", name);
    const char *path = asset ? loader_find(loader, asset, extensions) : NULL;

    if (!path)
        return diag_error(loader->diag, (Place){name, 0},
                          "there is no such piece; give the name of a .txt file in " PIECES_FOLDER
                          "/, and its pack with --mod");
    *piece = (SkyPiece){path_name(asset), name[0] - '0', .map = {.path = path, .is_text = true}};
    if (piece->tier < 1 || piece->tier > TIER_COUNT || name[1] != '-' || strchr(name, '+'))
        return diag_error(loader->diag, (Place){path, 0},
                          "a piece's name begins with its tier, from 1 to %d, and has no +; rename "
                          "it, as in 2-needle.txt",
                          TIER_COUNT);
    return text_map_load_bare(loader, path, &piece->map) && loader->diag->errors == errors &&
           measure(loader->diag, piece) && check_contents(loader->diag, piece);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t hash_piece(uint64_t hash, const SkyPiece *piece)
{
    const Blueprint *map = &piece->map;

    hash = hash_add(hash_text(hash, piece->name), map->columns);
    hash = hash_bytes(hash, map->cells, (size_t)map->columns * (size_t)map->rows);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++) {
        const Box area = object->area;

        hash = hash_values(hash_text(hash, object->kind),
                           (const int32_t[]){area.left, area.top, area.right, area.bottom}, 4);
        for (int32_t i = 0; i < object->properties.count; i++)
            hash = hash_text(hash_text(hash, object->properties.items[i].name),
                             object->properties.items[i].value);
    }
    return hash;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/* Adds the names in one root that are new. Returns the count, or -1 after an error. */
static int32_t add_names(Loader *loader, const char *root, const char **names, int32_t count)
{
    const char *folder = path_join(loader->arena, root, PIECES_FOLDER);

    for (const char **file = folder ? folder_list(loader->arena, folder) : NULL; file && *file;
         file++) {
        const char *name =
            path_has_extension(*file, ".txt") ? path_stem(loader->arena, *file) : NULL;

        if (!name || text_list_has((TextList){names, count}, name))
            continue;
        if (count == SET_PIECE_LIMIT) {
            diag_error(loader->diag, (Place){folder, 0}, "there are over %d pieces; remove some",
                       SET_PIECE_LIMIT);
            return -1;
        }
        names[count++] = name;
    }
    return count;
}

bool pieces_load(Loader *loader, PieceSet *set)
{
    const char *names[SET_PIECE_LIMIT];
    int32_t count = 0;

    for (int32_t root = 0; root < loader->roots.count && count >= 0; root++)
        count = add_names(loader, loader->roots.folders[root], names, count);
    if (count == 0)
        diag_error(loader->diag, (Place){PIECES_FOLDER, 0},
                   "the folder has no pieces; restore the game's files");
    if (count <= 0)
        return false;
    qsort((void *)names, (size_t)count, sizeof *names, compare_names);

    SkyPiece *pieces = ARENA_NEW(loader->arena, SkyPiece, count);
    uint64_t hash = HASH_START;
    bool is_good = true;

    if (!pieces)
        return diag_out_of_memory(loader->diag, (Place){PIECES_FOLDER, 0});
    for (int32_t i = 0; i < count; i++) {
        is_good = piece_load(loader, names[i], &pieces[i]) && is_good;
        hash = is_good ? hash_piece(hash, &pieces[i]) : 0;
    }
    *set = (PieceSet){pieces, count, (uint32_t)(hash >> 32)};
    return is_good;
}
