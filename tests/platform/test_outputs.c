#include "platform/file.h"
#include "platform/outputs.h"
#include "support/test.h"

static void end(void *subject)
{
    outputs_end();
}

static Diagnostics *begin(void)
{
    Diagnostics *diag = test_diag();

    outputs_begin(test_arena(), diag);
    test_defer(end, NULL);
    return diag;
}

static void read_file(const char *path)
{
    Bytes bytes;

    assert_true(file_read(test_arena(), test_diag(), path, 100, &bytes));
}

static void a_command_cannot_forget_to_declare_an_output(void **state)
{
    const char *path = scratch_path("out");
    Diagnostics *diag = begin();

    assert_false(file_write(diag, path, "new", 3));
    assert_message(diag, "has not declared this output");
    assert_false(file_exists(path));
    outputs_allow_unclaimed();
    assert_true(file_write(diag, path, "new", 3));
}

/* As when a map is edited, under live reload, to use a file that was made after the game began. */
static void a_file_that_becomes_an_input_later_is_spared(void **state)
{
    const char *path = scratch_path("out");
    Diagnostics *diag = begin();
    Diagnostics *window = test_diag();

    assert_true(outputs_claim("--record", path));
    read_file(scratch_write("out", "art"));
    assert_message(diag, "--record would replace an input");
    assert_false(file_write(window, path, "new", 3));
    assert_message(window, "not saved");
    assert_string_equal(test_read(path), "art");
}

static void a_command_may_read_what_it_has_written(void **state)
{
    const char *path = scratch_path("out");
    Diagnostics *diag = begin();

    assert_true(outputs_claim("-o", path));
    assert_true(file_write(diag, path, "new", 3));
    read_file(path);
    assert_true(outputs_are_safe());
    assert_no_messages(diag);
}

int main(void)
{
    return RUN_TESTS(TEST(a_command_cannot_forget_to_declare_an_output),
                     TEST(a_file_that_becomes_an_input_later_is_spared),
                     TEST(a_command_may_read_what_it_has_written));
}
