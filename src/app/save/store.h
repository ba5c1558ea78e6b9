/* The data folder, and JSON files in it that survive a kill, a full disk and damage.
 *
 * A save copies the last good contents to NAME.bak, then replaces NAME. Each goes through a synced
 * temporary file and a rename, so both are whole at every moment. A damaged file is renamed to
 * NAME.damaged-N, and its backup used. A file from a newer version of the game is never touched.
 * Screens need only `notice`: app/save/settings.h and app/save/progress.h do the rest. */
#ifndef APP_SAVE_STORE_H
#define APP_SAVE_STORE_H

#include "base/translate.h"
#include "content/parse/json.h"

typedef struct Store {
    /* The latest trouble, in English, as "WHAT: WHY". Whoever shows it to the player empties it. */
    char notice[160];

    Arena arena;
    Diagnostics *diag;    /* Gets the details, as warnings: none of this stops the game. */
    const char *folder;   /* NULL if there is none. Then nothing is found, and every save fails. */
    int32_t damage_count; /* How many loads have found their file damaged. */

    struct StoreChange *changes; /* Those not saved yet. See app/save/store_change.h. */
    intptr_t lock;
    bool is_locked;
    struct Settings *settings; /* As this copy last loaded or saved them, or NULL. */
} Store;

/* `folder` is --data-dir, or NULL for SDL's preference path. It is made by the first save. */
void store_open(Store *store, Diagnostics *diag, const char *folder);
/* Drops any unsaved changes. */
void store_close(Store *store);

/* The path of `name` in the data folder, or NULL. */
const char *store_path(const Store *store, Arena *arena, const char *name);

/* A kind of file. */
typedef struct StoreFormat {
    int32_t version; /* Kept in the file's "format" member. */
    /* Reports an error for whatever makes a file damaged. May be NULL. */
    void (*check)(const JsonObject *file);
    /* What its notices start with, such as "Settings not saved". With NULL there are none. */
    const char *failure, *refusal, *damage;
} StoreFormat;

typedef enum StoreState {
    STORE_EMPTY,     /* There is no such file, or nothing of it could be rescued. */
    STORE_FOUND,     /* The file or its backup was read. */
    STORE_NEWER,     /* A newer version of the game wrote it. */
    STORE_UNREADABLE /* It is there, but the system would not read it. */
} StoreState;

/* With STORE_FOUND, *contents is for json_decref. Otherwise it is NULL. */
StoreState store_load(Store *store, const StoreFormat *format, const char *name, json_t **contents);
/* Takes over `contents`, which is NULL if memory ran out. Returns false after leaving a notice. */
bool store_save(Store *store, const StoreFormat *format, const char *name, json_t *contents);
/* Adds a member, for building `contents`. Takes over both, and gives NULL if either is NULL. */
json_t *store_with(json_t *object, const char *key, json_t *value);
/* Leaves the notice for a file that must not be saved over because of its state. Returns false. */
bool store_refuse(Store *store, const StoreFormat *format, const char *name, StoreState state);
/* Renames a file or folder to NAME.WHY-N, with the first N that is free, if it is there at all.
 * Returns false after leaving a notice that starts with `failure`. */
bool store_set_aside(Store *store, const char *name, const char *why, const char *failure);

/* Translators: this and the clauses near it say why a file was not saved. */
#define STORE_NO_MEMORY TR_MARK("out of memory")

/* Leaves a notice, unless `what` is NULL. Each part is a whole clause, marked for translation, and
 * `why` may be NULL. Returns false. */
bool store_notify(Store *store, const char *what, const char *why);
/* The notice in the player's language, which is not known yet while the settings load. */
const char *store_translate_notice(const Store *store, char out[FILLED_TEXT_SIZE]);
/* Leaves the notice "FAILURE: reason" from the first of `errors`, and relays them. Returns false.
 */
bool store_fail(Store *store, const char *failure, Diagnostics *errors);
/* Passes on what a silent Diagnostics has gathered, all as warnings, and empties it. */
void store_relay(Store *store, Diagnostics *gathered);

#endif
