/* Medals, nuts and the gold ghost, through the real screens. */
#include <string.h>

#include "app/flow.h"
#include "app/results/medal.h"
#include "app/screens/map.h"
#include "support/layout.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"
#include "support/recording.h"
#include "support/virtual_pad.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define LEFT SDL_SCANCODE_LEFT
#define RIGHT SDL_SCANCODE_RIGHT

#define THREE_TIMES "! par: 9\n! silver_time: 6\n! gold_time: 3\n"
/* One nut is behind the start, and two are on the way. */
#define COURSE "! n = nut\n n  P n n   E\n88888888888888\n"

static App *enter_course(const char *map)
{
    scratch_write("pack/levels/a.txt", map);
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'a', 'path': 'levels/a.txt', 'map_x': 300, 'map_y': 200}]}");

    App *app = player_start();
    library_use_slot(&app->library, 0);
    assert_true(stack_push(app, map_screen(app, "a")));
    PRESS(app, ENTER);
    return app;
}

static void assert_shows(App *app, const char *name, const char *text)
{
    layout_faults(app, name);
    assert_contains(layout_text(), text);
}

static void win_after(App *app, int32_t seconds)
{
    assert_screen(app, "play");
    for (int32_t i = 0; i < seconds * TICKS_PER_SECOND; i++)
        stack_tick(app);
    player_hold(app, RIGHT, 210);
    assert_screen(app, "results");
    player_wait(app, MEDAL_LANDS);
}

static LevelRecord record_of(const App *app)
{
    return progress_level(&app->library.progress, campaign_find(&app->library.campaign, "a"));
}

static void each_time_wins_its_medal_and_names_the_next(void **state)
{
    App *app = enter_course(THREE_TIMES COURSE);

    win_after(app, 9);
    assert_shows(app, "no-medal", "Bronze needs 0:09");
    assert_int_equal(record_medal(record_of(app)), MEDAL_NONE);
    PRESS(app, SDL_SCANCODE_R);
    win_after(app, 6);
    assert_shows(app, "bronze", "Bronze!    Silver needs 0:06");
    PRESS(app, SDL_SCANCODE_R);
    win_after(app, 3);
    assert_shows(app, "silver", "Silver!    Gold needs 0:03");
    PRESS(app, ESCAPE);
    assert_shows(app, "silver-on-the-map", "Gold needs 0:03");
    PRESS(app, ENTER);
    win_after(app, 0);
    assert_shows(app, "gold", "Gold!");

    app = enter_course("! par: 3\n! silver_time: 1\n! gold_time: 0.5\n" COURSE);
    win_after(app, 0);
    assert_shows(app, "harder", "Bronze!");
    assert_int_equal(record_medal(record_of(app)), MEDAL_GOLD);
}

static void a_map_with_only_par_has_one_medal(void **state)
{
    App *app = enter_course("! par: 4\n" COURSE);

    win_after(app, 4);
    assert_shows(app, "par-missed", "A medal needs 0:04");
    PRESS(app, SDL_SCANCODE_R);
    win_after(app, 0);
    assert_shows(app, "par", "Medal! Under the par of 0:04");
    assert_null(strstr(layout_text(), "needs"));
}

static void times_out_of_order_leave_only_par(void **state)
{
    const Outcome outcome = RUN_ROTORFALL(
        "check", scratch_write("a.txt", "! par: 9\n! silver_time: 3\n! gold_time: 6\n" COURSE));

    assert_status(outcome, 0);
    assert_contains(outcome.err, "a.txt:3: warning: the times for silver and gold are ignored");
}

static void each_nut_counts_once_over_all_runs(void **state)
{
    App *app = enter_course(COURSE);

    win_after(app, 0);
    assert_shows(app, "nuts", "Nuts+22 of 3");
    PRESS(app, SDL_SCANCODE_R);
    win_after(app, 0);
    assert_shows(app, "same-nuts", "Nuts2 of 3");
    PRESS(app, SDL_SCANCODE_R);
    player_hold(app, LEFT, 40);
    PRESS(app, ESCAPE);
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_LEVEL_LEFT});
    player_wait(app, 1);
    assert_int_equal(record_nuts_found(record_of(enter_course(COURSE))), 3);
}

