/* Which levels are open, in a campaign that branches and that changes under a save. */
#include "support/pack.h"
#include "support/saved_game.h"

#define LEVEL(id, more) "{'id': '" id "', 'path': 'a.txt'" more "}"

static void write_list(const char *levels)
{
    game_write_map("caves/a.txt",
                   "! moves: flight\n! L = exit next=s\n! R = exit next=far\nLPRccc E\n88888888\n");
    pack_write("caves/campaign.json", test_format("{'levels': [%s]}", levels));
}

/* The ids of a root's open levels, with a ? after each that waits only for cores. */
static const char *open_levels(const Game *game, int32_t root)
{
    const Campaign *campaign = &game->stage.campaign;
    const LevelAccess *levels = progress_access(&game->progress, campaign, test_arena());
    const char *text = "";

    assert_non_null(levels);
    for (int32_t i = 0; i < campaign->count; i++) {
        if (campaign->levels[i].root == root && levels[i].access >= ACCESS_NEEDS_CORES)
            text = test_format("%s%s%s%s", text, *text ? " " : "", campaign->levels[i].id,
                               levels[i].access == ACCESS_OPEN ? "" : "?");
    }
    return text;
}

#define assert_open(expected) assert_string_equal(open_levels(game_enter("a"), 1), (expected))

static void leave_by(Game *game, Buttons way)
{
    for (int32_t tick = 0; tick < 100 && game->world.status != STATUS_COMPLETE; tick++)
        world_step(&game->world, &game->stage.level, way, &(Events){0});
    assert_int_equal(game->world.status, STATUS_COMPLETE);
    assert_true(progress_finish(&game->progress, &game->stage, &game->world, false));
}

static void one_branch_is_enough_and_opens_no_other(void **state)
{
    write_list(LEVEL("a", "") "," LEVEL("high", "") "," LEVEL("high2", "") "," LEVEL(
        "low", ", 'after': 'a'") "," LEVEL("join", ", 'after': ['high2', 'low']"));
    assert_open("a");
    assert_true(game_win(game_enter("a"), 60, 0, false));
    assert_open("a high low");
    assert_true(game_win(game_enter("low"), 60, 0, false) &&
                game_win(game_enter("join"), 60, 0, false));
    assert_open("a high low join");
}

static void a_shortcut_opens_nothing_that_it_skips(void **state)
{
    write_list(LEVEL("a", "") "," LEVEL("b", "") "," LEVEL("far", "") "," LEVEL("end", ""));
    leave_by(game_enter("a"), BUTTON_RIGHT);
    assert_true(game_win(game_enter("far"), 60, 0, false));
    assert_open("a far end");
}

static void two_copies_keep_each_others_exits(void **state)
{
    write_list(LEVEL("a", "") "," LEVEL("s", ", 'role': 'secret'") "," LEVEL("b", "") "," LEVEL(
        "far", ", 'role': 'secret'"));

    Game *first = game_enter("a");
    Game *second = game_enter("a");
    Game *third = game_enter("a");
    leave_by(first, BUTTON_LEFT);
    leave_by(second, BUTTON_RIGHT);
    assert_true(game_win(third, 60, 0, false));
    assert_open("a s b far");
}

static void a_price_that_is_added_later_shuts_nothing(void **state)
{
    write_list(LEVEL("a", "") "," LEVEL("b", ""));
    assert_true(game_win(game_enter("a"), 60, 0, false));
    write_list(LEVEL("a", "") "," LEVEL("new", ", 'cores': 1") "," LEVEL("b", ", 'cores': 9"));
    assert_open("a new? b");
}

/* The game's own plan, over saves of release 1. */
static void worlds_grow_around_an_old_save(void **state)
{
    static const char *const saves[] = {
        "'1-5': {'finished': true, 'best_ticks': 9, 'cores': [0, 1]}",
        "'1-5': {'finished': true, 'best_ticks': 9, 'cores': [0]},"
        "'3-6': {'finished': true, 'best_ticks': 9, 'cores': [0, 1]}"};
    static const char *const expected[] = {"1-5 1-6 1-X 2-1", "1-5 1-6 1-X? 2-1 3-6 4-1"};
    const char *folder = scratch_path("game");

    pack_write(
        "game/campaign.json",
        "{'pages': [{'id': '1'}, {'id': '2'}], 'levels': [" LEVEL("1-5", "") "," LEVEL("1-6", "") "," LEVEL(
            "1-S",
            ", 'role': 'secret'") "," LEVEL("1-X",
                                            ", 'role': 'expert', 'after': '1-5', "
                                            "'page_cores': 2") "," LEVEL("2-1",
                                                                         ", 'page': "
                                                                         "'2'") "," LEVEL("3-6",
                                                                                          "") "," LEVEL("4-1",
                                                                                                        ", 'cores': 3") "]}");
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        pack_write(test_format("data/slot%d/campaign.json", i + 1),
                   test_format("{'levels': {%s}}", saves[i]));

        Game *game = game_enter_in(i, NULL, "classic");
        assert_true(campaign_load(&(Loader){test_arena(), test_diag(), .roots = {&folder, 1}},
                                  &game->stage.campaign));
        assert_string_equal(open_levels(game, 0), expected[i]);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(one_branch_is_enough_and_opens_no_other), TEST(a_shortcut_opens_nothing_that_it_skips),
        TEST(two_copies_keep_each_others_exits), TEST(a_price_that_is_added_later_shuts_nothing),
        TEST(worlds_grow_around_an_old_save));
}
