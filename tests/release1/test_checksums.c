/* Nothing that release 1 wrote is ever changed, added to or removed. */
#include "support/program.h"

static char *shell(const char *command)
{
    const Outcome outcome = program_run(
        (Launch){.program = "sh", .arguments = WORDS("-c", command), .folder = "tests/release1"});

    assert_status(outcome, 0);
    return outcome.out;
}

static void the_files_are_those_of_the_list(void **state)
{
    assert_string_equal(
        shell("find copper data maps random replays -type f | LC_ALL=C sort | xargs sha256sum"),
        test_read("tests/release1/SHA256SUMS"));
}

static void the_list_is_unchanged(void **state)
{
    assert_contains(shell("sha256sum SHA256SUMS"),
                    "eb1465e25a21bf458f644dab58dd55891fbeab571db2950d7eea2761eb3a4dfa");
}

int main(void)
{
    return RUN_TESTS(TEST(the_files_are_those_of_the_list), TEST(the_list_is_unchanged));
}
