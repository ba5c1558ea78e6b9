#include "app/save/progress.h"

#include "app/save/progress_file.h"
#include "app/save/progress_names.h"

/* Slots ---------------------------------------------------------------------------------------- */

static const char *file_of(const Progress *progress, Arena *arena, int32_t root)
{
    const char *name = progress_root_name(arena, progress->roots, root);

    return name ? arena_format(arena, "slot%d/%s.json", progress->slot + 1, name) : NULL;
}

/* Packs whose folders have the same name share a file, and so a ledger. */
static Ledger *ledger_named(const Progress *progress, const char *name)
{
    for (int32_t root = 0; name && progress->ledgers && root < progress->roots.count; root++) {
        if (progress->ledgers[root].name && text_equal(progress->ledgers[root].name, name))
            return &progress->ledgers[root];
    }
    return NULL;
}

/* NULL for a loose map, and when memory runs out. */
static Ledger *ledger_of(const Progress *progress, const CampaignLevel *level)
{
    if (!level || !progress->ledgers)
        return NULL;

    const int32_t root = progress_root_of(progress->roots, level);
    if (progress->ledgers[root].name)
        return &progress->ledgers[root];

    Arena scratch = {0};
    Ledger *shared = ledger_named(progress, file_of(progress, &scratch, root));
    arena_free(&scratch);
    return shared;
}

static int32_t ledger_count(const Progress *progress)
{
    return progress->ledgers ? progress->roots.count : 0;
}

static bool report_no_memory(Progress *progress)
{
    return store_notify(progress->store, "Progress not saved: out of memory");
}

void progress_open(Progress *progress, Store *store, int32_t slot, Roots roots)
{
    *progress = (Progress){.store = store, .slot = slot, .roots = roots};
    progress->ledgers = ARENA_NEW(&progress->arena, Ledger, roots.count);
    for (int32_t root = 0; root < ledger_count(progress); root++) {
        const char *name = file_of(progress, &progress->arena, root);

        if (name && !ledger_named(progress, name))
            ledger_load(&progress->ledgers[root], &progress->arena, store, name);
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

    for (int32_t root = 0; root < ledger_count(progress); root++) {
        if (progress->ledgers[root].unsaved)
            saved = ledger_save(&progress->ledgers[root], progress->store) && saved;
    }
    return saved;
}

bool progress_save(Progress *progress)
{
    if (!progress->ledgers || !progress->ledgers[0].name)
        return report_no_memory(progress);
    progress->ledgers[0].unsaved |= progress->ledgers[0].state != STORE_FOUND;
    return save_changes(progress);
}

bool progress_erase(Progress *progress)
{
    const Progress old = *progress;
    char folder[sizeof "slot-2147483648"];

    for (int32_t root = 0; root < ledger_count(progress); root++) {
        if (progress->ledgers[root].state == STORE_NEWER)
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

int32_t record_core_count(LevelRecord record)
{
    int32_t count = 0;

    for (uint32_t cores = record.cores; cores != 0; cores &= cores - 1)
        count++;
    return count;
}

bool record_has_medal(LevelRecord record)
{
    return record.finished && record.par_ticks > 0 &&
           record.best_ticks <= (uint32_t)record.par_ticks;
}

SlotSummary progress_summary(const Progress *progress)
{
    SlotSummary summary = {.state = STORE_EMPTY};

    for (int32_t root = 0; root < ledger_count(progress); root++) {
        const Ledger *ledger = &progress->ledgers[root];

        if (summary.state == STORE_EMPTY)
            summary.state = ledger->state;
        summary.ticks += ledger->ticks;
        summary.deaths += ledger->deaths;
        for (int32_t i = 0; i < ledger->entry_count; i++) {
            summary.finished += ledger->entries[i].record.finished;
            summary.cores += record_core_count(ledger->entries[i].record);
            summary.medals += record_has_medal(ledger->entries[i].record);
        }
    }
    return summary;
}

LevelRecord progress_level(const Progress *progress, const CampaignLevel *level)
{
    const Ledger *ledger = ledger_of(progress, level);
    const LedgerEntry *entry = ledger ? ledger_find(ledger, level->id) : NULL;

    return entry ? entry->record : (LevelRecord){0};
}

/* A pack that replaces one of the game's levels must not shut what the player had opened. */
static bool was_finished(const Progress *progress, const CampaignLevel *level)
{
    const LedgerEntry *original = level->root < ledger_count(progress)
                                      ? ledger_find(&progress->ledgers[level->root], level->id)
                                      : NULL;

    return progress_level(progress, level).finished || (original && original->record.finished);
}

bool progress_is_open(const Progress *progress, const Campaign *campaign,
                      const CampaignLevel *level)
{
    for (const CampaignLevel *before = level; before > campaign->levels;) {
        if (campaign_next(campaign, --before) == level)
            return was_finished(progress, before) || was_finished(progress, level);
    }
    return true;
}

/* Runs ----------------------------------------------------------------------------------------- */

bool progress_under_way(const Progress *progress, const CampaignLevel *level)
{
    const Ledger *ledger = ledger_of(progress, level);

    return ledger && ledger->under_way.id && text_equal(ledger->under_way.id, level->id);
}

/* The run so far, which is a fresh one unless the saved one still fits the stage. */
static SavedRun run_so_far(const Progress *progress, const Stage *stage)
{
    const Level *level = &stage->level;

    if (progress_under_way(progress, stage->entry)) {
        const SavedRun *saved = &ledger_of(progress, stage->entry)->under_way;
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
    return (int32_t)(count < LEDGER_COUNT_LIMIT ? count : LEDGER_COUNT_LIMIT);
}

/* Rewinding can make `now` the smaller. */
static int64_t gain(int64_t before, int64_t now)
{
    return now > before ? now - before : 0;
}

/* Counts what has happened since the run was last noted. NULL when memory runs out. */
static LedgerEntry *count_play(Progress *progress, Ledger *ledger, const Stage *stage,
                               const World *world)
{
    const ReplayStart counted = run_so_far(progress, stage).start;
    const int64_t deaths = gain(counted.deaths, world->deaths);
    LedgerEntry *entry = ledger_find(ledger, stage->entry->id);

    if (!entry)
        entry = ledger_add(ledger, &progress->arena, stage->entry->id);
    if (!entry)
        return NULL;
    ledger->unsaved = true;
    ledger->ticks = capped(ledger->ticks + gain(counted.tick, world->tick));
    ledger->deaths = capped(ledger->deaths + deaths);
    entry->record.deaths = capped(entry->record.deaths + deaths);
    entry->record.cores |= cores_taken(world, &stage->level);
    entry->record.core_count = stage->level.core_count;
    entry->record.par_ticks = stage->par_ticks;
    return entry;
}

bool progress_note(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    Ledger *ledger = ledger_of(progress, stage->entry);
    const LedgerEntry *entry = ledger ? count_play(progress, ledger, stage, world) : NULL;

    if (!entry)
        return !stage->entry || report_no_memory(progress);
    ledger->under_way = (SavedRun){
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
        Ledger *ledger = ledger_of(progress, stage->entry);

        ledger->under_way = (SavedRun){0};
        ledger->unsaved = true;
    }
}

bool progress_abandon(Progress *progress, const Stage *stage)
{
    forget_run(progress, stage);
    return save_changes(progress);
}

bool progress_finish(Progress *progress, const Stage *stage, const World *world, bool assisted)
{
    Ledger *ledger = ledger_of(progress, stage->entry);
    LedgerEntry *entry = ledger ? count_play(progress, ledger, stage, world) : NULL;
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
    return save_changes(progress);
}
