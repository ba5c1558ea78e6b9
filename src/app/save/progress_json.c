#include "app/save/progress_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/parse/json_list.h"

enum { HASH_DIGITS = 16, RUN_LIMIT = 65536, ID_LIMIT = 8192 };

/* Reading -------------------------------------------------------------------------------------- */

static int32_t read_count(const JsonObject *from, const char *key, int32_t most)
{
    return (int32_t)json_member_integer(from, key, 0, 0, most);
}

/* A set of bits is a list of the numbers of those that are set. */
static void read_bits(const JsonObject *from, const char *key, uint64_t *words, int32_t bit_count)
{
    const json_t *list = json_member(from, key, JSON_ARRAY);

    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const json_int_t bit = json_is_integer(item) ? json_integer_value(item) : -1;

        if (bit < 0 || bit >= bit_count) {
            diag_error(from->diag, (Place){from->file, 0},
                       "item %zu in \"%s\" of %s is wrong; give a whole number from 0 to %d", i + 1,
                       key, from->owner, bit_count - 1);
            return;
        }
        words[bit / 64] |= UINT64_C(1) << (bit % 64);
    }
}

static LevelRecord read_record(const JsonObject *from)
{
    LevelRecord record = {
        .finished = json_member_flag(from, "finished", false),
        .best_ticks = (uint32_t)read_count(from, "best_ticks", PROGRESS_COUNT_LIMIT),
        .best_assisted = json_member_flag(from, "best_assisted", false),
        .best_score = read_count(from, "best_score", INT32_MAX),
        .kept_medal = (Medal)read_count(from, "medal", MEDAL_GOLD),
        .best_chain = read_count(from, "best_chain", INT32_MAX),
        .nut_count = read_count(from, "nut_count", RECORD_NUT_LIMIT),
        .core_count = read_count(from, "core_count", LEVEL_BIT_LIMIT),
        .times = {read_count(from, "par_ticks", INT32_MAX),
                  read_count(from, "silver_ticks", INT32_MAX),
                  read_count(from, "gold_ticks", INT32_MAX)},
        .deaths = read_count(from, "deaths", PROGRESS_COUNT_LIMIT),
    };

    read_bits(from, "cores", record.core_words, RECORD_CORE_LIMIT);
    read_bits(from, "nuts", record.nut_words, RECORD_NUT_LIMIT);
    if (record.finished)
        json_need(from, "best_ticks");
    return record;
}

#define ENTRY_KEYS                                                                         \
    "edition", "opened", "exits", "finished", "best_ticks", "best_assisted", "best_score", \
        "medal", "cores", "core_count", "nuts", "nut_count", "best_chain", "par_ticks",    \
        "silver_ticks", "gold_ticks", "deaths"

static void read_entry(const JsonObject *from, const char *id, ProgressFile *progress_file,
                       Arena *arena)
{
    const int32_t edition = (int32_t)json_member_integer(from, "edition", FIRST_EDITION,
                                                         FIRST_EDITION, RETIRED_RELEASE_LIMIT + 1);

    if (progress_file_find(progress_file, id, edition)) {
        diag_error(from->diag, (Place){from->file, 0},
                   "level \"%s\" has two records for edition %d; keep one", id, edition);
        return;
    }

    ProgressEntry *entry = progress_file_add(progress_file, arena, id, edition);
    if (!entry) {
        diag_out_of_memory(from->diag, (Place){from->file, 0});
        return;
    }
    entry->record = read_record(from);
    entry->opened = json_member_texts(from, "opened", arena, ID_LIMIT);
    entry->exits = json_member_texts(from, "exits", arena, ID_LIMIT);
}

static void read_level(const JsonObject *from, const char *id, ProgressFile *progress_file,
                       Arena *arena)
{
    static const char *const level_keys[] = {ENTRY_KEYS, "earlier", NULL};
    static const char *const earlier_keys[] = {ENTRY_KEYS, NULL};
    const JsonList earlier =
        json_member_list(from, "earlier", "earlier record", RETIRED_RELEASE_LIMIT);
    JsonItem item;

    for (int32_t i = 0; i < earlier.count; i++) {
        if (json_list_item(&earlier, i, &item)) {
            json_check_keys(&item.from, earlier_keys);
            read_entry(&item.from, id, progress_file, arena);
        }
    }
    json_check_keys(from, level_keys);
    read_entry(from, id, progress_file, arena);
}

