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

static void a_replay_saved_as_a_script_ends_in_the_same_state(void **state)
{
    const char *script = scratch_path("run.txt");
    const Outcome replayed =
        RUN_ROTORFALL("verify", "tests/replays/1-2.replay", "--script", script);

    assert_status(replayed, 0);
    assert_string_equal(RUN_ROTORFALL("simulate", "1-2", "--inputs", script).out, replayed.out);
}

/* In release 1's map. The run begins at the last checkpoint, about 43 ticks from the chasm's edge.
 */
static void the_first_chasm_forgives_an_early_or_a_late_leap(void **state)
{
    for (int ticks = 17; ticks <= 49; ticks += 4) {
        const char *script = scratch_write(
            "leap.txt", test_format("%d right fire\n600 right jump fire\n30 left\n", ticks));
        const Outcome outcome = RUN_ROTORFALL("simulate", "assets/levels/retired/1-1-1.tmx", "--at",
                                              "11480,600", "--inputs", script);

        assert_status(outcome, 0);
        assert_contains(outcome.out, "\"status\":\"complete\"");
    }
}

int main(void)
{
    return RUN_TESTS(TEST(the_committed_script_wins_the_first_level),
                     TEST(a_replay_saved_as_a_script_ends_in_the_same_state),
                     TEST(the_first_chasm_forgives_an_early_or_a_late_leap));
}
