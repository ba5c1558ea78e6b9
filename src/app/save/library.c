#include "app/save/library.h"

#include <string.h>

bool library_open(Library *library, Store *store, Diagnostics *diag, Roots base)
{
    *library = (Library){.store = store, .base = base};
    /* Only for its warnings: a pack whose id cannot be read saves under its folder's name. */
    for (int32_t root = 1; root < base.count; root++)
        pack_info_load(&library->arena, diag, base.folders[root]);
    return library_use_pack(library, diag, NULL);
}

void library_close(Library *library)
{
    progress_close(&library->progress);
    arena_free(&library->loaded);
    arena_free(&library->arena);
}

static PackInfo describe_pack(Arena *arena, const char *folder)
{
    PackInfo info = pack_info_load(arena, &(Diagnostics){0}, folder);
    const char *real = info.title ? NULL : path_real(arena, folder);

    info.title = info.title ? info.title : path_name(real ? real : folder);
    return info;
}

/* Fills `campaign`, `workshop`, `packs`, `loader` and `loaded`. */
static bool load(Library *library, Diagnostics *diag)
{
    Loader *loader = &library->loader;
    PackInfo *packs = ARENA_NEW(&library->loaded, PackInfo, library->roots.count);

    *loader = (Loader){&library->loaded, diag, .roots = library->roots};
    library->packs = packs;
    if (!packs)
        return diag_out_of_memory(diag, (Place){0});
    for (int32_t root = 1; root < library->roots.count; root++)
        packs[root] = describe_pack(&library->loaded, library->roots.folders[root]);
    return workshop_load(loader, &library->workshop) && campaign_load(loader, &library->campaign) &&
           campaign_read_names(loader, &library->campaign);
}

/* The topmost of the first `count` roots that has levels of its own. */
static int32_t top_campaign(const Library *library, int32_t count)
{
    int32_t top = 0;

    for (int32_t i = 0; i < library->campaign.count; i++) {
        if (library->campaign.levels[i].root < count)
            top = int_max(top, library->campaign.levels[i].root);
    }
    return top;
}

int32_t library_home_root(const Library *library)
{
    return top_campaign(library, library->base.count);
}

const PackInfo *library_featured_pack(const Library *library)
{
    const int32_t top = library_home_root(library);

    return library->base.count > 1 ? &library->packs[top > 0 ? top : library->base.count - 1]
                                   : NULL;
}

bool library_use_pack(Library *library, Diagnostics *diag, const char *folder)
{
    Library next = {.store = library->store, .base = library->base};
    const char **folders = ARENA_NEW(&next.arena, const char *, next.base.count + 1);
    const char *kept = folder ? arena_text(&next.arena, folder, strlen(folder)) : "";
    bool loaded = folders && kept;

    if (loaded) {
        memcpy(folders, next.base.folders, (size_t)next.base.count * sizeof *folders);
        folders[next.base.count] = kept;
        next.roots = (Roots){folders, next.base.count + (folder != NULL)};
        loaded = load(&next, diag);
    } else {
        diag_out_of_memory(diag, (Place){0});
    }
    next.shown_root = top_campaign(&next, next.roots.count);
    library_close(loaded ? library : &next);
    if (loaded)
        *library = next;
    return loaded;
}

bool library_announce(Library *library, const CampaignLevel *level)
{
    return !table_find(&library->announced, level->id) &&
           table_put(&library->announced, &library->arena, level->id, NULL);
}

static void announce_open_levels(Library *library)
{
    Arena scratch = {0};
    const LevelAccess *levels = progress_access(&library->progress, &library->campaign, &scratch);

    for (int32_t i = 0; levels && i < library->campaign.count; i++) {
        if (levels[i].access == ACCESS_OPEN)
            library_announce(library, &library->campaign.levels[i]);
    }
    arena_free(&scratch);
}

void library_use_slot(Library *library, int32_t slot)
{
    progress_close(&library->progress);
    progress_open(&library->progress, library->store, slot, library->roots);
    library->has_slot = true;
    library->announced = (Table){0};
    announce_open_levels(library);
    library->announced_cores = library_tally(library).cores;
}

