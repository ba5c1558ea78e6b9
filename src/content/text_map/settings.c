#include "content/text_map/settings.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/level.h"

#define BLANKS " \t"

enum { SETTING_LIMIT = 32, NAMESAKE_LIMIT = 256 };

/* The objects that a value such as `@a` may mean. */
typedef struct Namesakes {
    int32_t objects[NAMESAKE_LIMIT];
    int32_t count;
} Namesakes;

typedef struct Settings {
    Loader *loader;
    Place place;
    const uint32_t *characters;
    MapObject *objects;
    int32_t object_count;

    Property items[SETTING_LIMIT];
    Namesakes namesakes[SETTING_LIMIT]; /* Empty for a value that is no reference. */
    int32_t count;
    Point size;       /* In cells. */
    const char *line; /* The characters that a path goes through. May be NULL. */
} Settings;

/* A word, or text in quotes as in JSON. NULL after an error. */
static const char *read_value(const Settings *settings, const char **cursor)
{
    Loader *loader = settings->loader;
    const char *start = *cursor;
    const char *value = NULL;

    if (*start != '"') {
        *cursor += strcspn(start, BLANKS "\n");
        value = arena_text(loader->arena, start, (size_t)(*cursor - start));
    } else {
        json_error_t error;
        json_t *text = json_loadb(start, strcspn(start, "\n"),
                                  JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);

        if (!text) {
            diag_error(loader->diag, settings->place,
                       "the text in quotes is broken: %s; write it as in JSON", error.text);
            return NULL;
        }
        *cursor += error.position;
        value = arena_text(loader->arena, json_string_value(text), json_string_length(text));
        json_decref(text);
    }
    if (!value)
        diag_out_of_memory(loader->diag, settings->place);
    return value;
}

static bool read_size(Settings *settings, const char *value)
{
    char *end = NULL;
    const long width = strtol(value, &end, 10);
    const long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || width == 0 || height == 0 || width < -LEVEL_SIDE_LIMIT ||
        width > LEVEL_SIDE_LIMIT || height < -LEVEL_SIDE_LIMIT || height > LEVEL_SIDE_LIMIT)
        return diag_error(settings->loader->diag, settings->place,
                          "\"size\" is %.40s; write columns and rows, as in size=4x3", value);
    settings->size = (Point){(int32_t)width, (int32_t)height};
    return true;
}

static bool find_namesakes(const Settings *settings, const Property *property, Namesakes *found)
{
    const char *end = property->value + 1;
    const uint32_t character = text_next_character(&end);

    for (int32_t i = 0; i < settings->object_count && character != 0 && !*end; i++) {
        if (settings->characters[i] != character)
            continue;
        if (found->count == NAMESAKE_LIMIT)
            return diag_error(settings->loader->diag, settings->place,
                              "\"%s\" is %s, which more than %d objects have; give the one that is "
                              "meant a character of its own",
                              property->name, property->value, NAMESAKE_LIMIT);
        found->objects[found->count++] = i;
    }
    return found->count > 0 ||
           diag_error(
               settings->loader->diag, settings->place,
               "\"%s\" is %.40s, and no object in the rows has that character; add one, or a "
               "spot such as \"! a = spot\"",
               property->name, property->value);
}

static bool find_corners(const Settings *settings, const char **cursor, Namesakes *found)
{
    char value[8];
    const char *start = *cursor;

    text_next_character(cursor);
    snprintf(value, sizeof value, "@%.*s", int_min((int32_t)(*cursor - start), 4), start);
    found->count = 0;
    return find_namesakes(settings, &(Property){"line", value, settings->place}, found);
}

static bool read_line(Settings *settings, const char *value)
{
    Namesakes corners;

    if (!*value || strlen(value) >= PATH_CORNER_LIMIT)
        return diag_error(settings->loader->diag, settings->place,
                          "\"line\" is empty or too long; write the characters that it goes "
                          "through, as in line=abc");
    for (const char *cursor = value; *cursor;) {
        if (!find_corners(settings, &cursor, &corners))
            return false;
    }
    settings->line = value;
    return true;
}

