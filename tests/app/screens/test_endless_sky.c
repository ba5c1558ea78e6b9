/* Endless sky, through the real screens. */
#include "app/screens/panel.h"
#include "app/screens/viewer.h"
#include "platform/date.h"
#include "support/layout.h"
#include "support/player.h"
#include "support/program.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN

static Menu *top_menu(const App *app)
{
    return &((Panel *)stack_top(&app->stack))->menu;
}

static void choose(App *app, const char *label)
{
    const Menu *menu = top_menu(app);

    for (int32_t i = 0; i < menu->count && !text_equal(menu->rows[menu->selected].label, tr(label));
         i++)
        PRESS(app, DOWN);
    assert_string_equal(menu->rows[menu->selected].label, tr(label));
    PRESS(app, ENTER);
}

static App *open_the_sky(App *app)
{
    PRESS(app, DOWN, ENTER);
    choose(app, "Challenges");
    choose(app, "Endless sky");
    return app;
}

static const SkyRun *sky_of(const App *app)
{
    return &player_play_screen(app)->sky;
}

/* Glides ahead for so long, and then drops. Returns the distance. */
static int32_t fly(App *app, int32_t ticks)
{
    assert_screen(app, "play");
    player_set_key(SDL_SCANCODE_Z, true);
    player_hold(app, SDL_SCANCODE_RIGHT, ticks);
    player_set_key(SDL_SCANCODE_Z, false);
    for (int32_t i = 0; i < 300 && stack_top(&app->stack)->type->is_play; i++)
        player_wait(app, 1);
    assert_screen(app, "flight");
    PRESS(app, DOWN);
    assert_int_equal(top_menu(app)->selected, 0);
    player_wait(app, 20);
    return sky_of(app)->flown.metres;
}

static const char *saved(const App *app, const char *name)
{
    return scratch_path(test_format("data/challenges/campaign/endless-%08x/%s.replay",
                                    (unsigned)player_play_screen(app)->loaded->stage.sky.set,
                                    name));
}

static void a_flight_sets_a_best_that_is_kept_marked_and_verifies(void **state)
{
    App *app = open_the_sky(player_start_at_title());

    assert_screen(app, "endless sky");
    assert_true(top_menu(app)->rows[3].is_dim);

    const int32_t before = date_today();
    choose(app, "Course of the day");

    const int32_t seed = player_play_screen(app)->loaded->stage.sky.seed;
    assert_in_range(seed, before - 1, date_today());

    const int32_t far = fly(app, 50);
    assert_in_range(far, 5, 7);
    assert_true(sky_of(app)->beats_best);
    assert_status(RUN_ROTORFALL("verify", saved(app, "best")), 0);
    assert_status(RUN_ROTORFALL("verify", saved(app, test_format("%d", seed))), 0);

    /* One press starts it again, with the best to race. */
    PRESS(app, ENTER);
    assert_true(player_play_screen(app)->run.now.robot.hovering);
    assert_true(player_play_screen(app)->race.has_best);
    layout_faults(app, "sky-mark");
    assert_contains(layout_text(), "Best of all");
    assert_in_range(fly(app, 20), 1, far - 1);
    assert_false(sky_of(app)->beats_course_best);

    choose(app, "Leave the sky");
    assert_string_equal(top_menu(app)->rows[0].value, test_format("Best %d m", far));

    app = open_the_sky(player_start_at_title());
    assert_string_equal(top_menu(app)->rows[3].value, test_format("%d m", far));
    choose(app, "Watch your best");
    player_wait(app, 5);
    assert_screen(app, "viewer");
    assert_in_range(viewer_tick_shown(stack_top(&app->stack)), 4, 8);
    PRESS(app, ESCAPE);
    assert_screen(app, "endless sky");
}

static void a_number_is_typed_or_dialled_and_each_course_has_its_own_best(void **state)
{
    App *app = open_the_sky(player_start_at_title());

    choose(app, "Course by number");
    PRESS(app, SDL_SCANCODE_2, SDL_SCANCODE_KP_7, SDL_SCANCODE_0, SDL_SCANCODE_9, SDL_SCANCODE_5,
          SDL_SCANCODE_BACKSPACE, DOWN, SDL_SCANCODE_LEFT, UP, ENTER);
    assert_int_equal(player_play_screen(app)->loaded->stage.sky.seed, 2718);

    const int32_t far = fly(app, 50);
    choose(app, "New course");
    assert_int_equal(sky_of(app)->best.metres, far);
    assert_int_equal(sky_of(app)->course_best.metres, 0);
    fly(app, 20);
    assert_true(sky_of(app)->beats_course_best);
    assert_false(sky_of(app)->beats_best);
}

