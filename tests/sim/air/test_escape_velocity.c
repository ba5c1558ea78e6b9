/* The ending of 4-X, which is won in mid-air over a deadly floor. */
#include <string.h>

#include "support/program.h"

#define REPLAY "tests/replays/4-X.replay"

static void once_the_hub_is_hit_any_buttons_win(void **state)
{
    static const char *const holds[] = {"", "down", "left", "right down"};
    /* The exit opens 135 ticks after the hit. */
    static const int32_t ticks_left[] = {130, 90, 30};
    const char *script = scratch_path("start.txt");
    const Outcome trace = RUN_ROTORFALL("verify", REPLAY, "--trace");
    int32_t ticks = 0;

    assert_status(trace, 0);
    for (const char *end = strchr(trace.out, '\n'); end; end = strchr(end + 1, '\n'))
        ticks++;
    for (int32_t i = 0; i < COUNT_OF(ticks_left); i++) {
        const char *cut = test_format("%d", ticks - ticks_left[i]);

        assert_status(RUN_ROTORFALL("verify", REPLAY, "--ticks", cut, "--script", script), 0);
        for (int32_t j = 0; j < COUNT_OF(holds); j++) {
            const Outcome run = program_run(
                (Launch){.arguments = WORDS("simulate", "4-X", "--inputs", "-"),
                         .input = test_format("%s200 %s\n", test_read(script), holds[j])});

            assert_contains(run.out, "\"status\":\"complete\"");
            assert_contains(run.out, "\"deaths\":0,");
        }
    }
}

int main(void)
{
    return RUN_TESTS(TEST(once_the_hub_is_hit_any_buttons_win));
}
