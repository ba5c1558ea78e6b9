/* A level of release 1's campaign is edited and its map retired, under that release's saves. */
#include <string.h>

#include "app/screens/map.h"
#include "app/screens/viewer.h"
#include "support/layout.h"
#include "support/player.h"
#include "support/program.h"
#include "support/release1.h"

#define FROZEN "tests/release1/"
#define ENTER SDL_SCANCODE_RETURN

enum { CHEER_TICKS = 90, OLD_TICKS = 3360, NEW_TICKS = 4125 };

static void copy_release_1(void)
{
    release1_copy_assets();
    scratch_copy(FROZEN "data", "data");
    assert_int_equal(remove(scratch_path("data/settings.json")), 0);
}

/* Retires release 1's map byte for byte. The new one has another nut, name, par and backdrop. */
static void rebuild(const char *id)
{
    const char *retired = test_format("assets/levels/retired/%s-1.tmx", id);
    const char *current = test_format("assets/levels/%s.tmx", id);
    const char *old = test_read(scratch_path(current));
    const char *properties_end = strstr(old, "</properties>");
    const char *map_end = strstr(old, "</map>");

    scratch_write(retired, old);
    scratch_write(current,
                  test_format("%.*s<property name='name' value='Rebuilt'/>"
                              "<property name='par' value='10'/>"
                              "<property name='backdrop' value='forge'/>%.*s"
                              "<objectgroup><object type='nut' x='40' y='40'/></objectgroup></map>",
                              (int)(properties_end - old), old, (int)(map_end - properties_end),
                              properties_end));
}

static Outcome verify(const char *path)
{
    return RUN_ROTORFALL("--assets", scratch_path("assets"), "verify", path);
}

static App *open_the_map(void)
{
    App *app = player_start_at_title();

    PRESS(app, SDL_SCANCODE_DOWN, ENTER, ENTER);
    assert_screen(app, "map");
    return app;
}

/* Selects a level on the world map. An old time has a plate of its own above the level's card. */
static bool shows_an_old_time(App *app, const char *id)
{
    assert_true(stack_reset(app, map_screen(app, id)));
    player_wait(app, 30);
    layout_faults(app, id);
    return strstr(layout_text(), "Best on the old map") != NULL;
}

static LevelRecord record_of(const App *app, const char *id)
{
    return progress_level(&app->library.progress, campaign_find(&app->library.campaign, id));
}

/* Follows a replay from the world's present tick to the results screen. */
static void win(App *app, const Replay *replay)
{
    const World *world = &player_play_screen(app)->run.now;

    player_follow(app, replay, (int32_t)(world->tick - replay->start.tick), replay->ticks,
                  player_set_button_by_key);
    player_wait(app, CHEER_TICKS);
    assert_screen(app, "results");
}

static PlayScreen *enter(App *app, const char *id)
{
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = id})));
    return player_play_screen(app);
}

static void an_old_replay_verifies_and_is_shown_on_the_retired_map(void **state)
{
    const char *path = FROZEN "replays/1-2.replay";
    const Outcome before = RUN_ROTORFALL("verify", path);

    copy_release_1();
    rebuild("1-2");
    assert_status(verify(path), 0);
    assert_string_equal(verify(path).out, before.out);
    assert_string_equal(verify(path).err, "");

    App *app = player_start();
    assert_true(stack_push(app, viewer_screen(app, release1_replay("1-2"), "1-2")));
    player_wait(app, 30);
    const Color sky = player_pixel(app, 400, 100);

    assert_int_equal(remove(scratch_path("assets/levels/retired/1-2-1.tmx")), 0);
    assert_contains(verify(path).err, "the level 1-2 has changed");
    app = player_start();
    assert_true(stack_push(app, viewer_screen(app, release1_replay("1-2"), "1-2")));
    player_wait(app, 30);
    assert_int_not_equal(player_pixel(app, 400, 100), sky);
}

static Color title_sky(void)
{
    App *app = player_start_at_title();

    player_wait(app, 30);
    return player_pixel(app, 20, 100);
}

static void the_title_demo_stays_on_the_retired_map(void **state)
{
    copy_release_1();

    const Color sky = title_sky();
    rebuild("1-2");
    assert_int_equal(title_sky(), sky);
    assert_int_equal(remove(scratch_path("assets/levels/retired/1-2-1.tmx")), 0);
    assert_int_not_equal(title_sky(), sky);
}

