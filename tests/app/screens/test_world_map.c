/* A pack's own campaign, through the real screens: its map, branches, stories and credits. */
#include "app/screens/credits.h"
#include "app/screens/map.h"
#include "app/screens/panel.h"
#include "app/world_map/card.h"
#include "app/world_map/markers.h"
#include "support/pack.h"
#include "support/player.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define LEFT SDL_SCANCODE_LEFT
#define RIGHT SDL_SCANCODE_RIGHT

enum { TICKS_TO_RESULTS = 150, SETTLING_TICKS = 30, WHITE = 0xffffff, BLACK = 0 };

#define ONE_CORE "! c = core\n P c E\n8888888\n"
/* The secret exit is to the left. */
#define FORK "! c = core\n! par: 60\n! moves: flight\n! < = exit next=s\n <  P c E\n8888888888\n"

static const char two_worlds[] =
    "{'pages': [{'id': 'hills', 'name': 'Hills', 'image': 'black.bmp', 'sprites': ["
    "  {'sheet': 'lamp', 'x': 600, 'y': 100, 'page_cores': 1, 'appears': true}]},"
    " {'id': 'caves', 'name': 'Caves', 'image': 'white.bmp'}],"
    "'levels': [{'id': 'a', 'name': 'Gate', 'path': 'fork.txt', 'map_x': 100, 'map_y': 250},"
    " {'id': 's', 'path': 'one.txt', 'role': 'secret', 'map_x': 100, 'map_y': 120},"
    " {'id': 'b', 'name': 'Mill', 'path': 'one.txt', 'map_x': 400, 'map_y': 250},"
    " {'id': 'x', 'path': 'one.txt', 'role': 'expert', 'after': 'a', 'page_cores': 2,"
    "  'map_x': 130, 'map_y': 330},"
    " {'id': 'c', 'path': 'one.txt', 'page': 'caves', 'cores': 3, 'map_x': 300, 'map_y': 200}]}";

static void write_levels(const char *pack, const char *list)
{
    scratch_write(test_format("%s/one.txt", pack), ONE_CORE);
    scratch_write(test_format("%s/fork.txt", pack), FORK);
    pack_picture(test_format("%s/black.bmp", pack), 5, 3);
    pack_drawing(test_format("%s/white.bmp", pack), 5, "###############");
    pack_drawing(test_format("%s/square.bmp", pack), 2, "####");
    pack_write(test_format("%s/sprites/lamp.xml", pack),
               "<animations image='../square.bmp' scale='0.1' pivotX='1' pivotY='1'>"
               "<animation name='lit'><framerect left='0' top='0' right='2' bottom='2'/>"
               "</animation></animations>");
    pack_write(test_format("%s/campaign.json", pack), list);
}

/* Gives the pack as --mod does, and chooses Play and the first slot. */
static App *play_pack(const char *list)
{
    write_levels("pack", list);

    App *app = player_start_at_title();
    PRESS(app, ESCAPE, UP, UP, UP, UP, ENTER, ENTER); /* Play is fifth from the end. */
    player_wait(app, SETTLING_TICKS);
    return app;
}

static const MapMarker *selected(const App *app)
{
    assert_screen(app, "map");
    return map_selected(stack_top(&app->stack));
}

#define assert_selected(app, expected) assert_string_equal(selected(app)->level->id, (expected))

/* NULL if the map does not show the level. */
static const MapMarker *marker_of(const App *app, const char *id)
{
    assert_screen(app, "map");

    const MapLayout *layout = map_layout(stack_top(&app->stack));
    const int32_t index = layout_find(layout, id);
    return index == NO_MARKER ? NULL : &layout->markers[index];
}

static const char *lock_of(const App *app, const char *id)
{
    static char text[FILLED_TEXT_SIZE];

    return card_explain_lock(text, &app->library.campaign, map_layout(stack_top(&app->stack)),
                             marker_of(app, id));
}

static const Panel *top_panel(const App *app)
{
    return (const Panel *)stack_top(&app->stack);
}

static void win(App *app, SDL_Scancode way)
{
    assert_screen(app, "play");
    player_hold(app, way, TICKS_TO_RESULTS);
    assert_screen(app, "results");
}

static void win_and_return(App *app, SDL_Scancode way)
{
    PRESS(app, ENTER);
    win(app, way);
    PRESS(app, ESCAPE);
    player_wait(app, SETTLING_TICKS);
}

static LevelRecord record_of(const App *app, const char *id)
{
    return progress_level(&app->library.progress, campaign_find(&app->library.campaign, id));
}

