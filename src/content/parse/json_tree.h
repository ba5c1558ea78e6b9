/* A small JSON file as a tree in an arena, in which every value knows its line. */
#ifndef CONTENT_PARSE_JSON_TREE_H
#define CONTENT_PARSE_JSON_TREE_H

#include "content/parse/json.h"

enum { JSON_TREE_FILE_LIMIT = 1 << 20 };

typedef struct JsonNode {
    const char *key; /* In a list, that of the list. */
    Place place;
    json_type type;
    const char *text; /* A string's contents, or any other value as people would call it. */
    const struct JsonNode *items; /* Of an object or a list, in the file's order. */
    int32_t count;
} JsonNode;

/* The top-level object. NULL after an error. */
const JsonNode *json_tree_load(Loader *loader, const char *path);
/* NULL if `object` is NULL, is no object, or lacks the key. */
const JsonNode *json_tree_find(const JsonNode *object, const char *key);
/* `node` if it is NULL or has this type. Otherwise NULL, after a message that ends in `wanted`. */
const JsonNode *json_tree_as(Diagnostics *diag, const JsonNode *node, json_type type,
                             const char *wanted);
/* Reports each member that is not in `known` (which ends in NULL), with those that are. */
void json_tree_check_keys(Diagnostics *diag, const JsonNode *object, const char *const *known);

#endif
