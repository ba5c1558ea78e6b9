#include <stdio.h>
#include <string.h>

#include "replay/replay.h"
#include "support/pack.h"
#include "support/program.h"
#include "support/recording.h"

static const char meadow[] = " P    H        E\n"
                             "8888888888888888\n";

static const char *record(const char *map, const char *name, const char *rules)
{
    const char *replay = scratch_path(name);

    assert_status(RUN_ROTORFALL("simulate", map, "--inputs",
                                scratch_write("run.txt", "40 right\n70 fire\n"), "--record", replay,
                                rules ? "--rules" : NULL, rules),
                  0);
    return replay;
}

static const char *record_meadow(void)
{
    return record(scratch_write("meadow.txt", meadow), "run.replay", NULL);
}

static void it_prints_the_last_state_or_stops_early(void **state)
{
    const char *replay = record_meadow();
    const Outcome whole = RUN_ROTORFALL("verify", replay);
    const Outcome part = RUN_ROTORFALL("verify", replay, "--ticks", "2", "--trace", "--screenshot",
                                       scratch_path("shot.png"));

    assert_status(whole, 0);
    assert_string_equal(whole.err, "");
    assert_contains(whole.out, "{\"tick\":110,");
    assert_status(part, 0);
    assert_contains(part.out, "{\"tick\":1,");
    assert_contains(part.out, "{\"tick\":2,");
    assert_lacks(part.out, "{\"tick\":3,");
    assert_true(file_exists(scratch_path("shot.png")));
}

static void it_plays_by_the_rules_that_were_recorded(void **state)
{
    assert_status(RUN_ROTORFALL("verify", record(scratch_write("meadow.txt", meadow), "run.replay",
                                                 "classic")),
                  0);
}

static void it_finds_a_map_that_moved_with_the_replay_or_stayed_behind(void **state)
{
    scratch_write("old/runs/notes.txt", "");
    record(scratch_write("old/maps/meadow.txt", meadow), "old/runs/run.replay", NULL);
    assert_int_equal(rename(scratch_path("old"), scratch_path("new")), 0);
    assert_status(RUN_ROTORFALL("verify", scratch_path("new/runs/run.replay")), 0);

    assert_int_equal(rename(scratch_path("new"), scratch_path("old")), 0);
    assert_int_equal(rename(scratch_path("old/runs/run.replay"), scratch_path("alone.replay")), 0);
    assert_status(RUN_ROTORFALL("verify", scratch_path("alone.replay")), 0);

    assert_int_equal(rename(scratch_path("old/maps/meadow.txt"), scratch_path("lea.txt")), 0);
    assert_contains(RUN_ROTORFALL("verify", scratch_path("alone.replay")).err,
                    "name it with --level");
    assert_status(
        RUN_ROTORFALL("verify", scratch_path("alone.replay"), "--level", scratch_path("lea.txt")),
        0);
}

static const char *complaint(Outcome outcome)
{
    assert_status(outcome, 1);
    assert_lacks(outcome.err, "damaged");
    return outcome.err;
}

static void it_says_when_the_level_has_changed(void **state)
{
    const char *replay = record_meadow();

    scratch_write("meadow.txt", " P  8 w        E\n"
                                "8888888888888888\n");

    const char *message = complaint(RUN_ROTORFALL("verify", replay));
    assert_contains(message, "meadow.txt has changed");
    assert_contains(message, "tick 30 is the first checked tick that differs");
    assert_lacks(message, "the rules");
}

static void it_says_when_the_rules_have_changed(void **state)
{
    const char *replay = record_meadow();

    pack_write("tuning.json", "{'heliboy': {'points': 6}}");
    assert_contains(complaint(RUN_ROTORFALL("verify", replay, "--mod", scratch_folder())),
                    "the rules (tuning or collision shapes) have changed");
}

static void it_tells_another_simulation_from_a_desync(void **state)
{
    const char *path = record_meadow();
    Replay *replay = test_replay();

    assert_true(replay_load(replay, test_diag(), path));
    replay->inputs[70] = BUTTON_JUMP;
    assert_true(replay_save(replay, test_diag(), path));
    assert_contains(
        complaint(RUN_ROTORFALL("verify", path)),
        "tick 90 is the first checked tick that differs; the level and rules are the same");

    replay->sim_version++;
    assert_true(replay_save(replay, test_diag(), path));
    assert_contains(complaint(RUN_ROTORFALL("verify", path)), "the simulation has changed");
}

static void repainting_and_retiming_a_sprite_keeps_a_replay_valid(void **state)
{
    const char *map = scratch_write("nuts.txt", " P  o o\n88888888888\n");
    const char *replay = record(map, "run.replay", NULL);
    char *sheet = test_read("assets/sprites/nut.xml");
    int32_t retimed = 0;

    for (char *at = strstr(sheet, "delayNextFrame=\""); at; at = strstr(at, "delayNextFrame=\"")) {
        at += strlen("delayNextFrame=\"");
        *at = *at == '9' ? '1' : '9';
        retimed++;
    }
    assert_true(retimed > 1);
    scratch_write("sprites/nut.xml", sheet);
    pack_picture("sprites/nut.png", 1024, 256);
    assert_status(RUN_ROTORFALL("verify", replay, "--mod", scratch_folder()), 0);
}

static const char *map_with(const char *object)
{
    return pack_map("level.tmx", test_format("%s%s", START_AND_EXIT, object), "");
}

static void moving_scenery_keeps_a_replay_valid_and_moving_a_nut_does_not(void **state)
{
    const char *sign = "<object id='3' type='%s' x='%d' y='160'/>";
    const char *replay = record(map_with(test_format(sign, "sign", 100)), "run.replay", NULL);

    map_with(test_format(sign, "sign", 200));
    assert_status(RUN_ROTORFALL("verify", replay), 0);

    record(map_with(test_format(sign, "nut", 100)), "run.replay", NULL);
    map_with(test_format(sign, "nut", 200));
    assert_contains(complaint(RUN_ROTORFALL("verify", replay)), "has changed");
}

int main(void)
{
    return RUN_TESTS(TEST(it_prints_the_last_state_or_stops_early),
                     TEST(it_plays_by_the_rules_that_were_recorded),
                     TEST(it_finds_a_map_that_moved_with_the_replay_or_stayed_behind),
                     TEST(it_says_when_the_level_has_changed),
                     TEST(it_says_when_the_rules_have_changed),
                     TEST(it_tells_another_simulation_from_a_desync),
                     TEST(repainting_and_retiming_a_sprite_keeps_a_replay_valid),
                     TEST(moving_scenery_keeps_a_replay_valid_and_moving_a_nut_does_not));
}
