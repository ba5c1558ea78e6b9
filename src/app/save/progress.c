#include "app/save/progress.h"

#include <string.h>

#include "app/save/progress_file.h"
#include "app/save/progress_names.h"

/* Slots ---------------------------------------------------------------------------------------- */

static const char *file_of(const Progress *progress, Arena *arena, int32_t root)
{
    const char *name = progress_root_name(arena, progress->roots, root);

    return name ? arena_format(arena, "slot%d/%s.json", progress->slot + 1, name) : NULL;
}

/* Packs whose folders have the same name share one progress file. */
static ProgressFile *progress_file_named(const Progress *progress, const char *name)
{
    for (int32_t root = 0; name && progress->files && root < progress->roots.count; root++) {
        if (progress->files[root].name && text_equal(progress->files[root].name, name))
            return &progress->files[root];
    }
    return NULL;
}

/* NULL for a loose map, and when memory runs out. */
static ProgressFile *progress_file_of(const Progress *progress, const CampaignLevel *level)
{
    if (!level || !progress->files)
        return NULL;

    const int32_t root = campaign_map_root(progress->roots, level);
    if (progress->files[root].name)
        return &progress->files[root];

    Arena scratch = {0};
    ProgressFile *shared = progress_file_named(progress, file_of(progress, &scratch, root));
    arena_free(&scratch);
    return shared;
}

static int32_t file_count(const Progress *progress)
{
    return progress->files ? progress->roots.count : 0;
}

static bool report_no_memory(Progress *progress)
{
    return store_notify(progress->store, "Progress not saved: out of memory");
}

void progress_open(Progress *progress, Store *store, int32_t slot, Roots roots)
{
    *progress = (Progress){.store = store, .slot = slot, .roots = roots};
    progress->files = ARENA_NEW(&progress->arena, ProgressFile, roots.count);
    for (int32_t root = 0; root < file_count(progress); root++) {
        const char *name = file_of(progress, &progress->arena, root);

        if (name && !progress_file_named(progress, name))
            progress_file_load(&progress->files[root], &progress->arena, store, name);
    }
}

void progress_close(Progress *progress)
{
    arena_free(&progress->arena);
    *progress = (Progress){0};
}

static bool save_changes(Progress *progress)
{
    bool saved = true;

    for (int32_t root = 0; root < file_count(progress); root++) {
        if (progress->files[root].unsaved)
            saved = progress_file_save(&progress->files[root], progress->store) && saved;
    }
    return saved;
}

bool progress_save(Progress *progress)
{
    if (!progress->files || !progress->files[0].name)
        return report_no_memory(progress);
    progress->files[0].unsaved |= progress->files[0].state != STORE_FOUND;
    return save_changes(progress);
}

bool progress_erase(Progress *progress)
{
    const Progress old = *progress;
    char folder[sizeof "slot-2147483648"];

    for (int32_t root = 0; root < file_count(progress); root++) {
        if (progress->files[root].state == STORE_NEWER)
            return store_notify(old.store, "Slot not erased: it is from a newer Rotorfall");
    }
    snprintf(folder, sizeof folder, "slot%d", old.slot + 1);
    if (!store_set_aside(old.store, folder, "erased", "Slot not erased"))
        return false;
    progress_close(progress);
    progress_open(progress, old.store, old.slot, old.roots);
    return true;
}

/* Records -------------------------------------------------------------------------------------- */

SlotSummary progress_summary(const Progress *progress)
{
    SlotSummary summary = {.state = STORE_EMPTY};

    for (int32_t root = 0; root < file_count(progress); root++) {
        const ProgressFile *progress_file = &progress->files[root];

        if (summary.state == STORE_EMPTY)
            summary.state = progress_file->state;
        summary.ticks += progress_file->ticks;
        summary.deaths += progress_file->deaths;
        for (int32_t i = 0; i < progress_file->entry_count; i++) {
            const ProgressEntry *entry = &progress_file->entries[i];

            /* A level counts once, at its latest map. */
            if (progress_file_after(progress_file, entry->id, entry->edition))
                continue;

            const LevelRecord record =
                progress_file_record(progress_file, entry->id, entry->edition);
            summary.finished += record.finished;
            summary.cores += record_core_count(record);
            summary.medals += record_has_medal(record);
        }
    }
    return summary;
}

LevelRecord progress_edition(const Progress *progress, const CampaignLevel *level, int32_t edition)
{
    const ProgressFile *progress_file = progress_file_of(progress, level);

    return progress_file ? progress_file_record(progress_file, level->id, edition)
                         : (LevelRecord){0};
}

LevelRecord progress_level(const Progress *progress, const CampaignLevel *level)
{
    return progress_edition(progress, level, level ? level->edition : FIRST_EDITION);
}

/* Whether `other` is `level`, or comes after it in the same game or pack. `other` may be NULL. */
static bool is_at_or_after(const CampaignLevel *other, const CampaignLevel *level)
{
    return other && other >= level && other->root == level->root && !other->extra;
}

/* Whether the entry shows that the player has got as far as `level`. */
static bool has_reached(const ProgressEntry *entry, const Campaign *campaign,
                        const CampaignLevel *level)
{
    const CampaignLevel *played = campaign_find(campaign, entry->id);

    return is_at_or_after(played, level) ||
           (entry->record.finished && campaign_next(campaign, played) == level) ||
           (entry->opened && is_at_or_after(campaign_find(campaign, entry->opened), level));
}

static bool is_first(const Campaign *campaign, const CampaignLevel *level)
{
    for (const CampaignLevel *before = level; before > campaign->levels;) {
        if (campaign_next(campaign, --before) == level)
            return false;
    }
    return true;
}

