/* `rotorfall replay`: shows a recorded run. */
#include "app/screens/viewer.h"
#include "cli/desktop.h"

typedef struct Showing {
    Replay replay;
    const char *level;
} Showing;

static Screen *open_viewer(App *app, const void *context)
{
    const Showing *showing = context;

    return viewer_screen(app, &showing->replay, showing->level);
}

static ExitStatus run(const Invocation *call)
{
    Showing showing = {0};

    if (!replay_load(&showing.replay, call->diag, call->arguments[0]))
        return EXIT_FAILED;
    showing.level = replay_find_level(&showing.replay, call->arena, call->arguments[0]);

    const ExitStatus status = desktop_run(call, open_viewer, &showing);
    replay_free(&showing.replay);
    return status;
}

const Command command_replay = {
    .name = "replay",
    .arguments = "REPLAY",
    .help = "Show a replay, with pause, frame step, speed and seek",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
