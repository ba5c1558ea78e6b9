/* The game opens a copy of release 1's data folder, with its pack installed. */
#include "support/player.h"
#include "support/program.h"
#include "support/recording.h"

#define FROZEN "tests/release1/"

typedef struct Expected {
    const char *id;
    uint32_t ticks; /* 0 if it is not finished. */
    int32_t score, par_ticks;
    uint32_t cores;
    int32_t deaths;
    bool assisted;
} Expected;

static App *start(void)
{
    scratch_copy(FROZEN "data", "data");
    scratch_copy(FROZEN "copper", "data/packs/copper");

    App *app = player_start();
    assert_no_messages(app->diag);
    return app;
}

/* With the assists off, so that a replay's buttons play out as they did. */
static PlayScreen *enter(App *app, const char *level)
{
    app->settings.assists = settings_default().assists;
    library_use_slot(&app->library, 0);
    assert_true(stack_push(app, play_screen(app, &(PlayRequest){.level = level})));
    return player_play_screen(app);
}

static const Replay *frozen_replay(const char *name)
{
    Replay *replay = test_replay();

    assert_true(replay_load(replay, test_diag(), test_format(FROZEN "replays/%s.replay", name)));
    return replay;
}

static const CampaignLevel *level_of(const App *app, const char *id)
{
    const CampaignLevel *level = campaign_find(&app->library.campaign, id);

    assert_non_null(level);
    return level;
}

static void assert_record(const App *app, Expected expected, int32_t core_count)
{
    const Progress *progress = &app->library.progress;
    const CampaignLevel *level = level_of(app, expected.id);
    const LevelRecord record = progress_edition(progress, level, FIRST_EDITION);
    const LevelRecord shown = progress_level(progress, level);

    assert_int_equal(record.finished, expected.ticks > 0);
    assert_int_equal(record.best_ticks, expected.ticks);
    assert_int_equal(record.best_assisted, expected.assisted);
    assert_int_equal(record.best_score, expected.score);
    assert_int_equal(record.par_ticks, expected.par_ticks);
    assert_int_equal(record.cores, expected.cores);
    assert_int_equal(record.core_count, core_count);
    assert_int_equal(record.deaths, expected.deaths);
    assert_int_equal(shown.finished, record.finished);
    assert_int_equal(record_core_count(shown), record_core_count(record));
    assert_int_equal(record_has_medal(shown),
                     expected.ticks > 0 && expected.ticks <= (uint32_t)expected.par_ticks);
    assert_true(progress_is_open(progress, &app->library.campaign, level));
}

static void assert_summary(const App *app, SlotSummary expected)
{
    const SlotSummary summary = progress_summary(&app->library.progress);

    assert_int_equal(summary.state, STORE_FOUND);
    assert_int_equal(summary.finished, expected.finished);
    assert_int_equal(summary.cores, expected.cores);
    assert_int_equal(summary.medals, expected.medals);
    assert_int_equal(summary.ticks, expected.ticks);
    assert_int_equal(summary.deaths, expected.deaths);
    assert_no_messages(app->diag);
}

static void assert_bound(const Settings *settings, Device device, Action action, const char *names)
{
    const Control *slots = settings->bindings.slots[device][action];

    assert_string_equal(test_format("%s,%s,%s", control_name(slots[0]).text,
                                    control_name(slots[1]).text, control_name(slots[2]).text),
                        names);
}

static void every_setting_is_read(void **state)
{
    static const struct {
        Action action;
        const char *keys, *pad;
    } bindings[] = {
        {ACTION_LEFT, "Left,A,", "dpleft,-leftx,"},
        {ACTION_RIGHT, "Right,D,", "dpright,+leftx,"},
        {ACTION_UP, "Up,W,", "dpup,-lefty,"},
        {ACTION_DOWN, "Down,S,", "dpdown,+lefty,"},
        {ACTION_JUMP, "Space,C,K", "a,,"},
        {ACTION_FIRE, "X,Left Ctrl,J", "b,+righttrigger,"},
        {ACTION_RETRY, "R,,", "y,,"},
        {ACTION_REWIND, "Backspace,Left Shift,", "leftshoulder,,"},
        {ACTION_PAUSE, "Escape,,", "start,,"},
    };
    const Settings *settings = &start()->settings;
    const Assists *assists = &settings->assists;

    assert_true(settings->fullscreen && settings->timer && settings->ghost &&
                settings->high_contrast);
    assert_false(settings->vsync || settings->shake || settings->flashes || settings->rumble);
    assert_int_equal(settings->window_width, 1280);
    assert_int_equal(settings->window_height, 720);
    assert_int_equal(settings->music_volume, 40);
    assert_int_equal(settings->effects_volume, 60);
    assert_int_equal(settings->dead_zone, 45);
    assert_int_equal(assists->speed, 80);
    assert_true(assists->invincible && assists->endless_rotor && assists->rewind &&
                assists->auto_fire && assists->toggle_glide);
    for (int32_t i = 0; i < COUNT_OF(bindings); i++) {
        assert_bound(settings, DEVICE_KEYBOARD, bindings[i].action, bindings[i].keys);
        assert_bound(settings, DEVICE_PAD, bindings[i].action, bindings[i].pad);
    }
}

