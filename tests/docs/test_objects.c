/* Only names are compared, so that retuning a figure or rewording its help breaks no test. */
#include <string.h>

#include "content/level/kind_properties.h"
#include "content/tuning.h"
#include "support/test.h"

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;

    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

static void expect_current(bool is_current, const char *subject)
{
    if (!is_current)
        fail_msg("docs/objects.md is out of date about %s; run `make docs`", subject);
}

static const char *section_of(const char *page, const Kind *kind)
{
    const char *start = strstr(page, test_format("\n### %s\n", kind->name));
    const char *end = start ? strstr(start + 1, "\n#") : NULL;

    expect_current(start != NULL, kind->name);
    return end ? test_format("%.*s", (int)(end - start), start) : start;
}

static void the_manual_names_every_kind_and_property_and_no_other(void **state)
{
    const char *page = test_read("docs/objects.md");

    for (int32_t id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = kinds[id];
        const char *section = section_of(page, kind);
        const int32_t *zeros = tuning_copy(test_arena(), kind, NULL);
        KindProperty property;
        int32_t n = 0;

        assert_non_null(section);
        /* `wave` comes last, and the introduction has it for every kind. */
        for (; kind_property(kind, zeros, n, &property) && !text_equal(property.name, "wave"); n++)
            expect_current(count_of(section, test_format("\n| `%s` |", property.name)) == 1,
                           test_format("%s's %s", kind->name, property.name));
        expect_current(count_of(section, "\n| `") == n, kind->name);
    }
    expect_current(count_of(page, "\n### ") == KIND_COUNT, "the kinds");
}

int main(void)
{
    return RUN_TESTS(TEST(the_manual_names_every_kind_and_property_and_no_other));
}
