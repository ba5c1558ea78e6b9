#include "app/save/pack_migration.h"

#include <string.h>

#include "app/save/progress.h"
#include "app/save/progress_json.h"
#include "app/save/progress_names.h"
#include "app/save/store_change.h"
#include "content/parse/json_list.h"

#define LIST_NAME "pack-ids.json"

/* What the maps that old ghosts and runs were made on say about the pack, weakest first. */
typedef enum Evidence { EVIDENCE_NONE, EVIDENCE_OTHER_MAP, EVIDENCE_SAME_MAP } Evidence;

typedef struct Migration {
    Store *store;
    Arena arena;
    Roots roots; /* The game and the pack. */
    const char *old_name, *new_name;
    json_t *claims; /* For each id that has had the old name, the levels that it took. */
    ProgressFile slots[SLOT_COUNT];
    const char **ghosts; /* The names in the old folder of ghosts, or NULL. */
    json_t *taken;       /* The ids of the levels that this pack takes. */
} Migration;

static void check_list(const JsonObject *file)
{
    if (json_need(file, "folders"))
        json_member(file, "folders", JSON_OBJECT);
}

static const StoreFormat LIST_FORMAT = {.failure = TR_MARK("Pack records not saved"),
                                        .refusal = TR_MARK("Pack records will not be saved"),
                                        .damage = TR_MARK("Pack records file damaged"),
                                        .version = 1,
                                        .check = check_list};

static const char *slot_file(Migration *migration, int32_t slot, const char *name)
{
    return arena_format(&migration->arena, "slot%d/" PACK_OWNERS "/%s.json", slot + 1, name);
}

/* `file` is "" for the folder itself. */
static const char *ghost_path(Migration *migration, const char *name, const char *file)
{
    return store_path(migration->store, &migration->arena,
                      arena_format(&migration->arena, "ghosts/" PACK_OWNERS "/%s/%s", name, file));
}

static bool is_in_use(Migration *migration, const char *name)
{
    const char *path = store_path(migration->store, &migration->arena, name);
    const char *backup = path ? arena_format(&migration->arena, "%s.bak", path) : NULL;

    return backup && (file_stamp(path) != 0 || file_stamp(backup) != 0);
}

static bool is_ghost_of(const char *file, const char *level_name)
{
    return strncmp(file, level_name, strlen(level_name)) == 0 && file[strlen(level_name)] == '.';
}

static bool lists(const json_t *ids, const char *id)
{
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *listed = json_string_value(json_array_get(ids, i));

        if (listed && text_equal(listed, id))
            return true;
    }
    return false;
}

/* Whether another id has taken this level from the old name. With NULL, whether any level. */
static bool is_claimed(const Migration *migration, const char *id)
{
    for (void *at = json_object_iter(migration->claims); at;
         at = json_object_iter_next(migration->claims, at)) {
        const json_t *ids = json_object_iter_value(at);

        if (id ? lists(ids, id) : json_array_size(ids) > 0)
            return true;
    }
    return false;
}

/* Choosing the levels -------------------------------------------------------------------------- */

/* Any pack can play the game's own maps, so only a ghost's rules can match there. `rules_hash` is 0
 * for a run. */
static Evidence compare_map(const Migration *migration, const CampaignLevel *level,
                            uint64_t layout_hash, uint64_t rules_hash)
{
    const bool is_the_games = campaign_map_root(migration->roots, level) == 0;
    const StageRequest request = {.level = level->id,
                                  .roots = migration->roots,
                                  .decode = image_decode,
                                  .layout_hash = layout_hash};
    Diagnostics quiet = {0};
    Stage stage;

    if (is_the_games && rules_hash == 0)
        return EVIDENCE_NONE;

    const bool is_same = stage_load(&stage, &request, &quiet) &&
                         stage.level.layout_hash == layout_hash &&
                         (!is_the_games || stage.level.rules_hash == rules_hash);
    stage_free(&stage);
    return is_same ? EVIDENCE_SAME_MAP : EVIDENCE_OTHER_MAP;
}

