#include "content/text_map/legend.h"

#include <string.h>

#include "sim/level.h"

#define BLANKS " \t"

enum { NAME_SIZE = 40 };

static const Symbol built_in[] = {
    [' '] = {SYMBOL_BLANK, 0},
    ['#'] = {SYMBOL_BLANK, 0},
    ['2'] = {SYMBOL_TERRAIN, TERRAIN_SOLID},
    ['4'] = {SYMBOL_TERRAIN, TERRAIN_SOLID},
    ['5'] = {SYMBOL_TERRAIN, TERRAIN_SOLID},
    ['6'] = {SYMBOL_TERRAIN, TERRAIN_SOLID},
    ['8'] = {SYMBOL_TERRAIN, TERRAIN_SOLID},
    ['^'] = {SYMBOL_TERRAIN, TERRAIN_SPIKES},
    ['='] = {SYMBOL_TERRAIN, TERRAIN_ONEWAY},
    ['m'] = {SYMBOL_TERRAIN, TERRAIN_MAGNET},
    ['P'] = {SYMBOL_OBJECT, KIND_START},
    ['E'] = {SYMBOL_OBJECT, KIND_EXIT},
    ['H'] = {SYMBOL_OBJECT, KIND_HELIBOY},
    ['o'] = {SYMBOL_OBJECT, KIND_NUT},
    ['S'] = {SYMBOL_OBJECT, KIND_SPAWNER},
    ['Z'] = {SYMBOL_OBJECT, KIND_ZAPPER},
    ['r'] = {SYMBOL_OBJECT, KIND_ROTOR},
};

/* A comment of the form `! T = turret`. */
typedef struct Definition {
    uint32_t character;
    char name[NAME_SIZE];
    const char *settings; /* NULL, unless `NAME=VALUE` follows the name. */
} Definition;

