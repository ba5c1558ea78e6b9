#include "content/tuning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/kind/names.h"
#include "content/parse/json_list.h"

/* Marks a figure that no file has given yet. It is outside every figure's range. */
#define NOT_GIVEN INT32_MIN

int32_t *tuning_copy(Arena *arena, const Kind *kind, const int32_t *values)
{
    size_t count = 0;
    for (int32_t i = 0; i < kind->figure_count; i++) {
        if (kind->figures[i].index >= count)
            count = kind->figures[i].index + 1;
    }
    int32_t *copy = ARENA_NEW(arena, int32_t, count);
    if (copy && values)
        memcpy(copy, values, count * sizeof *copy);
    return copy;
}

const Figure *tuning_find(const Kind *kind, const char *name)
{
    for (int32_t i = 0; i < kind->figure_count; i++) {
        if (text_equal(kind->figures[i].name, name))
            return &kind->figures[i];
    }
    return NULL;
}

static bool parse_rotor(const Figure *figure, const char *text, int32_t *value)
{
    for (*value = 0; *value < ROTOR_KIND_COUNT; ++*value) {
        if (text_equal_any_case(text, rotor_names[*value]))
            return true;
    }
    *value = NO_ROTOR;
    return figure->low == NO_ROTOR && (!*text || text_equal_any_case(text, "none"));
}

static bool parse_way(const char *text, int32_t *value)
{
    *value = (text_equal_any_case(text, "right") || text_equal(text, "1")) -
             (text_equal_any_case(text, "left") || text_equal(text, "-1"));
    return *value != 0 || !*text || text_equal(text, "0");
}

static bool parse_figure(const Figure *figure, const char *text, int32_t *value)
{
    if (figure->type == FIGURE_WAY)
        return parse_way(text, value);
    if (figure->type == FIGURE_ROTOR)
        return parse_rotor(figure, text, value);
    if (figure->type == FIGURE_FLAG) {
        *value = text_equal_any_case(text, "true") || text_equal(text, "1");
        return *value || text_equal_any_case(text, "false") || text_equal(text, "0");
    }
    double number = 0;
    if (!text_to_real(text, &number) || !(number >= figure->low && number <= figure->high))
        return false;
    if (figure->type == FIGURE_PIXELS) {
        *value = (Fixed)lround(number * FIXED_ONE);
        return true;
    }
    *value = (int32_t)number;
    return *value == number;
}

bool tuning_set(Diagnostics *diag, Place place, const char *owner, const Figure *figure,
                const char *text, int32_t *values)
{
    int32_t value = 0;
    if (parse_figure(figure, text, &value)) {
        values[figure->index] = value;
        return true;
    }
    const char *shown = *text ? text : "empty";
    if (figure->type == FIGURE_ROTOR)
        return diag_error(diag, place,
                          "\"%s\" of %s is %.40s; make it glider, dart, lifter or great",
                          figure->name, owner, shown);
    if (figure->type == FIGURE_FLAG || figure->type == FIGURE_WAY)
        return diag_error(diag, place, "\"%s\" of %s is %.40s; make it %s", figure->name, owner,
                          shown, figure->type == FIGURE_FLAG ? "true or false" : "left or right");
    return diag_error(
        diag, place, "\"%s\" of %s is %.40s; make it a %s from %d to %d", figure->name, owner,
        shown, figure->type == FIGURE_WHOLE ? "whole number" : "number", figure->low, figure->high);
}

static void report_unknown_figure(Diagnostics *diag, Place place, const Kind *kind,
                                  const char *name)
{
    Suggestion suggestion = {.unknown = name};
    for (int32_t i = 0; i < kind->figure_count && diag->errors < DIAG_MESSAGE_LIMIT; i++)
        suggestion_offer(&suggestion, kind->figures[i].name);
    if (kind->figure_count > 0)
        diag_error(diag, place, "%s has no figure \"%s\"; %s", kind->name, name,
                   suggestion_advice(&suggestion, "docs/objects.md lists its figures"));
    else
        diag_error(diag, place, "%s has no figures; remove \"%s\"", kind->name, name);
}

static void read_section(Diagnostics *diag, Place place, const Kind *kind, json_t *section,
                         int32_t *values)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(section, name, value)
    {
        const Figure *figure = tuning_find(kind, name);
        if (!figure) {
            report_unknown_figure(diag, place, kind, name);
            continue;
        }
        /* A bad value is one problem: it must not be reported as missing too. */
        if (values[figure->index] == NOT_GIVEN)
            values[figure->index] = 0;
        if ((figure->type == FIGURE_ROTOR || figure->type == FIGURE_WAY) && json_is_string(value)) {
            tuning_set(diag, place, kind->name, figure, json_string_value(value), values);
            continue;
        }
        char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
        if (text)
            tuning_set(diag, place, kind->name, figure, text, values);
        else
            diag_out_of_memory(diag, place);
        free(text);
    }
}

