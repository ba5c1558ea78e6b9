#include "content/text_map/map.h"

#include "content/text_map/auto_scenery.h"
#include "content/text_map/legend.h"
#include "content/text_map/settings.h"
#include "sim/level.h"

enum { LEAST_ROWS = VIEW_HEIGHT / CELL_PIXELS };

/* Walks over the cells of the text, leaving out the comments. */
typedef struct Cursor {
    const char *at, *next; /* The cell's character, and what follows it. */
    int32_t line, row, column;
    Symbol symbol;
} Cursor;

/* The rows and columns that hold terrain or objects. */
typedef struct Survey {
    int32_t first_row, last_row, columns, object_count;
} Survey;

static Cursor cursor_start(const char *text)
{
    return (Cursor){.next = text, .line = 1, .column = -1};
}

static bool cursor_advance(Cursor *cursor, const Legend *legend)
{
    while (*cursor->next == '\n' || (*cursor->next == '!' && cursor->column < 0)) {
        cursor->row += *cursor->next == '\n';
        cursor->next = line_after(cursor->next);
        cursor->line++;
        cursor->column = -1;
    }
    cursor->at = cursor->next;
    cursor->symbol = legend->symbols[text_next_character(&cursor->next)];
    cursor->column++;
    return *cursor->at != '\0';
}

static bool is_object(Symbol symbol)
{
    return symbol.role == SYMBOL_OBJECT || symbol.role == SYMBOL_SPOT;
}

static Survey survey_text(Diagnostics *diag, const char *path, const char *text,
                          const Legend *legend)
{
    Survey survey = {.first_row = -1};
    bool has_warned = false;

    for (Cursor cursor = cursor_start(text); cursor_advance(&cursor, legend);) {
        if (cursor.symbol.role == SYMBOL_UNKNOWN && !has_warned) {
            legend_warn(legend, diag, (Place){path, cursor.line}, cursor.column + 1, text,
                        cursor.at);
            has_warned = true;
        }
        if (cursor.symbol.role != SYMBOL_TERRAIN && !is_object(cursor.symbol))
            continue;
        if (survey.first_row < 0)
            survey.first_row = cursor.row;
        survey.last_row = cursor.row;
        survey.columns = int_max(survey.columns, cursor.column + 1);
        survey.object_count += is_object(cursor.symbol);
    }
    return survey;
}

static bool take_size(Diagnostics *diag, const Survey *survey, Blueprint *blueprint)
{
    Place place = {blueprint->path, 0};

    if (survey->first_row < 0)
        return diag_error(diag, place, "the map is empty; draw some ground, such as a row of 8s");
    if (survey->object_count > LEVEL_OBJECT_LIMIT) {
        return diag_error(diag, place, "%d objects are over the limit of %d; remove some",
                          survey->object_count, LEVEL_OBJECT_LIMIT);
    }
    blueprint->columns = survey->columns;
    blueprint->rows = int_max(survey->last_row - survey->first_row + 1, LEAST_ROWS);
    return blueprint_check_size(diag, place, "the map", blueprint->columns, blueprint->rows);
}

/* `characters` gets that of each object. */
static bool fill_cells(Arena *arena, const char *text, const Legend *legend, const Survey *survey,
                       Blueprint *blueprint, MapObject *objects, uint32_t *characters)
{
    blueprint->objects = objects;
    blueprint->cells = ARENA_NEW(arena, uint8_t, blueprint->columns * blueprint->rows);
    if (!objects || !characters || !blueprint->cells)
        return false;
    for (Cursor cursor = cursor_start(text); cursor_advance(&cursor, legend);) {
        int32_t row = blueprint->rows - 1 - (survey->last_row - cursor.row);
        int32_t column = cursor.column;

        if (cursor.symbol.role == SYMBOL_TERRAIN)
            blueprint->cells[row * blueprint->columns + column] = cursor.symbol.value;
        if (!is_object(cursor.symbol))
            continue;

        MapObject object = {
            .kind =
                cursor.symbol.role == SYMBOL_SPOT ? "" : legend_kind_name(legend, cursor.symbol),
            .id = blueprint->object_count + 1,
            .place = {blueprint->path, cursor.line},
            .label = arena_format(arena, "column %d", column + 1),
            .area = {column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL}};

        if (!object.label)
            return false;
        characters[blueprint->object_count] = text_next_character(&(const char *){cursor.at});
        objects[blueprint->object_count++] = object;
    }
    return true;
}

static bool read_map(Loader *loader, Arena *scratch, const char *text, bool is_bare,
                     Blueprint *blueprint)
{
    Legend legend;

    if (!legend_read(loader, scratch, text, &legend, blueprint))
        return false;

    Survey survey = survey_text(loader->diag, blueprint->path, text, &legend);

    if (!take_size(loader->diag, &survey, blueprint))
        return false;

    MapObject *objects = ARENA_NEW(loader->arena, MapObject, survey.object_count);
    uint32_t *characters = ARENA_NEW(scratch, uint32_t, survey.object_count);

    /* The scenery comes first, while each object still takes up one cell. */
    return (fill_cells(loader->arena, text, &legend, &survey, blueprint, objects, characters) &&
            (is_bare || auto_scenery_apply(loader, scratch, blueprint)) &&
            settings_apply(loader, scratch, &legend, characters, objects, survey.object_count)) ||
           diag_out_of_memory(loader->diag, (Place){blueprint->path, 0});
}

static bool load(Loader *loader, const char *path, bool is_bare, Blueprint *blueprint)
{
    Arena scratch = {0};
    Bytes text;
    bool is_whole = loader_read_text(loader, &scratch, path, &text) &&
                    read_map(loader, &scratch, text.data, is_bare, blueprint);

    arena_free(&scratch);
    return is_whole;
}

bool text_map_load(Loader *loader, const char *path, Blueprint *blueprint)
{
    return load(loader, path, false, blueprint);
}

bool text_map_load_bare(Loader *loader, const char *path, Blueprint *blueprint)
{
    return load(loader, path, true, blueprint);
}
