/* Helpers for the JSON data files. Their lists of objects, such as a backdrop's layers, are read so
 * that a message names the item that it is about: "sprite 2 of layer 3". */
#ifndef CONTENT_PARSE_JSON_LIST_H
#define CONTENT_PARSE_JSON_LIST_H

#include "content/parse/json.h"

/* NAME.json in one root alone, for the files that are merged across packs and not replaced. It is
 * an error if the game's own is missing. NULL if there is none. */
const char *json_find_in_root(Loader *loader, int32_t root, const char *name);

typedef struct JsonList {
    const JsonObject *parent;
    const char *noun; /* What one item is called. */
    json_t *array;
    int32_t count;
} JsonList;

/* It points into itself, so it must not be copied. */
typedef struct JsonItem {
    JsonObject from;
    char owner[128];
} JsonItem;

/* The list is empty if it is absent, and after reporting one that is bad or past `limit`. */
JsonList json_member_list(const JsonObject *from, const char *key, const char *noun, int32_t limit);
/* Returns false after reporting an item that is not an object. */
bool json_list_item(const JsonList *list, int32_t index, JsonItem *item);
/* Calls an item by its `name`, if it has one, in place of its number. */
void json_item_use_name(const JsonList *list, JsonItem *item);
/* A member that is an object. Returns false if it is absent, or after reporting another type. */
bool json_member_item(const JsonObject *from, const char *key, JsonItem *item);

/* Copies of a member that is one text or a list of them. Reports and leaves out whatever else it
 * holds. */
TextList json_member_texts(const JsonObject *from, const char *key, Arena *arena, int32_t limit);

/* Whether the member is there. Reports it if not. */
bool json_need(const JsonObject *from, const char *key);
/* NULL after reporting a member that is absent, empty or not text. */
const char *json_need_text(const JsonObject *from, const char *key);

#endif
