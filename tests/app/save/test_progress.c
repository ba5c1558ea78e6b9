#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/save/progress.h"
#include "replay/replay_format.h"
#include "support/pack.h"
#include "support/recording.h"
#include "support/saved_game.h"

#define FIXTURE "tests/app/fixtures/format-1/slot1/campaign.json"

static void a_slot_exists_once_it_is_saved_and_is_apart_from_the_others(void **state)
{
    Game *game = game_enter_in(1, NULL, "classic");

    assert_int_equal(progress_summary(&game->progress).state, STORE_EMPTY);
    assert_true(progress_save(&game->progress));
    assert_int_equal(progress_summary(&game_enter_in(1, NULL, "classic")->progress).state,
                     STORE_FOUND);
    assert_int_equal(progress_summary(&game_enter_in(2, NULL, "classic")->progress).state,
                     STORE_EMPTY);
}

static void quitting_part_way_loses_nothing(void **state)
{
    Game *before = game_enter("a");
    bool assisted = false;

    game_take_cores(before, 2);
    before->world.deaths = 3;
    before->world.saved.place.x = PX(300);
    assert_true(game_note(before, true));

    const Game *after = game_enter("a");
    const ReplayStart start = progress_resume(&after->progress, &after->stage, &assisted);
    assert_true(progress_under_way(&after->progress, after->stage.entry) && assisted);
    assert_int_equal(start.checkpoint.place.x, PX(300));
    assert_int_equal(start.checkpoint.cores, 2);
    assert_int_equal(start.checkpoint.score, before->world.saved.score);
    assert_memory_equal(start.checkpoint.bits, before->world.saved.bits, LEVEL_BIT_LIMIT / 8);
    assert_int_equal(start.tick, before->world.tick);
    assert_int_equal(start.deaths, 3);
    assert_int_equal(game_record(after).cores, 0x3);
    assert_no_messages(after->store.diag);
}

static void each_level_keeps_its_own_run_under_way(void **state)
{
    Game *first = game_enter("a");

    game_take_cores(first, 2);
    assert_true(game_note(first, false));

    Game *second = game_enter("../b");
    game_take_cores(second, 1);
    assert_true(game_note(second, false));
    assert_int_equal(game_enter("a")->world.now.cores, 2);
    assert_int_equal(game_enter("../b")->world.now.cores, 1);
    assert_true(game_win(second, 600, 0, false));
    assert_int_equal(game_enter("a")->world.tick, first->world.tick);
    assert_int_equal(game_enter("../b")->world.tick, 0);
}

static void every_core_is_saved_however_many_there_are(void **state)
{
    static const int32_t counts[] = {40, 64, 70};

    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        const char *id = test_format("row%d", counts[i]);

        game_write_map(test_format("rows/levels/%s.txt", id),
                       test_format("P %s E\n8888%s\n", pack_repeat("c", counts[i]),
                                   pack_repeat("8", counts[i])));

        Game *game = game_enter_in(0, "rows", id);
        game_take_cores(game, counts[i]);
        assert_true(game_win(game, 600, 0, false));
        assert_int_equal(record_core_count(game_record(game_enter_in(0, "rows", id))), counts[i]);
    }
    assert_int_equal(progress_summary(&game_enter_in(0, "rows", "row40")->progress).cores, 174);
}

static void names_that_are_not_utf8_save_and_stay_apart(void **state)
{
    static const char *const ids[] = {"caf\xe9", "caf\xe8", "café", "caf%E9"};

    for (int32_t i = 0; i < COUNT_OF(ids); i++)
        game_write_map(test_format("h\xf6hle/levels/%s.txt", ids[i]), CAVE);
    game_write_map("h\xe4hle/levels/caf\xe9.txt", CAVE);
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Game *game = game_enter_in(0, "h\xf6hle", ids[i]);

        assert_true(game_win(game, (uint32_t)(100 + i), 0, false) && game_save_ghost(game, 10 + i));
        assert_true(game_note(game, false));
    }
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Game *game = game_enter_in(0, "h\xf6hle", ids[i]);

        assert_int_equal(game_record(game).best_ticks, 100 + i);
        assert_int_equal(game->world.tick, 100 + i);
        assert_int_equal(game_ghost_ticks(game), 10 + i);
    }
    assert_false(game_record(game_enter_in(0, "h\xe4hle", ids[0])).finished);
}

