#include "support/program.h"

static void the_committed_script_wins_the_first_level(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("simulate", "1-1", "--inputs", "tests/replays/1-1.txt");

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"status\":\"complete\"");
    assert_contains(outcome.out, "\"deaths\":0,");
    assert_contains(outcome.out, "\"cores\":3,");
}

int main(void)
{
    return RUN_TESTS(TEST(the_committed_script_wins_the_first_level));
}