static void an_installed_pack_has_its_map_its_pictures_shape_and_its_credits(void **state)
{
    write_levels("data/packs/isles",
                 "{'levels': [{'id': 'w1', 'path': 'one.txt', 'map_x': 100, 'map_y': 300},"
                 "{'id': 'w2', 'path': 'one.txt', 'map_x': 400, 'map_y': 200,"
                 " 'ending': [{'image': 'square.bmp', 'caption': 'The end'}]}]}");
    /* An image is known by its contents. */
    pack_picture("data/packs/isles/ui/map.png", 5, 3);
    pack_write("data/packs/isles/pack.json",
               "{'title': 'Far Isles', 'author': 'The ferry club', 'version': '1.2',"
               " 'credits': ['Music: The deck band']}");

    App *app = player_start_at_title();
    PRESS(app, DOWN, ENTER, DOWN, DOWN, DOWN, DOWN);
    assert_string_equal(top_panel(app)->menu.rows[4].label, "Far Isles");
    assert_string_equal(top_panel(app)->menu.rows[4].value, "Pack 1.2");
    assert_string_equal(top_panel(app)->menu.rows[4].help, "By The ferry club");
    PRESS(app, ENTER, ENTER);
    player_wait(app, SETTLING_TICKS);
    assert_selected(app, "w1");
    assert_int_equal(player_pixel(app, 600, 120), BLACK);
    assert_int_not_equal(player_pixel(app, 400, 200), BLACK);

    PRESS(app, ENTER);
    win(app, RIGHT);
    PRESS(app, ENTER);
    win(app, RIGHT);
    PRESS(app, ENTER);
    player_wait(app, SETTLING_TICKS);
    assert_screen(app, "story");

    int32_t across = 0, down = 0;
    for (int32_t x = 0; x < VIEW_WIDTH; x++)
        across += player_pixel(app, x, 200) == WHITE;
    for (int32_t y = 0; y < 390; y++)
        down += player_pixel(app, 400, y) == WHITE;
    assert_in_range(across, 300, 400);
    assert_int_equal(across, down);

    PRESS(app, ENTER, ENTER);
    assert_screen(app, "credits");
    const Screen *credits = stack_top(&app->stack);
    assert_true(credits_have(credits, "Far Isles") && credits_have(credits, "The ferry club"));
    assert_true(credits_have(credits, "Music") && credits_have(credits, "The deck band"));
    assert_true(credits_have(credits, "Made with Rotorfall, by the Rotorfall authors"));
    assert_false(credits_have(credits, "Built on"));

    PRESS(app, ENTER, ESCAPE, ESCAPE, UP, ENTER);
    assert_true(credits_have(stack_top(&app->stack), "Built on"));
    assert_false(credits_have(stack_top(&app->stack), "Far Isles"));
    assert_no_messages(app->diag);
}

static void play_leads_to_a_mod_with_levels_and_extras_to_the_game(void **state)
{
    App *app = play_pack(two_worlds);

    assert_selected(app, "a");
    assert_null(marker_of(app, "1-1"));
    app = player_start_at_title();
    PRESS(app, ESCAPE, UP, UP, UP, ENTER, UP, ENTER, ENTER);
    assert_selected(app, "1-1");
}

static void continue_does_not_leave_a_mod_with_levels_for_the_game(void **state)
{
    App *app = player_start_at_title();

    PRESS(app, ENTER, ENTER, ESCAPE);
    player_wait(app, SETTLING_TICKS);
    write_levels("pack", two_worlds);
    app = player_start_at_title();
    PRESS(app, ENTER);
    assert_screen(app, "slots");
    PRESS(app, ENTER, ENTER);
    assert_string_equal(player_play_screen(app)->request.level, "a");
}

static void play_leads_to_the_game_under_a_mod_that_only_retunes(void **state)
{
    pack_write("pack/tuning.json", "{'robot': {'health': 6}}");

    App *app = player_start_at_title();
    PRESS(app, ENTER, ENTER, ESCAPE);
    assert_string_equal(player_play_screen(app)->request.level, "1-1");
}

static void a_secret_exit_opens_its_level_and_sets_no_record(void **state)
{
    App *app = play_pack(two_worlds);

    assert_null(marker_of(app, "s"));
    PRESS(app, ENTER);
    win(app, LEFT);
    assert_string_equal(top_panel(app)->heading, "Secret exit!");
    assert_false(record_of(app, "a").finished || record_has_medal(record_of(app, "a")));
    assert_false(folder_exists(scratch_path("data/ghosts")));
    PRESS(app, ENTER);
    assert_string_equal(player_play_screen(app)->request.level, "s");

    app = play_pack(two_worlds);
    assert_int_equal(marker_of(app, "s")->access.access, ACCESS_OPEN);
    assert_int_equal(marker_of(app, "b")->access.access, ACCESS_LOCKED);
    win_and_return(app, RIGHT);
    assert_true(record_has_medal(record_of(app, "a")));
    assert_true(folder_exists(scratch_path("data/ghosts")));
    assert_int_equal(marker_of(app, "b")->access.access, ACCESS_OPEN);
}