/* Every file is searched, so a pack that replaces a level does not shut what the game's opened. */
bool progress_is_open(const Progress *progress, const Campaign *campaign,
                      const CampaignLevel *level)
{
    for (int32_t root = 0; root < file_count(progress); root++) {
        const ProgressFile *progress_file = &progress->files[root];

        for (int32_t i = 0; i < progress_file->entry_count; i++) {
            if (has_reached(&progress_file->entries[i], campaign, level))
                return true;
        }
    }
    return is_first(campaign, level);
}

/* Notes which level each win has opened, so that it stays open if others are put before it. False
 * when memory runs out. */
static bool note_opened(ProgressFile *progress_file, Arena *arena, const Campaign *campaign)
{
    for (int32_t i = 0; i < progress_file->entry_count; i++) {
        ProgressEntry *entry = &progress_file->entries[i];
        const CampaignLevel *next =
            entry->record.finished && !entry->opened
                ? campaign_next(campaign, campaign_find(campaign, entry->id))
                : NULL;

        if (next) {
            entry->opened = arena_text(arena, next->id, strlen(next->id));
            if (!entry->opened)
                return false;
        }
    }
    return true;
}

/* Runs ----------------------------------------------------------------------------------------- */

bool progress_under_way(const Progress *progress, const CampaignLevel *level)
{
    const ProgressFile *progress_file = progress_file_of(progress, level);

    return progress_file && progress_file->under_way.id &&
           text_equal(progress_file->under_way.id, level->id);
}

uint64_t progress_layout_under_way(const Progress *progress, const CampaignLevel *level)
{
    return progress_under_way(progress, level)
               ? progress_file_of(progress, level)->under_way.layout_hash
               : 0;
}

/* The saved run if it fits the stage, and otherwise a new one. */
static SavedRun run_so_far(const Progress *progress, const Stage *stage)
{
    const Level *level = &stage->level;

    if (progress_under_way(progress, stage->entry)) {
        const SavedRun *saved = &progress_file_of(progress, stage->entry)->under_way;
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

static uint32_t cores_taken(const World *world, const Level *level)
{
    uint32_t cores = 0;
    int32_t number = 0;

    for (int32_t i = 0; i < level->spawn_count && number < RECORD_CORE_LIMIT; i++) {
        if (level->spawns[i].kind == KIND_CORE)
            cores |= (uint32_t)world_has_bit(world, level->spawns[i].bit) << number++;
    }
    return cores;
}

static int32_t capped(int64_t count)
{
    return (int32_t)(count < PROGRESS_COUNT_LIMIT ? count : PROGRESS_COUNT_LIMIT);
}

/* Rewinding can make `now` the smaller. */
static int64_t gain(int64_t before, int64_t now)
{
    return now > before ? now - before : 0;
}

/* Counts what has happened since the run was last noted. NULL when memory runs out. */
static ProgressEntry *count_play(Progress *progress, ProgressFile *progress_file,
                                 const Stage *stage, const World *world)
{
    const ReplayStart counted = run_so_far(progress, stage).start;
    const int64_t deaths = gain(counted.deaths, world->deaths);
    ProgressEntry *entry = progress_file_find(progress_file, stage->entry->id, stage->edition);

    if (!entry)
        entry =
            progress_file_add(progress_file, &progress->arena, stage->entry->id, stage->edition);
    if (!entry || !note_opened(progress_file, &progress->arena, &stage->campaign))
        return NULL;
    progress_file->unsaved = true;
    progress_file->ticks = capped(progress_file->ticks + gain(counted.tick, world->tick));
    progress_file->deaths = capped(progress_file->deaths + deaths);
    entry->record.deaths = capped(entry->record.deaths + deaths);
    entry->record.cores |= cores_taken(world, &stage->level);
    entry->record.kept_medal = record_has_medal(entry->record);
    entry->record.core_count = stage->level.core_count;
    entry->record.par_ticks = stage->par_ticks;
    return entry;
}

bool progress_note(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    ProgressFile *progress_file = progress_file_of(progress, stage->entry);
    const ProgressEntry *entry =
        progress_file ? count_play(progress, progress_file, stage, world) : NULL;

    if (!entry)
        return !stage->entry || report_no_memory(progress);
    progress_file->under_way = (SavedRun){
        .id = entry->id,
        .layout_hash = stage->level.layout_hash,
        .start = {world->saved, (uint32_t)capped(world->tick), capped(world->deaths)},
        .assisted = assisted,
    };
    return save_changes(progress);
}

static void forget_run(const Progress *progress, const Stage *stage)
{
    if (progress_under_way(progress, stage->entry)) {
        ProgressFile *progress_file = progress_file_of(progress, stage->entry);

        progress_file->under_way = (SavedRun){0};
        progress_file->unsaved = true;
    }
}

bool progress_abandon(Progress *progress, const Stage *stage)
{
    forget_run(progress, stage);
    return save_changes(progress);
}

bool progress_finish(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    ProgressFile *progress_file = progress_file_of(progress, stage->entry);
    ProgressEntry *entry = progress_file ? count_play(progress, progress_file, stage, world) : NULL;
    const uint32_t ticks = (uint32_t)capped(world->tick);

    if (!entry)
        return !stage->entry || report_no_memory(progress);

    LevelRecord *record = &entry->record;
    if (!record->finished || ticks < record->best_ticks ||
        (ticks == record->best_ticks && !assisted)) {
        record->best_ticks = ticks;
        record->best_assisted = assisted;
    }
    record->finished = true;
    record->best_score = int_max(record->best_score, world->now.score);
    forget_run(progress, stage);
    return note_opened(progress_file, &progress->arena, &stage->campaign)
               ? save_changes(progress)
               : report_no_memory(progress);
}
