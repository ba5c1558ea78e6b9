/* What one progress file holds: a slot's records for the campaign, or for one pack.
 *
 * Ids are in UTF-8, as text_as_utf8 gives them. */
#ifndef APP_SAVE_PROGRESS_FILE_H
#define APP_SAVE_PROGRESS_FILE_H

#include "app/save/level_record.h"
#include "base/text.h"
#include "content/retired.h"
#include "replay/replay.h"

/* The largest count that a file may hold. It leaves room for more play without overflow. */
enum { PROGRESS_COUNT_LIMIT = 1000000000 };

/* The record on one of a level's maps. */
typedef struct ProgressEntry {
    const char *id;
    int32_t edition;
    TextList opened; /* The ids of the levels that clearing it has opened. */
    TextList exits;  /* The `next` of each exit that has been taken. */
    LevelRecord record;
} ProgressEntry;

/* A run that was left part-way. */
typedef struct SavedRun {
    const char *id;
    bool is_dropped; /* The level has no run any more. These are not written. */
    uint64_t layout_hash;
    ReplayStart start;
    bool assisted;
} SavedRun;

/* The ids of the workshop's wares. Only the campaign's file has any. */
typedef struct Purchases {
    TextList bought;
    const char *paint, *trail; /* What is worn. NULL if none has been chosen. */
} Purchases;

/* A zeroed one is empty. Its contents lie in the arena that is given to the functions below. */
typedef struct ProgressFile {
    int32_t ticks, deaths;
    ProgressEntry *entries; /* Those of levels that no longer exist are kept too. */
    int32_t entry_count;
    SavedRun *runs; /* At most one for each level. */
    int32_t run_count;
    Purchases purchases;
} ProgressFile;

int32_t progress_capped(int64_t count);

/* NULL if that map of the level has no entry. */
ProgressEntry *progress_file_find(const ProgressFile *progress_file, const char *id,
                                  int32_t edition);
/* A new entry with a zeroed record. NULL when memory runs out. */
ProgressEntry *progress_file_add(ProgressFile *progress_file, Arena *arena, const char *id,
                                 int32_t edition);
/* The level's entry with the lowest edition above `edition`, or NULL. 0 gives its first. */
const ProgressEntry *progress_file_after(const ProgressFile *progress_file, const char *id,
                                         int32_t edition);
/* The record on one map of a level, with all that stays won from its other maps. Edition 0
 * gives only what stays won. */
LevelRecord progress_file_record(const ProgressFile *progress_file, const char *id,
                                 int32_t edition);

/* The level's run, which may be a dropped one, or NULL. */
SavedRun *progress_file_run(const ProgressFile *progress_file, const char *id);

/* How the totals of time and deaths are merged. */
typedef enum Counting {
    COUNTS_ADDED, /* The two are of different play. */
    COUNTS_LARGER /* They are two versions of one file. */
} Counting;

/* These return false when memory runs out. */
bool progress_file_set_run(ProgressFile *progress_file, Arena *arena, const SavedRun *run);
/* Keeps the best of both records. `entry` is the later one. */
bool progress_file_merge_entry(ProgressFile *progress_file, Arena *arena,
                               const ProgressEntry *entry, Counting counting);
/* Merges the totals, the purchases and every record, but no run. */
bool progress_file_merge(ProgressFile *progress_file, Arena *arena, const ProgressFile *later,
                         Counting counting);
/* Gives it each run of `later`, in place of its own for that level. */
bool progress_file_take_runs(ProgressFile *progress_file, Arena *arena, const ProgressFile *later);

#endif
