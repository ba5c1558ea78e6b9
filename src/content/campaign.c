#include "content/campaign.h"

#include <string.h>

#include "content/campaign/reader.h"
#include "content/map_file.h"
#include "content/text_map/notes.h"
#include "platform/encoding.h"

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

bool campaign_follows(const Campaign *campaign, const CampaignLevel *level,
                      const CampaignLevel *from)
{
    for (int32_t i = 0; i < level->after_count && level->role != ROLE_SECRET; i++) {
        if (&campaign->levels[level->after[i]] == from)
            return true;
    }
    return false;
}

bool campaign_counts_toward(const CampaignLevel *level, CoreGate gate, int32_t root,
                            const MapPage *page)
{
    return level->root == root && level->role != ROLE_EXTRA &&
           (!gate.counts_page || level->page == page);
}

bool campaign_has_map(const Campaign *campaign, int32_t root)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];

        if (level->root == root && (level->page || level->map_x || level->map_y))
            return true;
    }
    return root == 0;
}

static bool is_inside(Arena *arena, const char *path, const char *folder)
{
    const char *whole = path_absolute(arena, path);
    const char *start = path_absolute(arena, folder);

    return whole && start && strncmp(whole, start, strlen(start)) == 0 &&
           whole[strlen(start)] == '/';
}

int32_t campaign_root_of(Roots roots, const char *path, int32_t lowest)
{
    Arena scratch = {0};
    int32_t root = roots.count - 1;

    while (root > lowest && !is_inside(&scratch, path, roots.folders[root]))
        root--;
    arena_free(&scratch);
    return root;
}

int32_t campaign_map_root(Roots roots, const CampaignLevel *level)
{
    return campaign_root_of(roots, level->path, level->root);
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

static bool is_listed(const CampaignReader *reader, const char *path)
{
    for (int32_t i = 0; i < reader->count; i++) {
        if (text_equal(reader->levels[i].path, path))
            return true;
    }
    return false;
}

static bool replaces_game_file(const CampaignReader *reader, const char *name)
{
    Arena *arena = reader->loader->arena;
    const char *path = arena_format(arena, "%s/levels/%s", reader->loader->roots.folders[0], name);
    return path && loader_path_exists(reader->loader, path);
}

/* `file` is a map in a pack's levels folder. */
static void adopt_map(CampaignReader *reader, const char *file)
{
    const char *name = path_name(file);
    const char *path = loader_try_resolve(reader->loader, (Place){file, 0}, name);
    if (!path || is_listed(reader, path) || replaces_game_file(reader, name) ||
        !campaign_is_map_file(path))
        return;
    /* Every level's load comes here, so other text files are read only by campaign_read_names. */
    if (notes_have_usual_name(path) && notes_judge(path) != NOTES_NONE)
        return;
    const char *id = campaign_reader_allocated(reader, path_stem(reader->loader->arena, path));
    if (id && !campaign_reader_find(reader, id))
        campaign_reader_append(
            reader,
            (CampaignLevel){
                .id = id, .name = id, .path = path, .role = ROLE_EXTRA, .root = reader->root});
}

static void adopt_unlisted_maps(CampaignReader *reader)
{
    /* A map comes before the exports that Tiled makes of it, which share its stem. */
    static const char *const extensions[] = {".tmx", ".txt", ".tmj", ".json"};
    Arena *arena = reader->loader->arena;
    reader->place = (Place){reader->loader->roots.folders[reader->root], 0};
    const char *folder =
        campaign_reader_allocated(reader, path_join(arena, reader->place.file, "levels"));
    const char **names = folder ? folder_list(arena, folder) : NULL;
    for (int32_t i = 0; names && i < COUNT_OF(extensions); i++) {
        for (const char **name = names; *name; name++) {
            if (!path_has_extension(*name, extensions[i]))
                continue;
            const char *file = campaign_reader_allocated(reader, path_join(arena, folder, *name));
            if (file)
                adopt_map(reader, file);
        }
    }
}

/* Lists the retired maps, and sets each level's edition from those that lie with its map. */
static RetiredMaps read_retired(const CampaignReader *reader)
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

/* Reads the list of each root, and stops before `until`, which may be NULL. */
static void read_lists(CampaignReader *reader, const char *until)
{
    for (reader->root = 0; reader->root < reader->loader->roots.count; reader->root++) {
        const char *path = json_find_in_root(reader->loader, reader->root, "campaign");
        if (path && until && path_is_same(path, until))
            return;
        if (path)
            campaign_read_list(reader, path);
    }
}

bool campaign_load(Loader *loader, Campaign *campaign)
{
    const int32_t errors = loader->diag->errors;
    CampaignReader reader = {.loader = loader};
    read_lists(&reader, NULL);
    campaign_link(&reader);
    for (reader.root = 1; reader.root < loader->roots.count; reader.root++)
        adopt_unlisted_maps(&reader);
    *campaign = (Campaign){reader.levels, reader.count, reader.pages, read_retired(&reader)};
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
        /* These come after every listed level, so no index in an `after` changes. */
        if (!level.list && notes_judge(level.path) != NOTES_NONE)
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
    CampaignReader reader = {.loader = loader};
    read_lists(&reader, path);
    campaign_read_list(&reader, path);
    campaign_link(&reader);
    *campaign = (Campaign){reader.levels, reader.count, .pages = reader.pages};
    return loader->diag->errors == errors;
}
