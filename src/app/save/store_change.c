#include "app/save/store_change.h"

#include <stdlib.h>
#include <string.h>

#include "platform/clock.h"

enum { LOCK_TRIES = 1000, LOCK_PAUSE_NANOSECONDS = 2000000 };

/* Where there can be no lock, the save goes ahead, and reports any trouble of its own. */
bool store_lock(Store *store, const char *failure)
{
    Arena scratch = {0};
    const char *path = store_path(store, &scratch, ".lock");
    LockResult result = path && folder_create(&(Diagnostics){0}, store->folder)
                            ? file_lock(path, &store->lock)
                            : LOCK_UNAVAILABLE;

    for (int32_t tries = 0; result == LOCK_BUSY && tries < LOCK_TRIES; tries++) {
        clock_sleep(LOCK_PAUSE_NANOSECONDS);
        result = file_lock(path, &store->lock);
    }
    store->is_locked = result == LOCK_TAKEN;
    if (result == LOCK_BUSY) {
        diag_warning(store->diag, (Place){path, 0},
                     "another copy of the game is stuck in a save; resume it or close it");
        store_notify(store, failure, TR_MARK("another copy of the game is saving"));
    }
    arena_free(&scratch);
    return result != LOCK_BUSY;
}

void store_unlock(Store *store)
{
    if (store->is_locked)
        file_unlock(store->lock);
    store->is_locked = false;
}

StoreChange *store_find_change(const Store *store, const char *name)
{
    StoreChange *change = store->changes;

    while (change && !text_equal(change->name, name))
        change = change->next;
    return change;
}

StoreChange *store_begin_change(Store *store, const char *name, const char *failure,
                                ChangeWriter *write)
{
    StoreChange *change = store_find_change(store, name);

    if (change)
        return change;
    change = calloc(1, sizeof *change);
    if (change)
        change->name = arena_text(&change->arena, name, strlen(name));
    if (!change || !change->name) {
        free(change);
        store_notify(store, failure, STORE_NO_MEMORY);
        return NULL;
    }
    change->failure = failure;
    change->write = write;
    change->next = store->changes;
    store->changes = change;
    return change;
}

static void discard(Store *store, StoreChange *change)
{
    StoreChange **link = &store->changes;

    while (*link != change)
        link = &(*link)->next;
    *link = change->next;
    arena_free(&change->arena);
    free(change);
}

bool store_commit(Store *store, StoreChange *change)
{
    if (!store_lock(store, change->failure))
        return false;

    const bool is_saved = !change->data || change->write(store, change);
    store_unlock(store);
    if (is_saved)
        discard(store, change);
    return is_saved;
}

bool store_commit_all(Store *store)
{
    for (StoreChange *change = store->changes, *next = NULL; change; change = next) {
        next = change->next;
        store_commit(store, change);
    }
    return !store->changes;
}

void store_discard_changes(Store *store, const char *prefix)
{
    for (StoreChange *change = store->changes, *next = NULL; change; change = next) {
        next = change->next;
        if (strncmp(change->name, prefix, strlen(prefix)) == 0)
            discard(store, change);
    }
}
