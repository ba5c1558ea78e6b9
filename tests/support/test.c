#include "support/test.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "platform/path.h"

enum { READ_LIMIT = 256 << 20, OPEN_FOLDER_LIMIT = 16 };

typedef struct Deferred {
    void (*clean_up)(void *subject);
    void *subject;
    const struct Deferred *next;
} Deferred;

/* What the running test owns. cmocka runs one at a time. */
static struct {
    Arena arena;
    const Deferred *deferred;
    const char *folder;
} running;

int test_run(const struct CMUnitTest *tests, size_t count)
{
    const char *filter = getenv("TEST_FILTER");

    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (filter && *filter)
        cmocka_set_test_filter(filter);
    return _cmocka_run_group_tests("tests", tests, count, NULL, NULL) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int test_clean_up(void **state)
{
    int result = 0;

    (void)state;
    while (running.deferred) {
        const Deferred *deferred = running.deferred;

        running.deferred = deferred->next;
        deferred->clean_up(deferred->subject);
    }
    if (running.folder)
        result = nftw(running.folder, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
    running.folder = NULL;
    arena_free(&running.arena);
    return result;
}

Arena *test_arena(void)
{
    return &running.arena;
}

Diagnostics *test_diag(void)
{
    Diagnostics *diag = ARENA_NEW(test_arena(), Diagnostics, 1);

    assert_non_null(diag);
    return diag;
}

char *test_format(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = arena_format_list(test_arena(), format, arguments);
    va_end(arguments);
    assert_non_null(text);
    return text;
}

void test_defer(void (*clean_up)(void *subject), void *subject)
{
    Deferred *deferred = ARENA_NEW(test_arena(), Deferred, 1);

    assert_non_null(deferred);
    *deferred = (Deferred){clean_up, subject, running.deferred};
    running.deferred = deferred;
}

const char *scratch_folder(void)
{
    if (!running.folder) {
        const char *parent = getenv("TMPDIR");
        char *path = test_format("%s/rotorfall-XXXXXX", parent && *parent ? parent : "/tmp");

        assert_non_null(mkdtemp(path));
        running.folder = path_real(test_arena(), path);
        assert_non_null(running.folder);
    }
    return running.folder;
}

const char *scratch_path(const char *name)
{
    return test_format("%s/%s", scratch_folder(), name);
}

const char *scratch_write_bytes(const char *name, const void *data, size_t size)
{
    const char *path = scratch_path(name);
    Diagnostics diag = {.stream = stderr};

    assert_true(folder_create(&diag, path_folder(test_arena(), path)));

    /* Not file_write, which waits for the disk. */
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

char *test_read(const char *path)
{
    Diagnostics diag = {.stream = stderr};
    Bytes bytes;

    assert_true(file_read(test_arena(), &diag, path, READ_LIMIT, &bytes));
    return bytes.data;
}

void test_check_contains(const char *text, const char *part, bool wanted, const char *file,
                         int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" should %sbe in:\n%s\n", part, wanted ? "" : "not ", text ? text : "NULL");
    _fail(file, line);
}
