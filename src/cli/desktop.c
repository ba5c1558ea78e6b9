#include "cli/desktop.h"

#include <stdlib.h>

#include "app/loop.h"
#include "platform/machine.h"
#include "platform/outputs.h"

ExitStatus desktop_run(const Invocation *call, Screen *(*first)(App *app, const void *context),
                       const void *context)
{
    const AppOptions options = {call->diag,         call->roots,         call->data_dir,
                                call->window_width, call->window_height, call->language};
    App *app = malloc(sizeof *app);

    if (!app) {
        diag_out_of_memory(call->diag, (Place){0});
        return EXIT_FAILED;
    }
    machine_return_freed_memory();
    outputs_allow_unclaimed(); /* Saves, settings and ghosts. */

    const bool has_started =
        app_open(app, &options) && stack_push(app, first(app, context)) && outputs_are_safe();
    machine_trim_memory();
    if (has_started)
        loop_run(app);

    const bool has_ended_well = app_close(app);
    free(app);
    return has_started && has_ended_well ? EXIT_DONE : EXIT_FAILED;
}
