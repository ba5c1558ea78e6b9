/* `check` warns, with the place, wherever a map can overrun a pool. */
#include "sim/wake.h"
#include "support/pack.h"
#include "support/program.h"

static const char *repeated(const char *part, int32_t count)
{
    const char *text = "";

    for (int32_t i = 0; i < count; i++)
        text = test_format("%s%s", text, part);
    return text;
}

static const char *warnings_of(const char *map)
{
    const Outcome outcome = RUN_ROTORFALL("check", map);

    assert_status(outcome, 0);
    return outcome.err;
}

/* A long floor, with two rows of walkers from column 100. */
static const char *crowd_of(int32_t upper, int32_t lower)
{
    const char *gap = repeated(" ", 99);

    return scratch_write("a.txt",
                         test_format("! w = walker\n %s%s\nP%s%s\n%s\n", gap, repeated("w", upper),
                                     gap, repeated("w", lower), repeated("8", 200)));
}

static void a_crowd_is_named_once_with_its_place(void **state)
{
    assert_string_equal(warnings_of(crowd_of(20, 20)), "");
    assert_string_equal(
        warnings_of(crowd_of(20, 21)),
        test_format("%s: warning: 41 objects can be awake at once from 4000,320 to 5600,480. Past "
                    "the limit of 40 some enemies wait to appear, and past 64 some machines; "
                    "spread them out\n",
                    scratch_path("a.txt")));
}

static void sparks_count_toward_a_crowd(void **state)
{
    assert_contains(warnings_of(scratch_write("a.txt", "P SSSSSSSSSSS\n8888888888888\n")),
                    "44 objects can be awake");
}

static const char *switches_of(int32_t count)
{
    const char *objects = START_AND_EXIT;

    for (int32_t i = 0; i < count; i++)
        objects = test_format("%s<object id='%d' type='switch' x='%d' y='40'><properties><property "
                              "name='on_ticks' value='600'/></properties></object>",
                              objects, 100 + i, 20 + i);
    return pack_map("a.tmx", objects, "");
}

static void too_many_timed_switches_are_warned_of(void **state)
{
    assert_string_equal(warnings_of(switches_of(COUNTDOWN_LIMIT)), "");
    assert_contains(warnings_of(switches_of(COUNTDOWN_LIMIT + 1)),
                    "the timed switch at 52,40 is past the limit of 32");
}

static void crumbling_blocks_that_are_slow_to_regrow_are_warned_of(void **state)
{
    const char *map = test_format("! %% = crumble\nP\n88%s\n", repeated("%", 100));

    assert_string_equal(warnings_of(scratch_write("pack/levels/a.txt", map)), "");
    scratch_write("pack/tuning.json", "{\"ground\": {\"regrow_ticks\": 3600}}");
    assert_contains(warnings_of(scratch_path("pack")),
                    "a.txt: warning: more than the limit of 80 crumbling blocks can be gone at "
                    "once by 3280,440");
}

int main(void)
{
    return RUN_TESTS(TEST(a_crowd_is_named_once_with_its_place), TEST(sparks_count_toward_a_crowd),
                     TEST(too_many_timed_switches_are_warned_of),
                     TEST(crumbling_blocks_that_are_slow_to_regrow_are_warned_of));
}
