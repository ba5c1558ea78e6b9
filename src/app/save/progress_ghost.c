/* The ghost files of progress.h. */
#include "app/save/flight_rank.h"
#include "app/save/pack_migration.h"
#include "app/save/progress.h"
#include "app/save/progress_names.h"
#include "app/save/store_change.h"
#include "replay/playback.h"

#define GHOST_FAILURE TR_MARK("Ghost not saved")
#define DISPLACED "displaced"

static int32_t home_of(const Stage *stage)
{
    return stage->entry ? campaign_map_root(stage->loader.roots, stage->entry) : 0;
}

/* Its name in the data folder, if `owner` has the level's records. NULL when memory runs out. */
static const char *name_under(Arena *arena, const Stage *stage, const char *owner)
{
    const char *name = stage->entry ? progress_level_name(arena, stage->entry->id)
                                    : progress_map_name(arena, stage->path);

    if (owner && !stage->entry)
        owner = text_equal(owner, CAMPAIGN_OWNER) ? "maps" : arena_format(arena, "%s/maps", owner);
    return owner && name ? arena_format(arena, "ghosts/%s/%s%s" REPLAY_EXTENSION, owner, name,
                                        stage->rules == RULES_CLASSIC ? ".classic" : "")
                         : NULL;
}

static const char *name_of(Arena *arena, const Stage *stage)
{
    const StageRequest request = {.level = stage->id,
                                  .rules = stage->rules,
                                  .roots = stage->loader.roots,
                                  .decode = image_decode};

    return name_under(arena, stage, progress_level_owner(arena, request, home_of(stage)));
}

const char *progress_ghost_path(const Store *store, Arena *arena, const Stage *stage)
{
    return store_path(store, arena, name_of(arena, stage));
}

/* Loading -------------------------------------------------------------------------------------- */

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

/* Release 1 kept a ghost with its map, even if another pack had changed play. */
static bool load_from_home(Store *store, Arena *scratch, const Stage *stage, Replay *replay)
{
    const char *owner = progress_root_owner(scratch, stage->loader.roots, home_of(stage));
    const char *path = store_path(store, scratch, name_under(scratch, stage, owner));

    if (path && file_exists(path) && replay_load(replay, &(Diagnostics){0}, path) &&
        playback_changes(replay, &stage->level) == 0)
        return true;
    replay_free(replay);
    return false;
}

/* The data of a ghost's StoreChange is the Bytes of its file. */
static bool load_unsaved(const StoreChange *change, Replay *replay)
{
    return change && change->data &&
           replay_decode(replay, &(Diagnostics){0}, change->name, *(const Bytes *)change->data);
}

bool progress_load_replay(Store *store, const char *name, Replay *replay)
{
    Arena scratch = {0};
    Diagnostics errors = {0};
    const char *path = store_path(store, &scratch, name);
    const bool is_loaded = load_unsaved(store_find_change(store, name), replay) ||
                           (path && file_exists(path) && replay_load(replay, &errors, path));

    store_relay(store, &errors);
    arena_free(&scratch);
    return is_loaded;
}

bool progress_load_ghost(Store *store, const Stage *stage, Replay *replay)
{
    Arena scratch = {0};
    const char *path = progress_ghost_path(store, &scratch, stage);

    *replay = (Replay){0};
    packs_migrate(store, stage->loader.roots);

    const bool is_found =
        path && ((file_exists(path) ? load_if_it_fits(store, stage, path, replay)
                                    : load_from_home(store, &scratch, stage, replay)) ||
                 (stage->is_retired && load_displaced(store, stage, path, replay)));
    arena_free(&scratch);
    return is_found;
}

/* Saving --------------------------------------------------------------------------------------- */

static bool is_comparable(const Replay *a, const Replay *b)
{
    return a->layout_hash == b->layout_hash && a->rules_hash == b->rules_hash &&
           a->sim_version == b->sim_version;
}

bool progress_ghost_beats(const Replay *run, const Replay *best)
{
    if (replay_is_flight(run) && replay_is_flight(best))
        return flight_beats(run, best);
    if (!is_comparable(run, best))
        return true;
    if ((run->assisted != 0) != (best->assisted != 0))
        return run->assisted == 0;
    return replay_end_tick(run) < replay_end_tick(best);
}

static bool write_file(Store *store, Arena *scratch, const char *path, const Replay *run)
{
    Diagnostics errors = {0};
    const char *folder = path ? path_folder(scratch, path) : NULL;

    return (folder && folder_create(&errors, folder) && replay_save(run, &errors, path)) ||
           store_fail(store, GHOST_FAILURE, &errors);
}

/* Another copy of the game may have written the file since it was loaded. One that is newer or
 * unreadable may be good. */
static bool write_if_best(Store *store, Arena *scratch, const char *path, const Replay *run)
{
    Diagnostics errors = {0};
    Replay old;
    Bytes bytes;

    if (!path || file_stamp(path) == 0)
        return write_file(store, scratch, path, run);
    if (!file_refuse_special(&errors, path) ||
        !file_read(scratch, &errors, path, REPLAY_FILE_LIMIT, &bytes))
        return store_fail(store, GHOST_FAILURE, &errors);
    if (!replay_decode(&old, &errors, path, bytes))
        return replay_is_newer(bytes) ? store_fail(store, GHOST_FAILURE, &errors)
                                      : store_set_aside(store, path, "damaged", GHOST_FAILURE) &&
                                            write_file(store, scratch, path, run);

    const bool is_best = progress_ghost_beats(run, &old);
    const bool displaces =
        !is_comparable(run, &old) && !(replay_is_flight(run) && replay_is_flight(&old));
    replay_free(&old);
    return !is_best || ((!displaces || store_set_aside(store, path, DISPLACED, GHOST_FAILURE)) &&
                        write_file(store, scratch, path, run));
}

static bool write_ghost(Store *store, StoreChange *change)
{
    Arena scratch = {0};
    Replay run = {0};
    const bool is_saved =
        load_unsaved(change, &run)
            ? write_if_best(store, &scratch, store_path(store, &scratch, change->name), &run)
            : store_notify(store, GHOST_FAILURE, STORE_NO_MEMORY);

    replay_free(&run);
    arena_free(&scratch);
    return is_saved;
}

/* Makes the run the change's data, unless a better one is waiting there. */
static bool keep_if_best(StoreChange *change, const Replay *run)
{
    Replay waiting = {0};
    const bool is_best = !load_unsaved(change, &waiting) || progress_ghost_beats(run, &waiting);

    replay_free(&waiting);
    if (!is_best)
        return true;

    Bytes *bytes = ARENA_NEW(&change->arena, Bytes, 1);
    if (!bytes || !replay_encode(run, &change->arena, bytes))
        return false;
    change->data = bytes;
    return true;
}

bool progress_save_replay(Store *store, const char *name, const Replay *replay)
{
    StoreChange *change = name ? store_begin_change(store, name, GHOST_FAILURE, write_ghost) : NULL;

    return change && keep_if_best(change, replay)
               ? store_commit(store, change)
               : store_notify(store, GHOST_FAILURE, TR_MARK("the run cannot be made into a file"));
}

bool progress_save_ghost(Store *store, const Stage *stage, const Replay *replay)
{
    Arena scratch = {0};
    const bool is_saved = progress_save_replay(store, name_of(&scratch, stage), replay);

    arena_free(&scratch);
    return is_saved;
}
