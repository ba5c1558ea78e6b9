#include "content/parse/json_tree.h"

#include <string.h>

/* Jansson keeps no lines, but it keeps the file's order. So the nth key or string of its tree is
 * the nth pair of quotes in the text. */
typedef struct Copier {
    Arena *arena;
    const char *unread;
    Place place;
} Copier;

static Place next_string(Copier *copier)
{
    const char *at = copier->unread;

    for (; *at && *at != '"'; at++)
        copier->place.line += *at == '\n';
    for (at += *at != '\0'; *at && *at != '"';)
        at += *at == '\\' && at[1] ? 2 : 1;
    copier->unread = at + (*at != '\0');
    return copier->place;
}

static const char *text_of(Arena *arena, const json_t *value)
{
    static const char *const names[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "a list",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};

    if (json_is_string(value))
        return arena_text(arena, json_string_value(value), json_string_length(value));
    return json_is_number(value) ? arena_format(arena, "%.15g", json_number_value(value))
                                 : names[json_typeof(value)];
}

/* Returns false when memory runs out. */
static bool copy(Copier *copier, json_t *value, const char *key, JsonNode *node)
{
    const size_t count = json_object_size(value) + json_array_size(value);
    JsonNode *items = count > 0 ? ARENA_NEW(copier->arena, JsonNode, count) : NULL;
    void *member = json_object_iter(value);

    *node = (JsonNode){key,
                       json_is_string(value) ? next_string(copier) : copier->place,
                       json_typeof(value),
                       text_of(copier->arena, value),
                       items,
                       (int32_t)count};
    if (!key || !node->text || (count > 0 && !items))
        return false;
    for (size_t i = 0; i < count; i++) {
        json_t *item = member ? json_object_iter_value(member) : json_array_get(value, i);

        if (member) {
            next_string(copier);
            key = arena_format(copier->arena, "%s", json_object_iter_key(member));
            member = json_object_iter_next(value, member);
        }
        if (!copy(copier, item, key, &items[i]))
            return false;
    }
    return true;
}

const JsonNode *json_tree_load(Loader *loader, const char *path)
{
    Arena scratch = {0};
    Bytes text = {0};
    JsonNode *tree = NULL;
    const bool is_read = loader_read_text(loader, &scratch, path, &text) &&
                         (text.size <= JSON_TREE_FILE_LIMIT ||
                          diag_error(loader->diag, (Place){path, 0},
                                     "the file is over the limit of %d MiB; make it smaller",
                                     JSON_TREE_FILE_LIMIT >> 20));
    json_t *root = is_read ? json_text_load(loader->diag, path, text) : NULL;

    if (root) {
        Copier copier = {loader->arena, text.data, {arena_format(loader->arena, "%s", path), 1}};

        tree = ARENA_NEW(loader->arena, JsonNode, 1);
        if (!tree || !copier.place.file || !copy(&copier, root, "", tree)) {
            diag_out_of_memory(loader->diag, (Place){path, 0});
            tree = NULL;
        }
    }
    json_decref(root);
    arena_free(&scratch);
    return tree;
}

const JsonNode *json_tree_find(const JsonNode *object, const char *key)
{
    for (int32_t i = 0; object && object->type == JSON_OBJECT && i < object->count; i++) {
        if (text_equal(object->items[i].key, key))
            return &object->items[i];
    }
    return NULL;
}

const JsonNode *json_tree_as(Diagnostics *diag, const JsonNode *node, json_type type,
                             const char *wanted)
{
    if (!node || node->type == type || (type == JSON_TRUE && node->type == JSON_FALSE) ||
        (type == JSON_REAL && node->type == JSON_INTEGER))
        return node;

    const char *quote = node->type == JSON_STRING ? "\"" : "";
    diag_error(diag, node->place, "\"%.60s\" has %s%.60s%s; give %s", node->key, quote, node->text,
               quote, wanted);
    return NULL;
}

void json_tree_check_keys(Diagnostics *diag, const JsonNode *object, const char *const *known)
{
    for (int32_t i = 0; object && i < object->count && diag->errors <= DIAG_MESSAGE_LIMIT; i++) {
        const JsonNode *member = &object->items[i];
        Suggestion suggestion = {.unknown = member->key};

        for (const char *const *name = known; *name; name++)
            suggestion_offer(&suggestion, *name);
        if (!suggestion.nearest || !text_equal(suggestion.nearest, member->key))
            diag_error(diag, member->place, "unknown key \"%.60s\"; %s", member->key,
                       suggestion_advice(&suggestion, "remove it"));
    }
}
