#include "app/save/progress_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/parse/json_list.h"

enum { HASH_DIGITS = 16 };

ProgressEntry *progress_file_find(const ProgressFile *progress_file, const char *id)
{
    for (int32_t i = 0; i < progress_file->entry_count; i++) {
        if (text_equal(progress_file->entries[i].id, id))
            return &progress_file->entries[i];
    }
    return NULL;
}

ProgressEntry *progress_file_add(ProgressFile *progress_file, Arena *arena, const char *id)
{
    const char *copy = arena_text(arena, id, strlen(id));
    ProgressEntry *entries = copy ? arena_grow(arena, progress_file->entries,
                                               (size_t)progress_file->entry_count, sizeof *entries)
                                  : NULL;

    if (!entries)
        return NULL;
    progress_file->entries = entries;
    entries[progress_file->entry_count] = (ProgressEntry){.id = copy};
    return &entries[progress_file->entry_count++];
}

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
    static const char *const known[] = {"finished",   "best_ticks", "best_assisted",
                                        "best_score", "cores",      "core_count",
                                        "par_ticks",  "deaths",     NULL};
    uint64_t cores = 0;

    json_check_keys(from, known);
    read_bits(from, "cores", &cores, RECORD_CORE_LIMIT);
    const LevelRecord record = {
        .finished = json_member_flag(from, "finished", false),
        .best_ticks = (uint32_t)read_count(from, "best_ticks", PROGRESS_COUNT_LIMIT),
        .best_assisted = json_member_flag(from, "best_assisted", false),
        .best_score = read_count(from, "best_score", INT32_MAX),
        .cores = (uint32_t)cores,
        .core_count = read_count(from, "core_count", LEVEL_BIT_LIMIT),
        .par_ticks = read_count(from, "par_ticks", INT32_MAX),
        .deaths = read_count(from, "deaths", PROGRESS_COUNT_LIMIT),
    };
    if (record.finished)
        json_need(from, "best_ticks");
    return record;
}

static void read_levels(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    JsonItem levels, level;

    if (!json_need(file, "levels") || !json_member_item(file, "levels", &levels))
        return;
    for (void *at = json_object_iter(levels.from.object); at;
         at = json_object_iter_next(levels.from.object, at)) {
        const char *id = json_object_iter_key(at);

        if (!json_member_item(&levels.from, id, &level))
            continue;
        ProgressEntry *entry = progress_file_add(progress_file, arena, id);
        if (entry)
            entry->record = read_record(&level.from);
        else
            diag_out_of_memory(file->diag, (Place){file->file, 0});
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

static void read_saved_run(const JsonObject *from, SavedRun *run, Arena *arena)
{
    static const char *const known[] = {"level", "layout", "ticks", "deaths", "assisted",
                                        "x",     "y",      "score", "nuts",   "cores",
                                        "flags", "gun",    "taken", NULL};
    const char *id = json_need_text(from, "level");
    Checkpoint *checkpoint = &run->start.checkpoint;

    json_check_keys(from, known);
    run->id = id ? arena_text(arena, id, strlen(id)) : NULL;
    run->layout_hash = read_hash(from, "layout");
    run->start.tick = (uint32_t)read_count(from, "ticks", PROGRESS_COUNT_LIMIT);
    run->start.deaths = read_count(from, "deaths", PROGRESS_COUNT_LIMIT);
    run->assisted = json_member_flag(from, "assisted", false);
    checkpoint->place.x = read_coordinate(from, "x");
    checkpoint->place.y = read_coordinate(from, "y");
    checkpoint->score = read_count(from, "score", PROGRESS_COUNT_LIMIT);
    checkpoint->nuts = read_count(from, "nuts", LEVEL_BIT_LIMIT);
    checkpoint->cores = read_count(from, "cores", LEVEL_BIT_LIMIT);
    checkpoint->lit = read_count(from, "flags", LEVEL_BIT_LIMIT);
    checkpoint->gun = read_count(from, "gun", UINT8_MAX);
    read_bits(from, "taken", checkpoint->bits, LEVEL_BIT_LIMIT);
}

static void read_progress(const JsonObject *file, ProgressFile *progress_file, Arena *arena)
{
    static const char *const known[] = {"format", "ticks", "deaths", "levels", "under_way", NULL};
    JsonItem run;

    json_check_keys(file, known);
    progress_file->ticks = read_count(file, "ticks", PROGRESS_COUNT_LIMIT);
    progress_file->deaths = read_count(file, "deaths", PROGRESS_COUNT_LIMIT);
    read_levels(file, progress_file, arena);
    if (json_member_item(file, "under_way", &run))
        read_saved_run(&run.from, &progress_file->under_way, arena);
}

static void check_file(const JsonObject *file)
{
    Arena scratch = {0};

    read_progress(file, &(ProgressFile){0}, &scratch);
    arena_free(&scratch);
}

static const StoreFormat FORMAT = {.noun = "Progress", .version = 1, .check = check_file};

void progress_file_load(ProgressFile *progress_file, Arena *arena, Store *store, const char *name)
{
    Diagnostics faults = {0};
    JsonObject file = {&faults, name, NULL, NULL};

    *progress_file =
        (ProgressFile){.name = name, .state = store_load(store, &FORMAT, name, &file.object)};
    if (progress_file->state == STORE_FOUND)
        read_progress(&file, progress_file, arena);
    /* The file has passed its check, so memory ran out. Saving would lose what was not read. */
    if (faults.errors > 0)
        progress_file->state = STORE_UNREADABLE;
    json_decref(file.object);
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

static json_t *write_record(LevelRecord record)
{
    json_t *object = store_with(json_object(), "finished", json_boolean(record.finished));

    object = with_number(object, "best_ticks", record.best_ticks);
    object = store_with(object, "best_assisted", json_boolean(record.best_assisted));
    object = with_number(object, "best_score", record.best_score);
    object = store_with(object, "cores", write_bits(&(uint64_t){record.cores}, RECORD_CORE_LIMIT));
    object = with_number(object, "core_count", record.core_count);
    object = with_number(object, "par_ticks", record.par_ticks);
    return with_number(object, "deaths", record.deaths);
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

static json_t *write_progress(const ProgressFile *progress_file)
{
    json_t *levels = json_object();
    json_t *file = with_number(json_object(), "ticks", progress_file->ticks);

    for (int32_t i = 0; i < progress_file->entry_count; i++)
        levels = store_with(levels, progress_file->entries[i].id,
                            write_record(progress_file->entries[i].record));
    file = with_number(file, "deaths", progress_file->deaths);
    file = store_with(file, "levels", levels);
    return progress_file->under_way.id
               ? store_with(file, "under_way", write_saved_run(&progress_file->under_way))
               : file;
}

bool progress_file_save(ProgressFile *progress_file, Store *store)
{
    /* Even if the file can be read by now, this progress file holds none of what is in it. */
    if (progress_file->state == STORE_NEWER || progress_file->state == STORE_UNREADABLE)
        return store_refuse(store, &FORMAT, progress_file->name, progress_file->state);
    if (!store_save(store, &FORMAT, progress_file->name, write_progress(progress_file)))
        return false;
    progress_file->unsaved = false;
    progress_file->state = STORE_FOUND;
    return true;
}
