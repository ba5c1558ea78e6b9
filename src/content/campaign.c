#include "content/campaign.h"

#include <string.h>

#include "base/table.h"
#include "content/map_file.h"
#include "content/parse/json_list.h"
#include "content/text_map/notes.h"
#include "platform/encoding.h"
#include "sim/units.h"

enum { CAMPAIGN_LEVEL_LIMIT = 4096, STORY_PAGE_LIMIT = 64 };

typedef struct Reader {
    Loader *loader;
    Place place;  /* The list or folder that is being read. */
    int32_t root; /* The root that holds it. */
    CampaignLevel *levels;
    int32_t count;
    Table ids; /* Those in the list that is being read. */
} Reader;

static const CampaignLevel *find_escaped(const Campaign *campaign, const char *id)
{
    Arena scratch = {0};
    const CampaignLevel *found = NULL;

    for (int32_t i = 0; i < campaign->count && !found; i++) {
        const char *escaped = text_as_utf8(&scratch, campaign->levels[i].id);

        found = escaped && text_equal(escaped, id) ? &campaign->levels[i] : NULL;
    }
    arena_free(&scratch);
    return found;
}

const CampaignLevel *campaign_find(const Campaign *campaign, const char *id)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        if (text_equal(campaign->levels[i].id, id))
            return &campaign->levels[i];
    }
    return strstr(id, "\\x") ? find_escaped(campaign, id) : NULL;
}

const CampaignLevel *campaign_next(const Campaign *campaign, const CampaignLevel *level)
{
    if (!level || level->extra)
        return NULL;
    for (const CampaignLevel *next = level + 1; next < campaign->levels + campaign->count; next++) {
        if (!next->extra && next->root == level->root)
            return next;
    }
    return NULL;
}

static bool is_inside(Arena *arena, const char *path, const char *folder)
{
    const char *whole = path_absolute(arena, path);
    const char *start = path_absolute(arena, folder);

    return whole && start && strncmp(whole, start, strlen(start)) == 0 &&
           whole[strlen(start)] == '/';
}

int32_t campaign_map_root(Roots roots, const CampaignLevel *level)
{
    Arena scratch = {0};
    int32_t root = roots.count - 1;

    while (root > level->root && !is_inside(&scratch, level->path, roots.folders[root]))
        root--;
    arena_free(&scratch);
    return root;
}

static CampaignLevel *find_level(const Reader *reader, const char *id)
{
    const CampaignLevel *level =
        campaign_find(&(Campaign){.levels = reader->levels, .count = reader->count}, id);
    return level ? &reader->levels[level - reader->levels] : NULL;
}

static void append_level(Reader *reader, CampaignLevel level)
{
    CampaignLevel *levels =
        arena_grow(reader->loader->arena, reader->levels, (size_t)reader->count, sizeof level);
    if (!levels) {
        diag_out_of_memory(reader->loader->diag, reader->place);
        return;
    }
    reader->levels = levels;
    levels[reader->count++] = level;
}

/* Returns `text`. If it is NULL, reports that memory ran out. */
static const char *allocated(const Reader *reader, const char *text)
{
    if (!text)
        diag_out_of_memory(reader->loader->diag, reader->place);
    return text;
}

static const char *keep(const Reader *reader, const char *text)
{
    return allocated(reader, arena_text(reader->loader->arena, text, strlen(text)));
}

/* For a missing file, returns the path where it should be, so that only its user fails. */
static const char *read_path(const Reader *reader, const JsonObject *from, const char *key)
{
    const char *reference = json_need_text(from, key);
    if (!reference)
        return NULL;
    const char *path = loader_try_resolve(reader->loader, reader->place, reference);
    if (path)
        return path;
    const char *folder = path_folder(reader->loader->arena, reader->place.file);
    return allocated(reader, folder ? path_join(reader->loader->arena, folder, reference) : NULL);
}

static Story read_story(const Reader *reader, const JsonObject *from, const char *key)
{
    static const char *const keys[] = {"image", "caption", NULL};
    const JsonList list = json_member_list(from, key, "story page", STORY_PAGE_LIMIT);
    StoryPage *pages = ARENA_NEW(reader->loader->arena, StoryPage, list.count);
    if (!pages) {
        diag_out_of_memory(from->diag, reader->place);
        return (Story){0};
    }
    Story story = {pages, 0};
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++) {
        if (!json_list_item(&list, i, &item))
            continue;
        json_check_keys(&item.from, keys);
        const StoryPage page = {read_path(reader, &item.from, "image"),
                                keep(reader, json_member_text(&item.from, "caption", ""))};
        if (page.image && page.caption)
            pages[story.count++] = page;
    }
    return story;
}

