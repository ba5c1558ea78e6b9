#include "base/table.h"
#include "support/test.h"

static void an_empty_table_finds_nothing(void **state)
{
    assert_null(table_find(&(Table){0}, ""));
}

static void every_key_survives_growth(void **state)
{
    enum { COUNT = 5000 };
    static const char values[COUNT] = {0};
    Table table = {0};

    for (int i = 0; i < COUNT; i++)
        assert_non_null(table_put(&table, test_arena(), test_format("key %d", i), &values[i]));
    for (int i = 0; i < COUNT; i++)
        assert_ptr_equal(table_find(&table, test_format("key %d", i))->value, &values[i]);
    assert_null(table_find(&table, "key"));
}

static void a_key_is_copied_and_its_value_can_be_replaced(void **state)
{
    Table table = {0};
    char key[] = "nut";

    table_put(&table, test_arena(), key, "first");
    key[0] = 'c';
    table_put(&table, test_arena(), "nut", NULL);
    assert_int_equal(table.count, 1);
    assert_null(table_find(&table, "nut")->value);
}

int main(void)
{
    return RUN_TESTS(TEST(an_empty_table_finds_nothing), TEST(every_key_survives_growth),
                     TEST(a_key_is_copied_and_its_value_can_be_replaced));
}
