/* The workshop and world 1's page of the map, through the real screens. */
#include <string.h>

#include "app/save/wardrobe.h"
#include "app/screens/map.h"
#include "support/layout.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"
#include "support/saved_game.h"
#include "support/virtual_pad.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define LEFT SDL_SCANCODE_LEFT
#define RIGHT SDL_SCANCODE_RIGHT

enum { SETTLING_TICKS = 30, MINT_X = 451, PAINTS_Y = 216 };

/* A record on a level's current map, for write_slot. */
static const char *cleared(const char *id, int32_t nuts, const char *cores)
{
    Campaign campaign;

    assert_true(campaign_load(pack_loader(), &campaign));
    return test_format("'%s': {'edition': %d, 'finished': true, 'best_ticks': 5000, 'best_score': "
                       "420, 'best_chain': 5, 'par_ticks': 8000, "
                       "'silver_ticks': 6000, 'gold_ticks': 4800, 'cores': [%s], 'core_count': 3, "
                       "'nut_count': %d, 'nuts': [%s %d]}",
                       id, campaign_find(&campaign, id)->edition, cores, nuts + 20,
                       pack_repeat("#,", nuts - 1), nuts - 1);
}

static void write_slot(const char *levels, const char *more)
{
    pack_write("data/slot1/campaign.json",
               test_format("{'format': 2, %s 'levels': {%s}}", more, levels));
}

static App *start_at_map(const char *level)
{
    App *app = player_start();

    library_use_slot(&app->library, 0);
    assert_true(stack_push(app, map_screen(app, level)));
    player_wait(app, 2);
    return app;
}

static App *start_in_workshop(void)
{
    App *app = start_at_map("1-1");

    PRESS(app, LEFT);
    layout_faults(app, "workshop-marker");
    PRESS(app, ENTER);
    player_wait(app, SETTLING_TICKS);
    assert_screen(app, "workshop");
    return app;
}

static void assert_shows(App *app, const char *name, const char *text)
{
    layout_faults(app, name);
    assert_contains(layout_text(), text);
}

static void nuts_buy_each_ware_once_and_the_slot_keeps_it(void **state)
{
    write_slot(cleared("1-1", 150, ""), "");

    App *app = start_in_workshop();
    const int32_t nuts = wardrobe_nuts(&app->library);
    assert_contains(app->music, "workshop");
    assert_int_equal(nuts, 150);
    player_click(app, MINT_X, PAINTS_Y);
    assert_shows(app, "bought", "Wearing");
    PRESS(app, RIGHT, ENTER);
    assert_shows(app, "too-dear", test_format("Short by %d", 120 + 60 - nuts));
    PRESS(app, LEFT, LEFT, ENTER, RIGHT, ENTER, DOWN, RIGHT, ENTER);
    player_wait(app, 60);
    assert_shows(app, "trail", "Teatime");
    PRESS(app, ESCAPE);
    assert_screen(app, "map");

    app = start_at_map(NULL);
    assert_int_equal(wardrobe_nuts(&app->library), nuts - 60 - 80);
    assert_int_equal(wardrobe_worn(&app->library, WARE_PAINT), 1);
    assert_int_equal(wardrobe_worn(&app->library, WARE_TRAIL), 1);
    library_use_slot(&app->library, 1);
    assert_int_equal(wardrobe_worn(&app->library, WARE_PAINT), 0);
}

static void a_pad_goes_in_from_any_page_and_comes_back_there(void **state)
{
    static const SDL_GameControllerButton presses[] = {SDL_CONTROLLER_BUTTON_Y,
                                                       SDL_CONTROLLER_BUTTON_B};

    scratch_copy("tests/release1/data/slot2", "data/slot1");

    App *app = start_at_map("3-2");
    SDL_Joystick *pad = virtual_pad_plug_in();
    player_wait(app, 2);
    layout_faults(app, "second-page");
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        SDL_JoystickSetVirtualButton(pad, presses[i], 1);
        player_wait(app, SETTLING_TICKS);
        assert_screen(app, i == 0 ? "workshop" : "map");
    }
    assert_string_equal(map_selected(stack_top(&app->stack))->level->id, "3-2");
}

static void two_copies_keep_both_purchases_and_all_nuts(void **state)
{
    const char *ids[] = {"mint", "postbox"};
    Game *first = game_enter_in(0, NULL, "1-1");
    Game *second = game_enter_in(0, NULL, "1-1");
    Game *games[] = {first, second};

    for (int32_t i = 0, taken = 0; taken < 3; i++) {
        const Spawn *spawn = &first->stage.level.spawns[i];

        for (int32_t copy = 0; copy < 2 && spawn->kind == KIND_NUT; copy++) {
            if (taken != copy)
                games[copy]->world.now.bits[spawn->bit / 64] |= UINT64_C(1) << spawn->bit % 64;
        }
        taken += spawn->kind == KIND_NUT;
    }
    for (int32_t copy = 0; copy < 2; copy++) {
        assert_true(game_win(games[copy], 600, 0, false));
        assert_true(progress_add_purchases(&games[copy]->progress,
                                           (Purchases){{&ids[copy], 1}, .paint = ids[copy]}));
    }

    const Game *later = game_enter_in(0, NULL, "1-1");
    assert_int_equal(progress_nuts_earned(&later->progress, later->stage.entry), 3);
    assert_int_equal(progress_purchases(&later->progress).bought.count, 2);
    assert_string_equal(progress_purchases(&later->progress).paint, "postbox");
}