static void a_plain_list_hides_a_secret_level_until_its_exit_is_taken(void **state)
{
    App *app = play_pack("{'levels': [{'id': 'a', 'path': 'fork.txt'},"
                         "{'id': 's', 'path': 'one.txt', 'role': 'secret'},"
                         "{'id': 'b', 'path': 'one.txt'}]}");

    assert_screen(app, "pack levels");
    assert_int_equal(top_panel(app)->menu.count, 2);
    win_and_return(app, LEFT);
    assert_int_equal(top_panel(app)->menu.count, 3);
    assert_false(top_panel(app)->menu.rows[1].is_dim);
    assert_true(top_panel(app)->menu.rows[2].is_dim);
}

static void locked_levels_say_what_opens_them_and_cores_do(void **state)
{
    App *app = play_pack(two_worlds);

    assert_string_equal(lock_of(app, "b"), "Clear Gate to open it");
    assert_int_equal(player_pixel(app, 600, 100), BLACK);
    assert_int_equal(player_pixel(app, 400, 198), BLACK);
    PRESS(app, RIGHT);
    assert_selected(app, "a");
    assert_int_not_equal(player_pixel(app, 400, 198), BLACK); /* The words are above b. */
    player_click(app, 400, 250);
    assert_selected(app, "b");
    PRESS(app, LEFT);
    win_and_return(app, RIGHT);
    assert_int_equal(player_pixel(app, 600, 100), BLACK); /* It appears as the player watches. */
    player_wait(app, 2 * SETTLING_TICKS);
    assert_int_equal(player_pixel(app, 600, 100), WHITE);
    assert_string_equal(lock_of(app, "x"), "Opens with cores from this world: 1 of 2");

    PRESS(app, RIGHT, ENTER);
    win(app, RIGHT);
    assert_string_equal(top_panel(app)->menu.rows[0].label, "Play again");
    PRESS(app, ESCAPE);
    assert_int_equal(marker_of(app, "x")->access.access, ACCESS_OPEN);
    assert_string_equal(lock_of(app, "c"), "Opens with cores: 2 of 3");
    PRESS(app, LEFT, DOWN);
    assert_selected(app, "x");
    win_and_return(app, RIGHT);
    assert_int_equal(marker_of(app, "c")->access.access, ACCESS_OPEN);
}

static void pages_are_walked_between_by_keys_and_by_mouse(void **state)
{
    App *app = play_pack(two_worlds);

    win_and_return(app, RIGHT);
    PRESS(app, LEFT, UP);
    assert_selected(app, "a");
    PRESS(app, RIGHT, RIGHT);
    assert_selected(app, "b");
    win_and_return(app, RIGHT);
    PRESS(app, RIGHT);
    player_wait(app, SETTLING_TICKS);
    assert_selected(app, "c");
    assert_int_equal(player_pixel(app, 600, 120), WHITE);
    player_click(app, 24, 200);
    assert_selected(app, "b");
    player_click(app, 100, 250);
    assert_string_equal(player_play_screen(app)->request.level, "a");
}

static void a_new_path_draws_itself_once(void **state)
{
    enum { DOT_X = 352, DOT_Y = 250 }; /* Near the end of the path from a to b. */
    App *app = play_pack(two_worlds);

    win_and_return(app, RIGHT);
    assert_int_not_equal(player_pixel(app, DOT_X, DOT_Y), WHITE);
    player_wait(app, OPENING_END);
    assert_int_equal(player_pixel(app, DOT_X, DOT_Y), WHITE);
    win_and_return(app, RIGHT);
    assert_int_equal(player_pixel(app, DOT_X, DOT_Y), WHITE);
}

static void a_packs_extra_levels_get_a_page(void **state)
{
    scratch_write("pack/levels/yard.txt", ONE_CORE);

    App *app = play_pack(two_worlds);
    PRESS(app, LEFT, ENTER);
    assert_string_equal(player_play_screen(app)->request.level, "yard");
}