static Evidence stronger(Evidence a, Evidence b)
{
    return a > b ? a : b;
}

static Evidence compare_ghost(Migration *migration, const CampaignLevel *level, const char *file)
{
    const char *path = ghost_path(migration, migration->old_name, file);
    Replay ghost;

    if (!path || !file_exists(path) || !replay_load(&ghost, &(Diagnostics){0}, path))
        return EVIDENCE_NONE;

    const Evidence evidence = compare_map(migration, level, ghost.layout_hash, ghost.rules_hash);
    replay_free(&ghost);
    return evidence;
}

/* Takes the level if anything was kept for it, and adds to the evidence. False when memory runs
 * out. */
static bool consider(Migration *migration, const CampaignLevel *level, Evidence *evidence)
{
    const char *id = text_as_utf8(&migration->arena, level->id);
    const char *name = progress_level_name(&migration->arena, level->id);
    bool is_kept = false;

    if (!id || !name || is_claimed(migration, id))
        return id && name;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        const SavedRun *run = progress_file_run(&migration->slots[slot], id);

        is_kept |= run || progress_file_after(&migration->slots[slot], id, 0);
        if (run && *evidence != EVIDENCE_SAME_MAP)
            *evidence = stronger(*evidence, compare_map(migration, level, run->layout_hash, 0));
    }
    for (const char **file = migration->ghosts; file && *file; file++) {
        is_kept |= is_ghost_of(*file, name);
        if (is_ghost_of(*file, name) && *evidence != EVIDENCE_SAME_MAP)
            *evidence = stronger(*evidence, compare_ghost(migration, level, *file));
    }
    return !is_kept || json_array_append_new(migration->taken, json_string(id)) == 0;
}

/* One map that is the same shows that it is the same pack, though its author has edited others. */
static bool choose_levels(Migration *migration, const Campaign *campaign)
{
    Evidence evidence = EVIDENCE_NONE;

    for (int32_t i = 0; i < campaign->count; i++) {
        if (!consider(migration, &campaign->levels[i], &evidence))
            return false;
    }
    if (evidence == EVIDENCE_OTHER_MAP) {
        json_array_clear(migration->taken);
        diag_warning(migration->store->diag, (Place){migration->roots.folders[1], 0},
                     "the records under the name \"%s\" were made on other maps, so this pack "
                     "starts afresh; if they are its own, copy packs/%s.json to packs/%s.json in "
                     "the slot's folder",
                     migration->old_name, migration->old_name, migration->new_name);
    }
    return true;
}

/* Copying -------------------------------------------------------------------------------------- */

static bool copy_slot(Migration *migration, int32_t slot)
{
    const ProgressFile *old = &migration->slots[slot];
    const char *name = slot_file(migration, slot, migration->new_name);
    ProgressFile copy = {0};
    bool is_whole = name != NULL;

    for (int32_t i = 0; i < old->entry_count && is_whole; i++) {
        if (lists(migration->taken, old->entries[i].id))
            is_whole =
                progress_file_merge_entry(&copy, &migration->arena, &old->entries[i], COUNTS_ADDED);
    }
    for (int32_t i = 0; i < old->run_count && is_whole; i++) {
        if (lists(migration->taken, old->runs[i].id))
            is_whole = progress_file_set_run(&copy, &migration->arena, &old->runs[i]);
    }
    /* The totals cannot be shared out, so the first pack gets them. */
    if (!is_claimed(migration, NULL)) {
        copy.ticks = old->ticks;
        copy.deaths = old->deaths;
    }
    return is_whole && (copy.entry_count + copy.run_count == 0 || is_in_use(migration, name) ||
                        progress_file_save(&copy, migration->store, name));
}