static bool read_setting(Settings *settings, const char **cursor)
{
    Diagnostics *diag = settings->loader->diag;
    const size_t length = strcspn(*cursor, BLANKS "=\n");

    if (length == 0 || (*cursor)[length] != '=')
        return diag_error(diag, settings->place,
                          "\"%.*s\" is no property; write NAME=VALUE, with quotes round any spaces",
                          int_min((int32_t)strcspn(*cursor, BLANKS "\n"), 40), *cursor);
    if (settings->count == SETTING_LIMIT)
        return diag_error(diag, settings->place, "the line has over %d properties; remove some",
                          SETTING_LIMIT);

    Property property = {arena_text(settings->loader->arena, *cursor, length), NULL,
                         settings->place};
    *cursor += length + 1;

    const bool is_reference = **cursor == '@';
    if (!property.name)
        return diag_out_of_memory(diag, settings->place);
    if (!(property.value = read_value(settings, cursor)))
        return false;
    if (text_equal(property.name, "size"))
        return read_size(settings, property.value);
    if (text_equal(property.name, "line"))
        return read_line(settings, property.value);
    settings->items[settings->count] = property;

    Namesakes *namesakes = &settings->namesakes[settings->count++];
    namesakes->count = 0;
    return !is_reference || find_namesakes(settings, &property, namesakes);
}

/* The nearest but itself, unless there is no other. */
static int32_t nearest(const Namesakes *namesakes, int32_t from, const Box *cells)
{
    int64_t least = INT64_MAX;
    int32_t found = from;

    for (int32_t i = 0; i < namesakes->count; i++) {
        const int32_t other = namesakes->objects[i];
        const int64_t distance = (int64_t)int_abs(cells[other].left - cells[from].left) +
                                 int_abs(cells[other].top - cells[from].top);

        if (other != from && distance < least) {
            least = distance;
            found = other;
        }
    }
    return found;
}

/* From the middle of one cell to the next. One that comes back to its own object is a polygon. */
static bool give_line(const Settings *settings, int32_t index, const Box *cells)
{
    MapObject *object = &settings->objects[index];
    Point *path = ARENA_NEW(settings->loader->arena, Point, strlen(settings->line) + 1);
    int32_t at = index;
    int32_t count = 0;
    Namesakes corners;

    for (const char *cursor = settings->line; path;) {
        path[count++] = (Point){cells[at].left + CELL / 2, cells[at].top + CELL / 2};
        if (!*cursor || !find_corners(settings, &cursor, &corners))
            break;
        at = nearest(&corners, at, cells);
    }
    object->path = path;
    object->path_closed = at == index && count > 2;
    object->path_count = count - object->path_closed;
    return path != NULL;
}

static bool give(const Settings *settings, int32_t index, const Box *cells)
{
    Arena *arena = settings->loader->arena;
    MapObject *object = &settings->objects[index];
    Property *items = ARENA_NEW(arena, Property, settings->count);
    const Point size = settings->size;

    for (int32_t i = 0; items && i < settings->count; i++) {
        items[i] = settings->items[i];
        if (settings->namesakes[i].count > 0 &&
            !(items[i].value = arena_format(
                  arena, "%d",
                  settings->objects[nearest(&settings->namesakes[i], index, cells)].id)))
            return false;
    }
    object->properties = (Properties){items, settings->count};
    object->area =
        box_union(object->area, box_moved(object->area, (size.x - int_sign(size.x)) * CELL,
                                          (int_sign(size.y) - size.y) * CELL));
    return items && (!settings->line || give_line(settings, index, cells));
}

bool settings_apply(Loader *loader, Arena *scratch, const Legend *legend,
                    const uint32_t *characters, MapObject *objects, int32_t count)
{
    Settings *settings = ARENA_NEW(scratch, Settings, legend->line_count > 0);
    Box *cells = ARENA_NEW(scratch, Box, count); /* As they are before any `size`. */

    if (!settings || !cells)
        return false;
    for (int32_t i = 0; i < count; i++)
        cells[i] = objects[i].area;
    for (const LegendLine *line = legend->lines; line < legend->lines + legend->line_count;
         line++) {
        bool is_good = true;

        *settings = (Settings){loader, line->place, characters, objects, count, .size = {1, 1}};
        for (const char *cursor = line->settings;
             is_good && !strchr("\n", *(cursor += strspn(cursor, BLANKS)));)
            is_good = read_setting(settings, &cursor);
        for (int32_t i = 0; is_good && i < count; i++) {
            if (characters[i] == line->character && !give(settings, i, cells))
                return false;
        }
    }
    return true;
}