static void a_retired_map_is_checked_and_not_listed(void **state)
{
    copy_release_1();
    rebuild("1-2");

    const char *assets = scratch_path("assets");
    const Outcome check =
        RUN_ROTORFALL("--assets", assets, "check", scratch_path("assets/levels/retired/1-2-1.tmx"));
    assert_contains(check.out, "checked 1 level, ");
    assert_contains(check.out, ": 0 errors, 0 warnings");
    assert_lacks(RUN_ROTORFALL("--assets", assets, "levels").out, "retired");
}

static void a_slower_win_on_the_new_map_sets_a_record_beside_the_old(void **state)
{
    const char *ghost = scratch_path("data/ghosts/campaign/1-2.replay");

    copy_release_1();
    rebuild("1-2");

    App *app = open_the_map();
    LevelRecord record = record_of(app, "1-2");
    assert_true(record.finished && record_has_medal(record) && !record_has_best(record));
    assert_int_equal(record.retired_ticks, OLD_TICKS);
    assert_false(shows_an_old_time(app, "1-4"));
    assert_true(shows_an_old_time(app, "1-2"));
    PRESS(app, ENTER);

    PlayScreen *play = player_play_screen(app);
    assert_string_equal(play->loaded->stage.name, "Rebuilt");
    assert_false(play->race.has_best);
    play_restart(play, app);
    win(app, release1_replay("1-2"));

    app = open_the_map();
    assert_true(shows_an_old_time(app, "1-2"));
    record = record_of(app, "1-2");
    assert_true(record_has_best(record) && record_has_medal(record));
    assert_int_equal(record.best_ticks, NEW_TICKS);
    assert_int_equal(record.retired_ticks, OLD_TICKS);
    assert_int_equal(record.times.par, 10 * TICKS_PER_SECOND);
    assert_int_equal(progress_summary(&app->library.progress).finished, 3);
    assert_int_equal(replay_end_tick(&enter(app, "1-2")->race.best), NEW_TICKS);
    assert_status(verify(ghost), 0);

    const char *displaced = test_format("%s.displaced-1", ghost);
    assert_status(
        program_run((Launch){
            .program = "cmp",
            .arguments = WORDS(displaced, "tests/release1/data/ghosts/campaign/1-2.replay")}),
        0);
    assert_status(verify(displaced), 0);
    assert_no_messages(app->diag);
}

static void a_run_under_way_goes_on_in_the_retired_map_and_the_next_is_on_the_new(void **state)
{
    const Replay *rest = release1_replay("1-4-resumed");

    copy_release_1();
    rebuild("1-4");

    App *app = player_start_at_title();
    PRESS(app, ENTER); /* Continue */

    const PlayScreen *play = player_play_screen(app);
    assert_string_equal(play->loaded->stage.name, "Sundown Run");
    assert_int_equal(play->loaded->stage.times.par, 90 * TICKS_PER_SECOND);
    assert_int_equal(play->run.now.tick, 2490 + 1); /* The frame that opens it plays a tick. */
    win(app, rest);

    const LevelRecord record = record_of(app, "1-4");
    assert_true(record.only_retired && record_has_medal(record));
    assert_int_equal(record.retired_ticks, replay_end_tick(rest));
    assert_true(progress_is_open(&app->library.progress, &app->library.campaign,
                                 campaign_find(&app->library.campaign, "1-5")));

    PRESS(app, SDL_SCANCODE_DOWN, ENTER);
    player_wait(app, 30);
    assert_screen(app, "play");
    assert_string_equal(play->loaded->stage.name, "Rebuilt");
    assert_int_equal(play->run.now.saved.lit, 0);
}

int main(void)
{
    return RUN_TESTS(TEST(an_old_replay_verifies_and_is_shown_on_the_retired_map),
                     TEST(the_title_demo_stays_on_the_retired_map),
                     TEST(a_retired_map_is_checked_and_not_listed),
                     TEST(a_slower_win_on_the_new_map_sets_a_record_beside_the_old),
                     TEST(a_run_under_way_goes_on_in_the_retired_map_and_the_next_is_on_the_new));
}
