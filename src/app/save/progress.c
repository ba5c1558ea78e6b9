#include "app/save/progress.h"

#include <stdlib.h>
#include <string.h>

#include "app/save/pack_migration.h"
#include "app/save/progress_json.h"
#include "app/save/progress_names.h"
#include "app/save/progress_sync.h"
#include "app/save/store_change.h"
#include "base/table.h"

/* Slots ---------------------------------------------------------------------------------------- */

typedef struct SlotFiles {
    Arena arena;
    OpenFile *first; /* The campaign's, and then the packs'. */
    Table owners;    /* The owner of each level id that has been asked for. Finding one is slow. */
} SlotFiles;

/* Loads it the first time. NULL when memory runs out. */
static OpenFile *file_of_owner(const Progress *progress, const char *owner)
{
    Arena scratch = {0};
    SlotFiles *files = progress->files;
    const char *name =
        owner ? arena_format(&scratch, "slot%d/%s.json", progress->slot + 1, owner) : NULL;
    OpenFile **link = &files->first;

    while (*link && !(name && text_equal((*link)->name, name)))
        link = &(*link)->next;
    if (name && !*link) {
        const char *kept = arena_text(&files->arena, name, strlen(name));

        *link = kept ? ARENA_NEW(&files->arena, OpenFile, 1) : NULL;
        if (*link)
            open_file_load(*link, progress->store, kept);
    }
    arena_free(&scratch);
    return *link;
}

/* NULL for a loose map, and when memory runs out. */
static OpenFile *file_of(const Progress *progress, const CampaignLevel *level)
{
    SlotFiles *files = progress->files;

    if (!level || !files)
        return NULL;

    const TableEntry *known = table_find(&files->owners, level->id);
    if (!known) {
        const StageRequest request = {
            .level = level->id, .roots = progress->roots, .decode = image_decode};
        const char *owner =
            progress_level_owner(&files->arena, request, campaign_map_root(request.roots, level));

        known = table_put(&files->owners, &files->arena, level->id, owner);
    }
    return known ? file_of_owner(progress, known->value) : NULL;
}

static OpenFile *first_file(const Progress *progress)
{
    return progress->files ? progress->files->first : NULL;
}

static bool report_no_memory(Progress *progress)
{
    return store_notify(progress->store, progress_format.failure, STORE_NO_MEMORY);
}

/* Whether `names`, which are joined by PACK_JOINER, are all of packs in use. */
static bool are_in_use(Arena *arena, Roots roots, const char *names)
{
    const size_t length = strcspn(names, PACK_JOINER);
    bool is_in_use = false;

    for (int32_t root = 1; root < roots.count && !is_in_use; root++) {
        const char *name = progress_pack_name(arena, roots.folders[root]);

        is_in_use = name && strlen(name) == length && strncmp(name, names, length) == 0;
    }
    return is_in_use && (!names[length] || are_in_use(arena, roots, names + length + 1));
}

/* The files of several packs at once, so that the summary has them before any level is shown. */
static void load_joint_files(const Progress *progress, Arena *scratch)
{
    const char *folder = store_path(
        progress->store, scratch, arena_format(scratch, "slot%d/" PACK_OWNERS, progress->slot + 1));

    for (const char **file = folder ? folder_list(scratch, folder) : NULL; file && *file; file++) {
        const char *names = path_has_extension(*file, ".json") ? path_stem(scratch, *file) : NULL;

        if (names && strstr(names, PACK_JOINER) && are_in_use(scratch, progress->roots, names))
            file_of_owner(progress, arena_format(scratch, PACK_OWNERS "/%s", names));
    }
}

void progress_open(Progress *progress, Store *store, int32_t slot, Roots roots)
{
    Arena scratch = {0};

    *progress = (Progress){store, slot, roots, calloc(1, sizeof(SlotFiles))};
    if (!progress->files)
        return;
    packs_migrate(store, roots);
    for (int32_t root = 0; root < roots.count; root++)
        file_of_owner(progress, progress_root_owner(&scratch, roots, root));
    load_joint_files(progress, &scratch);
    arena_free(&scratch);
}

void progress_close(Progress *progress)
{
    for (OpenFile *file = first_file(progress); file; file = file->next)
        open_file_close(file);
    if (progress->files)
        arena_free(&progress->files->arena);
    free(progress->files);
    *progress = (Progress){0};
}

