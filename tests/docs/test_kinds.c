#include <string.h>

#include "sim/behaviour/vocabulary.h"
#include "support/test.h"

/* As a row of the page's tables starts, such as "| `walk SPEED drop=". */
static void expect_row(const char *page, const Word *word)
{
    const char *row =
        strstr(page, test_format("\n| `%s%c", word->name, word->parameters[0].name ? ' ' : '`'));

    if (!row) {
        fail_msg("docs/kinds.md has no row for \"%s\"", word->name);
        return;
    }

    const char *line = test_format("%.*s", (int)strcspn(row + 1, "\n"), row + 1);
    for (int32_t i = 0; i < PARAMETER_LIMIT && word->parameters[i].name; i++) {
        const Parameter *parameter = &word->parameters[i];
        const int32_t usual =
            parameter->usual / (parameter->type == PARAMETER_PIXELS ? FIXED_ONE : 1);

        if (parameter->slot != SLOT_MAIN)
            assert_contains(line, parameter->type == PARAMETER_PIXELS ||
                                          parameter->type == PARAMETER_WHOLE
                                      ? test_format(" %s=%d", parameter->name, usual)
                                      : test_format(" %s=", parameter->name));
        for (const char *const *choice = parameter->choices; choice && *choice; choice++)
            assert_contains(page, test_format("`%s`", *choice));
    }
}

static void every_word_is_described_with_its_parameters(void **state)
{
    const char *page = test_read("docs/kinds.md");

    for (const Word *word = action_words; word->name; word++)
        expect_row(page, word);
    for (const Word *word = condition_words; word->name; word++)
        expect_row(page, word);
}

int main(void)
{
    return RUN_TESTS(TEST(every_word_is_described_with_its_parameters));
}
