#include "app/save/progress_sync.h"

#include "app/save/progress_json.h"
#include "app/save/store_change.h"

/* The data of a StoreChange: all that has happened since the file was last saved. */
typedef struct Unsaved {
    ProgressFile news;
    /* What this copy had before that. It shows which runs another copy has changed, and stands in
     * for a file that has been damaged. */
    ProgressFile before;
    bool is_damaged;
    OpenFile *file; /* To be brought up to date. NULL outside open_file_update. */
} Unsaved;

static bool report_no_memory(Store *store)
{
    return store_notify(store, progress_format.failure, STORE_NO_MEMORY);
}

static bool add_all(ProgressFile *into, Arena *arena, const ProgressFile *later, Counting counting)
{
    return progress_file_merge(into, arena, later, counting) &&
           progress_file_take_runs(into, arena, later);
}

void open_file_load(OpenFile *file, Store *store, const char *name)
{
    const StoreChange *change = store_find_change(store, name);
    const Unsaved *unsaved = change ? change->data : NULL;

    *file = (OpenFile){.name = name};
    file->state = progress_file_load(&file->contents, &file->arena, store, name);
    if (unsaved && !add_all(&file->contents, &file->arena, &unsaved->news, COUNTS_ADDED))
        report_no_memory(store);
    if (unsaved && file->state == STORE_EMPTY)
        file->state = STORE_FOUND;
}

void open_file_close(OpenFile *file)
{
    arena_free(&file->arena);
}

static bool is_same_run(const SavedRun *a, const SavedRun *b)
{
    return a->is_dropped == b->is_dropped && a->layout_hash == b->layout_hash &&
           a->start.tick == b->start.tick && a->start.deaths == b->start.deaths &&
           a->start.checkpoint.lit == b->start.checkpoint.lit;
}

/* A run that another copy has saved gives way only to one that has lit as many checkpoints. */
static bool replaces(const SavedRun *ours, const SavedRun *before, const SavedRun *stored)
{
    return !stored || (before && is_same_run(before, stored)) ||
           (!ours->is_dropped && ours->start.checkpoint.lit >= stored->start.checkpoint.lit);
}

static bool add_news(ProgressFile *stored, Arena *arena, const Unsaved *unsaved)
{
    for (int32_t i = 0; i < unsaved->news.run_count; i++) {
        const SavedRun *run = &unsaved->news.runs[i];

        if (replaces(run, progress_file_run(&unsaved->before, run->id),
                     progress_file_run(stored, run->id)) &&
            !progress_file_set_run(stored, arena, run))
            return false;
    }
    return progress_file_merge(stored, arena, &unsaved->news, COUNTS_ADDED);
}

/* Takes the records that were saved, and keeps its own runs. Short of memory, it keeps both. */
static void catch_up(OpenFile *file, const ProgressFile *saved)
{
    Arena arena = {0};
    ProgressFile contents = {0};

    file->state = STORE_FOUND;
    if (progress_file_merge(&contents, &arena, saved, COUNTS_ADDED) &&
        progress_file_take_runs(&contents, &arena, &file->contents)) {
        arena_free(&file->arena);
        file->arena = arena;
        file->contents = contents;
    } else {
        arena_free(&arena);
    }
}

static bool write_news(Store *store, StoreChange *change)
{
    Unsaved *unsaved = change->data;
    Arena scratch = {0};
    ProgressFile stored;
    const int32_t damage_count = store->damage_count;
    const StoreState state = progress_file_load(&stored, &scratch, store, change->name);
    bool is_saved = state == STORE_EMPTY || state == STORE_FOUND;

    unsaved->is_damaged |= store->damage_count != damage_count;
    if (is_saved)
        is_saved =
            (!unsaved->is_damaged || add_all(&stored, &scratch, &unsaved->before, COUNTS_LARGER)) &&
                    add_news(&stored, &scratch, unsaved)
                ? progress_file_save(&stored, store, change->name)
                : report_no_memory(store);
    if (is_saved && unsaved->file)
        catch_up(unsaved->file, &stored);
    arena_free(&scratch);
    return is_saved;
}

static Unsaved *start_unsaved(Arena *arena, const ProgressFile *before)
{
    Unsaved *unsaved = ARENA_NEW(arena, Unsaved, 1);

    return unsaved && add_all(&unsaved->before, arena, before, COUNTS_ADDED) ? unsaved : NULL;
}

bool open_file_update(OpenFile *file, Store *store, const ProgressFile *news)
{
    StoreChange *change =
        store_begin_change(store, file->name, progress_format.failure, write_news);

    if (change && !change->data)
        change->data = start_unsaved(&change->arena, &file->contents);

    Unsaved *unsaved = change ? change->data : NULL;
    if (!unsaved || !add_all(&unsaved->news, &change->arena, news, COUNTS_ADDED) ||
        !add_all(&file->contents, &file->arena, news, COUNTS_ADDED))
        return report_no_memory(store);
    unsaved->file = file;
    if (store_commit(store, change))
        return true;
    unsaved->file = NULL;
    return false;
}
