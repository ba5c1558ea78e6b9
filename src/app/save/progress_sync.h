/* A progress file while it is in use, perhaps by several copies of the game.
 *
 * A copy never writes what it loaded earlier. It saves only its news, which are merged into the
 * file as it is then. So nothing is counted twice, and an erased slot does not come back. */
#ifndef APP_SAVE_PROGRESS_SYNC_H
#define APP_SAVE_PROGRESS_SYNC_H

#include "app/save/progress_file.h"
#include "app/save/store.h"

typedef struct OpenFile {
    const char *name; /* In the data folder. */
    StoreState state;
    /* The records as of the last load or save, with any unsaved news. The runs are those that this
     * copy loaded or made, because the time that it counts next is measured from them. */
    ProgressFile contents;
    Arena arena;
    struct OpenFile *next; /* For its owner's list. */
} OpenFile;

/* Keeps `name`. It cannot fail: what cannot be read is empty. */
void open_file_load(OpenFile *file, Store *store, const char *name);
void open_file_close(OpenFile *file);

/* Adds `news` and saves. Its counts are those since the last call, and its runs replace the
 * levels' own. Returns false after leaving a notice, and the Store then keeps the news. */
bool open_file_update(OpenFile *file, Store *store, const ProgressFile *news);

#endif
