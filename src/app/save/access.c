#include "app/save/access.h"

/* NULL for an id that the campaign does not have. */
static LevelAccess *item_of(LevelAccess *levels, const Campaign *campaign, const char *id)
{
    const CampaignLevel *level = campaign_find(campaign, id);

    return level ? &levels[level - campaign->levels] : NULL;
}

static void add_entry(LevelAccess *levels, const Campaign *campaign, const ProgressEntry *entry)
{
    LevelAccess *played = item_of(levels, campaign, entry->id);

    if (played) {
        played->was_open = true;
        played->is_cleared |= entry->record.finished;
    }
    for (int32_t i = 0; i < entry->opened.count; i++) {
        LevelAccess *opened = item_of(levels, campaign, entry->opened.items[i]);

        if (opened)
            opened->was_open = true;
    }
    for (int32_t i = 0; i < entry->exits.count; i++) {
        LevelAccess *named = item_of(levels, campaign, entry->exits.items[i]);

        /* The level with the exit may have been removed since. */
        if (named && played)
            named->exit_from = &campaign->levels[played - levels];
        else if (named)
            named->was_open = true;
    }
}

void access_add_file(LevelAccess *levels, const Campaign *campaign, const ProgressFile *file)
{
    for (int32_t i = 0; i < file->entry_count; i++)
        add_entry(levels, campaign, &file->entries[i]);
}

void access_add_cores(LevelAccess *levels, const Campaign *campaign, const CampaignLevel *from,
                      int32_t cores)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];

        if (campaign_counts_toward(from, level->gate, level->root, level->page))
            levels[i].cores += cores;
    }
}

/* Goes back from a level for as long as there is only one way that the player can have come. */
static void mark_the_way_to(LevelAccess *levels, const Campaign *campaign, int32_t index)
{
    while (!levels[index].is_passed) {
        const CampaignLevel *level = &campaign->levels[index];

        levels[index].is_passed = true;
        if (levels[index].exit_from || level->role == ROLE_SECRET || level->after_count != 1)
            return;
        index = level->after[0];
    }
}

static bool is_reached(const LevelAccess *levels, const CampaignLevel *level,
                       const LevelAccess *own)
{
    if (own->exit_from || level->role == ROLE_SECRET)
        return own->exit_from != NULL;
    for (int32_t i = 0; i < level->after_count; i++) {
        if (levels[level->after[i]].is_cleared)
            return true;
    }
    return level->after_count == 0 || own->is_passed;
}

/* A level that only hidden ones lead to would give them away. */
static bool is_hidden(const LevelAccess *levels, const CampaignLevel *level)
{
    int32_t hidden = 0;

    for (int32_t i = 0; i < level->after_count; i++)
        hidden += levels[level->after[i]].access == ACCESS_HIDDEN;
    return level->role == ROLE_SECRET || hidden == level->after_count;
}

void access_settle(LevelAccess *levels, const Campaign *campaign)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        if (levels[i].was_open)
            mark_the_way_to(levels, campaign, i);
    }
    for (int32_t i = 0; i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];
        LevelAccess *own = &levels[i];

        if (own->was_open)
            own->access = ACCESS_OPEN;
        else if (is_reached(levels, level, own))
            own->access = own->cores >= level->gate.cores ? ACCESS_OPEN : ACCESS_NEEDS_CORES;
        else
            own->access = is_hidden(levels, level) ? ACCESS_HIDDEN : ACCESS_LOCKED;
    }
}
