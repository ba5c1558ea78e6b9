/* The pages of a world map. Their pictures and sheets are only named here, since every level's load
 * reads the list. */
#include "content/campaign/reader.h"
#include "sim/units.h"

enum { PAGE_LIMIT = 64, SPRITE_LIMIT = 64, SPRITE_OVERHANG = 200, LARGEST_SIZE = 8 };

static float read_coordinate(const JsonObject *from, const char *key, int32_t extent)
{
    json_need(from, key);
    return (float)json_member_real(from, key, 0, -SPRITE_OVERHANG, extent + SPRITE_OVERHANG);
}

static MapSprite read_sprite(const CampaignReader *reader, const JsonObject *from)
{
    static const char *const keys[] = {"sheet", "animation",  "x",       "y",       "size",
                                       "cores", "page_cores", "waiting", "appears", NULL};
    MapSprite sprite = {0};

    json_check_keys(from, keys);
    sprite.sheet = campaign_reader_keep(reader, json_need_text(from, "sheet"));
    sprite.animation = campaign_reader_keep(reader, json_member_text(from, "animation", NULL));
    sprite.waiting = campaign_reader_keep(reader, json_member_text(from, "waiting", NULL));
    sprite.appears = json_member_flag(from, "appears", false);
    sprite.x = read_coordinate(from, "x", VIEW_WIDTH);
    sprite.y = read_coordinate(from, "y", VIEW_HEIGHT);
    sprite.size = (float)json_member_real(from, "size", 1, 1.0 / LARGEST_SIZE, LARGEST_SIZE);
    sprite.gate = campaign_reader_gate(from, (CoreGate){0});
    if (sprite.appears && sprite.waiting)
        diag_error(from->diag, reader->place, "%s has both \"appears\" and \"waiting\"; keep one",
                   from->owner);
    return sprite;
}

static void read_sprites(const CampaignReader *reader, const JsonObject *from, MapPage *page)
{
    const JsonList list = json_member_list(from, "sprites", "sprite", SPRITE_LIMIT);
    MapSprite *sprites = ARENA_NEW(reader->loader->arena, MapSprite, list.count);
    JsonItem item;

    if (!sprites)
        diag_out_of_memory(from->diag, reader->place);
    page->sprites = sprites;
    for (int32_t i = 0; sprites && i < list.count; i++) {
        if (json_list_item(&list, i, &item)) {
            sprites[page->sprite_count] = read_sprite(reader, &item.from);
            page->sprite_count += sprites[page->sprite_count].sheet != NULL;
        }
    }
}

static const MapPage *find_page(const CampaignReader *reader, const char *id, int32_t root)
{
    const MapPage *page = reader->pages;

    while (page && !(page->root == root && text_equal(page->id, id)))
        page = page->next;
    return page;
}

static void read_page(CampaignReader *reader, const JsonObject *from)
{
    static const char *const keys[] = {"id",          "name",       "image",      "sprites",
                                       "color_cores", "workshop_x", "workshop_y", NULL};
    MapPage *page = ARENA_NEW(reader->loader->arena, MapPage, 1);

    if (!page) {
        diag_out_of_memory(from->diag, reader->place);
        return;
    }
    json_check_keys(from, keys);
    *page = (MapPage){.list = reader->place.file, .root = reader->root};
    page->id = campaign_reader_keep(reader, json_need_text(from, "id"));
    page->name = campaign_reader_keep(reader, json_member_text(from, "name", ""));
    page->image =
        json_object_get(from->object, "image") ? campaign_reader_path(reader, from, "image") : NULL;
    page->color_cores = (int32_t)json_member_integer(from, "color_cores", 0, 0, INT16_MAX);
    page->workshop_x = (int32_t)json_member_integer(from, "workshop_x", 0, 0, VIEW_WIDTH);
    page->workshop_y = (int32_t)json_member_integer(from, "workshop_y", 0, 0, VIEW_HEIGHT);
    read_sprites(reader, from, page);
    if (!page->id || !page->name)
        return;
    if (find_page(reader, page->id, reader->root))
        diag_error(from->diag, reader->place, "%s repeats the id \"%s\"; give each page its own",
                   from->owner, page->id);
    *(reader->last_page ? &reader->last_page->next : &reader->pages) = page;
    reader->last_page = page;
}

const MapPage *campaign_read_pages(CampaignReader *reader, const JsonObject *from)
{
    const JsonList list = json_member_list(from, "pages", "page", PAGE_LIMIT);
    const MapPage *before = reader->last_page;
    JsonItem item;

    for (int32_t i = 0; i < list.count; i++) {
        if (json_list_item(&list, i, &item))
            read_page(reader, &item.from);
    }
    return before ? before->next : reader->pages;
}

const MapPage *campaign_need_page(const CampaignReader *reader, const JsonObject *from,
                                  int32_t root)
{
    Suggestion suggestion = {.unknown = json_need_text(from, "page")};

    if (!suggestion.unknown)
        return NULL;

    const MapPage *page = find_page(reader, suggestion.unknown, reader->root);
    page = page ? page : find_page(reader, suggestion.unknown, root);
    if (page)
        return page;
    for (page = reader->pages; page; page = page->next) {
        if (page->root == root || page->root == reader->root)
            suggestion_offer(&suggestion, page->id);
    }
    diag_error(from->diag, reader->place, "%s is on the unknown page \"%.60s\"; %s", from->owner,
               suggestion.unknown, suggestion_advice(&suggestion, "add it to \"pages\""));
    return NULL;
}
