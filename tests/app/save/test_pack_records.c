/* Whose records a level counts toward, and what a pack is known by. */
#include <stdio.h>
#include <string.h>

#include "support/pack.h"
#include "support/program.h"
#include "support/saved_game.h"

#define OTHER_CAVE "\n\nP c c c   E\n88888888888\n"

static void win_with_ghost(Game *game, int32_t ticks)
{
    assert_true(game_win(game, (uint32_t)ticks, 0, false) && game_save_ghost(game, ticks));
}

/* 0 for none. */
static void assert_best(Game *game, int32_t ticks)
{
    assert_int_equal(game_record(game).best_ticks, ticks);
    assert_int_equal(game_ghost_ticks(game), ticks);
}

static void assert_is_apart_from_the_campaign(const char *pack, const char *level)
{
    win_with_ghost(game_enter_in(0, NULL, level), 30);
    assert_best(game_enter_in(0, pack, level), 0);
    win_with_ghost(game_enter_in(0, pack, level), 10);
    assert_best(game_enter_in(0, NULL, level), 30);
    assert_best(game_enter_in(0, pack, level), 10);
}

static void write_tuning(const char *pack, const char *robot)
{
    pack_write(test_format("%s/tuning.json", pack), test_format("{'robot': {%s}}", robot));
}

static void write_repaint(const char *pack)
{
    scratch_write(test_format("%s/sprites/.keep", pack), "");
    scratch_copy("assets/sprites/robot.png", test_format("%s/sprites/robot.png", pack));
}

static void give_id(const char *pack, const char *id)
{
    pack_write(test_format("%s/pack.json", pack), test_format("{'id': '%s'}", id));
}

static void other_tuning_has_records_of_its_own(void **state)
{
    write_tuning("fast", "'run_speed': 20");
    assert_is_apart_from_the_campaign("fast", "1-1");
    assert_true(game_is_open(game_enter_in(0, "fast", "1-2")));
    assert_int_equal(progress_summary(&game_enter_in(0, "fast", "1-1")->progress).finished, 1);
}

static void other_collision_shapes_have_records_of_their_own(void **state)
{
    char *sheet = test_read("assets/sprites/robot.xml");
    char *left = strstr(sheet, "<collisionrect left=\"58\"");

    assert_non_null(left);
    *strchr(left, '5') = '6';
    scratch_write("thin/sprites/robot.xml", sheet);
    assert_is_apart_from_the_campaign("thin", "classic");
}

static void a_tileset_with_other_terrain_has_records_of_its_own(void **state)
{
    const char *const base[] = {"base", NULL};
    const char *const both[] = {"base", "soft", NULL};
    const char *tileset = "<tileset tilewidth='40' tileheight='40' tilecount='1' columns='1'>"
                          "<image source='../tile.bmp'/><tile id='0' type='%s'/></tileset>";

    pack_picture("base/tile.bmp", 40, 40);
    pack_write("base/tilesets/own.tsx", test_format(tileset, "solid"));
    pack_write("soft/tilesets/own.tsx", test_format(tileset, "crumble"));
    pack_write("base/levels/a.tmx",
               "<map orientation='orthogonal' width='10' height='5' tilewidth='40' tileheight='40'>"
               "<tileset firstgid='1' source='../tilesets/own.tsx'/>"
               "<layer width='10' height='5'><data encoding='csv'>"
               "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,"
               "1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>" START_AND_EXIT
               "</objectgroup></map>");
    win_with_ghost(game_enter_with(0, base, "a"), 30);
    win_with_ghost(game_enter_with(0, both, "a"), 10);
    assert_best(game_enter_with(0, base, "a"), 30);
    assert_best(game_enter_with(0, both, "a"), 10);
}

static void a_list_that_points_a_level_at_another_map_has_records_of_its_own(void **state)
{
    pack_write("swap/campaign.json", "{'levels': [{'id': '1-1', 'path': 'levels/classic.txt'}]}");
    assert_is_apart_from_the_campaign("swap", "1-1");
}

static void a_pack_that_changes_no_play_counts_toward_the_campaign(void **state)
{
    write_repaint("paint");
    pack_write("paint/tuning.json", "{'king': {'health': 3}}");
    win_with_ghost(game_enter_in(0, "paint", "classic"), 10);
    assert_best(game_enter_in(0, NULL, "classic"), 10);
}

