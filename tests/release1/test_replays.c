/* Every replay that release 1 recorded verifies, and plays in full. */
#include <inttypes.h>

#include "replay/replay.h"
#include "support/program.h"
#include "support/recording.h"

#define FROZEN "tests/release1/"
#define PACK "tests/release1/copper"

static const Replay *assert_verifies(const char *path)
{
    Replay *replay = test_replay();

    assert_true(replay_load(replay, test_diag(), path));

    const Outcome outcome = text_equal(replay->level, "ridge")
                                ? RUN_ROTORFALL("--mod", PACK, "verify", path)
                                : RUN_ROTORFALL("verify", path);
    assert_status(outcome, 0);
    assert_contains(outcome.out, test_format("\"tick\":%" PRIu32 ",", replay_end_tick(replay)));
    assert_contains(outcome.out, test_format("\"hash\":\"%016" PRIx64 "\"", replay->result.hash));
    return replay;
}

/* What the replays of a folder have between them. */
typedef struct Survey {
    int32_t count, wins, deaths, resumed, classic, loose;
    uint32_t assisted, buttons;
} Survey;

static Survey verify_folder(const char *folder)
{
    const char **names = folder_list(test_arena(), folder);
    Survey survey = {0};

    assert_non_null(names);
    for (; names[survey.count]; survey.count++) {
        const Replay *replay = assert_verifies(test_format("%s/%s", folder, names[survey.count]));

        survey.wins += replay->result.status == STATUS_COMPLETE;
        survey.deaths += replay->result.deaths - replay->start.deaths;
        survey.resumed += replay->start.tick > 0;
        survey.classic += replay->rules != 0;
        survey.loose += replay->level_is_file;
        survey.assisted |= replay->assisted;
        for (int32_t tick = 0; tick < replay->ticks; tick++)
            survey.buttons |= replay->inputs[tick];
    }
    return survey;
}

static void the_winning_replays_verify(void **state)
{
    const Survey survey = verify_folder(FROZEN "replays");

    assert_int_equal(survey.count, 20);
    assert_int_equal(survey.wins, 20);
}

static void random_play_with_assists_verifies(void **state)
{
    const Survey survey = verify_folder(FROZEN "random");

    assert_int_equal(survey.count, 19);
    assert_int_equal(survey.resumed, 12);
    assert_int_equal(survey.classic, 1);
    assert_int_equal(survey.loose, 2);
    assert_true(survey.deaths >= survey.count);
    assert_int_equal(survey.assisted, ASSISTED_REWIND | ASSISTED_SLOW_MOTION | ASSISTED_BUTTONS);
    assert_int_equal(survey.buttons, 0x37f);
}

static void the_ghosts_verify(void **state)
{
    assert_int_equal(verify_folder(FROZEN "data/ghosts/campaign").wins, 4);
    assert_int_equal(verify_folder(FROZEN "data/ghosts/packs/copper").wins, 1);
}

static void the_pack_has_no_errors_and_lists_its_levels(void **state)
{
    const Outcome levels = RUN_ROTORFALL("--mod", PACK, "levels");

    assert_contains(RUN_ROTORFALL("check", PACK).out, ": 0 errors, 0 warnings");
    assert_contains(levels.out, "{\"id\":\"ridge\",\"name\":\"Copper Ridge\"");
    assert_contains(levels.out, "{\"id\":\"yard\",\"name\":\"Copper Yard\"");
}

int main(void)
{
    return RUN_TESTS(TEST(the_winning_replays_verify), TEST(random_play_with_assists_verifies),
                     TEST(the_ghosts_verify), TEST(the_pack_has_no_errors_and_lists_its_levels));
}
