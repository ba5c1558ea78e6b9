/* Where lines may break, and the order of text that mixes directions. */
#include <string.h>

#include "support/test.h"
#include "ui/direction.h"
#include "ui/line_break.h"

/* `marked` has a | at each place where a line may end. */
static void assert_breaks(const char *marked)
{
    char *text = test_format("%s", marked);
    const char *found = "";

    for (char *bar; (bar = strchr(text, '|'));)
        memmove(bar, bar + 1, strlen(bar));
    for (const char *start = text, *end; *start; start = end) {
        end = line_break_next(start);
        found = test_format("%s%s%.*s", found, *found ? "|" : "", (int)(end - start), start);
    }
    assert_string_equal(found, marked);
}

static void words_break_after_spaces_hyphens_and_dashes(void **state)
{
    assert_breaks("  one   |two, |well-|known |a—|b |-5 |1-2 |-x |levels/|a.tmx");
    assert_breaks("Rotor\u00ad|blatt |กด\u200b|ปุ่ม |한국어 |낱말");
}

static void no_break_characters_hold(void **state)
{
    assert_breaks("10\u00a0km |a\u2011b |5\u202f% |日\u00a0本\u2060語");
}

static void punctuation_stays_with_its_word(void **state)
{
    assert_breaks("Saute ! |« Vole » |sagt |»flieg« |und |(a) |.5");
}

static void japanese_breaks_between_characters(void **state)
{
    assert_breaks("「ロー|ター」|を|キャッ|チ。|{jump}|で|飛|ぶ！");
}

static void an_accent_stays_on_its_letter(void **state)
{
    assert_breaks("か\u3099|き\u3099|e\u0301");
}

/* The runs of a line in reading order, with those that go against it in < >. */
static const char *runs_of(const char *text)
{
    Span line = {text, text + strlen(text)};
    const bool is_right_to_left = direction_is_right_to_left(line);
    const char *found = is_right_to_left ? "R:" : "L:";

    while (line.start < line.end) {
        bool is_reversed = false;
        const Span run = direction_next_run(&line, is_right_to_left, &is_reversed);

        found = test_format(is_reversed ? "%s<%.*s>" : "%s%.*s", found, (int)(run.end - run.start),
                            run.start);
    }
    return found;
}

static void a_line_runs_the_way_of_its_first_letter(void **state)
{
    assert_string_equal(runs_of("1. go \u05d0 2 \u05d1, now"), "L:1. go <\u05d0 2 \u05d1>, now");
    assert_string_equal(runs_of("(\u05d0) 1:02.5 \u05d1 50% \u05d0 a b!"),
                        "R:(\u05d0) <1:02.5> \u05d1 <50%> \u05d0 <a b>!");
}

int main(void)
{
    return RUN_TESTS(TEST(words_break_after_spaces_hyphens_and_dashes),
                     TEST(no_break_characters_hold), TEST(punctuation_stays_with_its_word),
                     TEST(japanese_breaks_between_characters), TEST(an_accent_stays_on_its_letter),
                     TEST(a_line_runs_the_way_of_its_first_letter));
}
