#include <string.h>

#include "support/test.h"

static void a_message_gives_its_file_line_and_severity(void **state)
{
    Diagnostics *diag = test_diag();

    assert_false(diag_error(diag, (Place){"a.tmx", 3}, "no %s; add one", "start"));
    diag_warning(diag, (Place){"b.json", 0}, "odd");
    diag_warning(diag, (Place){0}, "no sound");
    assert_string_equal(diag->text, "a.tmx:3: error: no start; add one\n"
                                    "b.json: warning: odd\n"
                                    "rotorfall: warning: no sound\n");
    assert_int_equal(diag->errors, 1);
    assert_int_equal(diag->warnings, 2);
}

static char *printed_after(Diagnostics *diag, int warnings, int errors)
{
    diag->stream = fopen(scratch_path("messages"), "w");
    assert_non_null(diag->stream);
    for (int i = 1; i <= warnings; i++)
        diag_warning(diag, (Place){"a.txt", i}, "something that is a little out of the ordinary");
    for (int i = 1; i <= errors; i++)
        diag_error(diag, (Place){"a.txt", i}, "bad");
    assert_int_equal(fclose(diag->stream), 0);
    return test_read(scratch_path("messages"));
}

static void after_a_hundred_messages_it_says_so_once_and_only_counts(void **state)
{
    Diagnostics *diag = test_diag();

    assert_string_equal(strstr(printed_after(diag, 0, 500), "a.txt:100:"),
                        "a.txt:100: error: bad\n"
                        "rotorfall: too many messages to show; mend these, then try again\n");
    assert_int_equal(diag->errors, 500);
}

static void warnings_never_crowd_out_the_first_error(void **state)
{
    const char *printed = printed_after(test_diag(), 200, 2);

    assert_contains(printed, "a.txt:1: error");
    assert_lacks(printed, "a.txt:2: error");
}

static void the_kept_text_holds_only_whole_lines(void **state)
{
    Diagnostics *diag = test_diag();

    printed_after(diag, 100, 0);
    assert_string_equal(diag->text + strlen(diag->text) - strlen("ordinary\n"), "ordinary\n");
}

static void quoted_text_cannot_break_the_line(void **state)
{
    Diagnostics *diag = test_diag();

    diag_error(diag, (Place){"a", 1}, "\"%s\"", "x\ny\x1b[0m");
    assert_string_equal(diag->text, "a:1: error: \"x y [0m\"\n");
}

static void a_long_message_is_cut_between_characters(void **state)
{
    char accents[3001] = {0};

    for (size_t i = 0; i + 1 < sizeof accents; i++)
        accents[i] = "é"[i % 2];
    for (int shift = 1; shift <= 2; shift++) {
        Diagnostics *diag = test_diag();

        diag_error(diag, (Place){"a", 1}, "%*s%s", shift, "", accents);
        assert_message(diag, "éé...\n");
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_message_gives_its_file_line_and_severity),
        TEST(after_a_hundred_messages_it_says_so_once_and_only_counts),
        TEST(warnings_never_crowd_out_the_first_error), TEST(the_kept_text_holds_only_whole_lines),
        TEST(quoted_text_cannot_break_the_line), TEST(a_long_message_is_cut_between_characters));
}
