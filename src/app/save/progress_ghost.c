/* The ghost files of progress.h. */
#include "app/save/progress.h"
#include "app/save/progress_names.h"

#define GHOST_FAILURE "Ghost not saved"

const char *progress_ghost_path(const Store *store, Arena *arena, const Stage *stage)
{
    const char *name = progress_stage_name(arena, stage);

    if (!name)
        return NULL;
    return store_path(store, arena,
                      arena_format(arena, "ghosts/%s%s" REPLAY_EXTENSION, name,
                                   stage->rules == RULES_CLASSIC ? ".classic" : ""));
}

/* A damaged ghost is set aside. One that is newer or cannot be read may be good, so it stays. */
static bool make_way_for_ghost(Store *store, Arena *scratch, const char *path)
{
    Diagnostics errors = {0};
    Replay old;
    Bytes bytes;

    if (!file_exists(path))
        return true;
    if (!file_read(scratch, &errors, path, REPLAY_FILE_LIMIT, &bytes))
        return store_fail(store, GHOST_FAILURE, &errors);
    if (replay_decode(&old, &errors, path, bytes)) {
        replay_free(&old);
        return true;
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
    bool saved = !folder || make_way_for_ghost(store, &scratch, path);

    if (saved && !(folder && folder_create(&errors, folder) && replay_save(replay, &errors, path)))
        saved = store_fail(store, GHOST_FAILURE, &errors);
    arena_free(&scratch);
    return saved;
}
