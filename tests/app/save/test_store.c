/* This program stands in for the C library's open, fopen, write, fsync, close and rename, so that
 * any one call of a save can be made to fail, or to be the last before a kill. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT. */
#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/save/store.h"
#include "support/pack.h"

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

typedef enum Mishap { FULL_DISK, KILL } Mishap;

/* The stand-ins can be given no context. */
static struct {
    int calls_left; /* Until the mishap. It never comes if this is 0. */
    Mishap mishap;
    const char *struck; /* The call that it came to. */
    bool read_only;
} disk;

static bool goes_wrong(const char *call, bool changes_folder)
{
    if (disk.read_only && changes_folder) {
        errno = EROFS;
        return true;
    }
    if (disk.calls_left == 0 || --disk.calls_left > 0)
        return false;
    if (disk.mishap == KILL)
        raise(SIGKILL);
    disk.struck = call;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int open(const char *path, int flags, ...)
{
    return goes_wrong("open", flags & O_CREAT) ? -1 : REAL(open)(path, flags, 0666);
}

FILE *fopen(const char *path, const char *mode)
{
    return goes_wrong("fopen", mode[0] != 'r') ? NULL : REAL(fopen)(path, mode);
}

/* Takes a few bytes at a time, so that a mishap can leave half a file. */
ssize_t write(int file, const void *data, size_t size)
{
    return goes_wrong("write", false) ? -1 : REAL(write)(file, data, size < 12 ? size : 12);
}

int fsync(int file)
{
    return goes_wrong("fsync", false) ? -1 : 0;
}

int close(int file)
{
    const int result = REAL(close)(file);

    return goes_wrong("close", false) ? -1 : result;
}

int rename(const char *from, const char *to)
{
    return goes_wrong("rename", true) ? -1 : REAL(rename)(from, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void check_score(const JsonObject *file)
{
    json_member_integer(file, "score", 0, 0, 100);
}

static const StoreFormat FORMAT = {1, check_score, "Score not saved", "Score will not be saved",
                                   "Score file damaged"};

static void close_store(void *store)
{
    memset(&disk, 0, sizeof disk);
    store_close(store);
}

static Store *open_store(const char *folder)
{
    Store *store = ARENA_NEW(test_arena(), Store, 1);

    assert_non_null(store);
    store_open(store, test_diag(), folder ? scratch_path(folder) : NULL);
    test_defer(close_store, store);
    return store;
}

static bool save(Store *store, int score)
{
    return store_save(store, &FORMAT, "a.json", json_pack("{si}", "score", score));
}

/* 0 if nothing is found. */
static int load(Store *store)
{
    json_t *contents;

    store_load(store, &FORMAT, "a.json", &contents);
    const int score = (int)json_integer_value(json_object_get(contents, "score"));
    json_decref(contents);
    return score;
}

/* A new folder in which 1 and then 2 have been saved. */
static Store *used_store(const char *folder)
{
    Store *store = open_store(folder);

    assert_true(save(store, 1) && save(store, 2));
    return store;
}

static const char *contents_of(const char *name)
{
    return test_read(scratch_path(name));
}

/* Whether the kill came before the work was done. */
static bool is_killed_at(int call, Store *store, bool saving)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        disk.calls_left = call;
        disk.mishap = KILL;
        _exit(saving ? save(store, 3) : load(store));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

static void a_save_keeps_the_one_before_as_its_backup(void **state)
{
    Store *store = used_store("not/made/yet");

    assert_true(save(store, 2));
    assert_int_equal(load(store), 2);
    assert_string_equal(contents_of("not/made/yet/a.json.bak"),
                        "{\n  \"format\": 1,\n  \"score\": 1\n}\n");
    assert_string_equal(store->notice, "");
    assert_no_messages(store->diag);
}

static void a_failure_at_any_step_is_shown_and_loses_nothing(void **state)
{
    const char *fatal = "";

    for (int call = 1; disk.calls_left == 0; call++) {
        Store *store = used_store(test_format("%d", call));

        disk.calls_left = call;
        const bool saved = save(store, 3);
        if (disk.calls_left > 0)
            break;
        if (!saved) {
            fatal = test_format("%s %s", fatal, disk.struck);
            assert_contains(store->notice, "saved");
        }
        assert_int_equal(load(store), saved ? 3 : 2);
        assert_false(file_exists(test_format("%s/a.json.damaged-1", store->folder)));
        assert_true(save(store, 4));
    }
    assert_contains(fatal, "open write write write fsync close rename "
                           "open write write write fsync close rename");
}

static void a_kill_at_any_step_of_a_save_loses_nothing(void **state)
{
    int call = 0;

    for (bool killed = true; killed;) {
        Store *store = used_store(test_format("%d", ++call));

        killed = is_killed_at(call, store, true);
        assert_int_equal(load(store), killed ? 2 : 3);
        assert_no_messages(store->diag);
        assert_true(save(store, 4));
    }
    assert_true(call > 14);
}

static void a_kill_at_any_step_of_a_rescue_loses_nothing(void **state)
{
    int call = 0;

    for (bool killed = true; killed;) {
        Store *store = used_store(test_format("%d", ++call));

        scratch_write(test_format("%d/a.json", call), "{\"sco");
        killed = is_killed_at(call, store, false);
        assert_int_equal(load(store), 1);
        assert_string_equal(contents_of(test_format("%d/a.json.damaged-1", call)), "{\"sco");
    }
    assert_true(call > 7);
}

static void each_damaged_file_is_kept_and_the_backup_used(void **state)
{
    const char *const damage[] = {"",
                                  "{\"score\": 2",
                                  "[]",
                                  "{\"score\": -1}",
                                  "\x01\x02\xff",
                                  "{\"format\": \"x\"}",
                                  "{\"format\": 0}",
                                  pack_repeat("[", 9999)};
    Store *store = used_store("d");

    for (int32_t i = 0; i < COUNT_OF(damage); i++) {
        scratch_write("d/a.json", damage[i]);
        assert_int_equal(load(store), 1);
        assert_string_equal(store->notice, "Score file damaged: its backup is in use");
    }
    for (int32_t i = 0; i < COUNT_OF(damage); i++)
        assert_string_equal(contents_of(test_format("d/a.json.damaged-%d", i + 1)), damage[i]);
    assert_message(store->diag, "a.json:1: warning: bad JSON");
    assert_int_equal(store->diag->errors, 0);
}

static void a_damaged_backup_is_kept_too(void **state)
{
    Store *store = open_store("d");

    scratch_write("d/a.json", "one");
    scratch_write("d/a.json.bak", "two");
    assert_int_equal(load(store), 0);
    assert_contains(store->notice, "no backup");
    assert_true(save(store, 5) && save(store, 6));
    assert_string_equal(contents_of("d/a.json.damaged-1"), "one");
    assert_string_equal(contents_of("d/a.json.bak.damaged-1"), "two");
}

static void damage_while_running_never_reaches_the_backup(void **state)
{
    Store *store = used_store("d");

    scratch_write("d/a.json", "oops");
    assert_true(save(store, 3));
    assert_contains(contents_of("d/a.json.bak"), "\"score\": 1");
    assert_string_equal(contents_of("d/a.json.damaged-1"), "oops");
}

static void a_newer_file_is_never_touched(void **state)
{
    const char *newer = "{\"format\": 2, \"score\": \"lots\"}";
    Store *store = used_store("d");

    scratch_write("d/a.json", newer);
    assert_int_equal(load(store), 0);
    assert_false(save(store, 3));
    assert_string_equal(store->notice,
                        "Score will not be saved: the file is from a newer Rotorfall");
    assert_string_equal(contents_of("d/a.json"), newer);

    scratch_write("d/a.json", "{}");
    scratch_write("d/a.json.bak", newer);
    assert_true(save(store, 3));
    assert_string_equal(contents_of("d/a.json.bak"), newer);
}

static int allocations_left;

static void *scarce_malloc(size_t size)
{
    if (allocations_left-- > 0)
        return malloc(size);
    errno = ENOMEM;
    return NULL;
}

static void a_lack_of_memory_is_not_taken_for_damage(void **state)
{
    Store *store = used_store("d");
    int score = 0;

    for (int allowed = 0; score == 0; allowed++) {
        allocations_left = allowed;
        json_set_alloc_funcs(scarce_malloc, free);
        score = load(store);
        json_set_alloc_funcs(malloc, free);
        assert_lacks(store->notice, "damaged");
    }
    assert_int_equal(score, 2);
}

static void a_read_only_folder_is_read_and_left_alone(void **state)
{
    Store *store = used_store("d");

    disk.read_only = true;
    assert_false(save(store, 3));
    assert_string_equal(store->notice,
                        "Score not saved: cannot write the file: Read-only file system");
    assert_int_equal(load(store), 2);

    disk.read_only = false;
    scratch_write("d/a.json", "oops");
    disk.read_only = true;
    assert_int_equal(load(store), 1);
    assert_false(save(store, 3));
    assert_string_equal(contents_of("d/a.json"), "oops");
}

static void things_in_the_way_are_reported(void **state)
{
    Store *store = open_store("file/below");

    scratch_write("file", "");
    assert_false(save(store, 1));
    assert_contains(store->notice, "Score not saved: cannot make the folder");

    store = open_store(".");
    assert_int_equal(mkfifo(scratch_path("a.json"), 0600), 0);
    assert_int_equal(load(store), 0);
    assert_false(save(store, 1));
    assert_contains(store->notice, "cannot be read");
}

static void an_undefined_byte_is_a_warning_and_no_damage(void **state)
{
    Store *store = open_store(".");

    scratch_write("a.json", "{\"score\": 3,\n\"note\": \"\x81\"}");
    assert_int_equal(load(store), 3);
    assert_message(store->diag, "a.json:2: warning: the byte 0x81");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_save_keeps_the_one_before_as_its_backup),
        TEST(a_failure_at_any_step_is_shown_and_loses_nothing),
        TEST(a_kill_at_any_step_of_a_save_loses_nothing),
        TEST(a_kill_at_any_step_of_a_rescue_loses_nothing),
        TEST(each_damaged_file_is_kept_and_the_backup_used), TEST(a_damaged_backup_is_kept_too),
        TEST(damage_while_running_never_reaches_the_backup), TEST(a_newer_file_is_never_touched),
        TEST(a_lack_of_memory_is_not_taken_for_damage),
        TEST(a_read_only_folder_is_read_and_left_alone), TEST(things_in_the_way_are_reported),
        TEST(an_undefined_byte_is_a_warning_and_no_damage));
}
