#include "content/pack_info.h"

#include <string.h>

#include "content/parse/json_list.h"

enum { FILE_LIMIT = 1 << 20 };

/* A copy of a member that is one line of text. */
static const char *read_line(Arena *arena, const JsonObject *from, const char *key)
{
    const char *text = json_object_get(from->object, key) ? json_need_text(from, key) : NULL;

    for (const char *at = text; at && *at; at++) {
        if ((uint8_t)*at < ' ') {
            diag_error(from->diag, (Place){from->file, 0},
                       "\"%s\" has a line break or another control character; remove it", key);
            return NULL;
        }
    }

    const char *copy = text ? arena_text(arena, text, strlen(text)) : NULL;
    if (text && !copy)
        diag_out_of_memory(from->diag, (Place){from->file, 0});
    return copy;
}

/* Credits are text, or a list of lines. */
static void check_credits(const JsonObject *from)
{
    const json_t *credits = json_object_get(from->object, "credits");

    if (!json_is_array(credits))
        json_member_text(from, "credits", NULL);
    for (size_t i = 0; i < json_array_size(credits); i++) {
        if (!json_is_string(json_array_get(credits, i)))
            diag_error(from->diag, (Place){from->file, 0},
                       "item %zu in \"credits\" is wrong; give text in quotes", i + 1);
    }
}

static PackInfo read_members(Arena *arena, const JsonObject *from)
{
    static const char *const keys[] = {"id", "title", "author", "version", "credits", "font", NULL};
    PackInfo info = {0};

    info.id = read_line(arena, from, "id");
    info.title = read_line(arena, from, "title");
    json_member_text(from, "author", NULL);
    json_member_text(from, "version", NULL);
    info.font = read_line(arena, from, "font");
    check_credits(from);
    json_check_keys(from, keys);
    return info;
}

PackInfo pack_info_load_file(Arena *arena, Diagnostics *diag, const char *path)
{
    Diagnostics faults = {0};
    const JsonObject from = {&faults, path, NULL, json_file_load_utf8(&faults, path, FILE_LIMIT)};
    const PackInfo info = from.object ? read_members(arena, &from) : (PackInfo){0};

    json_decref(from.object);
    diag_relay_as_warnings(diag, &faults);
    return info;
}

PackInfo pack_info_load(Arena *arena, Diagnostics *diag, const char *folder)
{
    Loader loader = {arena, diag, .roots = {&folder, 1}};
    const char *path = loader_find(&loader, PACK_INFO_FILE, (const char *const[]){"", NULL});

    return path ? pack_info_load_file(arena, diag, path) : (PackInfo){0};
}