static void a_slot_part_way_through_the_campaign_is_whole(void **state)
{
    static const Expected records[] = {
        {"1-1", 3305, 258, 4500, 0x7, 0, false},
        {"1-2", 3360, 129, 5700, 0x0, 0, false},
        {"1-3", 5525, 163, 5100, 0x2, 1, true},
        {"1-4", 0, 0, 5400, 0x3, 1, false},
    };
    App *app = start();
    const Library *library = &app->library;

    library_use_slot(&app->library, 0);
    for (int32_t i = 0; i < COUNT_OF(records); i++)
        assert_record(app, records[i], 3);
    assert_summary(app, (SlotSummary){STORE_FOUND, 3, 6, 2, 14680, 2});
    assert_true(progress_under_way(&library->progress, level_of(app, "1-4")));
    assert_false(progress_is_open(&library->progress, &library->campaign, level_of(app, "1-5")));
}

static void a_finished_campaign_is_whole(void **state)
{
    static const struct {
        const char *id;
        int32_t par_seconds;
    } levels[] = {{"1-1", 75},  {"1-2", 95},  {"1-3", 85}, {"1-4", 90},  {"1-5", 85},
                  {"2-1", 90},  {"2-2", 75},  {"2-3", 90}, {"2-4", 110}, {"2-5", 180},
                  {"3-1", 100}, {"3-2", 110}, {"3-3", 90}, {"3-4", 85},  {"3-5", 110}};
    App *app = start();

    library_use_slot(&app->library, 1);
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        const Replay *win = frozen_replay(levels[i].id);

        assert_record(app,
                      (Expected){levels[i].id, replay_end_tick(win), win->result.score,
                                 levels[i].par_seconds * TICKS_PER_SECOND, 0x7, 0, false},
                      3);
    }
    assert_summary(app, (SlotSummary){STORE_FOUND, 15, 45, 15, 62523, 0});
}

static void the_run_under_way_goes_on_to_a_win(void **state)
{
    const Replay *rest = frozen_replay("1-4-resumed");
    App *app = start();
    const PlayScreen *play = enter(app, "1-4");
    const World *world = &play->run.now;

    assert_int_equal(world->tick, 2490);
    assert_int_equal(world->deaths, 1);
    assert_int_equal(world->robot.body.x, PX(9160));
    assert_int_equal(world->now.score, 194);
    assert_int_equal(world->now.nuts, 48);
    assert_int_equal(world->now.cores, 2);
    assert_int_equal(world->now.lit, 4);
    assert_int_equal(world->now.gun, GUN_SPREAD);
    assert_false(play->is_assisted);

    player_follow(app, rest, 0, rest->ticks, player_set_button_by_key);
    assert_int_equal(world->status, STATUS_COMPLETE);
    assert_int_equal(world_hash(world, &play->run.stage->level), rest->result.hash);

    app = player_start();
    library_use_slot(&app->library, 0);
    assert_record(
        app, (Expected){"1-4", replay_end_tick(rest), rest->result.score, 5400, 0x3, 1, false}, 3);
    assert_record(app, (Expected){"1-3", 5525, 163, 5100, 0x2, 1, true}, 3);
}

static void the_campaigns_ghosts_are_found_for_their_maps(void **state)
{
    static const struct {
        const char *replay;
        uint32_t ticks;
    } ghosts[] = {{"1-1", 3305}, {"1-2", 3360}, {"1-3", 5525}, {"classic-rules", 458}};
    App *app = start();

    for (int32_t i = 0; i < COUNT_OF(ghosts); i++) {
        const Replay *win = frozen_replay(ghosts[i].replay);
        const StageRequest request = {.level = win->level,
                                      .rules = (Rules)win->rules,
                                      .roots = app->library.roots,
                                      .decode = image_decode,
                                      .layout_hash = win->layout_hash};
        LoadedLevel *loaded = loaded_level_open(&request, NULL);
        GhostRace race = {0};

        assert_true(loaded && loaded->is_good);
        ghost_race_load(&race, &app->store, &loaded->stage);
        assert_true(race.has_best);
        assert_int_equal(replay_end_tick(&race.best), ghosts[i].ticks);
        ghost_race_free(&race);
        loaded_level_close(loaded);
    }
}

static void the_pack_plays_with_its_robot_tuning_record_and_ghost(void **state)
{
    const Replay *win = frozen_replay("copper-ridge");
    App *app = start();

    assert_true(library_use_pack(&app->library, app->diag, scratch_path("data/packs/copper")));

    const PlayScreen *play = enter(app, "ridge");
    assert_record(app, (Expected){"ridge", 391, 62, 1200, 0x1, 0, false}, 1);
    assert_true(
        progress_is_open(&app->library.progress, &app->library.campaign, level_of(app, "yard")));
    assert_contains(play->run.stage->sheets[KIND_ROBOT]->path, "copper/sprites/robot.xml");
    assert_int_equal(play->run.now.robot.health, 5);

    player_follow(app, win, 0, win->ticks, player_set_button_by_key);
    assert_int_equal(play->run.now.status, STATUS_COMPLETE);
    assert_int_equal(replay_end_tick(&play->race.best), 391);
    assert_true(play->race.shown_until > 0);
    assert_int_equal(play->race.lead, 0);
    assert_no_messages(app->diag);
}

int main(void)
{
    return RUN_TESTS(TEST(every_setting_is_read),
                     TEST(a_slot_part_way_through_the_campaign_is_whole),
                     TEST(a_finished_campaign_is_whole), TEST(the_run_under_way_goes_on_to_a_win),
                     TEST(the_campaigns_ghosts_are_found_for_their_maps),
                     TEST(the_pack_plays_with_its_robot_tuning_record_and_ghost));
}