static void the_arrows_reach_every_level_of_the_game(void **state)
{
    App *app = player_start();
    MapLayout layout;

    library_use_slot(&app->library, 0);
    assert_true(layout_build(&layout, &app->library, true));

    bool *is_reached = ARENA_NEW(test_arena(), bool, layout.marker_count);
    assert_non_null(is_reached);
    is_reached[0] = true;
    for (int32_t n = 0; n < layout.marker_count * layout.marker_count; n++) {
        const int32_t from = n % layout.marker_count;

        for (int32_t key = MENU_UP; key <= MENU_RIGHT && is_reached[from]; key++) {
            const int32_t to = layout.markers[from].level
                                   ? layout_neighbour(&layout, from, (MenuKey)key)
                                   : layout_beyond(&layout, from);

            is_reached[to == NO_MARKER ? from : to] = true;
        }
    }
    for (int32_t i = 0; i < layout.marker_count; i++)
        assert_true(is_reached[i] || !layout.markers[i].level);
    arena_free(&layout.arena);
}

static void each_world_has_a_picture_that_its_own_cores_bring_to_life(void **state)
{
    App *app = player_start();

    library_use_slot(&app->library, 0);

    const Campaign *campaign = &app->library.campaign;
    int32_t worlds = 0;
    for (const MapPage *page = campaign->pages; page; page = page->next) {
        int32_t cores = 0;

        for (int32_t i = 0; i < campaign->count; i++)
            cores += campaign->levels[i].page == page ? 3 : 0;
        if (cores == 0)
            continue;
        worlds++;
        assert_non_null(page->image);
        assert_in_range(page->color_cores, 1, cores);
        assert_true(page->sprite_count > 0);
        for (int32_t i = 0; i < page->sprite_count; i++)
            assert_in_range(page->sprites[i].gate.cores, 0, cores);
    }
    assert_int_equal(worlds, 4);
}

static void the_map_reloads_and_keeps_the_last_good_list(void **state)
{
    App *app = play_pack(two_worlds);

    player_click(app, 400, 250);
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'one.txt', 'after': 'z'}]}");
    player_wait(app, SETTLING_TICKS);
    assert_contains(app->notice.text, "unknown level \"z\"");
    assert_selected(app, "b");

    pack_write("pack/campaign.json", "{'pages': [{'id': 'p', 'image': 'black.bmp'}], 'levels': ["
                                     "{'id': 'a', 'path': 'one.txt'},"
                                     "{'id': 'b', 'path': 'one.txt', 'map_x': 500, 'map_y': 90}]}");
    player_wait(app, SETTLING_TICKS);
    assert_selected(app, "b");
    assert_int_equal(selected(app)->at.x, 500);

    pack_drawing("pack/black.bmp", 10,
                 "############################################################");
    player_wait(app, SETTLING_TICKS);
    assert_int_equal(player_pixel(app, 700, 300), WHITE);

    pack_write("pack/campaign.json", "{'levels': []}");
    player_wait(app, SETTLING_TICKS);
    assert_screen(app, "title");
}

static void a_story_has_cards_of_text_and_reloads(void **state)
{
    App *app = play_pack("{'levels': [{'id': 'a', 'path': 'one.txt', 'story': ["
                         "{'title': 'One'}, {'caption': 'Words alone'}]}]}");

    PRESS(app, ENTER, ENTER);
    player_wait(app, SETTLING_TICKS);
    assert_screen(app, "story");
    assert_int_not_equal(player_pixel(app, 5, 5), WHITE);
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'a', 'path': 'one.txt', 'story': [{'image': 'white.bmp'}]}]}");
    player_wait(app, SETTLING_TICKS);
    assert_int_equal(player_pixel(app, 5, 5), WHITE);
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'one.txt'}]}");
    player_wait(app, SETTLING_TICKS);
    assert_screen(app, "pack levels");
    assert_no_messages(app->diag);
}

int main(void)
{
    return RUN_TESTS(TEST(an_installed_pack_has_its_map_its_pictures_shape_and_its_credits),
                     TEST(play_leads_to_a_mod_with_levels_and_extras_to_the_game),
                     TEST(continue_does_not_leave_a_mod_with_levels_for_the_game),
                     TEST(play_leads_to_the_game_under_a_mod_that_only_retunes),
                     TEST(a_secret_exit_opens_its_level_and_sets_no_record),
                     TEST(a_plain_list_hides_a_secret_level_until_its_exit_is_taken),
                     TEST(locked_levels_say_what_opens_them_and_cores_do),
                     TEST(pages_are_walked_between_by_keys_and_by_mouse),
                     TEST(a_new_path_draws_itself_once), TEST(a_packs_extra_levels_get_a_page),
                     TEST(the_arrows_reach_every_level_of_the_game),
                     TEST(each_world_has_a_picture_that_its_own_cores_bring_to_life),
                     TEST(the_map_reloads_and_keeps_the_last_good_list),
                     TEST(a_story_has_cards_of_text_and_reloads));
}
