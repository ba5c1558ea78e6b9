#include "platform/encoding.h"
#include "support/test.h"

#define BYTES(literal) \
    ((Bytes){arena_text(test_arena(), literal, sizeof(literal) - 1), sizeof(literal) - 1})

static const char *decoded(Bytes bytes)
{
    Diagnostics *diag = test_diag();

    assert_true(text_decode(test_arena(), diag, "a.txt", &bytes));
    assert_no_messages(diag);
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

static void text_that_triples_in_size_fits(void **state)
{
    assert_string_equal(decoded(BYTES("\x80\x80\x80\x80")), "€€€€");
}

/* Release 1 loaded such a file, so it is no error. */
static void a_byte_that_no_encoding_defines_gets_one_warning_with_its_line(void **state)
{
    Diagnostics *diag = test_diag();
    Bytes bytes = BYTES("\xa0\xc2\r\n\x81\xe9\n\x8d\x8f\x90\x9d");

    assert_true(text_decode(test_arena(), diag, "a.txt", &bytes));
    assert_string_equal(bytes.data, "\u00a0Â\n\xc2\x81é\n\xc2\x8d\xc2\x8f\xc2\x90\xc2\x9d");
    assert_message(diag, "a.txt:2: warning: the byte 0x81 is no character");
    assert_int_equal(diag->warnings, 1);
}

int main(void)
{
    return RUN_TESTS(
        TEST(every_encoding_gives_the_same_text), TEST(a_surrogate_pair_is_one_character),
        TEST(every_line_end_becomes_a_newline), TEST(what_is_not_text_is_refused_with_its_line),
        TEST(text_that_triples_in_size_fits),
        TEST(a_byte_that_no_encoding_defines_gets_one_warning_with_its_line));
}
