#include "content/check/unused.h"

#include "base/table.h"
#include "content/sheet/sheet.h"
#include "content/text_map/notes.h"

typedef struct Walk {
    Loader *loader;
    const Campaign *campaign;
    Table seen; /* The real paths of the levels' maps, and of what has been walked over. */
} Walk;

static bool is_first_visit(Walk *walk, const char *path)
{
    const char *real = path_real(walk->loader->arena, path);

    return real && !table_find(&walk->seen, real) &&
           table_put(&walk->seen, walk->loader->arena, real, NULL);
}

static void explain_map(const Walk *walk, const char *path, bool is_in_levels)
{
    Diagnostics *diag = walk->loader->diag;
    const Place place = {path, 0};
    const Notes notes = notes_judge(path);
    const char *id = path_stem(walk->loader->arena, path);
    const CampaignLevel *owner = id ? campaign_find(walk->campaign, id) : NULL;

    if (notes == NOTES_CERTAIN)
        return;
    if (notes == NOTES_LIKELY)
        diag_warning(diag, place,
                     "this is taken for notes, and is not a level; if it is a map, rename it or "
                     "list it in campaign.json, and otherwise end its name in .md");
    else if (!is_in_levels)
        diag_warning(diag, place,
                     "this map is not a level, because it is not directly in levels/; move it "
                     "there, list it in campaign.json, or put it away in source/");
    else if (owner)
        diag_warning(diag, place,
                     "this map is not a level, because the id \"%s\" belongs to %s; rename it, "
                     "list it in campaign.json, or put it away in source/",
                     id, owner->path);
    else
        diag_warning(diag, place,
                     "this map is not a level, because it replaces a file that no level uses; "
                     "rename it, or list it in campaign.json");
}

/* A later pack's file of the same name replaces this one on purpose. */
static bool is_replaced(const Walk *walk, const char *path)
{
    const char *used = loader_try_resolve(walk->loader, (Place){path, 0}, path_name(path));

    return used && !path_is_same(used, path);
}

/* `is_levels` is true for a pack's levels folder itself. */
static void walk_folder(Walk *walk, const char *folder, bool is_levels, int32_t depth)
{
    Arena *arena = walk->loader->arena;

    if (depth > NESTING_LIMIT || !is_first_visit(walk, folder))
        return;
    for (const char **name = folder_list(arena, folder); name && *name; name++) {
        const char *path = path_join(arena, folder, *name);

        if (!path || (depth == 0 && text_equal(*name, "retired")))
            continue;
        if (folder_exists(path))
            walk_folder(walk, path, false, depth + 1);
        else if (file_exists(path) && is_first_visit(walk, path) && campaign_is_map_file(path) &&
                 !is_replaced(walk, path))
            explain_map(walk, path, is_levels);
    }
}

void check_unused_maps(Loader *loader, const Campaign *campaign)
{
    Walk walk = {.loader = loader, .campaign = campaign};

    for (int32_t i = 0; i < campaign->count; i++)
        is_first_visit(&walk, campaign->levels[i].path);
    for (int32_t root = 1; root < loader->roots.count; root++) {
        const char *pack = loader->roots.folders[root];

        /* Where a disk tells case apart, the maps in Levels/ are not found. */
        for (const char **name = folder_list(loader->arena, pack); name && *name; name++) {
            const char *folder = path_join(loader->arena, pack, *name);

            if (folder && text_equal_any_case(*name, "levels"))
                walk_folder(&walk, folder,
                            path_is_same(folder, path_join(loader->arena, pack, "levels")), 0);
        }
    }
}

/* The file that the game would take for this one's stem. NULL if it is not found by a stem. */
static const char *find_by_stem(Loader *loader, const char *name)
{
    static const char *const music[] = {".ogg", ".wav", NULL};
    static const char *const sounds[] = {".wav", ".ogg", NULL};
    const char *folder = path_folder(loader->arena, name);
    const char *stem = path_stem(loader->arena, name);
    const char *asset = folder && stem ? path_join(loader->arena, folder, stem) : NULL;
    const bool is_audio = path_has_extension(name, ".ogg") || path_has_extension(name, ".wav");

    if (!asset)
        return NULL;
    if (text_equal_any_case(folder, "sprites") &&
        (path_has_extension(name, ".xml") || path_has_extension(name, ".json")))
        return sheet_find(loader, stem);
    if (is_audio && text_equal_any_case(folder, "music"))
        return loader_find(loader, asset, music);
    if (is_audio && text_equal_any_case(folder, "sounds"))
        return loader_find(loader, asset, sounds);
    return NULL;
}

void check_hidden_asset(Diagnostics *diag, const char *root, const char *name)
{
    Arena scratch = {0};
    Loader loader = {.arena = &scratch, .diag = diag, .roots = {&root, 1}};
    const char *path = path_join(&scratch, root, name);
    const char *used = find_by_stem(&loader, name);

    if (path && used && !path_is_same(used, path))
        diag_warning(diag, (Place){path, 0},
                     "this file is never used, because the game takes %s first; remove one of "
                     "them, or put it away in source/",
                     path_name(used));
    arena_free(&scratch);
}