static bool copy_ghost(Migration *migration, const char *file)
{
    const char *from = ghost_path(migration, migration->old_name, file);
    const char *to = ghost_path(migration, migration->new_name, file);
    const char *folder = ghost_path(migration, migration->new_name, "");
    Diagnostics errors = {0};
    Arena scratch = {0};
    Bytes bytes;

    if (!from || !to || !folder)
        return false;

    const bool is_copied =
        !file_exists(from) || file_stamp(to) != 0 ||
        (file_read(&scratch, &errors, from, REPLAY_FILE_LIMIT, &bytes) &&
         folder_create(&errors, folder) && file_write(&errors, to, bytes.data, bytes.size));
    arena_free(&scratch);
    return is_copied || store_fail(migration->store, TR_MARK("Ghost not saved"), &errors);
}

static bool copy_all(Migration *migration, const Campaign *campaign)
{
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (!copy_slot(migration, slot))
            return false;
    }
    for (size_t i = 0; i < json_array_size(migration->taken); i++) {
        const CampaignLevel *level =
            campaign_find(campaign, json_string_value(json_array_get(migration->taken, i)));
        const char *name = progress_level_name(&migration->arena, level->id);

        for (const char **file = migration->ghosts; file && *file; file++) {
            if (!name || (is_ghost_of(*file, name) && !copy_ghost(migration, *file)))
                return false;
        }
    }
    return true;
}

/* One pack ------------------------------------------------------------------------------------- */

static bool is_readable(StoreState state)
{
    return state == STORE_FOUND || state == STORE_EMPTY;
}

static bool load_old_files(Migration *migration)
{
    const char *folder = ghost_path(migration, migration->old_name, "");

    migration->ghosts = folder ? folder_list(&migration->arena, folder) : NULL;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        const char *name = slot_file(migration, slot, migration->old_name);

        if (!name || !is_readable(progress_file_load(&migration->slots[slot], &migration->arena,
                                                     migration->store, name)))
            return false;
    }
    return true;
}

/* The list is written last, so that work which is cut short is done again. A pack that takes
 * nothing is listed too, so that it takes nothing that is saved under the old name later. */
static void migrate(Migration *migration)
{
    Diagnostics quiet = {0};
    Loader loader = {&migration->arena, &quiet, .roots = migration->roots};
    Campaign campaign;
    json_t *file = NULL;

    if (!is_readable(store_load(migration->store, &LIST_FORMAT, LIST_NAME, &file)))
        return;
    file = file ? file : json_pack("{s:{}}", "folders");

    json_t *folders = json_object_get(file, "folders");
    if (!json_is_object(json_object_get(folders, migration->old_name)))
        json_object_set_new(folders, migration->old_name, json_object());
    migration->claims = json_object_get(folders, migration->old_name);
    migration->taken = json_array();
    if (migration->claims && !json_object_get(migration->claims, migration->new_name) &&
        campaign_load(&loader, &campaign) && load_old_files(migration) &&
        choose_levels(migration, &campaign) && copy_all(migration, &campaign) &&
        json_object_set(migration->claims, migration->new_name, migration->taken) == 0)
        store_save(migration->store, &LIST_FORMAT, LIST_NAME, json_incref(file));
    json_decref(migration->taken);
    json_decref(file);
}

void packs_migrate(Store *store, Roots roots)
{
    for (int32_t root = 1; root < roots.count; root++) {
        const char *const folders[] = {roots.folders[0], roots.folders[root]};
        Migration migration = {.store = store, .roots = {folders, 2}};

        migration.old_name = progress_folder_name(&migration.arena, folders[1]);
        migration.new_name = progress_pack_name(&migration.arena, folders[1]);
        if (store->folder && migration.old_name && migration.new_name &&
            !text_equal(migration.old_name, migration.new_name) &&
            store_lock(store, LIST_FORMAT.failure)) {
            migrate(&migration);
            store_unlock(store);
        }
        arena_free(&migration.arena);
    }
}
