#include "content/pack_info.h"
#include "support/pack.h"
#include "support/program.h"

static PackInfo load(Diagnostics *diag, const char *text)
{
    pack_write("pack.json", text);
    return pack_info_load(test_arena(), diag, scratch_folder());
}

static void a_pack_needs_none(void **state)
{
    Diagnostics *diag = test_diag();
    const PackInfo info = pack_info_load(test_arena(), diag, scratch_folder());

    assert_true(!info.id && !info.title);
    assert_no_messages(diag);
}

static void every_key_is_accepted_and_so_is_a_byte_order_mark(void **state)
{
    Diagnostics *diag = test_diag();
    const PackInfo info =
        load(diag, "\xef\xbb\xbf{'id': 'x', 'title': 'Höhle',\r\n'author': 'A', 'version': '1.0',"
                   "'credits': ['B', 'C'], 'font': 'ui/a.ttf'}");

    assert_string_equal(info.id, "x");
    assert_string_equal(info.title, "Höhle");
    assert_string_equal(info.author, "A");
    assert_string_equal(info.version, "1.0");
    assert_string_equal(info.credits.items[1], "C");
    assert_int_equal(load(diag, "{'credits': 'B'}").credits.count, 1);
    assert_null(load(diag, "{'author': ''}").author);
    assert_no_messages(diag);
}

static void every_fault_is_a_warning_that_says_what_is_wrong(void **state)
{
    static const char *const cases[][2] = {
        {"{\n'id': 'h\xf6hle'}", "pack.json:2: warning: the text has a broken character"},
        {"\xff\xfe{", "save it as plain text in UTF-8"},
        {"[1]", "holds a list"},
        {"{'id': 'x',}", "bad JSON"},
        {"{'id': 5}", "\"id\" is 5; give text"},
        {"{'id': ''}", "is empty"},
        {"{'id': 'a\\nb'}", "line break"},
        {"{'version': 1.5}", "\"version\" is 1.5"},
        {"{'credits': [1]}", "item 1 in \"credits\""},
        {"{'pack': {'pack_format': 4}}", "unknown key \"pack\""},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics *diag = test_diag();

        assert_null(load(diag, cases[i][0]).id);
        assert_message(diag, cases[i][1]);
        assert_int_equal(diag->errors, 0);
    }
}

static void a_typo_elsewhere_does_not_cost_the_id(void **state)
{
    Diagnostics *diag = test_diag();

    assert_string_equal(load(diag, "{'id': 'x', 'titel': 'T'}").id, "x");
    assert_message(diag, "did you mean \"title\"?");
}

static void check_warns_of_an_unrelated_file_and_passes(void **state)
{
    const char *path = pack_write("old/pack.json", "{'frames': 3, 'levels': 4}");

    for (const char *const *subject = WORDS(path, scratch_path("old")); *subject; subject++) {
        const Outcome outcome = RUN_ROTORFALL("check", *subject);

        assert_status(outcome, 0);
        assert_contains(outcome.out, "1 pack description: 0 errors, 2 warnings");
    }
}

static void new_gives_each_pack_its_own_id(void **state)
{
    Diagnostics *diag = test_diag();
    const char *folder = scratch_path("h\xf6hle");
    PackInfo infos[2];

    for (int32_t i = 0; i < COUNT_OF(infos); i++) {
        assert_status(RUN_ROTORFALL("new", folder), 0);
        infos[i] = pack_info_load(test_arena(), diag, folder);
        assert_non_null(infos[i].id);
        assert_true(file_rename(diag, folder, scratch_path(test_format("%d", i))));
    }
    assert_string_not_equal(infos[0].id, infos[1].id);
    assert_string_equal(infos[0].title, "h\\xF6hle");
    assert_string_equal(infos[0].version, "1.0");
    assert_no_messages(diag);
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_pack_needs_none), TEST(every_key_is_accepted_and_so_is_a_byte_order_mark),
        TEST(every_fault_is_a_warning_that_says_what_is_wrong),
        TEST(a_typo_elsewhere_does_not_cost_the_id),
        TEST(check_warns_of_an_unrelated_file_and_passes), TEST(new_gives_each_pack_its_own_id));
}