const char *line_after(const char *line)
{
    while (*line != '\0' && *line != '\n')
        line++;
    return line + (*line == '\n');
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

/* The length to the end of the line, without trailing blanks. */
static size_t trimmed_length(const char *text)
{
    size_t length = strcspn(text, "\n");

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    return length;
}

static bool parse_definition(const char *line, Definition *definition)
{
    if (line[0] != '!')
        return false;

    const char *cursor = skip_blanks(line + 1);

    definition->character = text_next_character(&cursor);
    if (definition->character == '\0' || definition->character == '\n')
        return false;
    cursor = skip_blanks(cursor);
    if (*cursor != '=')
        return false;
    cursor = skip_blanks(cursor + 1);

    size_t length = trimmed_length(cursor);
    const char *second = skip_blanks(cursor + strcspn(cursor, BLANKS "\n"));
    const size_t second_length = strspn(second, "abcdefghijklmnopqrstuvwxyz_");

    definition->settings = second_length > 0 && second[second_length] == '=' ? second : NULL;
    if (definition->settings)
        length = strcspn(cursor, BLANKS);
    if (length >= sizeof definition->name)
        return false;
    memcpy(definition->name, cursor, length);
    definition->name[length] = '\0';
    return true;
}

/* The Symbol.value for a kind that is a file, or -1. */
static int32_t find_file(Legend *legend, MoveSet moves, const char *name, Place place)
{
    enum { WATCHED_LIMIT = 64 };

    for (int32_t i = 0; i < legend->file_count; i++) {
        if (text_equal(legend->files[i], name))
            return KIND_COUNT + i;
    }
    if (!kind_names_have(&legend->names, moves, name)) {
        /* So that writing the file reloads the map. */
        if (!kind_name_fault(name) && legend->unknown_count++ < WATCHED_LIMIT)
            kind_file_path(legend->names.loader, name);
        return -1;
    }
    if (legend->file_count == VARIANT_LIMIT) {
        diag_error(legend->names.loader->diag, place,
                   "the legend names more than %d kinds from files; use fewer", VARIANT_LIMIT);
        return -1;
    }
    legend->files[legend->file_count] = table_find(&legend->names.table, name)->key;
    return KIND_COUNT + legend->file_count++;
}

/* SYMBOL_UNKNOWN makes the line a plain comment. Release 1 took any line with properties for one,
 * so without moves only a sign has any: it changes no play. */
static Symbol symbol_of(MoveSet moves, const Definition *definition)
{
    const int32_t terrain = blueprint_find_terrain(moves, definition->name);
    const int32_t kind = blueprint_find_kind(moves, definition->name);

    if (terrain >= 0 && !definition->settings)
        return (Symbol){terrain == TERRAIN_EMPTY ? SYMBOL_BLANK : SYMBOL_TERRAIN, (uint8_t)terrain};
    if (kind >= 0 && (kinds[kind]->flags & IS_PLACED) &&
        (moves || !definition->settings || kind == KIND_SIGN))
        return (Symbol){SYMBOL_OBJECT, (uint8_t)kind};
    return (Symbol){moves && text_equal(definition->name, "spot") ? SYMBOL_SPOT : SYMBOL_UNKNOWN,
                    0};
}

/* Returns false after an error. */
static bool apply_definition(Legend *legend, Diagnostics *diag, Place place, MoveSet moves,
                             const Definition *definition)
{
    const int32_t file = find_file(legend, moves, definition->name, place);
    const Symbol symbol =
        file >= 0 ? (Symbol){SYMBOL_OBJECT, (uint8_t)file} : symbol_of(moves, definition);
    int32_t line = 0;

    if (symbol.role == SYMBOL_UNKNOWN) {
        /* legend_warn speaks for a character that is left with no meaning. */
        if ((symbol_of(MOVES_FLIGHT, definition).role != SYMBOL_UNKNOWN ||
             kind_names_have(&legend->names, MOVES_FLIGHT, definition->name)) &&
            (definition->settings || legend->symbols[definition->character].role != SYMBOL_UNKNOWN))
            diag_warning(diag, place,
                         "this line is only a comment, as the map has no moves; add a line such as "
                         "\"! moves: flight\"");
        return true;
    }
    legend->symbols[definition->character] = symbol;
    while (line < legend->line_count && legend->lines[line].character != definition->character)
        line++;
    if (line < legend->line_count)
        legend->lines[line] = legend->lines[--legend->line_count];
    if (definition->settings && legend->line_count == LEGEND_LINE_LIMIT)
        return diag_error(diag, place, "more than %d characters have properties; use fewer",
                          LEGEND_LINE_LIMIT);
    if (definition->settings)
        legend->lines[legend->line_count++] =
            (LegendLine){definition->character, definition->settings, place};
    return true;
}

/* Takes a comment of the form `! name: First steps`. Its value is left pointing into the text. */
static void apply_property(const char *line, Place place, Property *found)
{
    const char *key = skip_blanks(line + 1);

    for (int32_t i = 0; i < MAP_PROPERTY_COUNT; i++) {
        size_t length = strlen(map_property_names[i]);

        if (strncmp(key, map_property_names[i], length) == 0 && *skip_blanks(key + length) == ':')
            found[i] = (Property){map_property_names[i], skip_blanks(strchr(key, ':') + 1), place};
    }
}

static bool keep_properties(Arena *arena, const Property *found, Properties *properties)
{
    Property *items = ARENA_NEW(arena, Property, MAP_PROPERTY_COUNT);

    properties->items = items;
    for (int32_t i = 0; items && i < MAP_PROPERTY_COUNT; i++) {
        Property property = found[i];

        if (!property.name)
            continue;
        property.value = arena_text(arena, property.value, trimmed_length(property.value));
        if (!property.value)
            return false;
        items[properties->count++] = property;
    }
    return items;
}

bool legend_read(Loader *loader, Arena *scratch, const char *text, Legend *legend,
                 Blueprint *blueprint)
{
    Property found[MAP_PROPERTY_COUNT] = {0};
    Place place = {blueprint->path, 1};

    *legend = (Legend){.symbols = ARENA_NEW(scratch, Symbol, LEGEND_SIZE),
                       .lines = ARENA_NEW(scratch, LegendLine, LEGEND_LINE_LIMIT),
                       .names = kind_names_list(loader)};
    if (!legend->symbols || !legend->lines)
        return diag_out_of_memory(loader->diag, place);
    memcpy(legend->symbols, built_in, sizeof built_in);
    for (const char *line = text; *line != '\0'; line = line_after(line), place.line++) {
        if (line[0] == '!' && !parse_definition(line, &(Definition){0}))
            apply_property(line, place, found);
    }
    if (!keep_properties(loader->arena, found, &blueprint->properties))
        return diag_out_of_memory(loader->diag, (Place){blueprint->path, 0});

    /* What a name means depends on the moves, wherever in the file those are set. */
    const MoveSet moves = properties_moves(blueprint->properties, NULL);
    place.line = 1;
    for (const char *line = text; *line != '\0'; line = line_after(line), place.line++) {
        Definition definition;

        if (parse_definition(line, &definition) &&
            !apply_definition(legend, loader->diag, place, moves, &definition))
            return false;
    }
    return true;
}

static bool find_definition(const char *text, uint32_t character, Definition *definition)
{
    for (const char *line = text; *line != '\0'; line = line_after(line)) {
        if (parse_definition(line, definition) && definition->character == character &&
            !definition->settings)
            return true;
    }
    return false;
}

static const char *meant_name(const Legend *legend, const char *name)
{
    Suggestion suggestion = {.unknown = name};

    for (int32_t terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        suggestion_offer(&suggestion, terrain_info[terrain].name);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        if ((kinds[kind]->flags & IS_PLACED) != 0)
            suggestion_offer(&suggestion, kinds[kind]->name);
    }
    kind_names_offer(&legend->names, MOVES_FLIGHT, &suggestion);
    return blueprint_is_near_miss(&suggestion) ? suggestion.nearest : NULL;
}

void legend_warn(const Legend *legend, Diagnostics *diag, Place place, int32_t column,
                 const char *text, const char *at)
{
    const char *end = at;
    uint32_t character = text_next_character(&end);
    int length = (int)(end - at);
    Definition definition;
    const bool is_defined = find_definition(text, character, &definition);
    const char *meant = is_defined ? meant_name(legend, definition.name) : NULL;

    if (character <= ' ') {
        diag_warning(diag, place, "the %s in column %d counts as one empty cell; use spaces",
                     character == '\t' ? "tab" : "control character", column);
    } else if (meant && text_equal(meant, definition.name)) {
        diag_warning(diag, place,
                     "'%.*s' in column %d is an empty cell, as \"%s\" is %s only in a map with "
                     "moves; add a line such as \"! moves: throw\"",
                     length, at, column, meant, terrain_find(meant) >= 0 ? "a terrain" : "a kind");
    } else if (meant) {
        diag_warning(diag, place,
                     "'%.*s' in column %d is an empty cell, as its legend names the unknown "
                     "\"%s\"; did you mean \"%s\"?",
                     length, at, column, definition.name, meant);
    } else if (is_defined && !kind_name_fault(definition.name)) {
        diag_warning(diag, place,
                     "'%.*s' in column %d is an empty cell, as its legend names the unknown "
                     "\"%s\"; add kinds/%s.json to a pack, and give that pack with --mod",
                     length, at, column, definition.name, definition.name);
    } else {
        diag_warning(diag, place,
                     "unknown characters, the first being '%.*s' in column %d, are empty cells; "
                     "use spaces, or add a line such as \"! %.*s = nut\"",
                     length, at, column, length, at);
    }
}
