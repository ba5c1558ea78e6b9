#include <stdlib.h>

#include "platform/file.h"
#include "platform/path.h"
#include "support/test.h"

static void joining_folds_dots_and_slashes(void **state)
{
    static const char *const cases[][3] = {{"a/b", "c", "a/b/c"},
                                           {"a/b/", "../c", "a/c"},
                                           {"a", "/x/./y/", "/x/y"},
                                           {"a", "..", "."},
                                           {"", "a", "a"},
                                           {".", "", "."},
                                           {"a", "../../b", "../b"},
                                           {"../..", "a", "../../a"},
                                           {"/", "../a", "/a"},
                                           {"/a", "..", "/"},
                                           {"a//b", "./c", "a/b/c"},
                                           {"..", "a/../..", "../.."},
                                           {"a", "..b/...", "a/..b/..."}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(path_join(test_arena(), cases[i][0], cases[i][1]), cases[i][2]);
}

static void a_path_comes_apart(void **state)
{
    assert_string_equal(path_folder(test_arena(), "a/b/c.tmx"), "a/b");
    assert_string_equal(path_folder(test_arena(), "c.tmx"), ".");
    assert_string_equal(path_folder(test_arena(), "/c.tmx"), "/");
    assert_string_equal(path_name("a/b/c.tmx"), "c.tmx");
    assert_string_equal(path_stem(test_arena(), "a.b/c.d.tmx"), "c.d");
    assert_string_equal(path_stem(test_arena(), "a.b/.hidden"), ".hidden");
}

static void an_extension_matches_in_any_case(void **state)
{
    assert_true(path_has_extension("MAP1.TXT", ".txt"));
    assert_false(path_has_extension("map.txt.bak", ".txt"));
    assert_false(path_has_extension("txt", ".txt"));
}

static void a_command_is_found_in_the_first_absolute_folder_that_has_it(void **state)
{
    const char *usual = test_format("%s", getenv("PATH"));
    const char *first = scratch_write("b/Makefile", "");

    scratch_write("c/Makefile", "");
    setenv("PATH",
           test_format(".::%s:%s:%s", scratch_path("a"), scratch_path("b"), scratch_path("c")), 1);
    const char *found = path_of_command(test_arena(), "Makefile");
    const char *absent = path_of_command(test_arena(), "absent");
    setenv("PATH", usual, 1);
    assert_string_equal(found, first);
    assert_null(absent);
}

static void two_paths_are_the_same_only_if_they_lead_to_one_file(void **state)
{
    assert_true(path_is_same("Makefile", "src/../Makefile"));
    assert_false(path_is_same("Makefile", "README.md"));
    assert_false(path_is_same("absent", "absent"));
    assert_false(path_is_same("Makefile", NULL));
}

static void absolute_paths_lead_to_the_same_files(void **state)
{
    const char *makefile = path_absolute(test_arena(), "src/../Makefile");

    assert_int_equal(makefile[0], '/');
    assert_int_equal(file_stamp(makefile), file_stamp("Makefile"));
    assert_string_equal(path_name(path_of_program(test_arena())), "test_path");
}

int main(void)
{
    return RUN_TESTS(TEST(joining_folds_dots_and_slashes), TEST(a_path_comes_apart),
                     TEST(an_extension_matches_in_any_case),
                     TEST(a_command_is_found_in_the_first_absolute_folder_that_has_it),
                     TEST(two_paths_are_the_same_only_if_they_lead_to_one_file),
                     TEST(absolute_paths_lead_to_the_same_files));
}
