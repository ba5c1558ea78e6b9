/* Reading and writing a progress file. docs/saved-files.md has the format. */
#ifndef APP_SAVE_PROGRESS_JSON_H
#define APP_SAVE_PROGRESS_JSON_H

#include "app/save/progress_file.h"
#include "app/save/store.h"

extern const StoreFormat progress_format;

/* `name` is in the data folder. Unless the result is STORE_FOUND, the file is left empty. */
StoreState progress_file_load(ProgressFile *progress_file, Arena *arena, Store *store,
                              const char *name);
/* Replaces what is there. Returns false after leaving a notice. */
bool progress_file_save(const ProgressFile *progress_file, Store *store, const char *name);

#endif
