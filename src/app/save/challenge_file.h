/* A challenge's records in the data folder. All slots share them, and docs/saved-files.md has the
 * format. */
#ifndef APP_SAVE_CHALLENGE_FILE_H
#define APP_SAVE_CHALLENGE_FILE_H

#include "app/save/challenge_records.h"
#include "app/save/store.h"

/* The file for a challenge on `root`'s campaign, with these packs in use. NULL when memory runs
 * out. */
const char *challenge_file_name(Arena *arena, Roots roots, int32_t root, const char *challenge);
/* With whatever has failed to save so far. What cannot be read is empty. */
ChallengeRecords challenge_file_load(Store *store, Arena *arena, const char *name);
/* Merges `news` into the file as it is now. Returns false after leaving a Store.notice, and the
 * Store then keeps the change for the next save. */
bool challenge_file_add(Store *store, const char *name, const ChallengeRecords *news);

#endif
