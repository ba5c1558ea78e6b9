/* `rotorfall play`, and a bare `rotorfall`, which opens the title screen. */
#include <stdlib.h>

#include "app/screens/play.h"
#include "app/screens/title.h"
#include "cli/desktop.h"
#include "platform/outputs.h"

static Screen *open_title(App *app, const void *context)
{
    (void)app;
    (void)context;
    return title_screen();
}

typedef struct Opening {
    PlayRequest request;
    LoadedLevel **loaded; /* NULL once the screen has taken it. */
} Opening;

static Screen *open_level(App *app, const void *context)
{
    const Opening *opening = context;
    LoadedLevel *loaded = *opening->loaded;

    *opening->loaded = NULL;
    return play_screen_in(app, &opening->request, loaded);
}

static void note_files_in(Arena *arena, const char *path, int32_t depth)
{
    const char **names = path && depth > 0 ? folder_list(arena, path) : NULL;

    if (path)
        outputs_note_input(path);
    for (; names && *names; names++)
        note_files_in(arena, path_join(arena, path, *names), depth - 1);
}

/* The game reads some assets, such as the jingle of a win, only after it has saved the recording.
 * So each file in a root's folders of assets counts as an input. */
static void note_assets(const Invocation *call)
{
    enum { ASSET_DEPTH = 3 };
    static const char *const folders[] = {"backdrops", "music", "sounds", "sprites", "story", "ui"};

    for (int32_t root = 0; root < call->roots.count; root++) {
        for (int32_t i = 0; i < COUNT_OF(folders); i++)
            note_files_in(call->arena,
                          path_join(call->arena, call->roots.folders[root], folders[i]),
                          ASSET_DEPTH);
    }
}

/* A broken level is reported before any window opens, and whether or not there is a display. */
static ExitStatus load_level(const Invocation *call, PlayRequest *request, LoadedLevel *loaded)
{
    Invocation loading = *call;

    loaded->diag.stream = call->diag->stream;
    loading.diag = &loaded->diag;

    const ExitStatus status = invocation_load_stage(&loading, request->level, &loaded->stage);
    loaded->is_good = status == EXIT_DONE;
    return loaded->is_good ? invocation_start(call, &loaded->stage, &request->start) : status;
}

static ExitStatus play_level(const Invocation *call)
{
    LoadedLevel *loaded = calloc(1, sizeof *loaded);
    Opening opening = {{.level = call->arguments[0],
                        .rules = call->rules,
                        .record = invocation_option(call, "--record"),
                        .watches = invocation_option(call, "--watch") != NULL,
                        .has_start = invocation_option(call, "--at") != NULL},
                       &loaded};

    if (!loaded) {
        diag_out_of_memory(call->diag, (Place){0});
        return EXIT_FAILED;
    }

    if (opening.request.record)
        note_assets(call);

    ExitStatus status = load_level(call, &opening.request, loaded);
    if (status == EXIT_DONE)
        status = desktop_run(call, open_level, &opening);
    loaded_level_close(loaded);
    return status;
}

static ExitStatus run(const Invocation *call)
{
    return call->argument_count == 0 ? desktop_run(call, open_title, NULL) : play_level(call);
}

static const Option options[] = {
    {"--record", "REPLAY", "Save the run when the level ends or the game quits", OPTION_OUTPUT},
    {"--watch", NULL, "Reload whatever is saved while it runs", 0},
    {"--at", "X,Y", "Start with the robot's feet here, in world pixels", 0},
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