static void a_changed_level_starts_over_and_keeps_its_record(void **state)
{
    Game *game = game_enter("a");

    game_take_cores(game, 1);
    assert_true(game_note(game, false));
    game_write_map("caves/a.txt", "\n\nP o c  c  E\n88888888888\n");
    game = game_enter("a");
    assert_int_equal(game->world.tick, 0);
    assert_int_equal(game->world.now.cores, 0);
    assert_int_equal(game_record(game).cores, 0x1);
}

static void time_and_deaths_are_counted_once(void **state)
{
    Game *game = game_enter("a");

    game->world.tick = 100;
    game->world.deaths = 2;
    assert_true(game_note(game, false) && game_note(game, false));
    game = game_enter("a");
    game->world.deaths++;
    assert_true(game_win(game, 150, 0, false));

    game = game_enter("a");
    game->world.tick += 30;
    assert_true(game_note(game, false) && progress_abandon(&game->progress, &game->stage));
    game = game_enter("a");
    assert_int_equal(game->world.tick, 0);
    assert_int_equal(progress_summary(&game->progress).ticks, 180);
    assert_int_equal(progress_summary(&game->progress).deaths, 3);
    assert_int_equal(game_record(game).deaths, 3);
}

static void time_score_and_cores_each_keep_their_own_best(void **state)
{
    Game *game = game_enter("a");

    game_take_cores(game, 3);
    assert_true(game_win(game, 900, 50, false));
    assert_true(game_win(game_enter("a"), 600, 10, true));
    assert_true(game_win(game_enter("a"), 700, 20, false));

    const LevelRecord record = game_record(game_enter("a"));
    assert_true(record.finished && record.best_assisted);
    assert_int_equal(record.best_ticks, 600);
    assert_int_equal(record.best_score, 50);
    assert_int_equal(record_core_count(record), 3);
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_false(game_record(game_enter("a")).best_assisted);
}

static void par_earns_the_medal(void **state)
{
    Game *game = game_enter("a");

    game->stage.times.par = 600;
    assert_true(game_win(game, 601, 0, false));
    assert_false(record_has_medal(game_record(game)));
    assert_true(game_win(game, 600, 0, true));
    assert_true(record_has_medal(game_record(game_enter("a"))));
}

static void a_win_opens_the_next_level(void **state)
{
    assert_true(game_is_open(game_enter("a")) && game_is_open(game_enter("classic")));
    assert_false(game_is_open(game_enter("../b")));
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_true(game_is_open(game_enter("../b")));
}

static void packs_are_apart_from_each_other_and_from_the_campaign(void **state)
{
    game_write_pack("other");
    game_write_map("remake/levels/classic.txt", CAVE);
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_false(game_record(game_enter_in(0, "other", "a")).finished);
    assert_true(game_win(game_enter_in(0, "remake", "classic"), 60, 0, false));
    assert_false(game_record(game_enter_in(0, NULL, "classic")).finished);
    assert_true(file_exists(scratch_path("data/slot1/packs/caves.json")));
    assert_false(file_exists(scratch_path("data/slot1/campaign.json")));
}

static void a_loose_map_has_no_progress(void **state)
{
    Game *game = game_enter(game_write_map("loose.txt", CAVE));

    assert_true(game_note(game, false) && game_win(game, 60, 0, false));
    assert_false(folder_exists(scratch_path("data")));
}