static void a_flight_that_is_put_down_counts_and_an_assisted_one_ranks_below(void **state)
{
    const char *record = scratch_path("run.replay");
    App *app = player_start_playing((PlayRequest){.level = "endless:7", .record = record});

    player_hold(app, SDL_SCANCODE_RIGHT, 30);
    PRESS(app, ESCAPE);
    assert_screen(app, "flight pause");
    PRESS(app, SDL_SCANCODE_R);

    const int32_t near = sky_of(app)->best.metres;
    assert_in_range(near, 2, 4);
    assert_status(RUN_ROTORFALL("verify", record), 0);

    app->settings.assists.invincible = true;
    assert_true(fly(app, 60) > near);
    assert_true(sky_of(app)->flown.is_assisted);
    assert_false(sky_of(app)->beats_course_best);
}

static void the_last_ring_ends_the_flight(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = "endless:7"});
    PlayScreen *play = player_play_screen(app);

    /* The whole way takes ten minutes. */
    play->run.now.robot.body.x = level_bounds(&play->loaded->stage.level).right - 10 * CELL;
    player_hold(app, SDL_SCANCODE_RIGHT, 120);
    assert_screen(app, "flight");
    assert_string_equal(((Panel *)stack_top(&app->stack))->heading, "The end of the sky!");
    assert_in_range(sky_of(app)->flown.metres, 7000, 8000);
    assert_true(sky_of(app)->beats_best);
}

static void a_damaged_best_is_set_aside(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = "endless:7"});
    const char *best = saved(app, "best");

    scratch_write(best + strlen(scratch_folder()) + 1, "ROTORFALL");
    fly(app, 30);
    assert_string_equal(test_read(test_format("%s.damaged-1", best)), "ROTORFALL");
    assert_status(RUN_ROTORFALL("verify", best), 0);
}

static void a_packs_pieces_have_their_own_bests_and_a_broken_one_is_told(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = "endless:7"});
    const char *best = saved(app, "best");

    fly(app, 30);
    scratch_write("pack/endless/1-mine.txt", "P         H         E\n");
    app = player_start_playing((PlayRequest){.level = "endless:7"});
    assert_int_equal(sky_of(app)->best.metres, 0);

    const Outcome outcome = RUN_ROTORFALL("verify", best, "--mod", scratch_path("pack"));
    assert_status(outcome, 1);
    assert_contains(outcome.err, "joined from other pieces");

    scratch_write("pack/endless/1-mine.txt", "P   H\n");
    app = open_the_sky(player_start_at_title());
    assert_screen(app, "challenges");
    assert_contains(app->notice.text, "one P and one E");
}

static void its_screens_fit_longer_words(void **state)
{
    App *app = player_start_in(PSEUDO_CODE);

    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = "endless:7"})));
    fly(app, 30);
    assert_string_equal(layout_faults(app, "sky-flight"), "");
    PRESS(app, ENTER, ESCAPE);
    player_wait(app, 20);
    assert_string_equal(layout_faults(app, "sky-pause"), "");
    choose(app, "Leave the sky");
    player_wait(app, 20);
    assert_string_equal(layout_faults(app, "sky-menu"), "");
    choose(app, "Course by number");
    assert_string_equal(layout_faults(app, "sky-number"), "");
}

int main(void)
{
    return RUN_TESTS(TEST(a_flight_sets_a_best_that_is_kept_marked_and_verifies),
                     TEST(a_number_is_typed_or_dialled_and_each_course_has_its_own_best),
                     TEST(a_flight_that_is_put_down_counts_and_an_assisted_one_ranks_below),
                     TEST(the_last_ring_ends_the_flight), TEST(a_damaged_best_is_set_aside),
                     TEST(a_packs_pieces_have_their_own_bests_and_a_broken_one_is_told),
                     TEST(its_screens_fit_longer_words));
}