/* Tries again each file whose last save failed. */
static bool save_unsaved(const Progress *progress)
{
    bool is_saved = true;

    for (OpenFile *file = first_file(progress); file; file = file->next) {
        if (store_find_change(progress->store, file->name))
            is_saved = open_file_update(file, progress->store, &(ProgressFile){0}) && is_saved;
    }
    return is_saved;
}

static bool update(const Progress *progress, OpenFile *file, const ProgressFile *news)
{
    return open_file_update(file, progress->store, news) && save_unsaved(progress);
}

bool progress_save(Progress *progress)
{
    OpenFile *campaign = first_file(progress);

    if (!campaign)
        return report_no_memory(progress);
    return campaign->state == STORE_FOUND ? save_unsaved(progress)
                                          : update(progress, campaign, &(ProgressFile){0});
}

bool progress_erase(Progress *progress)
{
    const Progress old = *progress;
    char folder[sizeof "slot-2147483648"];

    for (const OpenFile *file = first_file(progress); file; file = file->next) {
        if (file->state == STORE_NEWER)
            return store_notify(old.store, TR_MARK("Slot not erased"),
                                TR_MARK("it is from a newer Rotorfall"));
    }
    snprintf(folder, sizeof folder, "slot%d", old.slot + 1);
    if (!store_lock(old.store, TR_MARK("Slot not erased")))
        return false;

    const bool is_erased = store_set_aside(old.store, folder, "erased", TR_MARK("Slot not erased"));
    store_unlock(old.store);
    if (!is_erased)
        return false;
    store_discard_changes(old.store, folder);
    progress_close(progress);
    progress_open(progress, old.store, old.slot, old.roots);
    return true;
}

/* Records -------------------------------------------------------------------------------------- */

/* Whether this is the first of the slot's entries for its level. */
static bool is_first_entry(const Progress *progress, const ProgressEntry *entry)
{
    const ProgressEntry *first = NULL;

    for (const OpenFile *file = first_file(progress); file && !first; file = file->next)
        first = progress_file_after(&file->contents, entry->id, 0);
    return first == entry;
}

/* A level counts once, at its best, however many maps and packs it has records for. */
static void add_level(SlotSummary *summary, const Progress *progress, const char *id)
{
    bool is_finished = false;
    bool has_medal = false;
    int32_t cores = 0;

    for (const OpenFile *file = first_file(progress); file; file = file->next) {
        const LevelRecord record = progress_file_record(&file->contents, id, 0);

        is_finished |= record.finished;
        has_medal |= record_has_medal(record);
        cores = int_max(cores, record_core_count(record));
    }
    summary->finished += is_finished;
    summary->medals += has_medal;
    summary->cores += cores;
}

SlotSummary progress_summary(const Progress *progress)
{
    SlotSummary summary = {.state = STORE_EMPTY};

    for (const OpenFile *file = first_file(progress); file; file = file->next) {
        if (summary.state == STORE_EMPTY)
            summary.state = file->state;
        summary.ticks += file->contents.ticks;
        summary.deaths += file->contents.deaths;
        for (int32_t i = 0; i < file->contents.entry_count; i++) {
            if (is_first_entry(progress, &file->contents.entries[i]))
                add_level(&summary, progress, file->contents.entries[i].id);
        }
    }
    return summary;
}

LevelRecord progress_edition(const Progress *progress, const CampaignLevel *level, int32_t edition)
{
    Arena scratch = {0};
    const OpenFile *file = file_of(progress, level);
    const char *id = file ? text_as_utf8(&scratch, level->id) : NULL;
    const LevelRecord record =
        id ? progress_file_record(&file->contents, id, edition) : (LevelRecord){0};

    arena_free(&scratch);
    return record;
}

LevelRecord progress_level(const Progress *progress, const CampaignLevel *level)
{
    return progress_edition(progress, level, level ? level->edition : FIRST_EDITION);
}

int32_t progress_cores(const Progress *progress, const Campaign *campaign, CoreGate gate,
                       int32_t root, const MapPage *page)
{
    int32_t cores = 0;

    for (int32_t i = 0; i < campaign->count && gate.cores > 0; i++) {
        if (campaign_counts_toward(&campaign->levels[i], gate, root, page))
            cores += record_core_count(progress_level(progress, &campaign->levels[i]));
    }
    return cores;
}

