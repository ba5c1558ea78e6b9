/* The boss rush and the timed run, through the real screens. */
#include "app/flow.h"
#include "app/loop.h"
#include "app/screens/panel.h"
#include "app/screens/title.h"
#include "content/language/pseudo.h"
#include "content/script.h"
#include "sim/bosses/boss.h"
#include "support/layout.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"
#include "support/release1.h"
#include "support/virtual_pad.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define RIGHT SDL_SCANCODE_RIGHT
#define RETRY SDL_SCANCODE_R

#define WALK " P    E\n88888888\n"

/* What the player does ------------------------------------------------------------------------- */

/* Plays without drawing, since the whole game is some 60,000 ticks. */
static void hold(App *app, Buttons buttons, int32_t ticks)
{
    const Buttons changed = buttons ^ input_held(&app->input);
    SDL_Event event;

    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (changed >> bit & 1)
            player_set_button_by_key(bit, buttons >> bit & 1);
    }
    while (SDL_PollEvent(&event))
        input_handle(&app->input, &event);
    for (int32_t i = 0; i < ticks; i++)
        stack_tick(app);
}

static void wait_for_the_next_screen(App *app)
{
    Screen *play = stack_top(&app->stack);

    hold(app, 0, 0);
    for (int32_t i = 0; i < 600 && play->outcome.kind == OUTCOME_NONE; i++)
        stack_tick(app);
    assert_int_equal(play->outcome.kind, OUTCOME_LEG_WON);
    player_wait(app, 1);
}

static void walk_out(App *app, int32_t idle_ticks)
{
    assert_screen(app, "play");
    hold(app, 0, idle_ticks);
    for (int32_t i = 0; i < 300 && !player_play_screen(app)->leg.is_won; i++)
        hold(app, BUTTON_RIGHT, 1);
    assert_true(player_play_screen(app)->leg.is_won);
    hold(app, 0, 0);
}

static void win(App *app, int32_t idle_ticks)
{
    walk_out(app, idle_ticks);
    wait_for_the_next_screen(app);
}

/* A key's press would also play the level's first tick. */
static void press_without_a_tick(App *app, SDL_Scancode key)
{
    player_set_key(key, true);
    player_set_key(key, false);
    loop_frame(app, app->now);
}

static const Menu *open_challenges(App *app)
{
    assert_true(stack_reset(app, title_screen()));
    PRESS(app, ESCAPE, UP, UP, UP, ENTER, DOWN, ENTER);
    assert_screen(app, "challenges");
    return &((const Panel *)stack_top(&app->stack))->menu;
}

static App *open_timed_run(void)
{
    App *app = player_start();

    open_challenges(app);
    PRESS(app, DOWN, ENTER);
    assert_screen(app, "scoreboard");
    return app;
}

static App *start_timed_run(void)
{
    App *app = open_timed_run();

    press_without_a_tick(app, ENTER);
    return app;
}

/* What there is to play ------------------------------------------------------------------------ */

static void finish_in_slot(const char *file, const char *const *ids)
{
    const char *levels = "";

    for (; *ids; ids++)
        levels = test_format("%s%s'%s': {'finished': true, 'best_ticks': 9999}", levels,
                             *levels ? ", " : "", *ids);
    pack_write(test_format("data/%s.json", file),
               test_format("{'format': 2, 'levels': {%s}}", levels));
}

/* The levels "a" and "b", and then those in `more`. */
static void write_pack(const char *folder, const char *more)
{
    scratch_write(test_format("%s/walk.txt", folder), WALK);
    pack_write(test_format("%s/campaign.json", folder),
               test_format("{'levels': [{'id': 'a', 'path': 'walk.txt'}, {'id': 'b', 'path': "
                           "'walk.txt'}%s]}",
                           more));
}

static App *start_on_two_walks(void)
{
    write_pack("pack", "");
    finish_in_slot("slot2/packs/pack", WORDS("a", "b"));
    return start_timed_run();
}

static const char *text_on(App *app)
{
    layout_faults(app, "unchecked");
    return layout_text();
}

static void assert_fits(App *app, const char *name)
{
    app->notice.ticks_left = 0;
    for (int32_t i = 0; i < 12 && !stack_top(&app->stack)->type->is_play; i++)
        stack_tick(app);
    assert_string_equal(layout_faults(app, name), "");
}