static void each_set_of_packs_that_change_play_has_its_own(void **state)
{
    const char *const *const sets[] = {WORDS("caves"), WORDS("caves", "fast"),
                                       WORDS("tough", "caves"), WORDS("tough", "caves", "fast")};

    game_write_pack("caves");
    write_tuning("fast", "'run_speed': 20");
    write_tuning("again", "'run_speed': 20");
    write_tuning("tough", "'health': 9");
    write_repaint("paint");
    for (int32_t i = 0; i < COUNT_OF(sets); i++)
        win_with_ghost(game_enter_with(0, sets[i], "a"), 40 - i);
    for (int32_t i = 0; i < COUNT_OF(sets); i++)
        assert_best(game_enter_with(0, sets[i], "a"), 40 - i);
    assert_best(game_enter_with(0, WORDS("paint", "caves", "fast", "again"), "a"), 39);
    assert_int_equal(progress_summary(&game_enter_with(0, sets[1], "1-1")->progress).ticks, 79);
}

static void classic_tuning_counts_only_under_the_classic_rules(void **state)
{
    pack_write("old/tuning-classic.json", "{'robot': {'run_speed': 20}}");

    Game *game = game_enter_in(0, "old", "classic");
    assert_contains(game_ghost_path(game), "/ghosts/campaign/classic.replay");
    game->stage.rules = RULES_CLASSIC;
    assert_contains(game_ghost_path(game), "/ghosts/packs/old/classic.classic.replay");
}

static void a_loose_map_has_another_ghost_under_other_tuning(void **state)
{
    const char *map = game_write_map("loose.txt", CAVE);

    write_tuning("fast", "'run_speed': 20");
    assert_true(game_save_ghost(game_enter_in(0, NULL, map), 30));
    assert_true(game_save_ghost(game_enter_in(0, "fast", map), 10));
    assert_int_equal(game_ghost_ticks(game_enter_in(0, NULL, map)), 30);
    assert_int_equal(game_ghost_ticks(game_enter_in(0, "fast", map)), 10);
}

static void a_ghost_that_release_1_left_with_the_campaign_is_still_raced(void **state)
{
    write_tuning("fast", "'run_speed': 20");

    Game *game = game_enter_in(0, "fast", "classic");
    assert_true(game_save_ghost(game, 10));
    scratch_write("data/ghosts/campaign/.keep", "");
    assert_int_equal(
        rename(game_ghost_path(game), scratch_path("data/ghosts/campaign/classic.replay")), 0);
    assert_int_equal(game_ghost_ticks(game), 10);
}

/* Ids ------------------------------------------------------------------------------------------ */

static void write_pack_with_id(const char *pack, const char *id)
{
    game_write_pack(pack);
    give_id(pack, id);
}

static void an_id_keeps_packs_apart_and_outlasts_a_new_name(void **state)
{
    write_pack_with_id("one/caves", "first");
    write_pack_with_id("two/caves", "second");
    win_with_ghost(game_enter_in(0, "one/caves", "a"), 10);
    assert_best(game_enter_in(0, "two/caves", "a"), 0);
    assert_int_equal(rename(scratch_path("one/caves"), scratch_path("renamed")), 0);
    assert_best(game_enter_in(0, "renamed", "a"), 10);
}

static void any_id_gives_a_file_of_its_own_in_the_slot(void **state)
{
    const char *const ids[] = {"plain",
                               "Plain",
                               "../../x",
                               "a/b",
                               "a_b",
                               "con",
                               ".",
                               "é",
                               pack_repeat("long", 200),
                               pack_repeat("long", 201)};
    int32_t count = 0;

    game_write_pack("plain");
    win_with_ghost(game_enter_in(0, "plain", "a"), 5);
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        write_pack_with_id("caves", ids[i]);
        assert_best(game_enter("a"), 0);
        win_with_ghost(game_enter("a"), 10);
    }
    for (const char **name = folder_list(test_arena(), scratch_path("data/slot1/packs")); *name;
         name++)
        count += path_has_extension(*name, ".json");
    assert_int_equal(count, COUNT_OF(ids) + 1);
}

