#include "support/pack.h"
#include "support/program.h"

#define DIES "and stands still dies within 3 s"

static const char *warnings_of(const char *map)
{
    const Outcome outcome = RUN_ROTORFALL("check", map);

    assert_status(outcome, 0);
    return outcome.err;
}

static const char *belt_map(const char *top, const char *floor)
{
    return scratch_write(
        "a.txt", test_format("! C = checkpoint\n! < = conveyor_left\n%s\n%s\n", top, floor));
}

static void a_belt_that_carries_the_robot_into_a_pit_is_found(void **state)
{
    const char *warnings = warnings_of(belt_map("    C     P E", "8  <<88888888"));

    assert_contains(warnings, "warning: a robot that respawns at the checkpoint at 180,440 " DIES);
    assert_lacks(warnings, "the start");
    assert_contains(warnings_of(belt_map("    P     C E", "8  <<88888888")),
                    "the start at 180,440");
}

static void a_belt_that_is_long_enough_or_ends_on_ground_is_safe(void **state)
{
    assert_lacks(warnings_of(belt_map("    C     P E", "888<<88888888")), DIES);
    assert_lacks(warnings_of(belt_map("                     C P E", "8  <<<<<<<<<<<<<<<<<<<8888")),
                 DIES);
}

static void a_crusher_that_is_far_from_its_slam_on_the_first_tick_is_found(void **state)
{
    const char *map = pack_map("a.tmx",
                               START_AND_EXIT
                               "<object id='3' type='checkpoint' x='180' y='160'/>"
                               "<object id='4' type='crusher' x='140' y='0' width='80' height='40'>"
                               "<properties><property name='period_ticks' value='3600'/>"
                               "<property name='phase' value='50'/></properties></object>",
                               "");

    assert_contains(warnings_of(map), "at some moments of a machine's cycle");
    assert_contains(warnings_of(map), "the checkpoint at 180,160 " DIES);
}

static void the_last_of_thousands_of_checkpoints_is_tried(void **state)
{
    const char *top = test_format("P%sC", pack_repeat("C   ", 3000));

    assert_contains(warnings_of(belt_map(top, test_format("8%s88  <8", pack_repeat("8888", 2999)))),
                    "the checkpoint at 480060,440 " DIES);
}

static void a_robot_that_hovers_over_a_pit_is_safe(void **state)
{
    const char *map =
        pack_map("a.tmx",
                 START_AND_EXIT "<object id='3' type='checkpoint' x='280' y='100'><properties>"
                                "<property name='air' value='glider'/></properties></object>",
                 "<property name='moves' value='flight'/>");

    assert_string_equal(warnings_of(map), "");
}

int main(void)
{
    return RUN_TESTS(TEST(a_belt_that_carries_the_robot_into_a_pit_is_found),
                     TEST(a_belt_that_is_long_enough_or_ends_on_ground_is_safe),
                     TEST(a_crusher_that_is_far_from_its_slam_on_the_first_tick_is_found),
                     TEST(the_last_of_thousands_of_checkpoints_is_tried),
                     TEST(a_robot_that_hovers_over_a_pit_is_safe));
}