static void read_levels(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    JsonItem levels, level;

    if (!json_need(file, "levels") || !json_member_item(file, "levels", &levels))
        return;
    for (void *at = json_object_iter(levels.from.object); at;
         at = json_object_iter_next(levels.from.object, at)) {
        const char *id = json_object_iter_key(at);

        if (json_member_item(&levels.from, id, &level))
            read_level(&level.from, id, progress_file, arena);
    }
}

static uint64_t read_hash(const JsonObject *from, const char *key)
{
    const char *text = json_need_text(from, key);

    if (text && (strlen(text) != HASH_DIGITS || strspn(text, "0123456789abcdef") != HASH_DIGITS))
        diag_error(from->diag, (Place){from->file, 0},
                   "\"%s\" of %s is not a hash; give %d hexadecimal digits", key, from->owner,
                   HASH_DIGITS);
    return text ? strtoull(text, NULL, 16) : 0;
}

static Fixed read_coordinate(const JsonObject *from, const char *key)
{
    json_need(from, key);
    return (Fixed)json_member_integer(from, key, 0, INT32_MIN, INT32_MAX);
}

static void read_saved_run(const JsonObject *from, ProgressFile *progress_file, Arena *arena)
{
    static const char *const known[] = {"level", "layout", "ticks", "deaths", "assisted",
                                        "x",     "y",      "score", "nuts",   "cores",
                                        "flags", "gun",    "taken", NULL};
    SavedRun run = {.id = json_need_text(from, "level")};
    Checkpoint *checkpoint = &run.start.checkpoint;

    json_check_keys(from, known);
    run.layout_hash = read_hash(from, "layout");
    run.start.tick = (uint32_t)read_count(from, "ticks", PROGRESS_COUNT_LIMIT);
    run.start.deaths = read_count(from, "deaths", PROGRESS_COUNT_LIMIT);
    run.assisted = json_member_flag(from, "assisted", false);
    checkpoint->place.x = read_coordinate(from, "x");
    checkpoint->place.y = read_coordinate(from, "y");
    checkpoint->score = read_count(from, "score", PROGRESS_COUNT_LIMIT);
    checkpoint->nuts = read_count(from, "nuts", LEVEL_BIT_LIMIT);
    checkpoint->cores = read_count(from, "cores", LEVEL_BIT_LIMIT);
    checkpoint->lit = read_count(from, "flags", LEVEL_BIT_LIMIT);
    checkpoint->gun = read_count(from, "gun", UINT8_MAX);
    read_bits(from, "taken", checkpoint->bits, LEVEL_BIT_LIMIT);
    if (run.id && progress_file_run(progress_file, run.id))
        diag_error(from->diag, (Place){from->file, 0},
                   "level \"%s\" has two runs under way; keep one", run.id);
    else if (run.id && !progress_file_set_run(progress_file, arena, &run))
        diag_out_of_memory(from->diag, (Place){from->file, 0});
}

static void read_saved_runs(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    const JsonList runs = json_member_list(file, "under_way", "run", RUN_LIMIT);
    JsonItem item;

    for (int32_t i = 0; i < runs.count; i++) {
        if (json_list_item(&runs, i, &item))
            read_saved_run(&item.from, progress_file, arena);
    }
}

static void read_purchases(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    const ProgressFile stored = {.purchases = {json_member_texts(file, "bought", arena, ID_LIMIT),
                                               json_member_text(file, "paint", NULL),
                                               json_member_text(file, "trail", NULL)}};

    if (!progress_file_merge(progress_file, arena, &stored, COUNTS_ADDED))
        diag_out_of_memory(file->diag, (Place){file->file, 0});
}

/* Format 1 has no editions, so its records have been read as the first. Nor does it say what a win
 * opened, but only release 1 wrote it, and this was that release's order. */