static void format_1_is_saved_as_format_2_with_every_value_and_unknown_level(void **state)
{
    const char *path = scratch_write("data/slot1/campaign.json", test_read(FIXTURE));
    Game *game = game_enter_in(0, NULL, "classic");
    const LevelRecord record = progress_edition(
        &game->progress, campaign_find(&game->stage.campaign, "1-1"), FIRST_EDITION);

    assert_true(record.finished && record.best_assisted && record_has_medal(record));
    assert_int_equal(record.best_ticks, 4321);
    assert_int_equal(record.best_score, 1250);
    assert_int_equal(record.cores, 0x5);
    assert_int_equal(record.deaths, 7);
    assert_true(game_win(game, 0, 0, false));

    json_t *old = json_load_file(FIXTURE, 0, NULL);
    json_t *saved = json_load_file(path, 0, NULL);
    assert_int_equal(json_object_del(json_object_get(saved, "levels"), "classic"), 0);
    assert_int_equal(json_integer_value(json_object_get(saved, "format")), 2);
    assert_int_equal(json_object_set(saved, "format", json_object_get(old, "format")), 0);

    json_t *runs = json_object_get(saved, "under_way");
    assert_int_equal(json_array_size(runs), 1);
    assert_int_equal(json_object_set(saved, "under_way", json_array_get(runs, 0)), 0);

    static const char *const later_keys[] = {"edition",      "opened",    "medal",
                                             "nuts",         "nut_count", "best_chain",
                                             "silver_ticks", "gold_ticks"};
    const char *id = NULL;
    json_t *level = NULL;
    json_object_foreach(json_object_get(saved, "levels"), id, level)
    {
        assert_int_equal(json_integer_value(json_object_get(level, "edition")), 1);
        for (int32_t i = 0; i < COUNT_OF(later_keys); i++)
            json_object_del(level, later_keys[i]);
    }
    assert_true(json_equal(old, saved));
    json_decref(old);
    json_decref(saved);
}

/* Retires the pack's level "a" as it is now, and gives it a new map. */
static void rebuild(int32_t release, const char *rows)
{
    scratch_write(test_format("caves/levels/retired/a-%d.txt", release),
                  test_read(scratch_path("caves/a.txt")));
    game_write_map("caves/a.txt", rows);
}

static void each_retired_map_keeps_its_time_and_none_hinders_a_new_one(void **state)
{
    assert_true(game_win(game_enter("a"), 100, 90, true));
    rebuild(1, "P c E\n88888\n");
    assert_true(game_record(game_enter("a")).only_retired &&
                game_record(game_enter("a")).retired_assisted);
    assert_true(game_win(game_enter("a"), 200, 50, false));
    rebuild(2, "P c  E\n888888\n");
    assert_true(game_win(game_enter("a"), 300, 10, false));

    const Game *game = game_enter("a");
    const LevelRecord record = game_record(game);
    assert_int_equal(record.best_ticks, 300);
    assert_int_equal(record.best_score, 10);
    assert_int_equal(record.retired_ticks, 200);
    assert_int_equal(progress_edition(&game->progress, game->stage.entry, 1).best_ticks, 100);
    assert_int_equal(progress_summary(&game->progress).finished, 1);
    assert_no_messages(game->store.diag);
}

static void a_format_1_record_is_of_the_first_map_however_many_have_followed(void **state)
{
    game_write_pack("caves");
    pack_write("data/slot1/packs/caves.json",
               "{'format': 1, 'levels': {'a': {'finished': true, 'best_ticks': 70},"
               "'../b': {'finished': true, 'best_ticks': 80}}}");
    rebuild(2, "P c E\n88888\n");
    rebuild(5, "P c  E\n888888\n");
    assert_false(record_has_best(game_record(game_enter("a"))));
    assert_int_equal(game_record(game_enter("a")).retired_ticks, 70);
    assert_int_equal(game_record(game_enter("../b")).best_ticks, 80);
    assert_int_equal(game_record(game_enter("../b")).retired_ticks, 0);
}

static void cores_stay_taken_on_a_map_with_fewer_or_more(void **state)
{
    Game *game = game_enter("a");

    game_take_cores(game, 3);
    assert_true(game_win(game, 600, 0, false));
    rebuild(1, "P c E\n88888\n");
    assert_int_equal(game_record(game_enter("a")).core_count, 3);
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_int_equal(game_record(game_enter("a")).cores, 0x7);
    assert_int_equal(game_record(game_enter("a")).core_count, 3);
    rebuild(2, "P ccccc E\n888888888\n");
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_int_equal(game_record(game_enter("a")).cores, 0x7);
    assert_int_equal(game_record(game_enter("a")).core_count, 5);
}

static void a_taken_core_that_the_new_map_lacks_counts_as_one_that_it_has(void **state)
{
    game_write_pack("caves");
    pack_write("data/slot1/packs/caves.json", "{'levels': {'a': {'cores': [2], 'core_count': 3}}}");
    rebuild(1, "P cc E\n888888\n");
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_int_equal(game_record(game_enter("a")).cores, 0x1);
    assert_int_equal(game_record(game_enter("a")).core_count, 2);
}

