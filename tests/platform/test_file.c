#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "support/test.h"

static void assert_unreadable(const char *path, size_t limit, const char *message)
{
    Diagnostics *diag = test_diag();
    Bytes bytes;

    assert_false(file_read(test_arena(), diag, path, limit, &bytes));
    assert_message(diag, path);
    assert_message(diag, message);
}

static void a_file_of_exactly_the_limit_is_read_with_a_terminator(void **state)
{
    const char *path = scratch_write_bytes("naïve name", "a\0b", 3);
    Bytes bytes;

    assert_true(file_read(test_arena(), test_diag(), path, 3, &bytes));
    assert_int_equal(bytes.size, 3);
    assert_memory_equal(bytes.data, "a\0b", 4);
    assert_unreadable(path, 2, "limit of 2 bytes");
}

static void a_huge_file_is_refused_before_memory_is_taken(void **state)
{
    const char *path = scratch_write("huge", "");

    assert_int_equal(truncate(path, 17 << 20), 0);
    assert_unreadable(path, 16 << 20, "limit of 16 MiB");
    assert_true(test_arena()->size < 1 << 20);
}

static void an_endless_device_stops_at_the_limit(void **state)
{
    assert_unreadable("/dev/zero", 1 << 20, "limit of 1 MiB");
}

static void a_missing_file_and_a_folder_are_told_apart(void **state)
{
    assert_unreadable(scratch_path("absent"), 100, "check the path");
    assert_unreadable(scratch_folder(), 100, "name a file instead");
}

static void a_pipe_is_written_and_read(void **state)
{
    const char *text = test_format("%10000d", 7);
    int ends[2];
    Bytes bytes;

    assert_int_equal(pipe(ends), 0);
    assert_true(file_write(test_diag(), test_format("/dev/fd/%d", ends[1]), text, 10000));
    close(ends[1]);
    assert_true(
        file_read(test_arena(), test_diag(), test_format("/dev/fd/%d", ends[0]), 10000, &bytes));
    close(ends[0]);
    assert_string_equal(bytes.data, text);
}

static void a_failed_write_leaves_the_old_file_and_no_litter(void **state)
{
    const char *path = scratch_write("save", "old");
    Diagnostics *diag = test_diag();
    struct rlimit usual;

    /* A limit on file size stands in for a full disk. */
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const bool written = file_write(diag, path, "much longer", 11);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(written);
    assert_message(diag, "save: error: cannot write");
    assert_string_equal(test_read(path), "old");
    assert_null(folder_list(test_arena(), scratch_folder())[1]);
}

static void writing_keeps_a_link_and_its_targets_permissions(void **state)
{
    const char *target = scratch_write("target", "old");
    struct stat status;

    assert_int_equal(chmod(target, 0600), 0);
    assert_int_equal(symlink("target", scratch_path("link")), 0);
    assert_true(file_write(test_diag(), scratch_path("link"), "new", 3));
    assert_string_equal(test_read(target), "new");
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void writing_into_a_missing_folder_or_over_one_fails(void **state)
{
    assert_false(file_write(test_diag(), scratch_path("absent/file"), "x", 1));
    assert_false(file_write(test_diag(), scratch_folder(), "x", 1));
}

static void folders_are_made_with_their_parents(void **state)
{
    Diagnostics *diag = test_diag();

    assert_true(folder_create(diag, scratch_path("a/b//c/")));
    assert_true(folder_create(diag, scratch_path("a/b")));
    assert_true(folder_exists(scratch_path("a/b/c")));
    assert_false(file_exists(scratch_path("a/b/c")));

    scratch_write("a/file", "");
    assert_false(folder_create(diag, scratch_path("a/file/d")));
    assert_message(diag, "a file is in the way");
}

static void a_listing_is_sorted_and_has_no_hidden_names(void **state)
{
    scratch_write("b", "");
    scratch_write(".hidden", "");
    scratch_write("a/inner", "");

    const char **names = folder_list(test_arena(), scratch_folder());
    assert_string_equal(names[0], "a");
    assert_string_equal(names[1], "b");
    assert_null(names[2]);
    assert_null(folder_list(test_arena(), scratch_path("absent")));
}

static void a_stamp_changes_when_the_file_is_replaced(void **state)
{
    assert_int_equal(file_stamp(scratch_path("level")), 0);

    const char *path = scratch_write("level", "one");
    const uint64_t stamp = file_stamp(path);
    assert_int_equal(file_stamp(path), stamp);
    assert_true(file_write(test_diag(), path, "two", 3));
    assert_int_not_equal(file_stamp(path), stamp);
}

static void creating_never_overwrites(void **state)
{
    Diagnostics *diag = test_diag();
    const char *path = scratch_write("kept", "old");

    assert_null(file_create(diag, path));
    assert_message(diag, "it is there already");
    assert_string_equal(test_read(path), "old");
}

int main(void)
{
    return RUN_TESTS(TEST(a_file_of_exactly_the_limit_is_read_with_a_terminator),
                     TEST(a_huge_file_is_refused_before_memory_is_taken),
                     TEST(an_endless_device_stops_at_the_limit),
                     TEST(a_missing_file_and_a_folder_are_told_apart),
                     TEST(a_pipe_is_written_and_read),
                     TEST(a_failed_write_leaves_the_old_file_and_no_litter),
                     TEST(writing_keeps_a_link_and_its_targets_permissions),
                     TEST(writing_into_a_missing_folder_or_over_one_fails),
                     TEST(creating_never_overwrites), TEST(folders_are_made_with_their_parents),
                     TEST(a_listing_is_sorted_and_has_no_hidden_names),
                     TEST(a_stamp_changes_when_the_file_is_replaced));
}