static void report_unknown_section(Diagnostics *diag, Place place, const char *name)
{
    Suggestion suggestion = {.unknown = name};
    for (int32_t id = 0; id < KIND_COUNT && diag->errors < DIAG_MESSAGE_LIMIT; id++) {
        if (tuning_find(kinds[id], name)) {
            diag_error(diag, place, "\"%s\" is outside any section; write {\"%s\": {\"%s\": ...}}",
                       name, kinds[id]->name, name);
            return;
        }
        if (kinds[id]->figure_count > 0)
            suggestion_offer(&suggestion, kinds[id]->name);
    }
    diag_error(diag, place, "unknown section \"%s\"; %s", name,
               suggestion_advice(&suggestion, "docs/objects.md lists the sections"));
}

/* Returns false if the file cannot be read at all. */
static bool read_file(Loader *loader, const char *path, int32_t *values[KIND_COUNT])
{
    json_t *root = json_file_load(loader, path);
    if (!root)
        return false;
    const Place place = {path, 0};
    const char *name = NULL;
    json_t *section = NULL;
    json_object_foreach(root, name, section)
    {
        const int32_t id = kind_find(name);
        if (id < 0 && kind_file_path(loader, name))
            continue;
        if (id < 0)
            report_unknown_section(loader->diag, place, name);
        else if (!json_is_object(section))
            diag_error(loader->diag, place, "\"%s\" is not a section; put its figures in { }",
                       name);
        else
            read_section(loader->diag, place, kinds[id], section, values[id]);
    }
    json_decref(root);
    return true;
}

/* Reads NAME.json from each root in turn. Returns the game's own file if it could be read. */
static const char *read_layers(Loader *loader, const char *name, int32_t *values[KIND_COUNT])
{
    const char *base = NULL;
    for (int32_t root = 0; root < loader->roots.count; root++) {
        const char *path = json_find_in_root(loader, root, name);
        if (path && read_file(loader, path, values) && root == 0)
            base = path;
    }
    return base;
}

static bool start_values(Loader *loader, int32_t *values[KIND_COUNT])
{
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        values[id] = tuning_copy(loader->arena, kinds[id], NULL);
        if (!values[id]) {
            diag_out_of_memory(loader->diag, (Place){"tuning.json", 0});
            return false;
        }
        for (int32_t i = 0; i < kinds[id]->figure_count; i++) {
            const Figure *figure = &kinds[id]->figures[i];
            values[id][figure->index] = figure->is_optional ? figure->neutral : NOT_GIVEN;
        }
    }
    return true;
}

/* `path` is the file to blame, or NULL if its failure has been reported already. */
static void report_missing(Diagnostics *diag, const char *path, const Kind *kind, int32_t *values)
{
    for (int32_t i = 0; i < kind->figure_count; i++) {
        const Figure *figure = &kind->figures[i];
        if (values[figure->index] != NOT_GIVEN)
            continue;
        values[figure->index] = 0;
        if (path)
            diag_error(diag, (Place){path, 0}, "\"%s\" of %s is missing; add it: %s", figure->name,
                       kind->name, figure->help);
    }
}

bool tuning_load(Loader *loader, Rules rules, const int32_t *figures[KIND_COUNT])
{
    const int32_t errors = loader->diag->errors;
    int32_t *values[KIND_COUNT];
    for (int32_t id = 0; id < KIND_COUNT; id++)
        figures[id] = NULL;
    if (!start_values(loader, values))
        return false;

    const char *base = read_layers(loader, "tuning", values);
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        /* An assets folder from release 1 has no later kinds, and its levels need none. */
        if (id < RELEASE_1_KIND_COUNT)
            report_missing(loader->diag, base, kinds[id], values[id]);
        figures[id] = values[id];
    }
    if (rules == RULES_CLASSIC)
        read_layers(loader, "tuning-classic", values);
    return loader->diag->errors == errors;
}

const Figure *tuning_first_missing(const Kind *kind, const int32_t *values)
{
    for (int32_t i = 0; i < kind->figure_count; i++) {
        if (values[kind->figures[i].index] == NOT_GIVEN)
            return &kind->figures[i];
    }
    return NULL;
}

bool tuning_check_file(Loader *loader, const char *path)
{
    const int32_t errors = loader->diag->errors;
    int32_t *values[KIND_COUNT];
    return start_values(loader, values) && read_file(loader, path, values) &&
           loader->diag->errors == errors;
}
