#include "content/campaign.h"
#include "support/pack.h"

/* A small game in game/, under a pack in pack/. */
static Loader *small_game(void)
{
    Loader *loader = pack_loader();
    const char **folders = ARENA_NEW(test_arena(), const char *, 2);
    assert_non_null(folders);
    folders[0] = scratch_path("game");
    folders[1] = scratch_path("pack");
    loader->roots = (Roots){folders, 2};
    pack_write("game/levels/one.txt", "8");
    pack_write("game/levels/unlisted.txt", "8");
    pack_write("pack/README.md", "");
    pack_write("game/campaign.json",
               "{'levels': [{'id': '1', 'name': 'One', 'path': 'levels/one.txt',"
               "'story': [{'image': 'dawn.png', 'caption': 'Dawn'}]},"
               "{'id': 'x', 'path': 'levels/one.txt', 'extra': true},"
               "{'id': '2', 'path': 'levels/gone.txt', 'boss': true}]}");
    return loader;
}

static Campaign good_campaign(void)
{
    Loader *loader = small_game();
    Campaign campaign;
    assert_true(campaign_load(loader, &campaign));
    assert_no_messages(loader->diag);
    return campaign;
}

static const char *ids_of(const Campaign *campaign)
{
    const char *text = "";
    for (int32_t i = 0; i < campaign->count; i++)
        text = test_format("%s%s%s", text, i ? " " : "", campaign->levels[i].id);
    return text;
}

static void a_missing_file_does_not_break_the_list(void **state)
{
    const Campaign campaign = good_campaign();

    assert_string_equal(ids_of(&campaign), "1 x 2");
    assert_string_equal(campaign.levels[0].stories[STORY_INTRO].pages[0].caption, "Dawn");
    assert_string_equal(campaign.levels[2].name, "2");
    assert_string_equal(campaign.levels[2].path, scratch_path("game/levels/gone.txt"));
    assert_true(campaign.levels[2].boss);
    assert_null(campaign_find(&campaign, "3"));
}

static void a_packs_list_adds_levels_and_replaces_by_id(void **state)
{
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'a.txt'},"
                                     "{'id': '2', 'name': 'Mine', 'path': 'mine.txt'}]}");
    const Campaign campaign = good_campaign();

    assert_string_equal(ids_of(&campaign), "1 x 2 a");
    assert_string_equal(campaign.levels[2].name, "Mine");
    assert_true(campaign_follows(&campaign, &campaign.levels[2], &campaign.levels[0]));
    assert_int_equal(campaign.levels[2].after_count, 1);
    assert_int_equal(campaign.levels[1].after_count, 0);
    assert_int_equal(campaign.levels[3].after_count, 0);
}

static void a_packs_unlisted_maps_are_added_under_their_stems(void **state)
{
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'levels/listed.txt'}]}");
    pack_write("pack/levels/listed.txt", "8");
    pack_write("pack/levels/one.txt", "8");
    pack_write("pack/levels/unlisted.txt", "8");
    pack_write("pack/levels/cave.tmj", "");
    pack_write("pack/levels/cave.TMX", "");
    pack_write("pack/levels/map.json", "{'tilesets': []}");
    pack_write("pack/levels/tiles.json", "{'type': 'tileset'}");
    const Campaign campaign = good_campaign();

    assert_string_equal(ids_of(&campaign), "1 x 2 a cave map");
    assert_string_equal(campaign.levels[0].path, scratch_path("pack/levels/one.txt"));
    assert_contains(campaign.levels[4].path, "cave.TMX");
    assert_int_equal(campaign.levels[4].root, 1);
}

static void a_packs_map_names_itself(void **state)
{
    Loader *loader = small_game();
    Campaign campaign;
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'a', 'name': 'In the list', 'path': 'levels/a.txt'},"
               "{'id': 'b', 'name': 'In the list', 'path': 'levels/b.txt'}]}");
    pack_write("pack/levels/one.txt", "! name: Replaced\n8");
    pack_write("pack/levels/a.txt", "! name: In the map\n8");
    pack_write("pack/levels/b.txt", "8");
    pack_write("pack/levels/cave.txt", "! name: The Cave\n8");
    pack_write("pack/levels/plain.txt", "8");
    pack_write("pack/levels/broken.tmx", "<map");

    assert_true(campaign_load(loader, &campaign) && campaign_read_names(loader, &campaign));
    assert_no_messages(loader->diag);
    assert_string_equal(campaign_find(&campaign, "1")->name, "Replaced");
    assert_string_equal(campaign_find(&campaign, "a")->name, "In the map");
    assert_string_equal(campaign_find(&campaign, "b")->name, "In the list");
    assert_string_equal(campaign_find(&campaign, "cave")->name, "The Cave");
    assert_string_equal(campaign_find(&campaign, "plain")->name, "plain");
    assert_string_equal(campaign_find(&campaign, "broken")->name, "broken");
}