static void a_rebuilt_level_pays_only_for_more_nuts(void **state)
{
    write_slot("'1-1': {'edition': 2, 'nut_count': 9, 'nuts': [0, 1], 'earlier': [{'edition': 1, "
               "'nut_count': 9, 'nuts': [4, 5, 6]}]}",
               "");
    assert_int_equal(wardrobe_nuts(&start_at_map(NULL)->library), 3);
}

static void a_guest_comes_with_its_level_and_hints_until_the_secret_is_found(void **state)
{
    write_slot("", "");

    App *app = start_in_workshop();
    PRESS(app, RIGHT);
    assert_shows(app, "pip", "Pip");
    assert_null(strstr(layout_text(), "Dot"));

    write_slot(cleared("1-1", 9, ""), "");
    app = start_in_workshop();
    PRESS(app, RIGHT);
    assert_shows(app, "hint", "DotA secret");
    PRESS(app, ENTER);
    layout_faults(app, "remark");
    assert_null(strstr(layout_text(), "A secret"));

    write_slot(cleared("1-1", 9, "0, 1, 2"), "");
    app = start_in_workshop();
    PRESS(app, RIGHT);
    assert_shows(app, "no-hint", "Dot");
    assert_null(strstr(layout_text(), "A secret"));
}

typedef struct Sample {
    uint64_t world, picture;
} Sample;

/* Runs and jumps for a second. */
static Sample play_in(const char *outfit, const char *name)
{
    write_slot("", outfit);

    App *app = start_at_map(NULL);
    Sample sample = {0};
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = "school-flight"})));
    player_set_key(RIGHT, true);
    player_wait(app, 30);
    player_hold(app, SDL_SCANCODE_SPACE, 24);
    layout_faults(app, name);
    player_set_key(RIGHT, false);
    sample.world = world_hash(&player_play_screen(app)->run.now,
                              &player_play_screen(app)->loaded->stage.level);
    for (int32_t i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i += 37)
        sample.picture = sample.picture * 31 + player_pixel(app, i % VIEW_WIDTH, i / VIEW_WIDTH);
    player_quit();
    return sample;
}

static void an_outfit_changes_the_picture_and_not_the_world(void **state)
{
    const Sample plain = play_in("", "plain");
    const Sample painted = play_in("'paint': 'bluebell',", "painted");
    const Sample trailing = play_in("'trail': 'rainbow',", "trailing");

    assert_int_equal(play_in("'paint': 'unheard of',", "unknown").picture, plain.picture);
    assert_int_not_equal(painted.picture, plain.picture);
    assert_int_not_equal(trailing.picture, plain.picture);
    assert_int_equal(painted.world, plain.world);
    assert_int_equal(trailing.world, plain.world);
}

static void paint_leaves_a_packs_robot_alone(void **state)
{
    scratch_copy("assets/sprites/robot.png", "pack/sprites/robot.png");
    assert_int_equal(play_in("'paint': 'bluebell',", "repainted").picture,
                     play_in("", "repainted").picture);

    App *app = start_in_workshop();
    PRESS(app, DOWN);
    assert_shows(app, "pack-robot", "own.");
}

static int32_t skys_colour(const App *app)
{
    const Color sky = player_pixel(app, 330, 90);

    return color_channel(sky, 0) - color_channel(sky, 16);
}

static void cores_bring_the_colour_back_and_turn_the_great_mill(void **state)
{
    const char *levels = cleared("1-1", 140, "0, 1, 2");
    int32_t colour = 0;

    for (int32_t world = 0; world < 2; world++) {
        write_slot(levels, "");

        App *app = start_at_map("1-1");
        bool has_turned = false;
        layout_faults(app, test_format("heights-%d", world));
        assert_true(skys_colour(app) > colour + 20);
        colour = skys_colour(app);
        for (const Color sail = player_pixel(app, 430, 110); stack_top(&app->stack)->ticks < 50;
             player_wait(app, 2))
            has_turned |= player_pixel(app, 430, 110) != sail;
        assert_int_equal(has_turned, world == 1);
        for (int32_t number = 2; number <= 5; number++)
            levels =
                test_format("%s, %s", levels, cleared(test_format("1-%d", number), 120, "0, 1, 2"));
    }
}

static void a_repainted_map_takes_every_page(void **state)
{
    pack_picture("pack/ui/map.png", 5, 3);
    scratch_copy("tests/release1/data/slot2", "data/slot1");
    assert_int_equal(player_pixel(start_at_map("3-1"), 212, 100), 0);
    assert_int_equal(player_pixel(start_at_map("1-1"), 212, 100), 0);
    scratch_copy("assets/ui/map_foundry.png", "pack/ui/map_heights.png");
    assert_int_not_equal(player_pixel(start_at_map("1-1"), 212, 100), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(nuts_buy_each_ware_once_and_the_slot_keeps_it),
                     TEST(a_pad_goes_in_from_any_page_and_comes_back_there),
                     TEST(two_copies_keep_both_purchases_and_all_nuts),
                     TEST(a_rebuilt_level_pays_only_for_more_nuts),
                     TEST(a_guest_comes_with_its_level_and_hints_until_the_secret_is_found),
                     TEST(an_outfit_changes_the_picture_and_not_the_world),
                     TEST(paint_leaves_a_packs_robot_alone),
                     TEST(cores_bring_the_colour_back_and_turn_the_great_mill),
                     TEST(a_repainted_map_takes_every_page));
}
