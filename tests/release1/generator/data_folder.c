/* Fills the data folder by playing at the real screens. */
#include <unistd.h>

#include "generator.h"
#include "replay/solver.h"

static App *enter(const char *pack, const char *level, Rules rules)
{
    App *app = player_start();

    assert_true(library_use_pack(&app->library, test_diag(), pack));
    if (rules == RULES_STANDARD)
        library_use_slot(&app->library, 0);
    assert_true(stack_push(app, play_screen(app, &(PlayRequest){.level = level, .rules = rules})));
    return app;
}

static const World *world_of(const App *app)
{
    return &player_play_screen(app)->run.now;
}

static void follow(App *app, const Replay *replay, int32_t to)
{
    player_follow(app, replay, (int32_t)world_of(app)->tick, to, player_set_button_by_key);
}

static void win(App *app, const Replay *replay)
{
    follow(app, replay, replay->ticks);
    assert_int_equal(world_of(app)->status, STATUS_COMPLETE);
}

/* Plays the solver's way from wherever the robot is. */
static void solve(App *app)
{
    const PlayScreen *play = player_play_screen(app);
    Solution solution = solver_solve(&(SolveRequest){0}, &play->run.stage->level, world_of(app));

    player_follow(app, &(Replay){.inputs = solution.route.inputs}, 0, solution.route.ticks,
                  player_set_button_by_key);
    assert_int_equal(world_of(app)->status, STATUS_COMPLETE);
    solution_free(&solution);
}

static void die(App *app)
{
    player_hold(app, SDL_SCANCODE_R, 30);
    player_wait(app, 60);
    assert_int_equal(world_of(app)->deaths, 1);
}

/* A medal and every core; a medal and no core; a slow, assisted win; and a run under way. */
static void play_slot_1(void)
{
    win(enter(NULL, "1-1", RULES_STANDARD), frozen_replay("1-1"));
    win(enter(NULL, "1-2", RULES_STANDARD), frozen_replay("title"));

    App *app = enter(NULL, "1-3", RULES_STANDARD);
    follow(app, frozen_replay("1-3"), 2000);
    app->settings.assists.invincible = true;
    die(app);
    player_wait(app, 1800);
    solve(app);

    app = enter(NULL, "1-4", RULES_STANDARD);
    follow(app, frozen_replay("1-4"), 2400);
    die(app);

    win(enter(frozen("copper"), "ridge", RULES_STANDARD), frozen_replay("copper-ridge"));
    win(enter(NULL, "classic", RULES_CLASSIC), frozen_replay("classic-rules"));
}

/* The whole campaign, counted from the winning replays. */
static void play_slot_2(void)
{
    Library *library = &player_start()->library;

    library_use_slot(library, 1);
    for (const CampaignLevel *level = NULL; (level = library_next(library, level, false));) {
        const Stage *stage = load_stage(level->id, RULES_STANDARD);
        World world;

        assert_true(playback_run(frozen_replay(level->id), &stage->level, &world));
        assert_true(progress_finish(&library->progress, stage, &world, false));
    }
}

/* A win from where slot 1's run under way resumes. It leaves the slot as it is. */
static void record_the_rest_of_the_run(void)
{
    Library *library = &player_start()->library;
    const Stage *stage = load_stage("1-4", RULES_STANDARD);
    Run *run = ARENA_NEW(test_arena(), Run, 1);
    bool assisted = false;

    library_use_slot(library, 0);

    const ReplayStart start = progress_resume(&library->progress, stage, &assisted);
    assert_true(start.checkpoint.lit > 0 && run_start(run, stage, &start));

    Solution rest = solver_solve(&(SolveRequest){0}, &stage->level, &run->now);
    assert_true(
        recorder_play(&run->replay, &stage->level, &run->now, rest.route.inputs, rest.route.ticks));
    assert_int_equal(run->now.status, STATUS_COMPLETE);
    run->replay.assisted = ASSISTED_SOLVER;
    assert_true(replay_save(&run->replay, test_diag(), frozen("replays/1-4-resumed.replay")));
    solution_free(&rest);
    run_free(run);
}

/* Each differs from its default, except for the ghost, which the tests race. */
static void change_the_settings(void)
{
    App *app = player_start();
    Settings settings = {.fullscreen = true,
                         .window_width = 1280,
                         .window_height = 720,
                         .music_volume = 40,
                         .effects_volume = 60,
                         .timer = true,
                         .ghost = true,
                         .high_contrast = true,
                         .dead_zone = 45,
                         .assists = {80, true, true, true, true, true},
                         .bindings = app->settings.bindings};

    bindings_set(&settings.bindings, ACTION_JUMP, 1, SDL_SCANCODE_C);
    bindings_set(&settings.bindings, ACTION_FIRE, 0, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_B));
    assert_true(settings_save(&settings, &app->store));
}

void write_data_folder(void **state)
{
    assert_int_equal(symlink(frozen("data"), scratch_path("data")), 0);
    play_slot_1();
    play_slot_2();
    record_the_rest_of_the_run();
    change_the_settings();
}