static void a_medal_outlasts_a_harder_par(void **state)
{
    Game *game = game_enter("a");

    game->stage.times.par = 600;
    assert_true(game_win(game, 600, 0, false));
    game->stage.times.par = 500;
    assert_true(game_win(game, 700, 0, false));
    assert_true(record_has_medal(game_record(game_enter("a"))));
}

static void an_open_level_stays_open_when_others_are_put_before_it(void **state)
{
    assert_true(game_win(game_enter("a"), 600, 0, false));
    pack_write("caves/campaign.json",
               "{'levels': [{'id': 'intro', 'path': 'a.txt'}, {'id': 'a', 'path': 'a.txt'},"
               "{'id': 'x', 'path': 'a.txt'}, {'id': 'y', 'path': 'a.txt'},"
               "{'id': '../b', 'path': 'a.txt'}, {'id': 'z', 'path': 'a.txt'}]}");
    assert_true(game_is_open(game_enter("a")) && game_is_open(game_enter("y")) &&
                game_is_open(game_enter("../b")));
    assert_false(game_is_open(game_enter("z")));
}

static void format_1_opens_what_it_opened_in_release_1(void **state)
{
    const char *game = scratch_path("game");
    Campaign campaign;

    pack_write(
        "game/campaign.json",
        "{'levels': [{'id': '1-5', 'path': 'a'}, {'id': '1-6', 'path': 'a'},"
        "{'id': '1-7', 'path': 'a'}, {'id': '2-1', 'path': 'a'}, {'id': '2-2', 'path': 'a'},"
        "{'id': '3-5', 'path': 'a'}, {'id': '4-1', 'path': 'a'}, {'id': '4-2', 'path': 'a'}]}");
    assert_true(
        campaign_load(&(Loader){test_arena(), test_diag(), .roots = {&game, 1}}, &campaign));
    assert_int_equal(campaign.count, 8);
    pack_write("data/slot1/campaign.json",
               "{'levels': {'1-5': {'finished': true, 'best_ticks': 9}}}");
    pack_write("data/slot2/campaign.json",
               "{'levels': {'3-5': {'finished': true, 'best_ticks': 9}}}");
    for (int32_t i = 0; i < campaign.count; i++) {
        const CampaignLevel *level = &campaign.levels[i];

        assert_int_equal(
            progress_is_open(&game_enter_in(0, NULL, "classic")->progress, &campaign, level),
            i <= 3);
        assert_int_equal(
            progress_is_open(&game_enter_in(1, NULL, "classic")->progress, &campaign, level),
            i <= 6);
    }
}

static void a_retired_map_finds_its_ghost_after_it_is_displaced(void **state)
{
    Game *old = game_enter("a");
    Replay *replay = test_replay();
    Replay *found = test_replay();

    assert_true(recorder_start(replay, (LevelName){.name = "a"}, &old->stage.level, &old->world));
    assert_true(progress_save_ghost(&old->store, &old->stage, replay) && game_note(old, false));
    rebuild(1, "P c E\n88888\n");

    Game *fresh = game_enter_in(1, "caves", "a");
    assert_false(progress_load_ghost(&fresh->store, &fresh->stage, found));
    assert_true(
        recorder_start(replay, (LevelName){.name = "a"}, &fresh->stage.level, &fresh->world));
    assert_true(progress_save_ghost(&fresh->store, &fresh->stage, replay));

    Game *resumed = game_enter("a");
    assert_true(progress_load_ghost(&resumed->store, &resumed->stage, found));
    assert_int_equal(found->layout_hash, old->stage.level.layout_hash);
}

static void a_wrong_value_is_damage(void **state)
{
    static const char *const damage[] = {
        "{}",
        "{'levels': []}",
        "{'levels': {'1-1': 3}}",
        "{'levels': {'1-1': {'finished': true}}}",
        "{'levels': {'1-1': {'finishes': true}}}",
        "{'levels': {'1-1': {'deaths': -1}}}",
        "{'levels': {'1-1': {'cores': [4096]}}}",
        "{'format': 2, 'levels': {}, 'under_way': {}}",
        "{'levels': {'1-1': {'edition': 0}}}",
        "{'levels': {'1-1': {'opened': 2}}}",
        "{'levels': {'1-1': {'edition': 2, 'earlier': [{'edition': 2}]}}}",
        "{'levels': {'1-1': {'edition': 3, 'earlier': [{'edition': 2, 'earlier': []}]}}}",
        "{'levels': {}, 'under_way': {'level': 'a', 'layout': 'xyz', 'x': 0, 'y': 0}}",
        "{'levels': {}, 'under_way': {'level': 'a', 'layout': '0123456789abcdef'}}",
    };

    scratch_write("data/slot1/campaign.json.bak", test_read(FIXTURE));
    for (int32_t i = 0; i < COUNT_OF(damage); i++) {
        pack_write("data/slot1/campaign.json", damage[i]);
        const Game *game = game_enter_in(0, NULL, "classic");

        assert_int_equal(progress_summary(&game->progress).ticks, 21000);
        assert_contains(game->store.notice, "backup is in use");
    }
}