static void migrate_from_format_1(ProgressFile *progress_file)
{
    static const char *const order[] = {"1-1", "1-2", "1-3", "1-4", "1-5", "2-1", "2-2", "2-3",
                                        "2-4", "2-5", "3-1", "3-2", "3-3", "3-4", "3-5"};

    for (int32_t i = 0; i + 1 < COUNT_OF(order); i++) {
        ProgressEntry *entry = progress_file_find(progress_file, order[i], FIRST_EDITION);

        if (entry && entry->record.finished)
            entry->opened = (TextList){&order[i + 1], 1};
    }
}

static void read_progress(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    static const char *const known[] = {"format", "ticks", "deaths", "levels", "under_way",
                                        "bought", "paint", "trail",  NULL};
    JsonItem run;

    json_check_keys(file, known);
    progress_file->ticks = read_count(file, "ticks", PROGRESS_COUNT_LIMIT);
    progress_file->deaths = read_count(file, "deaths", PROGRESS_COUNT_LIMIT);
    read_levels(file, progress_file, arena);
    if (json_member_integer(file, "format", 1, 1, INT64_MAX) > 1) {
        read_saved_runs(file, progress_file, arena);
        read_purchases(file, progress_file, arena);
        return;
    }
    if (json_member_item(file, "under_way", &run))
        read_saved_run(&run.from, progress_file, arena);
    migrate_from_format_1(progress_file);
}

static void check_file(const JsonObject *file)
{
    Arena scratch = {0};

    read_progress(file, &(ProgressFile){0}, &scratch);
    arena_free(&scratch);
}

const StoreFormat progress_format = {.failure = TR_MARK("Progress not saved"),
                                     .refusal = TR_MARK("Progress will not be saved"),
                                     .damage = TR_MARK("Progress file damaged"),
                                     .version = 2,
                                     .check = check_file};

StoreState progress_file_load(ProgressFile *progress_file, Arena *arena, Store *store,
                              const char *name)
{
    Diagnostics faults = {0};
    JsonObject file = {&faults, name, NULL, NULL};
    const StoreState state = store_load(store, &progress_format, name, &file.object);

    *progress_file = (ProgressFile){0};
    if (state == STORE_FOUND)
        read_progress(&file, progress_file, arena);
    json_decref(file.object);
    if (faults.errors == 0)
        return state;
    /* The file has passed its check, so memory ran out. Saving would lose what was not read. */
    *progress_file = (ProgressFile){0};
    store_refuse(store, &progress_format, name, STORE_UNREADABLE);
    return STORE_UNREADABLE;
}

/* Writing -------------------------------------------------------------------------------------- */