static void a_pack_whose_path_starts_like_the_games_levels_is_still_a_pack(void **state)
{
    Loader *loader = small_game();
    const char *folders[] = {scratch_path("game"), scratch_path("game/levels-more")};
    Campaign campaign;

    loader->roots = (Roots){folders, 2};
    pack_write("game/levels-more/levels/cave.txt", "! name: The Cave\n8");
    assert_true(campaign_load(loader, &campaign) && campaign_read_names(loader, &campaign));
    assert_string_equal(campaign_find(&campaign, "cave")->name, "The Cave");
}

static void one_pass_reports_every_problem(void **state)
{
    Loader *loader = small_game();
    Campaign campaign;
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'a', 'paht': 'a.txt'}, {'id': '', 'path': 'b'},"
               "{'id': 'c', 'path': 'c'}, {'id': 'c', 'path': 'd'},"
               "{'id': '2', 'path': 'e'}, {'id': '2', 'path': 'f'}]}");

    assert_false(campaign_load(loader, &campaign));
    assert_message(loader->diag, "did you mean \"path\"");
    assert_message(loader->diag, "level 1 has no \"path\"");
    assert_message(loader->diag, "\"id\" of level 2 is empty");
    assert_message(loader->diag, "level 4 repeats the id \"c\"");
    assert_message(loader->diag, "level 6 repeats the id \"2\"");
}

static void a_replacement_keeps_its_place_on_the_map(void **state)
{
    Loader *loader = small_game();
    Campaign campaign;

    pack_write("game/campaign.json", "{'pages': [{'id': 'p'}, {'id': 'q'}], 'levels': [{'id': '1', "
                                     "'path': 'a'}, {'id': '2', 'path': 'a'},"
                                     "{'id': 'x', 'path': 'a', 'role': 'expert', 'after': '1', "
                                     "'cores': 4, 'page': 'q', 'map_x': 9},"
                                     "{'id': '3', 'path': 'a'}]}");
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'x', 'path': 'mine'}, {'id': 'a', 'path': 'a'}]}");
    assert_true(campaign_load(loader, &campaign));

    const CampaignLevel *levels = campaign.levels;
    assert_int_equal(levels[2].role, ROLE_EXPERT);
    assert_true(campaign_follows(&campaign, &levels[2], &levels[0]));
    assert_true(campaign_follows(&campaign, &levels[3], &levels[1]));
    assert_int_equal(levels[2].gate.cores, 4);
    assert_int_equal(levels[2].map_x, 9);
    assert_string_equal(levels[1].page->id, "p");
    assert_string_equal(levels[2].page->id, "q");
    assert_string_equal(levels[3].page->id, "q");
    assert_false(campaign_has_map(&campaign, 1));
}

static void bad_links_and_pages_are_named(void **state)
{
    static const char *const cases[][2] = {
        {"'after': 'frist'",
         "level \"b\" comes after the unknown level \"frist\"; did you mean \"first\"?"},
        {"'after': 'b'", "circle: \"b\" after \"b\";"},
        {"'after': ['first', 'c']", "circle: \"c\" after \"b\" after \"c\";"},
        {"'after': '1'", "which is in another campaign"},
        {"'after': [5]", "item 1 in \"after\" of level 2"},
        {"'after': 'first', 'extra': true", "level 2 is an extra"},
        {"'role': 'secert'", "did you mean \"secret\"?"},
        {"'role': 'secret', 'extra': true", "level 2 has both"},
        {"'cores': 1, 'page_cores': 1", "level 2 has both"},
        {"'page': 'hils'", "level 2 is on the unknown page \"hils\"; did you mean \"hills\"?"},
        {"'map_x': 801", "\"map_x\" of level 2"},
        {"'story': [{}]", "story page 1 of level 2 is blank"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Loader *loader = small_game();

        pack_write(
            "pack/campaign.json",
            test_format("{'pages': [{'id': 'hills'}], 'levels': [{'id': 'first', 'path': 'a'},"
                        "{'id': 'b', 'path': 'a', %s}, {'id': 'c', 'path': 'a'}]}",
                        cases[i][0]));
        assert_false(campaign_load(loader, &(Campaign){0}));
        assert_message(loader->diag, "pack/campaign.json: error: ");
        assert_message(loader->diag, cases[i][1]);
        assert_int_equal(loader->diag->errors, 1);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_replacement_keeps_its_place_on_the_map), TEST(bad_links_and_pages_are_named),
        TEST(a_missing_file_does_not_break_the_list),
        TEST(a_packs_list_adds_levels_and_replaces_by_id),
        TEST(a_packs_unlisted_maps_are_added_under_their_stems), TEST(a_packs_map_names_itself),
        TEST(a_pack_whose_path_starts_like_the_games_levels_is_still_a_pack),
        TEST(one_pass_reports_every_problem));
}
