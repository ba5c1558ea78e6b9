#include "base/translate.h"
#include "support/test.h"

static void text_is_looked_up_with_its_context(void **state)
{
    Table table = {0};

    table_put(&table, test_arena(), "Back", "Wstecz");
    table_put(&table, test_arena(), "key" CONTEXT_END "Back", "Cofnij");
    translate_with(&table);
    assert_string_equal(tr("Back"), "Wstecz");
    assert_string_equal(TR_IN("key", "Back"), "Cofnij");
    assert_string_equal(TR_IN("side", "Back"), "Back");
    translate_with(NULL);
    assert_string_equal(tr(TR_MARK_IN("key", "Back")), "Back");
    assert_null(tr(NULL));
}

static void values_go_in_any_order_and_stay_text(void **state)
{
    assert_string_equal(TR_FORMAT("{2} z {1}, {2}", NUMBER_TEXT(-3), "b"), "b z -3, b");
    assert_string_equal(TR_FORMAT("%s%n {1}{2} {3} {jump} {", "{2} %d", ""),
                        "%s%n {2} %d {3} {jump} {");
}

static void what_does_not_fit_is_cut_between_characters(void **state)
{
    char out[5];

    assert_string_equal(text_fill(out, sizeof out, "a{1}", (const char *const[]){"żółw", NULL}),
                        "aż");
}

int main(void)
{
    return RUN_TESTS(TEST(text_is_looked_up_with_its_context),
                     TEST(values_go_in_any_order_and_stay_text),
                     TEST(what_does_not_fit_is_cut_between_characters));
}