static const char *level_in_play(const App *app)
{
    return player_play_screen(app)->loaded->stage.id;
}

/* The tests ------------------------------------------------------------------------------------ */

static void each_is_locked_until_it_is_earned_in_some_slot(void **state)
{
    release1_copy_assets();
    finish_in_slot("slot1/campaign", WORDS("1-5"));

    App *app = player_start();
    const Menu *menu = open_challenges(app);
    assert_contains(menu->rows[0].help, "Beat two bosses");
    assert_contains(menu->rows[1].help, "Finish the campaign");
    PRESS(app, ENTER, DOWN, ENTER);
    assert_screen(app, "challenges");
    assert_false(folder_exists(scratch_path("data/challenges")));

    finish_in_slot("slot3/campaign", WORDS("2-5"));
    assert_true(open_challenges(app)->rows[1].is_dim);
    PRESS(app, ENTER);
    assert_int_equal(app->challenge.run.count, 2);
    assert_contains(text_on(app), "More bosses join");

    finish_in_slot("slot2/campaign", WORDS("3-5"));
    assert_false(open_challenges(app)->rows[1].is_dim);
}

static void the_whole_game_is_run_on_one_clock_and_changes_no_slot(void **state)
{
    release1_copy_assets();
    scratch_copy("tests/release1/data/slot1", "data/slot1");
    finish_in_slot("slot3/campaign", WORDS("3-5"));

    const char *slot = test_read(scratch_path("data/slot1/campaign.json"));
    App *app = player_start_in(PSEUDO_CODE);
    int32_t total = 0;

    open_challenges(app);
    assert_fits(app, "challenges");
    PRESS(app, DOWN, ENTER);
    assert_fits(app, "timed-empty");
    press_without_a_tick(app, ENTER);
    for (int32_t i = 0; i < 15; i++) {
        const char *id = test_format("%d-%d", i / 5 + 1, i % 5 + 1);
        const Replay *replay = release1_replay(id);

        assert_screen(app, "play");
        assert_string_equal(level_in_play(app), id);
        for (int32_t tick = 0; tick < replay->ticks; tick++)
            hold(app, replay->inputs[tick], 1);
        total += replay->ticks;
        assert_int_equal(challenge_total(&app->challenge).ticks, total);
        wait_for_the_next_screen(app);
    }
    assert_screen(app, "scoreboard");
    assert_fits(app, "timed-result");
    assert_contains(layout_text(), ui_clock(CLOCK_TEXT, (uint32_t)total, true));
    assert_lacks(layout_text(), "1-1");
    PRESS(app, RIGHT);
    assert_fits(app, "timed-result-first-page");
    assert_contains(layout_text(), "1-1");
    player_click(app, 200, 200);
    assert_lacks(text_on(app), "1-1");

    app = open_timed_run();
    assert_int_equal(challenge_rival_split(&app->challenge, 14), total);
    assert_string_equal(test_read(scratch_path("data/slot1/campaign.json")), slot);
    assert_false(file_exists(scratch_path("data/last-played.json")));
}

/* The fixtures are the solver's wins from the checkpoint before each of release 1's bosses. */
static int32_t fight(App *app, const char *id)
{
    Script script;
    int32_t ticks = 0;

    assert_true(
        script_load(pack_loader(), test_format("tests/app/fixtures/fights/%s.txt", id), &script));
    for (const Hold *each = script.holds; each < script.holds + script.count; each++) {
        hold(app, each->buttons, each->ticks);
        ticks += each->ticks;
    }
    return ticks;
}

