/* The game's own campaign, through its real screens, on the committed replays. */
#include "app/screens/map.h"
#include "app/screens/panel.h"
#include "support/player.h"
#include "support/program.h"
#include "support/recording.h"

#define ENTER SDL_SCANCODE_RETURN

enum { CHEER_TICKS = 90, OPENING_TICKS = 240, ALL_CORES = 90 };

static bool shows(const App *app, const char *screen)
{
    return text_equal(stack_top(&app->stack)->name, screen);
}

static const CampaignLevel *level_of(const App *app, const char *id)
{
    const CampaignLevel *level = campaign_find(&app->library.campaign, id);

    assert_non_null(level);
    return level;
}

/* Turns the cards of a story, and returns how many there were. */
static int32_t read_story(App *app)
{
    int32_t cards = 0;

    for (; shows(app, "story"); cards++)
        PRESS(app, ENTER);
    return cards;
}

/* Plays the level that has just begun, as far as its results. */
static void win(App *app, const char *id, const char *replay_name)
{
    PlayScreen *play = player_play_screen(app);
    Replay *replay = test_replay();

    assert_string_equal(play->loaded->stage.id, id);
    assert_true(
        replay_load(replay, test_diag(), test_format("tests/replays/%s.replay", replay_name)));
    /* The frame that opened it has played a tick. */
    play_restart(play, app);
    /* Drawing every frame of an hour's play would take minutes. */
    play->screen.is_still = true;
    player_follow(app, replay, 0, replay->ticks, player_set_button_by_key);
    player_wait(app, CHEER_TICKS);
    assert_screen(app, "results");
    assert_int_equal(play->run.now.deaths, 0);
}

/* Takes Next level after each win, from `first` to the first card of the next ending. */
static void play_to_the_ending(App *app, const char *first, const char *last)
{
    for (const CampaignLevel *level = level_of(app, first);;
         level = library_next(&app->library, level, false)) {
        assert_non_null(level);
        if (level->role != ROLE_MAIN)
            continue;
        assert_int_equal(read_story(app), level->stories[STORY_INTRO].count);
        win(app, level->id, level->id);
        PRESS(app, ENTER);
        if (text_equal(level->id, last))
            return;
    }
}

static void see_the_end(App *app, int32_t cards, const char *heading)
{
    assert_int_equal(read_story(app), cards);
    assert_screen(app, "totals");
    assert_string_equal(((Panel *)stack_top(&app->stack))->heading, heading);
    PRESS(app, ENTER);
    assert_screen(app, "credits");
    PRESS(app, ENTER);
    assert_screen(app, "map");
}

static void click_marker(App *app, int32_t marker)
{
    assert_int_not_equal(marker, NO_MARKER);

    const SDL_FPoint at = map_layout(stack_top(&app->stack))->markers[marker].at;
    player_click(app, (int32_t)at.x, (int32_t)at.y);
}

/* With the mouse, a page at a time. */
static void enter_from_the_map(App *app, const char *id)
{
    assert_screen(app, "map");

    Screen *map = stack_top(&app->stack);
    const MapLayout *layout = map_layout(map);
    const int32_t marker = layout_find(layout, id);

    assert_int_not_equal(marker, NO_MARKER);
    map->is_still = true;
    for (int32_t turns = 0; turns < layout->page_count; turns++) {
        player_wait(app, OPENING_TICKS);

        const int32_t page = map_selected(map)->page;
        if (page == layout->markers[marker].page)
            break;
        click_marker(app, layout_arrow(layout, page, layout->markers[marker].page < page ? -1 : 1));
    }
    click_marker(app, marker);
}

static void play_from_the_map(App *app, const char *id, const char *replay_name)
{
    if (shows(app, "results"))
        PRESS(app, SDL_SCANCODE_ESCAPE);
    enter_from_the_map(app, id);
    win(app, id, replay_name);
}

static void play_the_secret_and_expert_levels(App *app)
{
    static const char *const secret_exits[][2] = {{"1-2", "1-S"}, {"2-3", "2-S"}, {"3-2", "3-S"}};
    static const char *const experts[] = {"1-X", "2-X", "3-X", "4-X"};

    for (int32_t i = 0; i < COUNT_OF(secret_exits); i++) {
        const char *from = secret_exits[i][0];
        const char *secret = secret_exits[i][1];

        play_from_the_map(app, from, test_format("%s.to-%s", from, secret));
        PRESS(app, ENTER);
        win(app, secret, secret);
    }
    for (int32_t i = 0; i < COUNT_OF(experts); i++)
        play_from_the_map(app, experts[i], experts[i]);
}

static void a_new_game_reaches_the_true_ending_and_then_the_last_picture(void **state)
{
    App *app = player_start_at_title();

    PRESS(app, ENTER, ENTER);
    play_to_the_ending(app, "1-1", "3-6");
    see_the_end(app, 4, "The End?");

    enter_from_the_map(app, "4-1");
    play_to_the_ending(app, "4-1", "4-5");
    see_the_end(app, 4, "The End");

    play_the_secret_and_expert_levels(app);
    assert_int_equal(library_tally(&app->library).cores, ALL_CORES);
    PRESS(app, ENTER);
    see_the_end(app, 1, "The End");

    /* Once is enough: another win leads on as usual. */
    play_from_the_map(app, "1-1", "1-1");
    PRESS(app, ENTER);
    assert_string_equal(player_play_screen(app)->loaded->stage.id, "1-2");
    assert_no_messages(app->diag);
}

static void release_1s_finished_save_goes_on_to_the_true_ending(void **state)
{
    scratch_copy("tests/release1/data", "data");
    assert_int_equal(remove(scratch_path("data/settings.json")), 0);

    App *app = player_start_at_title();
    PRESS(app, SDL_SCANCODE_DOWN, ENTER, SDL_SCANCODE_DOWN, ENTER);
    assert_int_equal(library_tally(&app->library).cores, 45);
    assert_false(
        progress_is_open(&app->library.progress, &app->library.campaign, level_of(app, "4-1")));

    play_from_the_map(app, "1-6", "1-6");
    play_from_the_map(app, "3-6", "3-6");
    PRESS(app, ENTER);
    see_the_end(app, 4, "The End?");

    enter_from_the_map(app, "4-1");
    play_to_the_ending(app, "4-1", "4-5");
    see_the_end(app, 4, "The End");

    const Tally tally = library_tally(&app->library);
    assert_int_equal(tally.finished, 15 + 2 + 5);
    assert_int_equal(tally.cores, 3 * tally.finished);
    assert_no_messages(app->diag);
}

int main(void)
{
    return RUN_TESTS(TEST(a_new_game_reaches_the_true_ending_and_then_the_last_picture),
                     TEST(release_1s_finished_save_goes_on_to_the_true_ending));
}
