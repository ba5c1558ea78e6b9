/* `rotorfall verify`: plays a replay without a window, and checks that it goes as it did. */
#include "cli/command.h"
#include "cli/state_line.h"
#include "content/script.h"
#include "replay/playback.h"
#include "view/export/offscreen.h"

/* Returns whether nothing has changed. */
static bool report_changes(Diagnostics *diag, Place place, const Replay *replay, const Stage *stage)
{
    const uint32_t changes = playback_changes(replay, &stage->level);

    /* Adding a kind to a level also changes the rules' hash, so a changed level is reported
     * alone. */
    if (changes & CHANGED_LEVEL)
        diag_error(diag, place,
                   "the level %s has changed since this was recorded; record or solve it again, or "
                   "name the map as it was with --level",
                   stage->id);
    else if (changes & CHANGED_RULES)
        diag_error(diag, place,
                   "the rules (tuning or collision shapes) have changed since this was recorded; "
                   "use the same --mod and --assets as then, or record it again");
    if (changes & CHANGED_SIMULATION)
        diag_error(diag, place,
                   "the simulation has changed from version %u to %d since this was recorded; use "
                   "the build that made it, or record it again",
                   (unsigned)replay->sim_version, SIM_VERSION);
    return changes == 0;
}

/* Stops after `ticks`, or at the first checked tick that differs. Returns whether none did. */
static bool play(const Invocation *call, const Replay *replay, const Level *level, int32_t ticks,
                 World *world, Offscreen *offscreen)
{
    const bool traces = invocation_option(call, "--trace") != NULL;
    int32_t played = 0;

    playback_start(replay, level, world);
    while (played < ticks && playback_agrees(replay, level, world) &&
           !playback_is_over(replay, world)) {
        Events events;

        playback_step(replay, level, world, &events);
        if (offscreen)
            view_tick(&offscreen->view, world, &events, NULL);
        played++;
        if (traces)
            state_line_print(world, level);
    }
    if (!traces || played == 0)
        state_line_print(world, level);
    return playback_agrees(replay, level, world);
}

static ExitStatus verify(const Invocation *call, const Replay *replay, Stage *stage, int32_t ticks)
{
    const Place place = {call->arguments[0], 0};
    const bool is_unchanged = report_changes(call->diag, place, replay, stage);
    const char *screenshot = invocation_option(call, "--screenshot");
    Offscreen *offscreen =
        screenshot ? offscreen_open_as_window(stage, call->window_width, call->window_height)
                   : NULL;
    World world;
    const bool agrees = play(call, replay, &stage->level, ticks, &world, offscreen);
    const bool is_pictured =
        !screenshot || (offscreen && offscreen_save_screenshot(offscreen, &world, screenshot));
    const char *script = invocation_option(call, "--script");
    const bool is_written =
        !script || script_save(call->diag, script, replay->inputs, int_min(ticks, replay->ticks));

    offscreen_close(offscreen);
    if (!agrees)
        diag_error(call->diag, place, "tick %u is the first checked tick that differs; %s",
                   (unsigned)world.tick,
                   is_unchanged
                       ? "the level and rules are the same, so report this desync as a bug, "
                         "unless it is one of the corrected results in docs/replays.md"
                       : "the replay still plays as a ghost");
    return is_unchanged && agrees && is_pictured && is_written ? EXIT_DONE : EXIT_FAILED;
}

static ExitStatus run(const Invocation *call)
{
    const char *path = call->arguments[0];
    const char *level = invocation_option(call, "--level");
    int32_t ticks = TICK_LIMIT;
    Replay replay;
    Stage stage;

    if (!invocation_integer(call, "--ticks", 0, TICK_LIMIT, &ticks))
        return EXIT_USAGE;
    if (!replay_load(&replay, call->diag, path))
        return EXIT_FAILED;

    Invocation as_recorded = *call;
    if (replay.rules == RULES_CLASSIC)
        as_recorded.rules = RULES_CLASSIC;
    ExitStatus status = invocation_load_layout(
        &as_recorded, level ? level : replay_find_level(&replay, call->arena, path),
        replay.layout_hash, &stage);
    if (status == EXIT_DONE)
        status = verify(call, &replay, &stage, ticks);
    else if (status == EXIT_FAILED && !level)
        diag_error(call->diag, (Place){path, 0},
                   "its level cannot be loaded; if that has moved, name it with --level");
    stage_free(&stage);
    replay_free(&replay);
    return status;
}

static const Option options[] = {
    {"--level", "LEVEL", "Play it on this level, and not the one that it names", 0},
    {"--trace", NULL, "Print the state after every tick", 0},
    {"--screenshot", "PNG", "Save a picture of the last tick", OPTION_OUTPUT},
    {"--ticks", "N", "Stop after this many ticks", 0},
    {"--script", "FILE", "Save its inputs as a script for simulate", OPTION_OUTPUT},
    {0},
};

const Command command_verify = {
    .name = "verify",
    .arguments = "REPLAY",
    .help = "Run a replay, check its hashes and print the last state",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