static void the_boss_rush_times_each_fight_up_to_its_last_hit(void **state)
{
    static const char *const ids[] = {"1-5", "2-5", "3-5"};

    release1_copy_assets();
    finish_in_slot("slot1/campaign", WORDS("1-5", "2-5", "3-5"));

    App *app = player_start_in(PSEUDO_CODE);
    const Challenge *challenge = &app->challenge;
    open_challenges(app);
    PRESS(app, ENTER, ENTER);
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        assert_screen(app, "fight card");
        assert_fits(app, test_format("fight-card-%d", i + 1));
        assert_int_equal(challenge->run.items[i].ticks, 0);
        press_without_a_tick(app, ENTER);
        assert_string_equal(level_in_play(app), ids[i]);

        const BossFigures *boss = (const BossFigures *)player_play_screen(app)->leg.boss->figures;
        const int32_t ticks = fight(app, ids[i]);
        assert_int_equal(challenge->run.items[i].ticks, ticks - boss->defeat_ticks);
        wait_for_the_next_screen(app);
    }
    assert_screen(app, "scoreboard");
    assert_true(challenge->is_new_best);
    assert_fits(app, "rush-result");
    assert_false(folder_exists(scratch_path("data/ghosts")));

    /* A death costs only time. */
    PRESS(app, ENTER, ENTER);
    const Point start = player_play_screen(app)->run.now.saved.place;
    hold(app, BUTTON_RETRY, 200);
    assert_int_equal(challenge->run.items[0].deaths, 1);
    assert_true(challenge->run.items[0].ticks > 200);
    assert_int_equal(player_play_screen(app)->run.now.robot.body.x, start.x);
}

static void a_fight_ends_with_its_boss_though_the_level_goes_on(void **state)
{
    scratch_write("pack/duel.txt",
                  "! moves: flight\n! b = dummy ends_level=false\n\n\n\n\n\n\n\n\n\n"
                  "        P    b                  E\n"
                  "8888888888888888888888888888888888\n");
    pack_write("pack/kinds/dummy.json", "{'base': 'giant', 'figures': {'health': 3}}");
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'duel.txt', 'boss': true},"
                                     "{'id': 'b', 'path': 'duel.txt', 'boss': true}]}");
    finish_in_slot("slot1/packs/pack", WORDS("a", "b"));

    App *app = player_start();
    app->settings.assists.invincible = true;
    open_challenges(app);
    PRESS(app, ENTER, ENTER, ENTER);
    for (int32_t i = 0; i < 2000 && app->challenge.won == 0; i++)
        hold(app,
             (Buttons)(BUTTON_FIRE | (i % 3 ? BUTTON_JUMP : BUTTON_UP) |
                       (i % 40 < 20 ? BUTTON_LEFT : BUTTON_RIGHT)),
             10);
    assert_int_equal(player_play_screen(app)->run.now.status, STATUS_PLAYING);
    assert_non_null(boss_in_fight(&player_play_screen(app)->run.now));
    wait_for_the_next_screen(app);
    assert_screen(app, "fight card");
    assert_string_equal(level_in_play(app), "b");
}

static void splits_are_shown_against_the_best_run(void **state)
{
    App *app = start_on_two_walks();
    const Challenge *challenge = &app->challenge;

    win(app, 120);
    win(app, 120);

    const int32_t best = challenge_total(challenge).ticks;
    press_without_a_tick(app, RETRY);
    walk_out(app, 30);
    assert_contains(text_on(app), "-1.50Best segment!");
    wait_for_the_next_screen(app);
    walk_out(app, 240);
    assert_contains(text_on(app), "+0.50");
    assert_lacks(layout_text(), "Best segment!");
    wait_for_the_next_screen(app);
    assert_contains(text_on(app), "Finished");
    assert_int_equal(challenge_sum_of_best(challenge), best - 90);

    press_without_a_tick(app, ENTER);
    assert_int_equal(challenge_rival_split(challenge, 1), best);
    win(app, 60);
    win(app, 60);
    assert_contains(text_on(app), "New best!");
    PRESS(app, ESCAPE);
    assert_screen(app, "challenges");
    assert_contains(text_on(app), ui_clock(CLOCK_TEXT, (uint32_t)best - 120, true));
}

static void a_run_is_put_down_between_levels_at_no_cost(void **state)
{
    App *app = start_on_two_walks();

    walk_out(app, 0);

    const int32_t first = challenge_total(&app->challenge).ticks;
    PRESS(app, ESCAPE);
    player_wait(app, 100);
    PRESS(app, UP, UP, ENTER);
    assert_screen(app, "scoreboard");
    app = start_timed_run();
    assert_string_equal(level_in_play(app), "b");
    win(app, 0);
    assert_int_equal(challenge_total(&app->challenge).ticks, 2 * first);
    assert_false(open_timed_run()->challenge.has_run);
}

