/* One progress file: a slot's records for the campaign, or for one pack. */
#ifndef APP_SAVE_PROGRESS_FILE_H
#define APP_SAVE_PROGRESS_FILE_H

#include "app/save/progress.h"

/* The most that a file may say of any count, so that play cannot overflow it. */
enum { PROGRESS_COUNT_LIMIT = 1000000000 };

typedef struct ProgressEntry {
    const char *id;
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

/* NULL if the level has no entry. */
ProgressEntry *progress_file_find(const ProgressFile *progress_file, const char *id);
/* A new, zeroed entry. NULL when memory runs out. */
ProgressEntry *progress_file_add(ProgressFile *progress_file, Arena *arena, const char *id);

#endif
