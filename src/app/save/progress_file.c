#include "app/save/progress_file.h"

#include <string.h>

#include "base/text.h"

int32_t progress_capped(int64_t count)
{
    return (int32_t)(count < PROGRESS_COUNT_LIMIT ? count : PROGRESS_COUNT_LIMIT);
}

ProgressEntry *progress_file_find(const ProgressFile *progress_file, const char *id,
                                  int32_t edition)
{
    for (int32_t i = 0; i < progress_file->entry_count; i++) {
        if (progress_file->entries[i].edition == edition &&
            text_equal(progress_file->entries[i].id, id))
            return &progress_file->entries[i];
    }
    return NULL;
}

ProgressEntry *progress_file_add(ProgressFile *progress_file, Arena *arena, const char *id,
                                 int32_t edition)
{
    const char *copy = arena_text(arena, id, strlen(id));
    ProgressEntry *entries = copy ? arena_grow(arena, progress_file->entries,
                                               (size_t)progress_file->entry_count, sizeof *entries)
                                  : NULL;

    if (!entries)
        return NULL;
    progress_file->entries = entries;
    entries[progress_file->entry_count] = (ProgressEntry){.id = copy, .edition = edition};
    return &entries[progress_file->entry_count++];
}

const ProgressEntry *progress_file_after(const ProgressFile *progress_file, const char *id,
                                         int32_t edition)
{
    const ProgressEntry *next = NULL;

    for (int32_t i = 0; i < progress_file->entry_count; i++) {
        const ProgressEntry *entry = &progress_file->entries[i];

        if (entry->edition > edition && (!next || entry->edition < next->edition) &&
            text_equal(entry->id, id))
            next = entry;
    }
    return next;
}

LevelRecord progress_file_record(const ProgressFile *progress_file, const char *id, int32_t edition)
{
    const ProgressEntry *own = progress_file_find(progress_file, id, edition);
    LevelRecord record = own ? own->record : (LevelRecord){0};

    for (const ProgressEntry *other = progress_file_after(progress_file, id, 0); other;
         other = progress_file_after(progress_file, id, other->edition)) {
        if (other != own)
            record_add_retired(&record, other->record);
        /* A map's core count is not known until it has been played. */
        if (!own)
            record.core_count = other->record.core_count;
    }
    record_fit_cores(&record);
    return record;
}

SavedRun *progress_file_run(const ProgressFile *progress_file, const char *id)
{
    for (int32_t i = 0; i < progress_file->run_count; i++) {
        if (text_equal(progress_file->runs[i].id, id))
            return &progress_file->runs[i];
    }
    return NULL;
}

bool progress_file_set_run(ProgressFile *progress_file, Arena *arena, const SavedRun *run)
{
    SavedRun *place = progress_file_run(progress_file, run->id);
    const char *id = place ? place->id : arena_text(arena, run->id, strlen(run->id));

    if (!place) {
        SavedRun *runs = id ? arena_grow(arena, progress_file->runs,
                                         (size_t)progress_file->run_count, sizeof *runs)
                            : NULL;

        if (!runs)
            return false;
        progress_file->runs = runs;
        place = &runs[progress_file->run_count++];
    }
    *place = *run;
    place->id = id;
    return true;
}

bool progress_file_take_runs(ProgressFile *progress_file, Arena *arena, const ProgressFile *later)
{
    for (int32_t i = 0; i < later->run_count; i++) {
        if (!progress_file_set_run(progress_file, arena, &later->runs[i]))
            return false;
    }
    return true;
}

static int32_t merged_count(int32_t count, int32_t other, Counting counting)
{
    return counting == COUNTS_ADDED ? progress_capped((int64_t)count + other)
                                    : int_max(count, other);
}

static bool merge_ids(TextList *list, Arena *arena, TextList more)
{
    const TextList old = *list;
    const char **ids = NULL;

    for (int32_t i = 0; i < more.count; i++) {
        if (text_list_has(*list, more.items[i]))
            continue;
        if (!ids) {
            ids = ARENA_NEW(arena, const char *, old.count + more.count);
            for (int32_t n = 0; ids && n < old.count; n++)
                ids[n] = old.items[n];
        }

        const char *copy = arena_text(arena, more.items[i], strlen(more.items[i]));
        if (!ids || !copy)
            return false;
        ids[list->count] = copy;
        *list = (TextList){ids, list->count + 1};
    }
    return true;
}

bool progress_file_merge_entry(ProgressFile *progress_file, Arena *arena,
                               const ProgressEntry *entry, Counting counting)
{
    ProgressEntry *own = progress_file_find(progress_file, entry->id, entry->edition);

    if (!own) {
        own = progress_file_add(progress_file, arena, entry->id, entry->edition);
        if (!own)
            return false;
        own->record = entry->record;
    } else {
        record_merge(&own->record, entry->record);
        own->record.deaths = merged_count(own->record.deaths, entry->record.deaths, counting);
    }
    return merge_ids(&own->opened, arena, entry->opened) &&
           merge_ids(&own->exits, arena, entry->exits);
}

static bool merge_choice(const char **choice, Arena *arena, const char *later)
{
    if (later)
        *choice = arena_text(arena, later, strlen(later));
    return !later || *choice;
}

bool progress_file_merge(ProgressFile *progress_file, Arena *arena, const ProgressFile *later,
                         Counting counting)
{
    progress_file->ticks = merged_count(progress_file->ticks, later->ticks, counting);
    progress_file->deaths = merged_count(progress_file->deaths, later->deaths, counting);
    for (int32_t i = 0; i < later->entry_count; i++) {
        if (!progress_file_merge_entry(progress_file, arena, &later->entries[i], counting))
            return false;
    }
    return merge_ids(&progress_file->purchases.bought, arena, later->purchases.bought) &&
           merge_choice(&progress_file->purchases.paint, arena, later->purchases.paint) &&
           merge_choice(&progress_file->purchases.trail, arena, later->purchases.trail);
}