static void leaving_in_a_level_keeps_what_it_has_cost(void **state)
{
    App *app = start_on_two_walks();

    win(app, 0);

    const int32_t first = challenge_total(&app->challenge).ticks;
    app->settings.assists.invincible = true;
    hold(app, 0, 300);
    app = start_timed_run();
    win(app, 0);
    assert_int_equal(challenge_total(&app->challenge).ticks, 2 * first + 300);
    assert_contains(text_on(app), "Assisted");
    assert_contains(open_challenges(app)->rows[1].value, "assisted");
}

static void a_restart_asks_only_when_there_are_splits_to_lose(void **state)
{
    App *app = start_on_two_walks();

    hold(app, 0, 100);
    PRESS(app, ESCAPE, RETRY);
    assert_screen(app, "play");
    assert_int_equal(challenge_total(&app->challenge).ticks, 1);
    win(app, 0);
    PRESS(app, ESCAPE, RETRY, ENTER, ENTER);
    assert_string_equal(level_in_play(app), "b");
    PRESS(app, ESCAPE, RETRY, DOWN, ENTER);
    assert_string_equal(level_in_play(app), "a");
    assert_int_equal(app->challenge.records.attempts, 3);
    assert_int_equal(app->challenge.records.best_segments.count, 1);
}

static void a_longer_campaign_keeps_the_old_best_and_the_run_under_way(void **state)
{
    App *app = start_on_two_walks();

    win(app, 0);
    win(app, 0);

    const char *old = ui_clock(CLOCK_TEXT, (uint32_t)challenge_total(&app->challenge).ticks, true);
    press_without_a_tick(app, ENTER);
    win(app, 60);
    player_quit();
    write_pack("pack", ", {'id': 'c', 'path': 'walk.txt'}");
    app = open_timed_run();
    assert_contains(text_on(app), test_format("Best on an earlier list of 2: %s", old));
    assert_contains(layout_text(), "+1.00");
    press_without_a_tick(app, ENTER);
    win(app, 0);
    win(app, 0);
    assert_contains(text_on(app), "New best!");
    write_pack("pack", "");
    assert_contains(open_challenges(player_start())->rows[1].value, old);
}

static void a_secret_exit_leads_on_along_the_main_line(void **state)
{
    scratch_write("pack/walk.txt", WALK);
    scratch_write("pack/fork.txt",
                  "! moves: flight\n! s = exit next=hidden\nE  P   s\n888888888\n");
    pack_write("pack/campaign.json",
               "{'levels': [{'id': 'a', 'path': 'fork.txt'}, {'id': 'hidden', 'path': 'walk.txt', "
               "'role': 'secret', 'after': 'a'}, {'id': 'b', 'path': 'walk.txt'}]}");
    finish_in_slot("slot1/packs/pack", WORDS("b"));

    App *app = start_timed_run();
    win(app, 0);
    assert_string_equal(level_in_play(app), "b");
}

static void a_level_that_does_not_load_puts_the_run_down(void **state)
{
    App *app = start_on_two_walks();

    assert_true(file_remove(scratch_path("pack/walk.txt")));
    win(app, 0);
    assert_screen(app, "scoreboard");
    assert_contains(app->notice.text, "error");
    assert_int_equal(app->challenge.won, 1);
}

static void tap(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (Uint8 is_down = 1, i = 0; i < 2; is_down = 0, i++) {
        SDL_JoystickSetVirtualButton(pad, button, is_down);
        player_wait(app, 1);
    }
}

