/* One progress file: a slot's records for the campaign, or for one pack. */
#ifndef APP_SAVE_PROGRESS_FILE_H
#define APP_SAVE_PROGRESS_FILE_H

#include "app/save/progress.h"

/* The most that a file may say of any count, so that play cannot overflow it. */
enum { LEDGER_COUNT_LIMIT = 1000000000 };

typedef struct LedgerEntry {
    const char *id;
    LevelRecord record;
} LedgerEntry;

/* A run that was left part-way. */
typedef struct SavedRun {
    const char *id; /* NULL if there is none. */
    uint64_t layout_hash;
    ReplayStart start;
    bool assisted;
} SavedRun;

typedef struct Ledger {
    const char *name; /* In the data folder. NULL where an earlier root has the same file. */
    StoreState state;
    bool unsaved;
    int32_t ticks, deaths;
    LedgerEntry *entries; /* Those of levels that no longer exist are kept too. */
    int32_t entry_count;
    SavedRun under_way;
} Ledger;

void ledger_load(Ledger *ledger, Arena *arena, Store *store, const char *name);
bool ledger_save(Ledger *ledger, Store *store);

/* NULL if the level has no entry. */
LedgerEntry *ledger_find(const Ledger *ledger, const char *id);
/* A new, zeroed entry. NULL when memory runs out. */
LedgerEntry *ledger_add(Ledger *ledger, Arena *arena, const char *id);

#endif
