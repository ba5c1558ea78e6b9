#include <locale.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/program.h"

#define BYTES(literal) \
    ((Bytes){arena_text(test_arena(), literal, sizeof(literal) - 1), sizeof(literal) - 1})

static const char *decoded(Bytes bytes)
{
    assert_true(text_decode(test_arena(), test_diag(), "a.txt", &bytes));
    return bytes.data;
}

static const char *refusal(Bytes bytes)
{
    Diagnostics *diag = test_diag();

    assert_false(text_decode(test_arena(), diag, "a.txt", &bytes));
    return diag->text;
}

static void every_encoding_gives_the_same_text(void **state)
{
    const char *text = "map é€\n";

    assert_string_equal(decoded(BYTES("map é€\n")), text);
    assert_string_equal(decoded(BYTES("\xef\xbb\xbfmap é€\n")), text);
    assert_string_equal(decoded(BYTES("map \xe9\x80\n")), text);
    assert_string_equal(decoded(BYTES("\xff\xfem\0a\0p\0 \0\xe9\0\xac\x20\n\0")), text);
    assert_string_equal(decoded(BYTES("\xfe\xff\0m\0a\0p\0 \0\xe9\x20\xac\0\n")), text);
    assert_string_equal(decoded(BYTES("m\0a\0p\0 \0\xe9\0\xac\x20\r\0\n\0")), text);
    assert_string_equal(decoded(BYTES("\0m\0a\0p\0 \0\xe9\x20\xac\0\n")), text);
}

static void a_surrogate_pair_is_one_character(void **state)
{
    assert_string_equal(decoded(BYTES("\xff\xfe\x3e\xd8\x16\xdd")), "\U0001f916");
}

static void every_line_end_becomes_a_newline(void **state)
{
    assert_string_equal(decoded(BYTES("a\r\n\r\nb\r\rc\n\nd\x1a")), "a\n\nb\n\nc\n\nd");
    assert_string_equal(decoded(BYTES("")), "");
}

static void what_is_not_text_is_refused_with_its_line(void **state)
{
    assert_contains(refusal(BYTES("one\ntwo\0 and more")), "a.txt:2: error: this is binary data");
    assert_contains(refusal(BYTES("\xff\xfem\0a")), "cut short");
    assert_contains(refusal(BYTES("\xff\xfe\x3e\xd8m\0")), "broken character");
    assert_contains(refusal(BYTES("\xef\xbb\xbf\n\xe9")), "a.txt:2: error: the text has a broken");
    assert_contains(refusal(BYTES("\xff\xfe\0\0m\0\0\0")), "UTF-32");
}

static void characters_are_taken_one_at_a_time(void **state)
{
    static const uint32_t expected[] = {'a', 0xe9, 0x1f916, 0xfffd, 0xfffd, 0xfffd, 0, 0};
    const char *cursor = "aé\U0001f916\xc0\x80\xe2";

    for (int32_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(text_next_character(&cursor), expected[i]);
}

static void lines_are_cut_in_place(void **state)
{
    char *cursor = test_format("one\n\nthree");

    assert_string_equal(text_next_line(&cursor), "one");
    assert_string_equal(text_next_line(&cursor), "");
    assert_string_equal(text_next_line(&cursor), "three");
    assert_null(text_next_line(&cursor));
}

static void an_integer_is_read_whole_or_not_at_all(void **state)
{
    static const char *const bad[] = {
        "", "-", "1.0", "1 2", "0x10", "1e3", "9223372036854775808", "-9223372036854775809"};
    int64_t value = 0;

    assert_true(text_to_integer(" -9223372036854775808\n", &value) && value == INT64_MIN);
    assert_true(text_to_integer("9223372036854775807", &value) && value == INT64_MAX);
    assert_true(text_to_integer("+010", &value) && value == 10);
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_integer(bad[i], &value));
}

static void a_real_is_read_whole_or_not_at_all(void **state)
{
    static const char *const bad[] = {"",    ".",     "1,5",   "1e",   "nan",
                                      "inf", "0x1p3", "1e999", "1.2.3"};
    double value = 0;

    assert_true(text_to_real(" -0.1 ", &value) && value == -0.1);
    assert_true(text_to_real(".5", &value) && value == 0.5);
    assert_true(text_to_real("1.25E+2", &value) && value == 125);
    assert_true(text_to_real("7.10543e-15", &value) && value == 7.10543e-15);
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_real(bad[i], &value));
}

/* Few machines have such a locale installed, so one is made. */
static bool enter_decimal_comma_locale(void)
{
    const char *source =
        scratch_write("comma.source", "LC_NUMERIC\ndecimal_point \",\"\n"
                                      "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");

    program_run((Launch){.program = "localedef",
                         .arguments = WORDS("-c", "-i", source, scratch_path("comma"))});
    setenv("LOCPATH", scratch_folder(), 1);
    const bool entered = setlocale(LC_NUMERIC, "comma") != NULL;
    unsetenv("LOCPATH");
    return entered || setlocale(LC_NUMERIC, "de_DE.UTF-8");
}

static void a_decimal_comma_locale_changes_no_number(void **state)
{
    double value = 0;

    if (!enter_decimal_comma_locale())
        skip();

    const char *local = test_format("%.1f", 1.5);
    const bool took_comma = text_to_real("2,5", &value);
    const bool took_point = text_to_real("1.5", &value);
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(local, "1,5");
    assert_true(took_point && !took_comma && value == 1.5);
}

static Suggestion suggest(const char *unknown)
{
    Suggestion suggestion = {.unknown = unknown};

    suggestion_offer(&suggestion, "spawner");
    suggestion_offer(&suggestion, "heliboy");
    suggestion_offer(&suggestion, "zapper");
    return suggestion;
}

static void the_nearest_name_is_suggested(void **state)
{
    assert_string_equal(suggest("Helliboy").nearest, "heliboy");
    assert_string_equal(suggest("zaper").nearest, "zapper");
    assert_int_equal(suggest("spanwer").distance, 1);
    assert_non_null(suggest(test_format("%1000s", "")).nearest);
}

int main(void)
{
    return RUN_TESTS(
        TEST(every_encoding_gives_the_same_text), TEST(a_surrogate_pair_is_one_character),
        TEST(every_line_end_becomes_a_newline), TEST(what_is_not_text_is_refused_with_its_line),
        TEST(characters_are_taken_one_at_a_time), TEST(lines_are_cut_in_place),
        TEST(an_integer_is_read_whole_or_not_at_all), TEST(a_real_is_read_whole_or_not_at_all),
        TEST(a_decimal_comma_locale_changes_no_number), TEST(the_nearest_name_is_suggested));
}
