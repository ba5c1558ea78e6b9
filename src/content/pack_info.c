#include "content/pack_info.h"

#include <string.h>

#include "content/parse/json_list.h"

enum { FILE_LIMIT = 1 << 20, CREDIT_LIMIT = 1000 };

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

/* The same, where "" stands for a value that is still to be filled in. */
static const char *read_optional_line(Arena *arena, const JsonObject *from, const char *key)
{
    return *json_member_text(from, key, "") ? read_line(arena, from, key) : NULL;
}

static PackInfo read_members(Arena *arena, const JsonObject *from)
{
    static const char *const keys[] = {"id", "title", "author", "version", "credits", "font", NULL};
    PackInfo info = {0};

    info.id = read_line(arena, from, "id");
    info.title = read_line(arena, from, "title");
    info.author = read_optional_line(arena, from, "author");
    info.version = read_optional_line(arena, from, "version");
    info.font = read_line(arena, from, "font");
    info.credits = json_member_texts(from, "credits", arena, CREDIT_LIMIT);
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
