#include "app/save/library.h"

#include <string.h>

#include "content/pack_info.h"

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
    arena_free(&library->arena);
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
        Loader loader = {&next.arena, diag, .roots = next.roots};
        loaded =
            campaign_load(&loader, &next.campaign) && campaign_read_names(&loader, &next.campaign);
    } else {
        diag_out_of_memory(diag, (Place){0});
    }
    library_close(loaded ? library : &next);
    if (loaded)
        *library = next;
    return loaded;
}

void library_use_slot(Library *library, int32_t slot)
{
    progress_close(&library->progress);
    progress_open(&library->progress, library->store, slot, library->roots);
    library->has_slot = true;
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
            (with_extras || !campaign->levels[i].extra))
            return &campaign->levels[i];
    }
    return NULL;
}

Tally library_tally(const Library *library)
{
    Tally tally = {0};

    for (const CampaignLevel *level = NULL;
         library->has_slot && (level = library_next(library, level, false));) {
        const LevelRecord record = progress_level(&library->progress, level);

        tally.levels++;
        tally.finished += record.finished;
        tally.medals += record_has_medal(record);
        tally.cores += record_core_count(record);
        tally.known_cores += record.core_count;
    }
    return tally;
}
