#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/program.h"

static void characters_are_taken_one_at_a_time(void **state)
{
    static const uint32_t expected[] = {'a', 0xe9, 0x1f916, 0xfffd, 0xfffd, 0xfffd, 0, 0};
    const char *cursor = "aé\U0001f916\xc0\x80\xe2";

    for (int32_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(text_next_character(&cursor), expected[i]);
}

static void only_whole_shortest_characters_are_valid(void **state)
{
    static const char *const bad[] = {"\x80", "\xc0\x80", "\xe2\x82", "\xed\xa0\x80",
                                      "\xf4\x90\x80\x80"};

    assert_int_equal(text_valid_size("a\0\ufffd\U0010ffff", 9), 9);
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(text_valid_size(test_format("é%sa", bad[i]), 3 + strlen(bad[i])), 2);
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
}

static void a_name_that_is_far_from_all_gets_the_choices_instead(void **state)
{
    Suggestion few = suggest("beetle");
    Suggestion close = suggest("zipper");
    Suggestion letter = {.unknown = "x"};

    assert_string_equal(suggestion_advice(&few, "-"), "use one of: spawner, heliboy, zapper");
    assert_string_equal(suggestion_advice(&close, "-"), "did you mean \"zapper\"?");
    assert_null(suggest(test_format("%1000s", "")).nearest);
    assert_null(suggest("").nearest);

    assert_string_equal(suggestion_advice(&letter, "remove it"), "remove it");
    for (int32_t i = 0; i < CHOICES_SIZE; i++)
        suggestion_offer(&letter, "y");
    assert_string_equal(suggestion_advice(&letter, "see the manual"), "see the manual");
}

int main(void)
{
    return RUN_TESTS(
        TEST(only_whole_shortest_characters_are_valid), TEST(characters_are_taken_one_at_a_time),
        TEST(lines_are_cut_in_place), TEST(an_integer_is_read_whole_or_not_at_all),
        TEST(a_real_is_read_whole_or_not_at_all), TEST(a_decimal_comma_locale_changes_no_number),
        TEST(the_nearest_name_is_suggested),
        TEST(a_name_that_is_far_from_all_gets_the_choices_instead));
}
