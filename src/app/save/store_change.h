/* Changing a data folder that another copy of the game may be using too, and that may be full.
 *
 * A change is a function that reads a file as it is now, adds this copy's news and writes it. It
 * runs under the folder's lock. One that fails stays in the Store, whatever slot or pack is chosen
 * later, until it is saved or the game quits. */
#ifndef APP_SAVE_STORE_CHANGE_H
#define APP_SAVE_STORE_CHANGE_H

#include "app/save/store.h"

typedef struct StoreChange StoreChange;

/* Returns false after leaving a notice. */
typedef bool ChangeWriter(Store *store, StoreChange *change);

struct StoreChange {
    const char *name;    /* Of its file. */
    const char *failure; /* For notices: "Settings not saved". */
    ChangeWriter *write;
    void *data;  /* For `write`. NULL at first. */
    Arena arena; /* For `data`. */
    StoreChange *next;
};

/* The unsaved change to a file, or NULL. */
StoreChange *store_find_change(const Store *store, const char *name);
/* The same, or else a new one. NULL, after leaving a notice, when memory runs out. */
StoreChange *store_begin_change(Store *store, const char *name, const char *failure,
                                ChangeWriter *write);
/* Writes the change and frees it. Or keeps it, leaves a notice and returns false. */
bool store_commit(Store *store, StoreChange *change);
/* Tries every unsaved change again. Returns whether none is left. */
bool store_commit_all(Store *store);
/* Frees the unsaved changes whose names start with `prefix`. */
void store_discard_changes(Store *store, const char *prefix);

/* Waits briefly for any other copy to finish saving. If it does not, leaves a notice of `failure`
 * and returns false. Otherwise store_unlock must follow. Locks do not nest. */
bool store_lock(Store *store, const char *failure);
void store_unlock(Store *store);

#endif