static void a_pad_plays_again_at_one_press_during_the_count(void **state)
{
    App *app = enter_course(THREE_TIMES COURSE);

    player_wait(app, 2);

    SDL_Joystick *pad = virtual_pad_plug_in();
    while (strcmp(stack_top(&app->stack)->name, "play") == 0 && stack_top(&app->stack)->ticks < 400)
        player_hold(app, RIGHT, 5);
    assert_screen(app, "results");
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
    player_wait(app, 2);
    assert_screen(app, "play");
    assert_in_range(player_play_screen(app)->run.now.tick, 0, 2);
}

static int32_t gold_pixels(App *app)
{
    int32_t count = 0;

    player_wait(app, 50);
    layout_faults(app, "ghost");
    for (int32_t x = 0; x < VIEW_WIDTH; x += 3) {
        for (int32_t y = 380; y < 440; y += 3) {
            const Color color = player_pixel(app, x, y);

            count += color_channel(color, 16) > 200 && color_channel(color, 0) < 130;
        }
    }
    return count;
}

static void a_packs_gold_ghost_is_raced_until_its_map_changes(void **state)
{
    const char *ghost = scratch_write("pack/levels/ghosts/a.replay", "");
    const char *bare = THREE_TIMES " P             E\n88888888888888888\n";
    App *app = enter_course(bare);
    const int32_t without = gold_pixels(app);

    assert_false(player_play_screen(app)->race.has_gold);
    player_quit();
    assert_int_equal(remove(ghost), 0);

    const Outcome outcome =
        RUN_ROTORFALL("medals", "a", "--mod", scratch_path("pack"), "-o", ghost);
    assert_status(outcome, 0);
    assert_contains(outcome.out, "{\"gold_time\":2,\"silver_time\":3,\"par\":4,");

    app = enter_course(bare);
    assert_in_range(gold_pixels(app), 0, without + 10);
    win_after(app, 0);
    PRESS(app, UP, ENTER);
    assert_screen(app, "play");
    assert_true(gold_pixels(app) > without + 40);
    assert_false(player_play_screen(enter_course(THREE_TIMES COURSE))->race.has_gold);
}

static void the_best_chain_and_the_gold_ghosts_medal_are_saved(void **state)
{
    App *app = player_start();
    Replay *replay = test_replay();

    library_use_slot(&app->library, 0);
    assert_true(replay_load(replay, test_diag(), "assets/levels/ghosts/school-flight.replay"));
    assert_true(stack_push(app, play_screen(app, &(PlayRequest){.level = "school-flight"})));

    Run *run = &player_play_screen(app)->run;
    int32_t longest = 0;
    for (int32_t tick = 0; tick < replay->ticks - 1; tick++) {
        run_step(run, replay->inputs[tick], NULL);
        longest = int_max(longest, run->now.chain.length);
    }
    player_follow(app, replay, replay->ticks - 1, replay->ticks, player_set_button_by_key);
    player_wait(app, 90 + MEDAL_LANDS);
    assert_true(longest > 1);
    assert_shows(app, "school", test_format("Best chain+%d%d", longest, longest));

    app = player_start();
    library_use_slot(&app->library, 0);

    const LevelRecord record = progress_level(
        &app->library.progress, campaign_find(&app->library.campaign, "school-flight"));
    assert_int_equal(record.best_chain, longest);
    assert_int_equal(record_medal(record), MEDAL_GOLD);
}

int main(void)
{
    return RUN_TESTS(
        TEST(each_time_wins_its_medal_and_names_the_next), TEST(a_map_with_only_par_has_one_medal),
        TEST(times_out_of_order_leave_only_par), TEST(each_nut_counts_once_over_all_runs),
        TEST(a_pad_plays_again_at_one_press_during_the_count),
        TEST(a_packs_gold_ghost_is_raced_until_its_map_changes),
        TEST(the_best_chain_and_the_gold_ghosts_medal_are_saved));
}
