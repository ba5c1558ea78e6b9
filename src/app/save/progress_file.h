/* One progress file: a slot's records for the campaign, or for one pack. */
#ifndef APP_SAVE_PROGRESS_FILE_H
#define APP_SAVE_PROGRESS_FILE_H

#include "app/save/progress.h"

/* The largest count that a file may hold. It leaves room for more play without overflow. */
enum { PROGRESS_COUNT_LIMIT = 1000000000 };

/* The record on one of a level's maps. */
typedef struct ProgressEntry {
    const char *id;
    int32_t edition;
    const char *opened; /* The id of the level that finishing it opened, or NULL. */
    LevelRecord record;
} ProgressEntry;

/* A run that was left part-way. */
typedef struct SavedRun {
    const char *id; /* NULL if there is none. */
    uint64_t layout_hash;
    ReplayStart start;
    bool assisted;
} SavedRun;

typedef struct ProgressFile {
    const char *name; /* In the data folder. NULL where an earlier root has the same file. */
    StoreState state;
    bool unsaved;
    int32_t ticks, deaths;
    ProgressEntry *entries; /* Those of levels that no longer exist are kept too. */
    int32_t entry_count;
    SavedRun under_way;
} ProgressFile;

void progress_file_load(ProgressFile *progress_file, Arena *arena, Store *store, const char *name);
bool progress_file_save(ProgressFile *progress_file, Store *store);

/* NULL if that map of the level has no entry. */
ProgressEntry *progress_file_find(const ProgressFile *progress_file, const char *id,
                                  int32_t edition);
/* A new entry with a zeroed record. NULL when memory runs out. */
ProgressEntry *progress_file_add(ProgressFile *progress_file, Arena *arena, const char *id,
                                 int32_t edition);
/* The level's entry with the lowest edition above `edition`, or NULL. 0 gives its first. */
const ProgressEntry *progress_file_after(const ProgressFile *progress_file, const char *id,
                                         int32_t edition);
/* The record on one map of a level, with all that stays won from its other maps. */
LevelRecord progress_file_record(const ProgressFile *progress_file, const char *id,
                                 int32_t edition);

#endif
