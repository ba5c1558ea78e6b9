#include "content/parse/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/encoding.h"
#include "sim/level.h"

/* What Jansson may allocate for one file. It holds 16 MiB of tile numbers, but not 16 MiB of "{},",
 * which would take over 1 GiB. */
enum { MEMORY_LIMIT = 576 << 20 };

/* Bytes that Jansson has asked for on this thread since its last file began. */
static _Thread_local size_t allocated;

/* It only counts, and read_chunk enforces the limit: Jansson's lexer ignores a failed allocation,
 * and may then abort or read past its buffer. */
static void *counting_malloc(size_t size)
{
    allocated += size;
    return malloc(size);
}

/* Before main, so before any thread can be using Jansson. */
__attribute__((constructor)) static void count_allocations(void)
{
    json_set_alloc_funcs(counting_malloc, free);
}

/* Feeds Jansson the unread Bytes, and ends them early once it is past the limit. */
static size_t read_chunk(void *buffer, size_t size, void *context)
{
    Bytes *unread = context;

    if (allocated > MEMORY_LIMIT)
        return 0;
    size = size < unread->size ? size : unread->size;
    memcpy(buffer, unread->data, size);
    *unread = (Bytes){unread->data + size, unread->size - size};
    return size;
}

/* From a string's opening quote to its last character. */
static const char *skip_string(const char *at)
{
    while (at[1] && at[1] != '"')
        at += at[1] == '\\' && at[2] ? 2 : 1;
    return at[1] ? at + 1 : at;
}

/* A list or an object whose end has not come yet. */
typedef struct Open {
    int32_t line;
    int32_t commas, members; /* Members are an object's keys, or the objects in a list. */
    bool is_list;
} Open;

/* No valid layer, sheet or tileset is longer. Parsing first would take seconds to refuse one. */
static bool check_length(Diagnostics *diag, const char *path, const Open *open)
{
    const Place place = {path, open->line};

    if (open->members > JSON_MEMBER_LIMIT)
        return diag_error(diag, place, "too many values: %s more than the limit of %d %s; split it",
                          open->is_list ? "a list has" : "an object has", JSON_MEMBER_LIMIT,
                          open->is_list ? "objects" : "keys");
    return open->commas < LEVEL_CELL_LIMIT ||
           diag_error(diag, place,
                      "too many values: a list has more than %d, which is also the limit on a "
                      "level's cells; make it smaller",
                      LEVEL_CELL_LIMIT);
}

/* Checks depth and lengths in the text, since Jansson's values have no line numbers. Syntax is left
 * to Jansson. */
static bool check_limits(Diagnostics *diag, const char *path, const char *text)
{
    Open stack[NESTING_LIMIT + 1] = {{.line = 1}}; /* The first stands for the file. */
    Open *open = stack;
    int32_t line = 1;

    for (const char *at = text; *at; at++) {
        switch (*at) {
        case '\n':
            line++;
            break;
        case '"':
            at = skip_string(at);
            break;
        case ',':
            open->commas++;
            break;
        case ':':
            open->members++;
            break;
        case '{':
        case '[':
            if (open == &stack[NESTING_LIMIT])
                return diag_error(diag, (Place){path, line},
                                  "values are nested deeper than the limit of %d; flatten them",
                                  NESTING_LIMIT);
            open->members += open->is_list && *at == '{';
            *++open = (Open){.line = line, .is_list = *at == '['};
            break;
        case '}':
        case ']':
            if (!check_length(diag, path, open))
                return false;
            open -= open > stack;
            break;
        default:
            break;
        }
    }
    return check_length(diag, path, open);
}

static const char *advice_for(const json_error_t *error)
{
    switch (json_error_code(error)) {
    case json_error_premature_end_of_input:
        return "the file is empty or cut short, so save it again";
    case json_error_duplicate_key:
        return "keep only one of them";
    case json_error_numeric_overflow:
        return "give a smaller number";
    case json_error_out_of_memory:
        return "make the file smaller";
    default:
        return "check the commas, quotes and brackets there";
    }
}

static json_t *parse(Diagnostics *diag, const char *path, Bytes text)
{
    json_error_t error = {0};

    allocated = 0;
    json_t *root = json_load_callback(read_chunk, &text, JSON_REJECT_DUPLICATES, &error);
    if (allocated > MEMORY_LIMIT)
        diag_error(diag, (Place){path, error.line},
                   "the file has too many values to read within the limit of %d MiB; split it",
                   MEMORY_LIMIT >> 20);
    else if (json_is_object(root))
        return root;
    else if (root)
        diag_error(diag, (Place){path, 1}, "the file holds a list; it must be one object, in { }");
    else if (!error.text[0])
        diag_out_of_memory(diag, (Place){path, 0});
    else
        diag_error(diag, (Place){path, error.line}, "bad JSON: %s; %s", error.text,
                   advice_for(&error));
    json_decref(root);
    return NULL;
}

json_t *json_text_load(Diagnostics *diag, const char *path, Bytes text)
{
    return check_limits(diag, path, text.data) ? parse(diag, path, text) : NULL;
}

