/* What the commands that open a window share. */
#ifndef CLI_DESKTOP_H
#define CLI_DESKTOP_H

#include "app/app.h"
#include "cli/command.h"

/* Opens the window and runs until the player quits, from the screen that `first` makes. */
ExitStatus desktop_run(const Invocation *call, Screen *(*first)(App *app, const void *context),
                       const void *context);

#endif
