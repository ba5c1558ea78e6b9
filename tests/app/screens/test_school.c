/* Flight school, through the real screens and with real keys. */
#include "app/screens/panel.h"
#include "support/player.h"

enum { CHEER_TICKS = 90 };

static const char *const courses[] = {"school-flight", "school-throw", "school-rotors"};

static void free_replay(void *replay)
{
    replay_free(replay);
}

static const Replay *winning_run(const char *id)
{
    Replay *replay = ARENA_NEW(test_arena(), Replay, 1);

    assert_true(replay_load(replay, test_diag(), test_format("tests/replays/%s.replay", id)));
    test_defer(free_replay, replay);
    return replay;
}

static App *open_school(void)
{
    App *app = player_start_at_title();

    for (int32_t i = 0; i < 4; i++) /* Extras is fourth from the end. */
        PRESS(app, SDL_SCANCODE_UP);
    PRESS(app, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN);
    assert_screen(app, "pack levels");
    return app;
}

static const Menu *menu_of(const App *app)
{
    return &((const Panel *)stack_top(&app->stack))->menu;
}

static void each_course_is_won_from_extras_and_keeps_its_record(void **state)
{
    App *app = open_school();

    assert_int_equal(menu_of(app)->count, COUNT_OF(courses));
    for (int32_t i = 0; i < COUNT_OF(courses); i++) {
        const Replay *run = winning_run(courses[i]);

        PRESS(app, SDL_SCANCODE_RETURN);
        assert_string_equal(player_play_screen(app)->loaded->stage.id, courses[i]);
        play_restart(player_play_screen(app), app);
        player_follow(app, run, 0, run->ticks, player_set_button_by_key);
        player_wait(app, CHEER_TICKS);
        assert_screen(app, "results");
        PRESS(app, SDL_SCANCODE_ESCAPE);
        assert_screen(app, "pack levels");
        assert_int_equal(menu_of(app)->selected, i);
        PRESS(app, SDL_SCANCODE_DOWN);
    }
    app = open_school();
    for (int32_t i = 0; i < COUNT_OF(courses); i++)
        assert_contains(menu_of(app)->rows[i].value, "Cores 3/3");
}

static void the_campaign_opens_as_usual_afterward(void **state)
{
    App *app = open_school();

    PRESS(app, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN);
    assert_screen(app, "map");

    const Campaign *campaign = &app->library.campaign;
    int32_t levels = 0;
    for (int32_t i = 0; i < campaign->count; i++)
        levels += campaign->levels[i].role != ROLE_EXTRA;
    assert_true(levels > COUNT_OF(courses));
    assert_int_equal(library_tally(&app->library).levels, levels);
}

int main(void)
{
    return RUN_TESTS(TEST(each_course_is_won_from_extras_and_keeps_its_record),
                     TEST(the_campaign_opens_as_usual_afterward));
}