static void a_saved_place_outside_the_level_starts_it_over(void **state)
{
    Game *game = game_enter("a");

    game->world.tick = 100;
    game->world.saved.place.x = INT32_MAX;
    assert_true(game_note(game, false));
    assert_int_equal(game_enter("a")->world.tick, 0);
}

static void a_failed_save_goes_out_with_the_next(void **state)
{
    Game *game = game_enter("a");
    const char *obstacle = scratch_write("data", "");

    assert_false(game_win(game, 600, 0, false));
    assert_contains(game->store.notice, "Progress not saved");
    assert_int_equal(remove(obstacle), 0);
    assert_true(progress_save(&game->progress));
    assert_true(game_record(game_enter("a")).finished);
}

static void erasing_empties_one_slot_for_every_pack(void **state)
{
    assert_true(game_win(game_enter("a"), 600, 0, false));
    assert_true(game_win(game_enter_in(1, "caves", "a"), 600, 0, false));

    Game *game = game_enter_in(0, NULL, "classic");
    assert_true(game_win(game, 600, 0, false) && game_win(game, 500, 0, false));
    assert_true(progress_erase(&game->progress) && progress_erase(&game->progress));
    assert_false(game_record(game).finished);
    assert_int_equal(progress_summary(&game_enter("a")->progress).state, STORE_EMPTY);
    assert_true(game_record(game_enter_in(1, "caves", "a")).finished);
    assert_true(file_exists(scratch_path("data/slot1.erased-1/campaign.json")));
}

static void a_newer_slot_can_be_played_but_not_saved_or_erased(void **state)
{
    const char *path = pack_write("data/slot1/campaign.json", "{'format': 3}");
    Game *game = game_enter_in(0, NULL, "classic");

    assert_int_equal(progress_summary(&game->progress).state, STORE_NEWER);
    assert_false(game_win(game, 600, 0, false));
    assert_true(game_record(game).finished);
    assert_false(progress_save(&game->progress) || progress_erase(&game->progress));
    assert_string_equal(test_read(path), "{\"format\": 3}");
}

static void each_level_has_its_own_ghost_inside_the_data_folder(void **state)
{
    const char *map = game_write_map("one/my cave.txt", CAVE);
    Game *classic = game_enter("classic");

    assert_string_equal(game_ghost_path(classic),
                        scratch_path("data/ghosts/campaign/classic.replay"));
    classic->stage.rules = RULES_CLASSIC;
    assert_contains(game_ghost_path(classic), "/classic.classic.replay");
    assert_string_equal(game_ghost_path(game_enter("a")),
                        scratch_path("data/ghosts/packs/caves/a.replay"));
    assert_contains(game_ghost_path(game_enter("../b")), "data/ghosts/packs/caves/@");
    assert_contains(game_ghost_path(game_enter(map)), "data/ghosts/maps/my@");
    assert_string_equal(game_ghost_path(game_enter(map)),
                        game_ghost_path(game_enter(scratch_path("one/./my cave.txt"))));
    assert_string_not_equal(game_ghost_path(game_enter(map)),
                            game_ghost_path(game_enter(game_write_map("two/my cave.txt", CAVE))));
}

static void a_ghost_that_cannot_be_read_is_left_alone(void **state)
{
    Game *game = game_enter("a");
    const char *path = scratch_write("data/ghosts/packs/caves/a.replay", "");
    Replay replay = {.level = "a"};

    /* Permissions would not stop root from reading it, but its size does. */
    assert_int_equal(truncate(path, 1 << 27), 0);
    assert_true(replay_reserve(&replay, 1));
    replay.path[0] = (PathPoint){.facing = 1};

    const bool is_saved = progress_save_ghost(&game->store, &game->stage, &replay);
    replay_free(&replay);
    assert_false(is_saved);
    assert_contains(game->store.notice, "Ghost not saved");
    assert_false(file_exists(test_format("%s.damaged-1", path)));
}

