/* The levels of one campaign.json, and their stories. */
#include "content/campaign/reader.h"
#include "sim/units.h"

enum { CAMPAIGN_LEVEL_LIMIT = 4096, STORY_PAGE_LIMIT = 64, AFTER_LIMIT = 16 };

const char *const level_role_names[ROLE_COUNT] = {"main", "secret", "expert", "extra"};

static bool has_member(const JsonObject *from, const char *key)
{
    return json_object_get(from->object, key) != NULL;
}

static bool read_story_page(const CampaignReader *reader, const JsonObject *from, StoryPage *page)
{
    static const char *const keys[] = {"image", "title", "caption", NULL};

    json_check_keys(from, keys);
    *page =
        (StoryPage){has_member(from, "image") ? campaign_reader_path(reader, from, "image") : NULL,
                    campaign_reader_keep(reader, json_member_text(from, "title", "")),
                    campaign_reader_keep(reader, json_member_text(from, "caption", ""))};
    if (!page->title || !page->caption)
        return false;
    return has_member(from, "image") || *page->title || *page->caption ||
           diag_error(from->diag, reader->place,
                      "%s is blank; give it an \"image\", a \"title\" or a \"caption\"",
                      from->owner);
}

static Story read_story(const CampaignReader *reader, const JsonObject *from, const char *key)
{
    const JsonList list = json_member_list(from, key, "story page", STORY_PAGE_LIMIT);
    StoryPage *pages = ARENA_NEW(reader->loader->arena, StoryPage, list.count);
    if (!pages) {
        diag_out_of_memory(from->diag, reader->place);
        return (Story){0};
    }
    Story story = {pages, 0};
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++)
        story.count += json_list_item(&list, i, &item) &&
                       read_story_page(reader, &item.from, &pages[story.count]);
    return story;
}

/* `"extra": true` is short for the role of that name. */
static LevelRole read_role(const JsonObject *from, LevelRole fallback)
{
    const Place place = {from->file, 0};
    const bool is_extra = json_member_flag(from, "extra", false);
    Suggestion suggestion = {.unknown = json_member_text(from, "role", NULL)};

    if (!suggestion.unknown)
        return is_extra ? ROLE_EXTRA : fallback;
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        suggestion_offer(&suggestion, level_role_names[role]);
        if (!text_equal(suggestion.unknown, level_role_names[role]))
            continue;
        if (is_extra && role != ROLE_EXTRA)
            diag_error(from->diag, place, "%s has both \"extra\" and another \"role\"; keep one",
                       from->owner);
        return (LevelRole)role;
    }
    diag_error(from->diag, place, "%s has the unknown role \"%.60s\"; %s", from->owner,
               suggestion.unknown, suggestion_advice(&suggestion, "remove it"));
    return fallback;
}

static void read_after(CampaignReader *reader, const JsonObject *from, const CampaignLevel *level)
{
    Arena *arena = reader->loader->arena;

    if (!has_member(from, "after"))
        return;
    if (level->role == ROLE_EXTRA) {
        diag_error(from->diag, reader->place,
                   "%s is an extra, which no level leads to; remove its \"after\"", from->owner);
        return;
    }

    TextList *ids = ARENA_NEW(arena, TextList, 1);
    if (ids && table_put(&reader->afters, arena, level->id, ids))
        *ids = json_member_texts(from, "after", arena, AFTER_LIMIT);
    else
        diag_out_of_memory(from->diag, reader->place);
}

/* What it does not give stays as `level` has it. */
static void read_place(CampaignReader *reader, const JsonObject *from, CampaignLevel *level)
{
    level->role = read_role(from, level->role == ROLE_EXTRA ? ROLE_MAIN : level->role);
    level->gate = campaign_reader_gate(from, level->gate);
    if (has_member(from, "map_x") || has_member(from, "map_y")) {
        level->map_x = (int32_t)json_member_integer(from, "map_x", 0, 0, VIEW_WIDTH);
        level->map_y = (int32_t)json_member_integer(from, "map_y", 0, 0, VIEW_HEIGHT);
    }
    if (has_member(from, "page"))
        level->page = campaign_need_page(reader, from, level->root);
    else if (level->role == ROLE_EXTRA && !level->map_x && !level->map_y)
        level->page = NULL;
}

/* `page` is that of the level before it, and becomes its own. */
static void read_level(CampaignReader *reader, const JsonObject *from, const MapPage **page)
{
    static const char *const keys[] = {"id",    "name",   "path",       "boss", "extra", "role",
                                       "after", "cores",  "page_cores", "page", "map_x", "map_y",
                                       "story", "ending", "reward",     NULL};
    static const char *const story_keys[STORY_KIND_COUNT] = {"story", "ending", "reward"};

    json_check_keys(from, keys);

    const char *id = campaign_reader_keep(reader, json_need_text(from, "id"));
    CampaignLevel *replaced = id ? campaign_reader_find(reader, id) : NULL;
    /* One that takes another's id also takes its place in the order and on the map. */
    CampaignLevel level =
        replaced ? *replaced : (CampaignLevel){.root = reader->root, .page = *page};

    if (level.list == reader->place.file)
        diag_error(from->diag, reader->place, "%s repeats the id \"%s\"; give each level its own",
                   from->owner, id);
    level.id = id;
    level.list = reader->place.file;
    level.name = campaign_reader_keep(reader, json_member_text(from, "name", id ? id : ""));
    level.path = campaign_reader_path(reader, from, "path");
    level.boss = json_member_flag(from, "boss", false);
    read_place(reader, from, &level);
    for (int32_t kind = 0; kind < STORY_KIND_COUNT; kind++)
        level.stories[kind] = read_story(reader, from, story_keys[kind]);
    if (!level.id || !level.name || !level.path)
        return;

    read_after(reader, from, &level);
    if (level.page && level.page->list == level.list)
        *page = level.page;
    if (replaced)
        *replaced = level;
    else
        campaign_reader_append(reader, level);
}

void campaign_read_list(CampaignReader *reader, const char *path)
{
    static const char *const keys[] = {"levels", "pages", NULL};
    json_t *root = json_file_load(reader->loader, path);
    if (!root)
        return;
    reader->place = (Place){path, 0};
    const JsonObject from = {reader->loader->diag, path, NULL, root};
    json_check_keys(&from, keys);
    const MapPage *page = campaign_read_pages(reader, &from);
    const JsonList list = json_member_list(&from, "levels", "level", CAMPAIGN_LEVEL_LIMIT);
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++) {
        if (json_list_item(&list, i, &item))
            read_level(reader, &item.from, &page);
    }
    json_decref(root);
}
