/* Every level that `rotorfall levels` lists has a committed win, and so has each exit that opens
 * another level. `make solve` makes them, and the title's demo. */
#include <jansson.h>
#include <string.h>

#include "content/stage.h"
#include "replay/replay.h"
#include "support/program.h"
#include "support/recording.h"

/* Whether the replay is of the level's current map, and not of a retired one. */
static bool is_current(const Replay *replay, const char *id, int32_t *core_count)
{
    const StageRequest request = {
        .level = id, .roots = {WORDS("assets"), 1}, .decode = image_decode};
    Stage stage;
    const bool fits = stage_load(&stage, &request, test_diag()) && !replay->level_is_file &&
                      strcmp(replay->level, id) == 0 &&
                      replay->layout_hash == stage.level.layout_hash;

    *core_count = stage.level.core_count;
    stage_free(&stage);
    return fits;
}

/* What is wrong with a level's replay, or NULL. */
static const char *fault_of(const char *id, bool is_boss)
{
    const char *path = test_format("tests/replays/%s.replay", id);
    const Outcome outcome = RUN_ROTORFALL("verify", path);
    Replay replay;

    if (outcome.status != 0 || !replay_load(&replay, test_diag(), path))
        return outcome.err;

    const ReplayResult result = replay.result;
    int32_t core_count = 0;
    const bool is_of_level = is_current(&replay, id, &core_count);
    replay_free(&replay);
    if (!is_of_level)
        return "it is of another level, or of a retired map";
    if (result.status != STATUS_COMPLETE || result.deaths > 0)
        return "it does not win without dying";
    if (result.cores != core_count)
        return "it does not take every core";
    return is_boss && result.hits > 0 ? "it takes a hit from the boss" : NULL;
}

static void every_level_has_a_winning_replay(void **state)
{
    Outcome levels = RUN_ROTORFALL("levels");
    int32_t count = 0;
    int32_t faults = 0;

    assert_status(levels, 0);
    for (const char *line = strtok(levels.out, "\n"); line; line = strtok(NULL, "\n"), count++) {
        json_t *level = json_loads(line, 0, NULL);
        const char *id = json_string_value(json_object_get(level, "id"));
        const char *fault = fault_of(id, json_is_true(json_object_get(level, "boss")));

        if (fault)
            print_error("Run `make solve LEVEL=%s`: %s\n", id, fault);
        faults += fault != NULL;
        json_decref(level);
    }
    assert_true(count > 0);
    assert_int_equal(faults, 0);
}

static void every_exit_that_opens_a_level_has_a_replay_that_takes_it(void **state)
{
    Outcome exits = RUN_ROTORFALL("levels", "--exits");

    assert_status(exits, 0);
    for (const char *line = strtok(exits.out, "\n"); line; line = strtok(NULL, "\n")) {
        json_t *exit = json_loads(line, 0, NULL);
        const char *id = test_format("%s", json_string_value(json_object_get(exit, "id")));
        const char *next = test_format("%s", json_string_value(json_object_get(exit, "next")));
        const char *path = test_format("tests/replays/%s.to-%s.replay", id, next);
        const Outcome outcome = RUN_ROTORFALL("verify", path);
        Replay replay;

        json_decref(exit);
        if (outcome.status != 0 || !replay_load(&replay, test_diag(), path))
            fail_msg("Run `make solve LEVEL=%s`: %s", id, outcome.err);

        const bool is_good = is_current(&replay, id, &(int32_t){0}) && replay.result.deaths == 0;
        replay_free(&replay);
        if (!is_good || !strstr(outcome.out, test_format("\"next\":\"%s\"", next)))
            fail_msg("Run `make solve LEVEL=%s`: %s does not win this map by that exit", id, path);
    }
}

/* What is wrong with the ghost of a level that has a time for gold, or NULL. */
static const char *gold_fault_of(const Stage *stage, const char *path)
{
    const Outcome outcome = RUN_ROTORFALL("verify", path);
    Replay replay;

    if (outcome.status != 0 || !replay_load(&replay, test_diag(), path))
        return outcome.err;

    const bool is_of_level = is_current(&replay, stage->id, &(int32_t){0});
    const bool is_gold = replay.result.status == STATUS_COMPLETE && replay.result.deaths == 0 &&
                         medal_for(stage->times, replay_end_tick(&replay)) == MEDAL_GOLD;
    replay_free(&replay);
    if (!is_of_level)
        return "its ghost is of another level, or of a retired map";
    return is_gold ? NULL : "its ghost does not win gold";
}

static void every_time_for_gold_has_a_ghost_that_meets_it(void **state)
{
    Outcome levels = RUN_ROTORFALL("levels");
    int32_t count = 0;
    int32_t faults = 0;

    for (const char *line = strtok(levels.out, "\n"); line; line = strtok(NULL, "\n")) {
        json_t *level = json_loads(line, 0, NULL);
        const StageRequest request = {.level = json_string_value(json_object_get(level, "id")),
                                      .roots = {WORDS("assets"), 1},
                                      .decode = image_decode};
        Stage stage;

        assert_true(stage_load(&stage, &request, test_diag()));

        const char *path = stage_gold_ghost(&stage, &stage.arena);
        const bool has_gold = stage.times.gold > 0 || file_exists(path);
        const char *fault = has_gold ? gold_fault_of(&stage, path) : NULL;
        if (fault)
            print_error("Run `make medals LEVEL=%s`: %s\n", stage.id, fault);
        count += has_gold;
        faults += fault != NULL;
        stage_free(&stage);
        json_decref(level);
    }
    assert_true(count > 0);
    assert_int_equal(faults, 0);
}

static void an_expert_level_is_won_without_touching_ground(void **state)
{
    Outcome levels = RUN_ROTORFALL("levels");
    int32_t count = 0;

    for (const char *line = strtok(levels.out, "\n"); line; line = strtok(NULL, "\n")) {
        if (!strstr(line, "\"role\":\"expert\""))
            continue;

        json_t *level = json_loads(line, 0, NULL);
        const char *path =
            test_format("tests/replays/%s.replay", json_string_value(json_object_get(level, "id")));
        const Outcome trace = RUN_ROTORFALL("verify", path, "--trace");

        json_decref(level);
        assert_status(trace, 0);
        assert_non_null(strstr(trace.out, "\"grounded\":false"));
        if (strstr(trace.out, "\"grounded\":true"))
            fail_msg("%s touches ground", path);
        count++;
    }
    assert_true(count > 0);
}

static void the_titles_demo_is_of_a_current_map_and_gives_away_no_secret(void **state)
{
    const char *path = "assets/title.replay";
    const Outcome outcome = RUN_ROTORFALL("verify", path);
    Replay *replay = test_replay();

    assert_status(outcome, 0);
    assert_true(replay_load(replay, test_diag(), path));
    if (!is_current(replay, replay->level, &(int32_t){0}))
        fail_msg("Run `make solve LEVEL=%s`: %s is of a retired map", replay->level, path);
    assert_int_equal(replay->result.status, STATUS_COMPLETE);
    assert_int_equal(replay->result.cores, 0);
    assert_lacks(outcome.out, "\"next\":");
}

int main(void)
{
    return RUN_TESTS(TEST(every_level_has_a_winning_replay),
                     TEST(every_time_for_gold_has_a_ghost_that_meets_it),
                     TEST(every_exit_that_opens_a_level_has_a_replay_that_takes_it),
                     TEST(an_expert_level_is_won_without_touching_ground),
                     TEST(the_titles_demo_is_of_a_current_map_and_gives_away_no_secret));
}