static void a_damaged_ghost_is_set_aside_and_a_newer_one_is_kept(void **state)
{
    Game *game = game_enter("a");
    const char *path = scratch_write("data/ghosts/packs/caves/a.replay", "junk");
    Replay replay = {.level = "a"};
    Bytes newer;

    assert_true(replay_reserve(&replay, 1));
    replay.path[0] = (PathPoint){.facing = 1};
    replay.result.robot.facing = 1;
    assert_true(progress_save_ghost(&game->store, &game->stage, &replay));
    assert_string_equal(test_read(test_format("%s.damaged-1", path)), "junk");

    assert_true(replay_encode(&replay, test_arena(), &newer));
    newer.data[MAGIC_SIZE] = REPLAY_FORMAT + 1;
    const uint64_t checksum = replay_checksum(newer.data, newer.size - CHECKSUM_SIZE);
    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        newer.data[newer.size - CHECKSUM_SIZE + i] = (char)(checksum >> 8 * i);
    assert_true(file_write(test_diag(), path, newer.data, newer.size));
    assert_false(progress_save_ghost(&game->store, &game->stage, &replay));
    assert_contains(game->store.notice, "Ghost not saved");
    assert_memory_equal(test_read(path), newer.data, newer.size);
    replay_free(&replay);
}

static void a_pipe_in_a_ghosts_place_is_not_waited_on(void **state)
{
    Game *game = game_enter("a");
    const char *path = game_ghost_path(game);
    Replay replay = {.level = "a"};

    assert_true(folder_create(test_diag(), path_folder(test_arena(), path)));
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_true(replay_reserve(&replay, 1));
    replay.path[0] = (PathPoint){.facing = 1};

    const bool is_saved = progress_save_ghost(&game->store, &game->stage, &replay);
    replay_free(&replay);
    assert_false(is_saved);
    assert_contains(game->store.notice, "Ghost not saved");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_slot_exists_once_it_is_saved_and_is_apart_from_the_others),
        TEST(quitting_part_way_loses_nothing), TEST(each_level_keeps_its_own_run_under_way),
        TEST(every_core_is_saved_however_many_there_are),
        TEST(names_that_are_not_utf8_save_and_stay_apart),
        TEST(a_changed_level_starts_over_and_keeps_its_record),
        TEST(time_and_deaths_are_counted_once), TEST(time_score_and_cores_each_keep_their_own_best),
        TEST(par_earns_the_medal), TEST(a_win_opens_the_next_level),
        TEST(packs_are_apart_from_each_other_and_from_the_campaign),
        TEST(a_loose_map_has_no_progress),
        TEST(format_1_is_saved_as_format_2_with_every_value_and_unknown_level),
        TEST(each_retired_map_keeps_its_time_and_none_hinders_a_new_one),
        TEST(a_format_1_record_is_of_the_first_map_however_many_have_followed),
        TEST(cores_stay_taken_on_a_map_with_fewer_or_more),
        TEST(a_taken_core_that_the_new_map_lacks_counts_as_one_that_it_has),
        TEST(a_medal_outlasts_a_harder_par),
        TEST(an_open_level_stays_open_when_others_are_put_before_it),
        TEST(format_1_opens_what_it_opened_in_release_1),
        TEST(a_retired_map_finds_its_ghost_after_it_is_displaced), TEST(a_wrong_value_is_damage),
        TEST(a_saved_place_outside_the_level_starts_it_over),
        TEST(a_failed_save_goes_out_with_the_next), TEST(erasing_empties_one_slot_for_every_pack),
        TEST(a_newer_slot_can_be_played_but_not_saved_or_erased),
        TEST(each_level_has_its_own_ghost_inside_the_data_folder),
        TEST(a_ghost_that_cannot_be_read_is_left_alone),
        TEST(a_damaged_ghost_is_set_aside_and_a_newer_one_is_kept),
        TEST(a_pipe_in_a_ghosts_place_is_not_waited_on));
}