static void an_installed_packs_run_starts_by_pad_from_its_slots(void **state)
{
    write_pack("data/packs/walks", "");
    finish_in_slot("slot1/packs/walks", WORDS("a", "b"));

    App *app = player_start_at_title();
    SDL_Joystick *pad = virtual_pad_plug_in();
    PRESS(app, ESCAPE, UP, UP, UP, ENTER, UP, ENTER, UP, UP, ENTER, DOWN);
    assert_screen(app, "challenges");
    tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    tap(app, pad, SDL_CONTROLLER_BUTTON_START);
    tap(app, pad, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(app->challenge.records.attempts, 2);
    win(app, 0);
    win(app, 0);
    assert_contains(test_read(scratch_path("data/challenges/packs/walks/timed-run.json")), "\"b\"");
}

/* Every level of today's campaign has a time of some minutes, and all is assisted. */
static void fill_run(Challenge *challenge, int32_t count, uint32_t ticks)
{
    challenge_restart(challenge);
    for (int32_t i = 0; i < count; i++) {
        challenge_begin_level(challenge);
        challenge_note(
            challenge,
            &(World){.tick = ticks + (uint32_t)(i % 3) * 5003, .hits = 17 * i, .deaths = 7 * i},
            true);
        challenge_split(challenge);
    }
}

static void long_times_fit_in_the_pseudo_language(void **state)
{
    App *app = player_start_in(PSEUDO_CODE);
    Challenge *challenge = &app->challenge;
    const char **ids = ARENA_NEW(test_arena(), const char *, app->library.campaign.count + 1);

    open_challenges(app);
    assert_fits(app, "locked");
    for (int32_t i = 0; i < app->library.campaign.count; i++)
        ids[i] = app->library.campaign.levels[i].id;
    finish_in_slot("slot1/campaign", ids);
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        const char *name = challenge_info[kind].id;

        flow_follow(app, (ScreenOutcome){OUTCOME_CHALLENGE_CHOSEN, .challenge = (int32_t)kind});
        fill_run(challenge, challenge->run.count, 21011);
        flow_follow(app, (ScreenOutcome){OUTCOME_CHALLENGE_CHOSEN, .challenge = (int32_t)kind});
        assert_fits(app, test_format("%s-best", name));
        fill_run(challenge, challenge->run.count - 1, 25013);
        flow_follow(app, (ScreenOutcome){.kind = OUTCOME_RUN_LEFT});
        assert_fits(app, test_format("%s-under-way", name));
        PRESS(app, RIGHT);
        assert_fits(app, test_format("%s-turned", name));
        PRESS(app, ENTER);
        /* Until the level's name has slid in. */
        hold(app, 0, 40);
        assert_fits(app, test_format("%s-resumed", name));
    }
    PRESS(app, ESCAPE, UP);
    assert_fits(app, "run-pause");
    PRESS(app, RETRY);
    assert_fits(app, "new-run");
}

static void so_does_the_banner_of_a_split(void **state)
{
    write_pack("pack", "");
    finish_in_slot("slot1/packs/pack", WORDS("a", "b"));

    App *app = player_start_in(PSEUDO_CODE);
    flow_follow(app, (ScreenOutcome){.kind = OUTCOME_MAP_LEFT});
    flow_follow(app, (ScreenOutcome){OUTCOME_CHALLENGE_CHOSEN, .challenge = CHALLENGE_TIMED_RUN});
    fill_run(&app->challenge, 2, 90011);
    PRESS(app, ENTER);
    walk_out(app, 0);
    hold(app, 0, 20);
    assert_fits(app, "banner");
    assert_contains(layout_text(), pseudo_translate(test_arena(), "Best segment!"));
}

int main(void)
{
    return RUN_TESTS(TEST(each_is_locked_until_it_is_earned_in_some_slot),
                     TEST(the_whole_game_is_run_on_one_clock_and_changes_no_slot),
                     TEST(the_boss_rush_times_each_fight_up_to_its_last_hit),
                     TEST(a_fight_ends_with_its_boss_though_the_level_goes_on),
                     TEST(splits_are_shown_against_the_best_run),
                     TEST(a_run_is_put_down_between_levels_at_no_cost),
                     TEST(leaving_in_a_level_keeps_what_it_has_cost),
                     TEST(a_restart_asks_only_when_there_are_splits_to_lose),
                     TEST(a_longer_campaign_keeps_the_old_best_and_the_run_under_way),
                     TEST(a_secret_exit_leads_on_along_the_main_line),
                     TEST(a_level_that_does_not_load_puts_the_run_down),
                     TEST(an_installed_packs_run_starts_by_pad_from_its_slots),
                     TEST(long_times_fit_in_the_pseudo_language),
                     TEST(so_does_the_banner_of_a_split));
}
