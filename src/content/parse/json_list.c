#include "content/parse/json_list.h"

#include <string.h>

const char *json_find_in_root(Loader *loader, int32_t root, const char *name)
{
    static const char *const extensions[] = {".json", NULL};
    const Roots all = loader->roots;
    loader->roots = (Roots){&all.folders[root], 1};
    const char *path = loader_find(loader, name, extensions);
    loader->roots = all;
    if (!path && root == 0)
        diag_error(loader->diag, (Place){all.folders[0], 0},
                   "there is no %s.json; restore it, or point --assets at the game's assets", name);
    return path;
}

JsonList json_member_list(const JsonObject *from, const char *key, const char *noun, int32_t limit)
{
    JsonList list = {from, noun, json_member(from, key, JSON_ARRAY), 0};
    if (json_array_size(list.array) > (size_t)limit)
        diag_error(from->diag, (Place){from->file, 0}, "\"%s\" has more than %d items; use fewer",
                   key, limit);
    else
        list.count = (int32_t)json_array_size(list.array);
    return list;
}

bool json_list_item(const JsonList *list, int32_t index, JsonItem *item)
{
    const JsonObject *parent = list->parent;
    snprintf(item->owner, sizeof item->owner, "%s %d%s%s", list->noun, index + 1,
             parent->owner ? " of " : "", parent->owner ? parent->owner : "");
    item->from = (JsonObject){parent->diag, parent->file, item->owner,
                              json_array_get(list->array, (size_t)index)};
    return json_is_object(item->from.object) ||
           diag_error(parent->diag, (Place){parent->file, 0},
                      "%s is not an object; write its members inside { }", item->owner);
}

void json_item_use_name(const JsonList *list, JsonItem *item)
{
    const char *name = json_string_value(json_object_get(item->from.object, "name"));
    if (name && *name)
        snprintf(item->owner, sizeof item->owner, "%s \"%.100s\"", list->noun, name);
}

bool json_member_item(const JsonObject *from, const char *key, JsonItem *item)
{
    *item = (JsonItem){0};
    snprintf(item->owner, sizeof item->owner, "\"%s\"%s%s", key, from->owner ? " of " : "",
             from->owner ? from->owner : "");
    item->from =
        (JsonObject){from->diag, from->file, item->owner, json_member(from, key, JSON_OBJECT)};
    return item->from.object != NULL;
}

TextList json_member_texts(const JsonObject *from, const char *key, Arena *arena, int32_t limit)
{
    const Place place = {from->file, 0};
    const json_t *member = json_object_get(from->object, key);
    const bool is_list = json_is_array(member);
    const int32_t count = is_list ? json_member_list(from, key, "item", limit).count
                                  : json_member_text(from, key, NULL) != NULL;
    const char **items = ARENA_NEW(arena, const char *, count);
    TextList list = {items, 0};

    for (int32_t i = 0; i < count; i++) {
        const char *text = json_string_value(is_list ? json_array_get(member, (size_t)i) : member);
        const char *copy = text && items ? arena_text(arena, text, strlen(text)) : NULL;

        if (copy)
            items[list.count++] = copy;
        else if (text)
            diag_out_of_memory(from->diag, place);
        else
            diag_error(from->diag, place, "item %d in \"%s\"%s%s is wrong; give text in quotes",
                       i + 1, key, from->owner ? " of " : "", from->owner ? from->owner : "");
    }
    return list;
}

bool json_need(const JsonObject *from, const char *key)
{
    return json_object_get(from->object, key) ||
           diag_error(from->diag, (Place){from->file, 0}, "%s has no \"%s\"; add it",
                      from->owner ? from->owner : "the file", key);
}

const char *json_need_text(const JsonObject *from, const char *key)
{
    const char *text = json_need(from, key) ? json_member_text(from, key, NULL) : NULL;
    if (!text || *text)
        return text;
    diag_error(from->diag, (Place){from->file, 0}, "\"%s\" of %s is empty; fill it in", key,
               from->owner ? from->owner : "the file");
    return NULL;
}