json_t *json_file_load(Loader *loader, const char *path)
{
    Arena scratch = {0};
    Bytes text;
    json_t *root = NULL;

    if (loader_read_text(loader, &scratch, path, &text))
        root = json_text_load(loader->diag, path, text);
    arena_free(&scratch);
    return root;
}

json_t *json_file_load_utf8(Diagnostics *diag, const char *path, size_t limit)
{
    Arena scratch = {0};
    Bytes text;
    json_t *root = NULL;

    if (file_read(&scratch, diag, path, limit, &text) &&
        text_decode_utf8(&scratch, diag, path, &text) && check_limits(diag, path, text.data))
        root = parse(diag, path, text);
    arena_free(&scratch);
    return root;
}

static const char *type_name(json_type type)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "an object",      [JSON_ARRAY] = "a list",
        [JSON_STRING] = "text in quotes", [JSON_INTEGER] = "a whole number",
        [JSON_REAL] = "a number",         [JSON_TRUE] = "true or false",
        [JSON_FALSE] = "true or false",   [JSON_NULL] = "null"};

    return names[type];
}

static const char *describe(Arena *arena, const json_t *value)
{
    switch (json_typeof(value)) {
    case JSON_STRING:
        return arena_format(arena, "the text \"%.60s\"", json_string_value(value));
    case JSON_INTEGER:
    case JSON_REAL:
        return arena_format(arena, "%.15g", json_number_value(value));
    case JSON_TRUE:
        return "true";
    case JSON_FALSE:
        return "false";
    default:
        return type_name(json_typeof(value));
    }
}

/* Reports that a member is not what `wanted` describes. */
PRINTF_LIKE(3, 4)
static void report_member(const JsonObject *from, const char *key, const char *wanted, ...)
{
    const Place place = {from->file, 0};
    Arena scratch = {0};
    va_list arguments;

    va_start(arguments, wanted);
    const char *advice = arena_format_list(&scratch, wanted, arguments);
    va_end(arguments);

    const char *value = describe(&scratch, json_object_get(from->object, key));
    if (advice && value)
        diag_error(from->diag, place, "\"%s\"%s%s is %s; give %s", key, from->owner ? " of " : "",
                   from->owner ? from->owner : "", value, advice);
    else
        diag_out_of_memory(from->diag, place);
    arena_free(&scratch);
}

/* Some exporters write 3 as 3.0. */
static bool to_integer(const json_t *member, int64_t *value)
{
    const double exact_up_to = 0x1p53;
    const double real = json_real_value(member);

    if (json_is_integer(member))
        *value = json_integer_value(member);
    else if (json_is_real(member) && fabs(real) <= exact_up_to && floor(real) == real)
        *value = (int64_t)real;
    else
        return false;
    return true;
}

int64_t json_member_integer(const JsonObject *from, const char *key, int64_t fallback, int64_t low,
                            int64_t high)
{
    const json_t *member = json_object_get(from->object, key);
    int64_t value = 0;

    if (!member)
        return fallback;
    if (to_integer(member, &value) && value >= low && value <= high)
        return value;
    report_member(from, key, "a whole number from %" PRId64 " to %" PRId64, low, high);
    return fallback;
}

double json_member_real(const JsonObject *from, const char *key, double fallback, double low,
                        double high)
{
    const json_t *member = json_object_get(from->object, key);
    const double value = json_number_value(member);

    if (!member)
        return fallback;
    if (json_is_number(member) && value >= low && value <= high)
        return value;
    report_member(from, key, "a number from %.10g to %.10g", low, high);
    return fallback;
}

bool json_member_flag(const JsonObject *from, const char *key, bool fallback)
{
    const json_t *member = json_member(from, key, JSON_TRUE);

    return member ? json_is_true(member) : fallback;
}

const char *json_member_text(const JsonObject *from, const char *key, const char *fallback)
{
    const json_t *member = json_member(from, key, JSON_STRING);

    return member ? json_string_value(member) : fallback;
}

json_t *json_member(const JsonObject *from, const char *key, json_type type)
{
    json_t *member = json_object_get(from->object, key);
    const bool wants_flag = type == JSON_TRUE || type == JSON_FALSE;

    if (!member || json_typeof(member) == type || (wants_flag && json_is_boolean(member)))
        return member;
    report_member(from, key, "%s", type_name(type));
    return NULL;
}

static void check_key(const JsonObject *from, const char *key, const char *const *known)
{
    Suggestion suggestion = {.unknown = key};

    for (const char *const *name = known; *name; name++) {
        if (text_equal(key, *name))
            return;
    }
    /* Past the message limit no suggestion is printed, so none is looked for: it is slow. */
    for (; *known && from->diag->errors < DIAG_MESSAGE_LIMIT; known++)
        suggestion_offer(&suggestion, *known);
    diag_error(from->diag, (Place){from->file, 0}, "unknown key \"%.60s\"%s%s; %s", key,
               from->owner ? " in " : "", from->owner ? from->owner : "",
               suggestion_advice(&suggestion, "remove it"));
}

void json_check_keys(const JsonObject *from, const char *const *known)
{
    for (void *at = json_object_iter(from->object); at;
         at = json_object_iter_next(from->object, at))
        check_key(from, json_object_iter_key(at), known);
}
