/* The moves as a script meets them: the map's property, the state line and the replay. */
#include "replay/replay.h"
#include "support/pack.h"
#include "support/program.h"

static const char *sky(const char *moves, const char *air)
{
    return pack_map("sky.tmx",
                    test_format("<object id='1' type='start' x='280' y='60'><properties><property "
                                "name='air' value='%s'/></properties></object>"
                                "<object id='2' type='exit' x='20' y='160'/>",
                                air),
                    test_format("<property name='moves' value='%s'/>", moves));
}

static Outcome simulate(const char *level, const char *script)
{
    const Outcome outcome =
        RUN_ROTORFALL("simulate", level, "--inputs", scratch_write("script.txt", script),
                      "--record", scratch_path("run.replay"));

    assert_status(outcome, 0);
    return outcome;
}

static void the_state_line_names_the_pose_and_the_rotor(void **state)
{
    assert_contains(simulate(sky("flight", "glider"), "9 jump down").out, "\"pose\":\"dive\"");
    assert_contains(simulate(sky("rotors", "lifter"), "9 jump").out,
                    "\"pose\":\"glide\",\"health\":4,\"rotor\":111,\"rotor_kind\":\"lifter\"");
    assert_contains(simulate(sky("Throw, rotors", "dart"), "2 throw").out,
                    "\"rotor\":0,\"rotor_kind\":\"dart\"");
}

static void the_state_line_has_the_boss_only_in_a_fight(void **state)
{
    const char *replay = "tests/release1/replays/1-5.replay";

    assert_contains(RUN_ROTORFALL("verify", replay, "--ticks", "1").out,
                    "\"chain\":0,\"boss\":null,");
    assert_contains(RUN_ROTORFALL("verify", replay).out, "\"boss\":{\"health\":0,\"phase\":3},");
}

static void an_old_note_that_names_a_move_turns_nothing_on(void **state)
{
    const Outcome outcome = simulate(sky("jump, then throw the switch", "glider"), "2 throw");

    assert_contains(outcome.err, "warning: \"moves\" is ignored, because \"jump\" is no move");
    assert_contains(outcome.out, "\"rotor\":180,");
}

static void a_property_that_needs_a_move_says_so(void **state)
{
    const Outcome outcome = simulate(sky("flight", "dart"), "1");

    assert_contains(outcome.err, "is ignored; add \"rotors\" to the map's \"moves\" property");
    assert_contains(outcome.out, "\"rotor_kind\":\"glider\"");
}

static void a_replay_keeps_the_thrown_rotor_for_its_ghost(void **state)
{
    Replay replay = {0};

    simulate(sky("throw rotors", "lifter"), "3\n9 left throw");
    assert_status(RUN_ROTORFALL("verify", scratch_path("run.replay")), 0);
    assert_true(replay_load(&replay, test_diag(), scratch_path("run.replay")));

    const RotorLook held = replay_ghost(&replay, 3).rotor;
    const RotorLook thrown = replay_ghost(&replay, 9).rotor;
    replay_free(&replay);
    assert_int_equal(held.kind, ROTOR_LIFTER);
    assert_false(held.is_thrown);
    assert_true(thrown.is_thrown && thrown.kind == ROTOR_LIFTER);
    assert_in_range(-thrown.x, 90, 120);
}

int main(void)
{
    return RUN_TESTS(TEST(the_state_line_names_the_pose_and_the_rotor),
                     TEST(the_state_line_has_the_boss_only_in_a_fight),
                     TEST(an_old_note_that_names_a_move_turns_nothing_on),
                     TEST(a_property_that_needs_a_move_says_so),
                     TEST(a_replay_keeps_the_thrown_rotor_for_its_ghost));
}
