#include <string.h>

#include "content/parse/json.h"
#include "support/test.h"

static void release(void *value)
{
    json_decref(value);
}

static JsonObject load(const char *text)
{
    Loader loader = {.arena = test_arena(), .diag = test_diag()};
    json_t *object = json_file_load(&loader, scratch_write("a.json", text));

    test_defer(release, object);
    return (JsonObject){loader.diag, "a.json", "layer 2", object};
}

static const char *refusal(const char *text)
{
    const JsonObject file = load(text);

    assert_null(file.object);
    return file.diag->text;
}

static void a_file_from_notepad_is_read(void **state)
{
    const JsonObject file = load("\xef\xbb\xbf{\r\n\"name\": \"é\"}\r\n");

    assert_string_equal(json_member_text(&file, "name", ""), "é");
}

static void broken_json_gets_its_line_and_cause(void **state)
{
    assert_contains(refusal("{\n\"a\": 1,\n}"), "a.json:3: error: bad JSON");
    assert_contains(refusal("{\"a\": 1,\n\"a\": 2}"), "a.json:2: error: bad JSON: duplicate");
    assert_contains(refusal("{\"a\": \"b\\"), "bad JSON");
    assert_contains(refusal(""), "empty or cut short");
    assert_contains(refusal("[]"), "must be one object");
}

static const char *nested(size_t depth)
{
    char *lists = test_format("%*s", 2 * (int)(depth - 1), "");

    memset(lists, '[', depth - 1);
    memset(lists + depth - 1, ']', depth - 1);
    return test_format("{\"brackets in text\": \"\\\"[[[[\",\n\"a\": %s}", lists);
}

static void nesting_stops_at_the_limit(void **state)
{
    assert_non_null(load(nested(NESTING_LIMIT)).object);
    assert_contains(refusal(nested(NESTING_LIMIT + 1)),
                    "a.json:2: error: values are nested deeper");
}

/* `count` copies of `item`, with commas between. */
static const char *many(const char *item, int32_t count)
{
    const size_t width = strlen(item) + 1;
    char *items = ARENA_NEW(test_arena(), char, width *(size_t)count);

    assert_non_null(items);
    for (char *at = items; count > 0; count--, at += width) {
        memcpy(at, item, width);
        at[width - 1] = count > 1 ? ',' : '\0';
    }
    return items;
}

/* A file of so many lists, each of 2,000 copies of `item`. */
static const char *lists_of(const char *item, int32_t count)
{
    return test_format("{\n\"a\": [%s]}", many(test_format("[%s]", many(item, 2000)), count));
}

static void millions_of_tiny_objects_stop_at_the_memory_limit(void **state)
{
    assert_contains(refusal(lists_of("{}", 2700)),
                    "a.json:2: error: the file has too many values to read within the limit of "
                    "576 MiB");
    /* The limit is for each file, and holds nothing else back. */
    json_t *other = json_array();
    assert_non_null(other);
    json_decref(other);
    assert_non_null(load("{}").object);
}

/* 2,049 is the length that wastes most as Jansson doubles a list. */
static void the_largest_file_of_tile_numbers_is_read(void **state)
{
    const char *row = test_format("[%s]", many("0", 2049));
    const int32_t count = (CONTENT_FILE_LIMIT - 16) / ((int32_t)strlen(row) + 1);

    assert_non_null(load(test_format("{\"a\": [%s]}", many(row, count))).object);
}

static void an_overlong_list_or_object_is_refused_before_it_is_built(void **state)
{
    assert_contains(refusal(test_format("{\n\"a\": [%s]}", many("0", 4000001))),
                    "a.json:2: error: too many values: a list has more than 4000000");
    assert_contains(refusal(test_format("{\"a\": [%s]}", many("{}", JSON_MEMBER_LIMIT + 1))),
                    "a list has more than the limit of 262144 objects");
    assert_contains(refusal(test_format("{%s", many("\"a\":1", JSON_MEMBER_LIMIT + 1))),
                    "an object has more than the limit of 262144 keys");
    /* At the limit it gets as far as the parser, which stops at the second key. */
    assert_contains(refusal(test_format("{%s}", many("\"a\":1", JSON_MEMBER_LIMIT))), "duplicate");
    assert_contains(refusal(test_format("{[%s]}", many("0", 4000000))), "bad JSON");
    assert_contains(refusal("]]]}}}{}"), "bad JSON");
}

static void members_are_read_or_fall_back(void **state)
{
    const JsonObject file = load("{\"whole\": 3.0, \"real\": 2, \"flag\": false, \"list\": []}");

    assert_int_equal(json_member_integer(&file, "whole", 0, 0, 3), 3);
    assert_int_equal(json_member_integer(&file, "absent", 9, 0, 3), 9);
    assert_true(json_member_real(&file, "real", 0, 0, 2) == 2);
    assert_false(json_member_flag(&file, "flag", true));
    assert_non_null(json_member(&file, "list", JSON_ARRAY));
    assert_null(json_member(&file, "absent", JSON_ARRAY));
    assert_no_messages(file.diag);
}

static void a_bad_member_is_named_with_its_owner(void **state)
{
    const JsonObject file = load("{\"half\": 1.5, \"huge\": 1e300, \"text\": \"4\"}");

    assert_int_equal(json_member_integer(&file, "half", 7, 0, 9), 7);
    assert_message(file.diag,
                   "a.json: error: \"half\" of layer 2 is 1.5; give a whole number from 0 to 9");
    assert_int_equal(json_member_integer(&file, "huge", 7, INT64_MIN, INT64_MAX), 7);
    assert_true(json_member_real(&file, "text", 1, 0, 9) == 1);
    assert_message(file.diag, "is the text \"4\"; give a number");
    assert_true(json_member_flag(&file, "text", true));
    assert_string_equal(json_member_text(&file, "half", "usual"), "usual");
    assert_int_equal(file.diag->errors, 5);
}

static void an_unknown_key_gets_the_nearest_name(void **state)
{
    const JsonObject file = load("{\"image\": 1, \"paralax\": 2}");

    json_check_keys(&file, (const char *const[]){"image", "parallax", NULL});
    assert_string_equal(
        file.diag->text,
        "a.json: error: unknown key \"paralax\" in layer 2; did you mean \"parallax\"?\n");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_file_from_notepad_is_read), TEST(broken_json_gets_its_line_and_cause),
        TEST(nesting_stops_at_the_limit), TEST(millions_of_tiny_objects_stop_at_the_memory_limit),
        TEST(the_largest_file_of_tile_numbers_is_read),
        TEST(an_overlong_list_or_object_is_refused_before_it_is_built),
        TEST(members_are_read_or_fall_back), TEST(a_bad_member_is_named_with_its_owner),
        TEST(an_unknown_key_gets_the_nearest_name));
}