static void read_level(Reader *reader, const JsonObject *from)
{
    static const char *const keys[] = {"id",    "name",  "path",   "boss",   "extra", "map_x",
                                       "map_y", "story", "ending", "reward", NULL};
    json_check_keys(from, keys);
    CampaignLevel level = {.root = reader->root};
    const char *id = json_need_text(from, "id");
    level.id = id ? keep(reader, id) : NULL;
    level.name = keep(reader, json_member_text(from, "name", id ? id : ""));
    level.path = read_path(reader, from, "path");
    level.boss = json_member_flag(from, "boss", false);
    level.extra = json_member_flag(from, "extra", false);
    level.map_x = (int32_t)json_member_integer(from, "map_x", 0, 0, VIEW_WIDTH);
    level.map_y = (int32_t)json_member_integer(from, "map_y", 0, 0, VIEW_HEIGHT);
    level.story = read_story(reader, from, "story");
    level.ending = read_story(reader, from, "ending");
    level.reward = read_story(reader, from, "reward");
    if (!level.id || !level.name || !level.path)
        return;

    if (table_find(&reader->ids, level.id))
        diag_error(from->diag, reader->place, "%s repeats the id \"%s\"; give each level its own",
                   from->owner, level.id);
    else if (!table_put(&reader->ids, reader->loader->arena, level.id, NULL))
        diag_out_of_memory(from->diag, reader->place);

    CampaignLevel *replaced = find_level(reader, level.id);
    if (replaced) {
        level.root = replaced->root; /* It takes the other's place in the order. */
        *replaced = level;
    } else {
        append_level(reader, level);
    }
}

static void read_list(Reader *reader, const char *path)
{
    static const char *const keys[] = {"levels", NULL};
    json_t *root = json_file_load(reader->loader, path);
    if (!root)
        return;
    reader->place = (Place){path, 0};
    reader->ids = (Table){0};
    const JsonObject from = {reader->loader->diag, path, NULL, root};
    json_check_keys(&from, keys);
    const JsonList list = json_member_list(&from, "levels", "level", CAMPAIGN_LEVEL_LIMIT);
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++) {
        if (json_list_item(&list, i, &item))
            read_level(reader, &item.from);
    }
    json_decref(root);
}

/* Tilesets and templates may be .json too. Only a map has a list of tilesets. */
static bool json_is_map(const char *path)
{
    Arena scratch = {0};
    Diagnostics quiet = {0};
    Bytes text;
    const bool is_map = file_read(&scratch, &quiet, path, CONTENT_FILE_LIMIT, &text) &&
                        text_decode(&scratch, &quiet, path, &text) &&
                        strstr(text.data, "\"tilesets\"");
    arena_free(&scratch);
    return is_map;
}

bool campaign_is_map_file(const char *path)
{
    return path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj") ||
           path_has_extension(path, ".txt") ||
           (path_has_extension(path, ".json") && file_exists(path) && json_is_map(path));
}

static bool is_listed(const Reader *reader, const char *path)
{
    for (int32_t i = 0; i < reader->count; i++) {
        if (text_equal(reader->levels[i].path, path))
            return true;
    }
    return false;
}

static bool replaces_game_file(const Reader *reader, const char *name)
{
    Arena *arena = reader->loader->arena;
    const char *path = arena_format(arena, "%s/levels/%s", reader->loader->roots.folders[0], name);
    return path && loader_path_exists(reader->loader, path);
}

/* `file` is a map in a pack's levels folder. */
static void adopt_map(Reader *reader, const char *file)
{
    const char *name = path_name(file);
    const char *path = loader_try_resolve(reader->loader, (Place){file, 0}, name);
    if (!path || is_listed(reader, path) || replaces_game_file(reader, name) ||
        !campaign_is_map_file(path))
        return;
    /* Every level's load comes here, so other text files are read only by campaign_read_names. */
    if (notes_have_usual_name(path) && notes_judge(path) != NOTES_NONE)
        return;
    const char *id = allocated(reader, path_stem(reader->loader->arena, path));
    if (id && !find_level(reader, id))
        append_level(reader, (CampaignLevel){.id = id,
                                             .name = id,
                                             .path = path,
                                             .extra = true,
                                             .is_unlisted = true,
                                             .root = reader->root});
}

