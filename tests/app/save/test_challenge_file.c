/* A challenge's records on the disk. */
#include "app/save/challenge_file.h"
#include "app/save/store_change.h"
#include "support/pack.h"

#define NAME "challenges/campaign/timed-run.json"

static void close_store(void *store)
{
    store_close(store);
}

static Store *open_store(void)
{
    Store *store = ARENA_NEW(test_arena(), Store, 1);

    store_open(store, test_diag(), scratch_path("data"));
    test_defer(close_store, store);
    return store;
}

static bool add_run(Store *store, int32_t first, int32_t second, bool is_assisted)
{
    Segment items[] = {{"a", 1, first, .is_assisted = is_assisted}, {"b", 1, second, .hits = 2}};
    Segments run = {items, COUNT_OF(items)};

    return challenge_file_add(store, NAME, &(ChallengeRecords){&run, 1, run, .attempts = 1});
}

static ChallengeRecords load(Store *store)
{
    return challenge_file_load(store, test_arena(), NAME);
}

static int32_t best_ticks(Store *store)
{
    const ChallengeRecords records = load(store);

    assert_int_equal(records.best_count, 1);
    return segments_total(records.bests[0], records.bests[0].count).ticks;
}

static void two_copies_keep_the_better_of_each_record(void **state)
{
    Store *one = open_store();
    Store *other = open_store();

    assert_true(add_run(one, 100, 200, false));
    assert_true(add_run(other, 90, 300, false));

    const ChallengeRecords records = load(one);
    assert_int_equal(best_ticks(other), 300);
    assert_int_equal(segments_total(records.best_segments, 2).ticks, 290);
    assert_int_equal(records.bests[0].items[1].hits, 2);
    assert_int_equal(records.attempts, 2);
}

static void a_run_without_assists_beats_any_with(void **state)
{
    Store *store = open_store();

    add_run(store, 10, 10, true);
    add_run(store, 9, 10, true);
    assert_int_equal(best_ticks(store), 19);
    add_run(store, 100, 100, false);
    add_run(store, 1, 1, true);
    assert_int_equal(best_ticks(store), 200);
}

static void a_rebuilt_map_has_records_of_its_own(void **state)
{
    Segment items[] = {{"a", 2, .ticks = 500}, {"b", 1, .ticks = 500}};
    Segments run = {items, COUNT_OF(items)};
    Store *store = open_store();

    add_run(store, 100, 200, false);
    challenge_file_add(store, NAME, &(ChallengeRecords){&run, 1, .best_segments = run});

    const ChallengeRecords records = load(store);
    assert_int_equal(records.best_count, 2);
    assert_int_equal(segments_total(records_best(&records, run), 2).ticks, 1000);
    assert_int_equal(records_best_segment(&records, items[0])->ticks, 500);
    assert_int_equal(records_best_segment(&records, items[1])->ticks, 200);
}

static void damage_is_set_aside_and_the_backup_used(void **state)
{
    static const char *const faults[] = {"{'bests': [",
                                         "{'speed': 1}",
                                         "{'bests': [{}]}",
                                         "{'under_way': [{'level': 'a', 'ticks': -1}]}",
                                         "{'best_segments': [{'ticks': 1}]}",
                                         "{'best_segments': [{'level': 'a', 'ticks': 1, 'x': 1}]}"};
    Store *store = open_store();

    add_run(store, 100, 200, false);
    add_run(store, 100, 100, false);
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        pack_write("data/" NAME, faults[i]);
        *store->notice = '\0';
        assert_int_equal(best_ticks(store), 300);
        assert_string_equal(store->notice, "Challenge file damaged: its backup is in use");
        assert_true(file_exists(scratch_path(test_format("data/" NAME ".damaged-%d", i + 1))));
    }
}

static void a_newer_file_is_left_alone(void **state)
{
    const char *path = scratch_write("data/" NAME, "{\"format\": 2}");
    Store *store = open_store();

    assert_false(add_run(store, 100, 200, false));
    assert_contains(store->notice, "Challenge times will not be saved");
    assert_string_equal(test_read(path), "{\"format\": 2}");
}

static void a_failed_save_is_remembered_and_tried_again(void **state)
{
    const char *obstacle = scratch_write("data/challenges", "");
    Store *store = open_store();

    assert_false(add_run(store, 100, 200, false));
    assert_false(add_run(store, 100, 300, false));
    assert_contains(store->notice, "Challenge times");
    assert_int_equal(best_ticks(store), 300);
    assert_true(file_remove(obstacle));
    assert_true(store_commit_all(store));
    assert_int_equal(best_ticks(open_store()), 300);
    assert_int_equal(load(store).attempts, 2);
}

static void each_campaign_and_set_of_packs_has_its_file(void **state)
{
    const char *const folders[] = {"assets", scratch_path("caves"), scratch_path("fast")};
    Arena *arena = test_arena();

    assert_string_equal(challenge_file_name(arena, (Roots){folders, 1}, 0, "timed-run"), NAME);
    assert_string_equal(challenge_file_name(arena, (Roots){folders, 2}, 0, "x"),
                        "challenges/campaign/packs/caves/x.json");
    assert_string_equal(challenge_file_name(arena, (Roots){folders, 3}, 1, "x"),
                        "challenges/packs/caves/packs/fast/x.json");
}

int main(void)
{
    return RUN_TESTS(
        TEST(two_copies_keep_the_better_of_each_record), TEST(a_run_without_assists_beats_any_with),
        TEST(a_rebuilt_map_has_records_of_its_own), TEST(damage_is_set_aside_and_the_backup_used),
        TEST(a_newer_file_is_left_alone), TEST(a_failed_save_is_remembered_and_tried_again),
        TEST(each_campaign_and_set_of_packs_has_its_file));
}