/* Every file is searched, so a pack that replaces a level does not shut what the game's opened. */
const LevelAccess *progress_access(const Progress *progress, const Campaign *campaign, Arena *arena)
{
    LevelAccess *levels = ARENA_NEW(arena, LevelAccess, campaign->count);
    bool has_gates = false;

    if (!levels)
        return NULL;
    for (const OpenFile *file = first_file(progress); file; file = file->next)
        access_add_file(levels, campaign, &file->contents);
    for (int32_t i = 0; i < campaign->count; i++)
        has_gates |= campaign->levels[i].gate.cores > 0;
    /* Finding whose record a level has is slow, so only those that may have cores are asked for. */
    for (int32_t i = 0; i < campaign->count && has_gates; i++) {
        if (levels[i].was_open)
            access_add_cores(levels, campaign, &campaign->levels[i],
                             record_core_count(progress_level(progress, &campaign->levels[i])));
    }
    access_settle(levels, campaign);
    return levels;
}

bool progress_is_open(const Progress *progress, const Campaign *campaign,
                      const CampaignLevel *level)
{
    Arena scratch = {0};
    const LevelAccess *levels = progress_access(progress, campaign, &scratch);
    const bool is_open = levels && levels[level - campaign->levels].access == ACCESS_OPEN;

    arena_free(&scratch);
    return is_open;
}

/* Runs ----------------------------------------------------------------------------------------- */

/* NULL if the level is not under way. */
static const SavedRun *run_of(const Progress *progress, const CampaignLevel *level)
{
    Arena scratch = {0};
    const OpenFile *file = file_of(progress, level);
    const char *id = file ? text_as_utf8(&scratch, level->id) : NULL;
    const SavedRun *run = id ? progress_file_run(&file->contents, id) : NULL;

    arena_free(&scratch);
    return run && !run->is_dropped ? run : NULL;
}

bool progress_under_way(const Progress *progress, const CampaignLevel *level)
{
    return run_of(progress, level) != NULL;
}

uint64_t progress_layout_under_way(const Progress *progress, const CampaignLevel *level)
{
    const SavedRun *run = run_of(progress, level);

    return run ? run->layout_hash : 0;
}

/* The saved run if it fits the stage, and otherwise a new one. */
static SavedRun run_so_far(const Progress *progress, const Stage *stage)
{
    const Level *level = &stage->level;
    const SavedRun *saved = run_of(progress, stage->entry);

    if (saved) {
        const Point place = saved->start.checkpoint.place;

        if (saved->layout_hash == level->layout_hash &&
            box_holds(box_grown(level_bounds(level), CELL, CELL), place.x, place.y))
            return *saved;
    }
    return (SavedRun){.start.checkpoint.place = level->start};
}

ReplayStart progress_resume(const Progress *progress, const Stage *stage, bool *assisted)
{
    const SavedRun run = run_so_far(progress, stage);

    *assisted = run.assisted;
    return run.start;
}

/* Rewinding can make `now` the smaller. */
static int32_t gain(int64_t before, int64_t now)
{
    return progress_capped(now > before ? now - before : 0);
}

/* Adds to `news` each level that a cleared one leads to and whose gate is open, so that it stays
 * open whatever is later put before it. */
static bool note_opened(ProgressFile *news, Arena *arena, const ProgressEntry *cleared,
                        const Campaign *campaign, const LevelAccess *access)
{
    const CampaignLevel *from =
        cleared->record.finished ? campaign_find(campaign, cleared->id) : NULL;

    for (int32_t i = 0; from && i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];

        if (!campaign_follows(campaign, level, from) || access[i].cores < level->gate.cores)
            continue;

        const char *id = text_as_utf8(arena, level->id);
        const ProgressEntry entry = {cleared->id, cleared->edition, .opened = {&id, 1},
                                     .record = {.core_count = cleared->record.core_count,
                                                .nut_count = cleared->record.nut_count,
                                                .times = cleared->record.times}};
        if (!id || (!text_list_has(cleared->opened, id) &&
                    !progress_file_merge_entry(news, arena, &entry, COUNTS_ADDED)))
            return false;
    }
    return true;
}