static void adopt_unlisted_maps(Reader *reader)
{
    /* A map comes before the exports that Tiled makes of it, which share its stem. */
    static const char *const extensions[] = {".tmx", ".txt", ".tmj", ".json"};
    Arena *arena = reader->loader->arena;
    reader->place = (Place){reader->loader->roots.folders[reader->root], 0};
    const char *folder = allocated(reader, path_join(arena, reader->place.file, "levels"));
    const char **names = folder ? folder_list(arena, folder) : NULL;
    for (int32_t i = 0; names && i < COUNT_OF(extensions); i++) {
        for (const char **name = names; *name; name++) {
            if (!path_has_extension(*name, extensions[i]))
                continue;
            const char *file = allocated(reader, path_join(arena, folder, *name));
            if (file)
                adopt_map(reader, file);
        }
    }
}

/* Lists the retired maps, and sets each level's edition from those that lie with its map. */
static RetiredMaps read_retired(const Reader *reader)
{
    const Roots roots = reader->loader->roots;
    Arena *arena = reader->loader->arena;
    RetiredMaps maps = {0};
    for (int32_t root = 0; root < roots.count; root++) {
        if (!retired_list(&maps, arena, path_join(arena, roots.folders[root], "levels"), root))
            diag_out_of_memory(reader->loader->diag, (Place){roots.folders[root], 0});
    }
    for (int32_t i = 0; i < reader->count; i++) {
        CampaignLevel *level = &reader->levels[i];
        level->edition = retired_current_edition(maps, level->id, campaign_map_root(roots, level));
    }
    return maps;
}

bool campaign_load(Loader *loader, Campaign *campaign)
{
    const int32_t errors = loader->diag->errors;
    Reader reader = {.loader = loader};
    for (reader.root = 0; reader.root < loader->roots.count; reader.root++) {
        const char *path = json_find_in_root(loader, reader.root, "campaign");
        if (path)
            read_list(&reader, path);
    }
    for (reader.root = 1; reader.root < loader->roots.count; reader.root++)
        adopt_unlisted_maps(&reader);
    *campaign = (Campaign){reader.levels, reader.count, read_retired(&reader)};
    return loader->diag->errors == errors;
}

/* NULL if memory runs out. */
static const char *name_in_map(const Loader *loader, const CampaignLevel *level)
{
    Arena scratch = {0};
    Diagnostics quiet = {0};
    Blueprint map;

    map_file_load(&(Loader){.arena = &scratch, .diag = &quiet, .roots = loader->roots}, level->path,
                  &map);
    const Property *own = properties_find(map.properties, "name");
    const char *name = own && *own->value
                           ? arena_text(loader->arena, own->value, strlen(own->value))
                           : level->name;
    arena_free(&scratch);
    return name;
}

bool campaign_read_names(Loader *loader, Campaign *campaign)
{
    const char *game = path_join(loader->arena, loader->roots.folders[0], "levels");
    CampaignLevel *levels = ARENA_NEW(loader->arena, CampaignLevel, campaign->count);
    if (!game || !levels)
        return diag_out_of_memory(loader->diag, (Place){0});

    int32_t count = 0;
    for (int32_t i = 0; i < campaign->count; i++) {
        CampaignLevel level = campaign->levels[i];
        if (level.is_unlisted && notes_judge(level.path) != NOTES_NONE)
            continue;
        /* The game's list agrees with its own maps, and reading them would slow every start. */
        if (strncmp(level.path, game, strlen(game)) != 0 || level.path[strlen(game)] != '/')
            level.name = name_in_map(loader, &level);
        if (!level.name)
            return diag_out_of_memory(loader->diag, (Place){level.path, 0});
        levels[count++] = level;
    }
    campaign->count = count;
    campaign->levels = levels;
    return true;
}

bool campaign_load_file(Loader *loader, const char *path, Campaign *campaign)
{
    const int32_t errors = loader->diag->errors;
    Reader reader = {.loader = loader};
    read_list(&reader, path);
    *campaign = (Campaign){.levels = reader.levels, .count = reader.count};
    return loader->diag->errors == errors;
}
