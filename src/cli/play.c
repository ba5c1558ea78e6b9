/* `rotorfall play`, and a bare `rotorfall`, which opens the title screen. */
#include "app/screens/play.h"
#include "app/screens/screens.h"
#include "cli/desktop.h"

static Screen *open_title(App *app, const void *context)
{
    (void)app;
    (void)context;
    return title_screen();
}

static Screen *open_level(App *app, const void *request)
{
    return play_screen(app, request);
}

/* A broken level is reported before any window opens, and whether or not there is a display. Its
 * warnings are left for the load that counts. */
static ExitStatus try_level(const Invocation *call, PlayRequest *request)
{
    Diagnostics unheard = {0};
    Invocation quiet = *call;
    Stage stage;

    quiet.diag = &unheard;
    ExitStatus status = invocation_load_stage(&quiet, request->level, &stage);
    if (status == EXIT_DONE) {
        status = invocation_start(call, &stage, &request->start);
    } else {
        stage_free(&stage);
        status = invocation_load_stage(call, request->level, &stage);
    }
    stage_free(&stage);
    return status;
}

static ExitStatus run(const Invocation *call)
{
    if (call->argument_count == 0)
        return desktop_run(call, open_title, NULL);

    PlayRequest request = {.level = call->arguments[0],
                           .rules = call->rules,
                           .record = invocation_option(call, "--record"),
                           .watches = invocation_option(call, "--watch") != NULL,
                           .has_start = invocation_option(call, "--at") != NULL};
    const ExitStatus status = try_level(call, &request);

    return status == EXIT_DONE ? desktop_run(call, open_level, &request) : status;
}

static const Option options[] = {
    {"--record", "REPLAY", "Save the run when the level ends or the game quits", false},
    {"--watch", NULL, "Reload whatever is saved while it runs", false},
    {"--at", "X,Y", "Start with the robot's feet here, in world pixels", false},
    {0},
};

const Command command_play = {
    .name = "play",
    .arguments = "LEVEL",
    .help = "Play a level at once",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
