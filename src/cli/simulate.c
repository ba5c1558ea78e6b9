/* `rotorfall simulate`: plays an input script with no window. */
#include "cli/command.h"
#include "cli/state_line.h"
#include "content/script.h"
#include "platform/outputs.h"
#include "replay/recorder.h"
#include "view/export/offscreen.h"

typedef struct Simulation {
    const Invocation *call;
    const Level *level;
    World world;
    Offscreen *offscreen; /* With --screenshot. */
    Replay *replay;       /* With --record. */
    bool traces;
} Simulation;

static bool step(Simulation *run, Buttons held)
{
    Events events;

    world_step(&run->world, run->level, held, run->offscreen ? &events : NULL);
    if (run->offscreen)
        view_tick(&run->offscreen->view, &run->world, &events, NULL);
    if (run->traces)
        state_line_print(&run->world, run->level);
    return !run->replay || recorder_add(run->replay, run->level, &run->world) ||
           diag_out_of_memory(run->call->diag, (Place){0});
}

static bool play_script(Simulation *run, const Script *script)
{
    for (const Hold *hold = script->holds; hold < script->holds + script->count; hold++) {
        for (int32_t i = 0; i < hold->ticks && run->world.status != STATUS_COMPLETE; i++) {
            if (!step(run, hold->buttons))
                return false;
        }
    }
    if (!run->traces || run->world.tick == 0)
        state_line_print(&run->world, run->level);
    return true;
}

static bool simulate(const Invocation *call, Stage *stage, Point start, const Script *script)
{
    const char *screenshot = invocation_option(call, "--screenshot");
    const char *record = invocation_option(call, "--record");
    Replay replay = {0};
    Simulation run = {.call = call,
                      .level = &stage->level,
                      .replay = record ? &replay : NULL,
                      .traces = invocation_option(call, "--trace") != NULL};

    world_start(&run.world, run.level, start);
    run.offscreen = screenshot
                        ? offscreen_open_as_window(stage, call->window_width, call->window_height)
                        : NULL;

    const LevelName name = {stage->id, stage_is_loose(stage), (int32_t)stage->rules};
    const bool is_done =
        (!screenshot || run.offscreen) && outputs_are_safe() &&
        (!record || recorder_start(&replay, name, run.level, &run.world) ||
         diag_out_of_memory(call->diag, (Place){0})) &&
        play_script(&run, script) && (!record || replay_save(&replay, call->diag, record)) &&
        (!screenshot || offscreen_save_screenshot(run.offscreen, &run.world, screenshot));

    offscreen_close(run.offscreen);
    replay_free(&replay);
    return is_done;
}

static ExitStatus run_command(const Invocation *call)
{
    Loader loader = invocation_loader(call);
    Script script = {0};
    Stage stage;
    Point start = {0};
    ExitStatus status = invocation_load_stage(call, call->arguments[0], &stage);

    if (status == EXIT_DONE)
        status = invocation_start(call, &stage, &start);
    if (status != EXIT_USAGE && !script_load(&loader, invocation_option(call, "--inputs"), &script))
        status = EXIT_FAILED;
    if (status == EXIT_DONE && !simulate(call, &stage, start, &script))
        status = EXIT_FAILED;
    stage_free(&stage);
    return status;
}

static const Option options[] = {
    {"--inputs", "SCRIPT", "The buttons to hold, or - for standard input", OPTION_REQUIRED},
    {"--at", "X,Y", "Start with the robot's feet here, in world pixels", 0},
    {"--trace", NULL, "Print the state after every tick", 0},
    {"--screenshot", "PNG", "Save a picture of the last tick", OPTION_OUTPUT},
    {"--record", "REPLAY", "Save the run as a replay", OPTION_OUTPUT},
    {0},
};

const Command command_simulate = {
    .name = "simulate",
    .arguments = "LEVEL",
    .help = "Play an input script with no window, and print the state",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run_command,
};