bool library_reload(Library *library, Diagnostics *diag)
{
    Library fresh = {.roots = library->roots};

    library->loader.arena = &library->loaded;
    library->loader.diag = diag;
    loader_prepare_reload(&library->loader);
    if (!load(&fresh, diag)) {
        arena_free(&fresh.loaded);
        return false;
    }
    loader_inherit(&fresh.loader, &library->loader, false);
    arena_free(&library->loaded);
    library->campaign = fresh.campaign;
    library->workshop = fresh.workshop;
    library->packs = fresh.packs;
    library->loader = fresh.loader;
    library->loaded = fresh.loaded;
    /* A level's records may now belong to another pack. */
    if (library->has_slot)
        library_use_slot(library, library->progress.slot);
    return true;
}

bool library_shows_map(const Library *library)
{
    return !library->shows_school && campaign_has_map(&library->campaign, library->shown_root);
}

static bool is_course(const CampaignLevel *level)
{
    static const char prefix[] = "school-";

    return strncmp(level->id, prefix, sizeof prefix - 1) == 0;
}

void library_show_levels_of(Library *library, const CampaignLevel *level)
{
    library->shown_root = level->root;
    library->shows_school = level->root == 0 && is_course(level);
}

bool library_has_school(const Library *library)
{
    for (int32_t i = 0; i < library->campaign.count; i++) {
        if (library->campaign.levels[i].root == 0 && is_course(&library->campaign.levels[i]))
            return true;
    }
    return false;
}

const CampaignLevel *library_next(const Library *library, const CampaignLevel *level,
                                  bool with_extras)
{
    const Campaign *campaign = &library->campaign;

    for (ptrdiff_t i = level ? level - campaign->levels + 1 : 0; i < campaign->count; i++) {
        if (campaign->levels[i].root == library->shown_root &&
            (!library->shows_school || is_course(&campaign->levels[i])) &&
            (with_extras || campaign->levels[i].role != ROLE_EXTRA))
            return &campaign->levels[i];
    }
    return NULL;
}

const CampaignLevel *library_level_after(const Library *library, const CampaignLevel *won,
                                         const char *exit_next)
{
    Arena scratch = {0};
    const Campaign *campaign = &library->campaign;
    const LevelAccess *access = progress_access(&library->progress, campaign, &scratch);
    const CampaignLevel *named = exit_next ? campaign_find(campaign, exit_next) : NULL;
    const CampaignLevel *next = NULL;

    for (int32_t i = 0; access && i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];
        const bool leads_there = named ? level == named : campaign_follows(campaign, level, won);

        /* The main line comes first. With no slot, nothing is locked. */
        if (leads_there && (!library->has_slot || access[i].access == ACCESS_OPEN) &&
            (!next || (next->role != ROLE_MAIN && level->role == ROLE_MAIN)))
            next = level;
    }
    arena_free(&scratch);
    return next;
}

Tally library_tally(const Library *library)
{
    Arena scratch = {0};
    const Campaign *campaign = &library->campaign;
    const LevelAccess *access =
        library->has_slot ? progress_access(&library->progress, campaign, &scratch) : NULL;
    Tally tally = {0};

    for (const CampaignLevel *level = NULL;
         access && (level = library_next(library, level, false));) {
        const LevelRecord record = progress_level(&library->progress, level);

        tally.levels++;
        tally.hidden += access[level - campaign->levels].access == ACCESS_HIDDEN;
        tally.finished += record.finished;
        tally.medals += record_has_medal(record);
        tally.cores += record_core_count(record);
        tally.known_cores += record.core_count;
    }
    arena_free(&scratch);
    return tally;
}

const CampaignLevel *library_reward(const Library *library)
{
    const CampaignLevel *last = NULL;

    for (const CampaignLevel *level = NULL; (level = library_next(library, level, false));) {
        if (level->stories[STORY_REWARD].count > 0)
            last = level;
    }
    return last;
}