/* Earlier wins are noted too, as a gate may have opened since, and format 1 has no such notes. */
static bool note_entry(ProgressFile *news, Arena *arena, const Progress *progress,
                       const Stage *stage, const ProgressEntry *entry)
{
    const LevelAccess *access = progress_access(progress, &stage->campaign, arena);
    const ProgressFile *known = &file_of(progress, stage->entry)->contents;

    for (int32_t i = 0; access && i < known->entry_count; i++) {
        if (!note_opened(news, arena, &known->entries[i], &stage->campaign, access))
            return false;
    }
    return access && progress_file_merge_entry(news, arena, entry, COUNTS_ADDED) &&
           note_opened(news, arena, entry, &stage->campaign, access);
}

/* Saves what has happened since the run was last noted. `record` has what a win adds, and `run` is
 * the level's from now on. */
static bool save_play(Progress *progress, const Stage *stage, const World *world,
                      LevelRecord record, SavedRun run)
{
    if (!stage->entry)
        return true;

    Arena scratch = {0};
    OpenFile *file = file_of(progress, stage->entry);
    const ReplayStart counted = run_so_far(progress, stage).start;
    ProgressFile news = {.ticks = gain(counted.tick, world->tick),
                         .deaths = gain(counted.deaths, world->deaths)};
    const char *next = world_exit_next(world, &stage->level);

    run.id = text_as_utf8(&scratch, stage->entry->id);
    record.deaths = news.deaths;
    record_note_world(&record, stage, world);

    const ProgressEntry entry = {run.id, stage->edition, .exits = {&next, next != NULL},
                                 .record = record};
    const bool is_saved = file && run.id && note_entry(&news, &scratch, progress, stage, &entry) &&
                                  progress_file_set_run(&news, &scratch, &run)
                              ? update(progress, file, &news)
                              : report_no_memory(progress);
    arena_free(&scratch);
    return is_saved;
}

bool progress_note(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    const SavedRun run = {
        .layout_hash = stage->level.layout_hash,
        .start = {world->saved, (uint32_t)progress_capped(world->tick),
                  progress_capped(world->deaths)},
        .assisted = assisted,
    };

    return save_play(progress, stage, world, (LevelRecord){0}, run);
}

bool progress_abandon(Progress *progress, const Stage *stage)
{
    const SavedRun *run = run_of(progress, stage->entry);

    if (!run)
        return save_unsaved(progress);

    SavedRun dropped = {.id = run->id, .is_dropped = true};
    return update(progress, file_of(progress, stage->entry),
                  &(ProgressFile){.runs = &dropped, .run_count = 1});
}

bool progress_finish(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    const LevelRecord win = {.finished = true,
                             .best_ticks = (uint32_t)progress_capped(world->tick),
                             .best_assisted = assisted,
                             .best_score = world->now.score};

    return save_play(progress, stage, world,
                     stage_is_cleared(stage, world) ? win : (LevelRecord){0},
                     (SavedRun){.is_dropped = true});
}

bool progress_note_chain(Progress *progress, const Stage *stage, const World *world, int32_t length)
{
    if (!stage->entry ||
        length <= progress_edition(progress, stage->entry, stage->edition).best_chain)
        return true;

    Arena scratch = {0};
    OpenFile *file = file_of(progress, stage->entry);
    ProgressEntry entry = {text_as_utf8(&scratch, stage->entry->id), stage->edition,
                           .record.best_chain = length};

    record_note_world(&entry.record, stage, world);

    const bool is_saved =
        file && entry.id
            ? update(progress, file, &(ProgressFile){.entries = &entry, .entry_count = 1})
            : report_no_memory(progress);
    arena_free(&scratch);
    return is_saved;
}

/* The workshop --------------------------------------------------------------------------------- */

int32_t progress_nuts_earned(const Progress *progress, const CampaignLevel *level)
{
    int32_t most = 0;

    for (const OpenFile *file = first_file(progress); file; file = file->next)
        most =
            int_max(most, record_nuts_earned(progress_file_record(&file->contents, level->id, 0)));
    return most;
}

Purchases progress_purchases(const Progress *progress)
{
    return first_file(progress) ? first_file(progress)->contents.purchases : (Purchases){0};
}

bool progress_add_purchases(Progress *progress, Purchases more)
{
    return first_file(progress)
               ? update(progress, first_file(progress), &(ProgressFile){.purchases = more})
               : report_no_memory(progress);
}
