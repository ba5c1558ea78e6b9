#include "app/save/challenge_file.h"

#include <string.h>

#include "app/save/progress_names.h"
#include "app/save/store_change.h"
#include "content/parse/json_list.h"

/* Reading -------------------------------------------------------------------------------------- */

static int32_t read_count(const JsonObject *from, const char *key)
{
    return (int32_t)json_member_integer(from, key, 0, 0, SEGMENT_COUNT_LIMIT);
}

static Segment read_segment(const JsonObject *from, Arena *arena)
{
    static const char *const keys[] = {"level",  "edition",  "ticks", "hits",
                                       "deaths", "assisted", NULL};
    const char *level = json_need_text(from, "level");

    json_check_keys(from, keys);
    json_need(from, "ticks");
    return (Segment){
        .level = level ? arena_text(arena, level, strlen(level)) : NULL,
        .edition =
            (int32_t)json_member_integer(from, "edition", FIRST_EDITION, FIRST_EDITION, INT32_MAX),
        .ticks = read_count(from, "ticks"),
        .hits = read_count(from, "hits"),
        .deaths = read_count(from, "deaths"),
        .is_assisted = json_member_flag(from, "assisted", false),
    };
}

/* These two set *is_whole to false if they leave anything out. */
static Segments read_segments(const JsonObject *from, const char *key, Arena *arena, bool *is_whole)
{
    const JsonList list = json_member_list(from, key, "segment", SEGMENT_LIMIT);
    Segments segments = {ARENA_NEW(arena, Segment, list.count + 1), 0};
    JsonItem item = {0};

    for (int32_t i = 0; segments.items && i < list.count && json_list_item(&list, i, &item); i++) {
        segments.items[segments.count] = read_segment(&item.from, arena);
        segments.count += segments.items[segments.count].level != NULL;
    }
    *is_whole = *is_whole && segments.count == list.count;
    return segments;
}

static ChallengeRecords read_records(const JsonObject *file, Arena *arena, bool *is_whole)
{
    static const char *const keys[] = {"format",        "attempts",  "bests",
                                       "best_segments", "under_way", NULL};
    static const char *const run_keys[] = {"segments", NULL};
    const JsonList list = json_member_list(file, "bests", "best", SEGMENT_LIMIT);
    ChallengeRecords records = {.bests = ARENA_NEW(arena, Segments, list.count + 1),
                                .attempts = read_count(file, "attempts")};
    JsonItem item = {0};

    json_check_keys(file, keys);
    for (int32_t i = 0; records.bests && i < list.count && json_list_item(&list, i, &item); i++) {
        json_check_keys(&item.from, run_keys);
        json_need(&item.from, "segments");
        records.bests[records.best_count++] =
            read_segments(&item.from, "segments", arena, is_whole);
    }
    *is_whole = *is_whole && records.best_count == list.count;
    records.best_segments = read_segments(file, "best_segments", arena, is_whole);
    records.under_way = read_segments(file, "under_way", arena, is_whole);
    return records;
}

static void check_file(const JsonObject *file)
{
    Arena scratch = {0};

    read_records(file, &scratch, &(bool){true});
    arena_free(&scratch);
}

static const StoreFormat FORMAT = {.version = 1,
                                   .check = check_file,
                                   .failure = TR_MARK("Challenge times not saved"),
                                   .refusal = TR_MARK("Challenge times will not be saved"),
                                   .damage = TR_MARK("Challenge file damaged")};

/* False, after leaving a notice, if the file must not be saved over. */
static bool load(Store *store, Arena *arena, const char *name, ChallengeRecords *records)
{
    JsonObject file = {&(Diagnostics){0}, name, NULL, NULL};
    const StoreState state = store_load(store, &FORMAT, name, &file.object);
    bool is_whole = true;

    *records = state == STORE_FOUND ? read_records(&file, arena, &is_whole) : (ChallengeRecords){0};
    json_decref(file.object);
    return (state == STORE_FOUND || state == STORE_EMPTY) &&
           (is_whole || store_notify(store, FORMAT.failure, STORE_NO_MEMORY));
}

ChallengeRecords challenge_file_load(Store *store, Arena *arena, const char *name)
{
    const StoreChange *unsaved = store_find_change(store, name);
    ChallengeRecords records;

    load(store, arena, name, &records);
    if (unsaved && unsaved->data)
        records_merge(&records, arena, unsaved->data);
    return records;
}

/* Writing -------------------------------------------------------------------------------------- */

/* Takes over both, and gives NULL if either is NULL. */
static json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *write_segments(Segments segments)
{
    json_t *list = json_array();

    for (int32_t i = 0; i < segments.count; i++) {
        const Segment *segment = &segments.items[i];

        list = with_item(list,
                         json_pack("{ss si si si si sb}", "level", segment->level, "edition",
                                   segment->edition, "ticks", segment->ticks, "hits", segment->hits,
                                   "deaths", segment->deaths, "assisted", segment->is_assisted));
    }
    return list;
}

static json_t *write_records(const ChallengeRecords *records)
{
    json_t *file = json_pack("{si}", "attempts", records->attempts);
    json_t *bests = json_array();

    for (int32_t i = 0; i < records->best_count; i++)
        bests = with_item(bests,
                          store_with(json_object(), "segments", write_segments(records->bests[i])));
    file = store_with(file, "bests", bests);
    file = store_with(file, "best_segments", write_segments(records->best_segments));
    return store_with(file, "under_way", write_segments(records->under_way));
}

static bool write_change(Store *store, StoreChange *change)
{
    Arena scratch = {0};
    ChallengeRecords records;
    const bool is_saved =
        load(store, &scratch, change->name, &records) &&
        store_save(store, &FORMAT, change->name,
                   records_merge(&records, &scratch, change->data) ? write_records(&records)
                                                                   : NULL);

    arena_free(&scratch);
    return is_saved;
}

bool challenge_file_add(Store *store, const char *name, const ChallengeRecords *news)
{
    StoreChange *change = store_begin_change(store, name, FORMAT.failure, write_change);

    if (!change)
        return false;
    if (!change->data)
        change->data = ARENA_NEW(&change->arena, ChallengeRecords, 1);
    if (!change->data || !records_merge(change->data, &change->arena, news))
        return store_notify(store, FORMAT.failure, STORE_NO_MEMORY);
    return store_commit(store, change);
}

const char *challenge_file_name(Arena *arena, Roots roots, int32_t root, const char *challenge)
{
    const char *owner = progress_campaign_owner(arena, roots, root);

    return owner ? arena_format(arena, "challenges/%s/%s.json", owner, challenge) : NULL;
}
