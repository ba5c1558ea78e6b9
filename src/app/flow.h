/* The game's navigation: which screen follows which.
 *
 * A screen never opens or closes a screen. It reports a ScreenOutcome, and the loop passes that
 * here. To add a screen, write its file and header in app/screens/, add what leads to it and what
 * it reports to app/outcome.h, and give each of those a case in flow_follow. */
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "app/app.h"

/* Changes the stack as an outcome of its top screen requires. */
void flow_follow(App *app, ScreenOutcome outcome);

#endif