static json_t *write_bits(const uint64_t *words, int32_t bit_count)
{
    json_t *list = json_array();

    for (int32_t bit = 0; bit < bit_count; bit++) {
        if ((words[bit / 64] >> (bit % 64) & 1) &&
            json_array_append_new(list, json_integer(bit)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *with_number(json_t *object, const char *key, int64_t number)
{
    return store_with(object, key, json_integer(number));
}

/* Leaves out an empty list. */
static json_t *with_ids(json_t *object, const char *key, TextList ids)
{
    json_t *list = ids.count > 0 ? json_array() : NULL;

    for (int32_t i = 0; list && i < ids.count; i++) {
        if (json_array_append_new(list, json_string(ids.items[i])) != 0) {
            json_decref(list);
            list = NULL;
        }
    }
    return ids.count > 0 ? store_with(object, key, list) : object;
}

static json_t *with_id(json_t *object, const char *key, const char *id)
{
    return id ? store_with(object, key, json_string(id)) : object;
}

static json_t *write_entry(const ProgressEntry *entry)
{
    const LevelRecord record = entry->record;
    json_t *object = with_number(json_object(), "edition", entry->edition);

    object = store_with(object, "finished", json_boolean(record.finished));
    object = with_ids(object, "opened", entry->opened);
    object = with_ids(object, "exits", entry->exits);
    object = with_number(object, "best_ticks", record.best_ticks);
    object = store_with(object, "best_assisted", json_boolean(record.best_assisted));
    object = with_number(object, "best_score", record.best_score);
    object = with_number(object, "medal", record_medal(record));
    object = store_with(object, "cores", write_bits(record.core_words, RECORD_CORE_LIMIT));
    object = with_number(object, "core_count", record.core_count);
    object = store_with(object, "nuts", write_bits(record.nut_words, RECORD_NUT_LIMIT));
    object = with_number(object, "nut_count", record.nut_count);
    object = with_number(object, "best_chain", record.best_chain);
    object = with_number(object, "par_ticks", record.times.par);
    object = with_number(object, "silver_ticks", record.times.silver);
    object = with_number(object, "gold_ticks", record.times.gold);
    return with_number(object, "deaths", record.deaths);
}

/* The entry for a level's latest map, with those for its earlier maps inside it. */
static json_t *write_level(const ProgressFile *progress_file, const ProgressEntry *latest)
{
    const ProgressEntry *entry = progress_file_after(progress_file, latest->id, 0);

    if (entry == latest)
        return write_entry(latest);

    json_t *earlier = json_array();
    for (; entry != latest; entry = progress_file_after(progress_file, entry->id, entry->edition)) {
        if (json_array_append_new(earlier, write_entry(entry)) != 0) {
            json_decref(earlier);
            return NULL;
        }
    }
    return store_with(write_entry(latest), "earlier", earlier);
}

static json_t *write_saved_run(const SavedRun *run)
{
    const Checkpoint *checkpoint = &run->start.checkpoint;
    json_t *object = store_with(json_object(), "level", json_string(run->id));

    object = store_with(object, "layout", json_sprintf("%016" PRIx64, run->layout_hash));
    object = with_number(object, "ticks", run->start.tick);
    object = with_number(object, "deaths", run->start.deaths);
    object = store_with(object, "assisted", json_boolean(run->assisted));
    object = with_number(object, "x", checkpoint->place.x);
    object = with_number(object, "y", checkpoint->place.y);
    object = with_number(object, "score", int_min(checkpoint->score, PROGRESS_COUNT_LIMIT));
    object = with_number(object, "nuts", int_min(checkpoint->nuts, LEVEL_BIT_LIMIT));
    object = with_number(object, "cores", int_min(checkpoint->cores, LEVEL_BIT_LIMIT));
    object = with_number(object, "flags", int_min(checkpoint->lit, LEVEL_BIT_LIMIT));
    object = with_number(object, "gun", checkpoint->gun);
    return store_with(object, "taken", write_bits(checkpoint->bits, LEVEL_BIT_LIMIT));
}

static json_t *write_saved_runs(const ProgressFile *progress_file)
{
    json_t *runs = json_array();

    for (int32_t i = 0; i < progress_file->run_count; i++) {
        if (!progress_file->runs[i].is_dropped &&
            json_array_append_new(runs, write_saved_run(&progress_file->runs[i])) != 0) {
            json_decref(runs);
            return NULL;
        }
    }
    return runs;
}

static json_t *write_progress(const ProgressFile *progress_file)
{
    json_t *levels = json_object();
    json_t *file = with_number(json_object(), "ticks", progress_file->ticks);

    for (int32_t i = 0; i < progress_file->entry_count; i++) {
        const ProgressEntry *entry = &progress_file->entries[i];

        if (!progress_file_after(progress_file, entry->id, entry->edition))
            levels = store_with(levels, entry->id, write_level(progress_file, entry));
    }
    file = with_number(file, "deaths", progress_file->deaths);
    file = with_ids(file, "bought", progress_file->purchases.bought);
    file = with_id(file, "paint", progress_file->purchases.paint);
    file = with_id(file, "trail", progress_file->purchases.trail);
    file = store_with(file, "levels", levels);
    return store_with(file, "under_way", write_saved_runs(progress_file));
}

bool progress_file_save(const ProgressFile *progress_file, Store *store, const char *name)
{
    return store_save(store, &progress_format, name, write_progress(progress_file));
}
