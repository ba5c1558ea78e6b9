/* What every test program includes: cmocka, and things that last until the running test ends.
 *
 *     int main(void)
 *     {
 *         return RUN_TESTS(TEST(a_tap_is_not_lost), TEST(a_hold_repeats));
 *     }
 *
 * Tests run from the repository's root. A helper that cannot do its job fails the test. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/arena.h"
#include "base/diag.h"

#define TEST(function) cmocka_unit_test_teardown(function, test_clean_up)
#define RUN_TESTS(...)                                 \
    test_run((const struct CMUnitTest[]){__VA_ARGS__}, \
             sizeof((const struct CMUnitTest[]){__VA_ARGS__}) / sizeof(struct CMUnitTest))

int test_run(const struct CMUnitTest *tests, size_t count);
int test_clean_up(void **state);

/* Memory that is freed when the test ends. */
Arena *test_arena(void);
/* A new, silent Diagnostics. */
Diagnostics *test_diag(void);
char *test_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* Calls `clean_up` when the test ends, even by failing. The last one deferred runs first. */
void test_defer(void (*clean_up)(void *subject), void *subject);

/* An empty folder of the test's own, which is removed when it ends. Its path is absolute. */
const char *scratch_folder(void);
/* The path of `name` in that folder. Nothing is made. */
const char *scratch_path(const char *name);
/* These write a file there, with any folders in `name`, and return its path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *data, size_t size);
/* A whole file, with a terminator. */
char *test_read(const char *path);

#define assert_contains(text, part) test_check_contains((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_check_contains((text), (part), false, __FILE__, __LINE__)
/* These take a pointer to Diagnostics, and show its messages when they fail. */
#define assert_message(diag, part) assert_contains((diag)->text, (part))
#define assert_no_messages(diag) assert_string_equal((diag)->text, "")

void test_check_contains(const char *text, const char *part, bool wanted, const char *file,
                         int line);

/* cmocka does not declare that a failed assertion never returns, so the analyzer is told here. */
#ifdef __clang_analyzer__
_Noreturn void test_stop(void);
#undef assert_true
#undef assert_false
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : test_stop())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() test_stop()
#endif

#endif