static void a_pack_that_gains_an_id_keeps_all_that_it_had(void **state)
{
    win_with_ghost(game_enter("a"), 10);

    Game *left = game_enter_in(2, "caves", "../b");
    game_take_cores(left, 2);
    assert_true(game_note(left, false));
    give_id("caves", "mine");
    assert_best(game_enter("a"), 10);
    assert_int_equal(rename(scratch_path("caves"), scratch_path("renamed")), 0);
    assert_best(game_enter_in(0, "renamed", "a"), 10);
    assert_int_equal(progress_summary(&game_enter_in(0, "renamed", "a")->progress).ticks, 10);
    assert_int_equal(game_enter_in(2, "renamed", "../b")->world.now.cores, 2);
}

static void release_1s_pack_keeps_its_record_and_ghost_when_it_gains_an_id(void **state)
{
    scratch_copy("tests/release1/data", "data");
    scratch_copy("tests/release1/copper", "copper");
    give_id("copper", "mine");
    assert_best(game_enter_in(0, "copper", "ridge"), 391);
    assert_true(game_is_open(game_enter_in(0, "copper", "yard")));
    assert_true(file_exists(scratch_path("data/slot1/packs/id.mine.json")));
}

static void only_one_id_takes_a_folders_records(void **state)
{
    win_with_ghost(game_enter("a"), 10);
    write_pack_with_id("one/caves", "first");
    write_pack_with_id("two/caves", "second");
    assert_best(game_enter_in(0, "one/caves", "a"), 10);
    assert_best(game_enter_in(0, "two/caves", "a"), 0);
    assert_best(game_enter("a"), 10);
}

static void a_pack_with_other_maps_leaves_the_records_for_their_owner(void **state)
{
    win_with_ghost(game_enter("a"), 10);
    write_pack_with_id("other/caves", "other");
    game_write_map("other/caves/a.txt", OTHER_CAVE);

    Game *other = game_enter_in(0, "other/caves", "a");
    assert_best(other, 0);
    assert_message(other->store.diag, "were made on other maps");
    give_id("caves", "mine");
    assert_best(game_enter("a"), 10);
}

static void two_packs_that_shared_a_name_each_take_their_own_levels(void **state)
{
    game_write_map("one/caves/levels/x.txt", CAVE);
    game_write_map("two/caves/levels/y.txt", OTHER_CAVE);
    win_with_ghost(game_enter_in(0, "one/caves", "x"), 10);
    win_with_ghost(game_enter_in(0, "two/caves", "y"), 20);
    give_id("one/caves", "first");
    give_id("two/caves", "second");
    assert_best(game_enter_in(0, "one/caves", "x"), 10);
    assert_best(game_enter_in(0, "two/caves", "y"), 20);
    assert_int_equal(progress_summary(&game_enter_in(0, "two/caves", "y")->progress).finished, 1);
}

static void a_pack_with_an_id_takes_nothing_that_is_won_later_under_its_name(void **state)
{
    write_pack_with_id("one/caves", "first");
    assert_best(game_enter_in(0, "one/caves", "a"), 0);
    win_with_ghost(game_enter("a"), 10);
    assert_best(game_enter_in(0, "one/caves", "a"), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(other_tuning_has_records_of_its_own),
                     TEST(other_collision_shapes_have_records_of_their_own),
                     TEST(a_tileset_with_other_terrain_has_records_of_its_own),
                     TEST(a_list_that_points_a_level_at_another_map_has_records_of_its_own),
                     TEST(a_pack_that_changes_no_play_counts_toward_the_campaign),
                     TEST(each_set_of_packs_that_change_play_has_its_own),
                     TEST(classic_tuning_counts_only_under_the_classic_rules),
                     TEST(a_loose_map_has_another_ghost_under_other_tuning),
                     TEST(a_ghost_that_release_1_left_with_the_campaign_is_still_raced),
                     TEST(an_id_keeps_packs_apart_and_outlasts_a_new_name),
                     TEST(any_id_gives_a_file_of_its_own_in_the_slot),
                     TEST(a_pack_that_gains_an_id_keeps_all_that_it_had),
                     TEST(release_1s_pack_keeps_its_record_and_ghost_when_it_gains_an_id),
                     TEST(only_one_id_takes_a_folders_records),
                     TEST(a_pack_with_other_maps_leaves_the_records_for_their_owner),
                     TEST(two_packs_that_shared_a_name_each_take_their_own_levels),
                     TEST(a_pack_with_an_id_takes_nothing_that_is_won_later_under_its_name));
}
