/* The ghost files of progress.h. */
#include "app/save/progress.h"
#include "app/save/progress_names.h"
#include "replay/playback.h"

#define GHOST_FAILURE "Ghost not saved"
#define DISPLACED "displaced"

const char *progress_ghost_path(const Store *store, Arena *arena, const Stage *stage)
{
    const char *name = progress_stage_name(arena, stage);

    if (!name)
        return NULL;
    return store_path(store, arena,
                      arena_format(arena, "ghosts/%s%s" REPLAY_EXTENSION, name,
                                   stage->rules == RULES_CLASSIC ? ".classic" : ""));
}

static bool load_if_it_fits(Store *store, const Stage *stage, const char *path, Replay *replay)
{
    Diagnostics errors = {0};
    const bool is_loaded = replay_load(replay, &errors, path);

    store_relay(store, &errors);
    /* With no retired maps, another layout is an author's edit, and the old ghost is still useful.
     */
    if (is_loaded && (replay->layout_hash == stage->level.layout_hash || stage->retired.count == 0))
        return true;
    replay_free(replay);
    return false;
}

/* A retired map's ghost has been set aside if any slot has since won on the new map. */
static bool load_displaced(Store *store, const Stage *stage, const char *path, Replay *replay)
{
    Arena scratch = {0};
    bool is_found = false;

    for (int32_t number = 1; !is_found; number++) {
        const char *aside = arena_format(&scratch, "%s." DISPLACED "-%d", path, number);

        if (!aside || !file_exists(aside))
            break;
        is_found = load_if_it_fits(store, stage, aside, replay);
    }
    arena_free(&scratch);
    return is_found;
}

bool progress_load_ghost(Store *store, const Stage *stage, Replay *replay)
{
    Arena scratch = {0};
    const char *path = progress_ghost_path(store, &scratch, stage);

    *replay = (Replay){0};

    const bool is_found =
        path && ((file_exists(path) && load_if_it_fits(store, stage, path, replay)) ||
                 (stage->is_retired && load_displaced(store, stage, path, replay)));
    arena_free(&scratch);
    return is_found;
}

/* Returns whether `path` may now be written. A file that is newer or unreadable may be good. */
static bool make_way_for_ghost(Store *store, Arena *scratch, const Stage *stage, const char *path)
{
    Diagnostics errors = {0};
    Replay old;
    Bytes bytes;

    if (file_stamp(path) == 0)
        return true;
    if (!file_refuse_special(&errors, path) ||
        !file_read(scratch, &errors, path, REPLAY_FILE_LIMIT, &bytes))
        return store_fail(store, GHOST_FAILURE, &errors);
    if (replay_decode(&old, &errors, path, bytes)) {
        const bool is_comparable = playback_changes(&old, &stage->level) == 0;

        replay_free(&old);
        return is_comparable || store_set_aside(store, path, DISPLACED, GHOST_FAILURE);
    }
    return replay_is_newer(bytes) ? store_fail(store, GHOST_FAILURE, &errors)
                                  : store_set_aside(store, path, "damaged", GHOST_FAILURE);
}

bool progress_save_ghost(Store *store, const Stage *stage, const Replay *replay)
{
    Arena scratch = {0};
    Diagnostics errors = {0};
    const char *path = progress_ghost_path(store, &scratch, stage);
    const char *folder = path ? path_folder(&scratch, path) : NULL;
    bool saved = !folder || make_way_for_ghost(store, &scratch, stage, path);

    if (saved && !(folder && folder_create(&errors, folder) && replay_save(replay, &errors, path)))
        saved = store_fail(store, GHOST_FAILURE, &errors);
    arena_free(&scratch);
    return saved;
}
