#include "content/workshop.h"

#include <string.h>

#include "content/parse/json_list.h"

enum { PRICE_LIMIT = 9999, REMARK_LIMIT = 16, RISE_LIMIT = 200, CORE_NUMBER_LIMIT = 63 };

static const char *keep(const Loader *loader, const char *text)
{
    const char *copy = text ? arena_text(loader->arena, text, strlen(text)) : NULL;

    if (text && !copy)
        diag_out_of_memory(loader->diag, (Place){0});
    return copy;
}

/* NULL gives 0. */
static Color color_of(const JsonObject *from, const char *text)
{
    Color color = 0;

    if (text && !text_to_color(text, &color))
        diag_error(from->diag, (Place){from->file, 0},
                   "\"%.40s\" of %s is no colour; write one such as \"#ff9a3c\"", text,
                   from->owner);
    return color;
}

static Color read_color(const JsonObject *from, const char *key)
{
    return color_of(from, json_member_text(from, key, NULL));
}

static TrailLook read_trail(const Loader *loader, const JsonObject *from)
{
    const TextList stripes = json_member_texts(from, "stripes", loader->arena, STRIPE_LIMIT);
    TrailLook look = {.stripe_count = stripes.count,
                      .rise =
                          (int32_t)json_member_integer(from, "rise", 0, -RISE_LIMIT, RISE_LIMIT)};

    for (int32_t i = 0; i < stripes.count; i++)
        look.stripes[i] = color_of(from, stripes.items[i]);
    (void)snprintf(look.sprinkle, sizeof look.sprinkle, "%s",
                   json_member_text(from, "sprinkle", ""));
    return look;
}

static void read_wares(const Loader *loader, const JsonObject *file, WareKind kind,
                       Workshop *workshop)
{
    static const char *const keys[WARE_KIND_COUNT][8] = {
        {"id", "name", "text", "price", "body", "shell", "lights", NULL},
        {"id", "name", "text", "price", "stripes", "sprinkle", "rise", NULL}};
    const JsonList list = kind == WARE_PAINT
                              ? json_member_list(file, "paints", "paint", WARE_LIMIT)
                              : json_member_list(file, "trails", "trail", WARE_LIMIT);
    JsonItem item = {0};

    for (int32_t i = 0; i < list.count && json_list_item(&list, i, &item); i++) {
        const JsonObject *from = &item.from;
        Ware *ware = &workshop->wares[kind][workshop->ware_counts[kind]++];

        json_check_keys(from, keys[kind]);
        ware->id = keep(loader, json_need_text(from, "id"));
        ware->name = keep(loader, json_need_text(from, "name"));
        ware->text = keep(loader, json_need_text(from, "text"));
        ware->price = (int32_t)json_member_integer(from, "price", 0, 0, PRICE_LIMIT);
        ware->outfit = (Outfit){
            {read_color(from, "body"), read_color(from, "shell"), read_color(from, "lights")},
            read_trail(loader, from)};
    }
}

static Remark read_hint(const Loader *loader, const JsonObject *from)
{
    static const char *const keys[] = {"text", "opens", "core", NULL};

    json_check_keys(from, keys);
    return (Remark){keep(loader, json_need_text(from, "text")), true,
                    keep(loader, json_member_text(from, "opens", NULL)),
                    (int32_t)json_member_integer(from, "core", ANY_CORE, 0, CORE_NUMBER_LIMIT)};
}

/* Hints come first, since a player may not ask twice. */
static Guest read_guest(const Loader *loader, const JsonObject *from)
{
    static const char *const keys[] = {"name", "level", "color", "hints", "says", NULL};
    const JsonList hints = json_member_list(from, "hints", "hint", REMARK_LIMIT);
    const TextList says = json_member_texts(from, "says", loader->arena, REMARK_LIMIT);
    Remark *remarks = ARENA_NEW(loader->arena, Remark, hints.count + says.count);
    Guest guest = {keep(loader, json_need_text(from, "name")),
                   keep(loader, json_member_text(from, "level", NULL)), read_color(from, "color"),
                   .remarks = remarks};
    JsonItem item = {0};

    json_check_keys(from, keys);
    if (says.count == 0)
        diag_error(from->diag, (Place){from->file, 0}, "%s has nothing to say; give it \"says\"",
                   from->owner);
    if (!remarks)
        diag_out_of_memory(from->diag, (Place){from->file, 0});
    for (int32_t i = 0; remarks && i < hints.count && json_list_item(&hints, i, &item); i++)
        remarks[guest.remark_count++] = read_hint(loader, &item.from);
    for (int32_t i = 0; remarks && i < says.count; i++)
        remarks[guest.remark_count++] = (Remark){.text = says.items[i]};
    return guest;
}

static void read_workshop(const Loader *loader, const JsonObject *file, Workshop *workshop)
{
    static const char *const keys[] = {"paints", "trails", "guests", NULL};
    const JsonList guests = json_member_list(file, "guests", "guest", GUEST_LIMIT);
    JsonItem item = {0};

    json_check_keys(file, keys);
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++)
        read_wares(loader, file, kind, workshop);
    for (int32_t i = 0; i < guests.count && json_list_item(&guests, i, &item); i++)
        workshop->guests[workshop->guest_count++] = read_guest(loader, &item.from);
    if (workshop->ware_counts[WARE_PAINT] == 0 || workshop->ware_counts[WARE_TRAIL] == 0 ||
        workshop->guest_count == 0 || workshop->guests[0].level)
        diag_error(
            file->diag, (Place){file->file, 0},
            "the workshop needs a paint, a trail, and a first guest with no \"level\"; add them");
}

bool workshop_load(Loader *loader, Workshop *workshop)
{
    const int32_t errors = loader->diag->errors;
    const char *joined = path_join(loader->arena, loader->roots.folders[0], "workshop.json");
    const char *path = joined ? loader_depend(loader, joined) : NULL;
    json_t *root = path && file_exists(path)
                       ? json_file_load_utf8(loader->diag, path, CONTENT_FILE_LIMIT)
                       : NULL;

    *workshop = (Workshop){0};
    if (root)
        read_workshop(loader, &(JsonObject){loader->diag, path, NULL, root}, workshop);
    json_decref(root);
    if (loader->diag->errors == errors)
        return true;
    *workshop = (Workshop){0};
    return false;
}
