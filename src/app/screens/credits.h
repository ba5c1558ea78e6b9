/* The credits of the packs in use, and then the game's, which are brief after a pack's own
 * campaign. They slide up, and roll on if they do not fit. */
#ifndef APP_SCREENS_CREDITS_H
#define APP_SCREENS_CREDITS_H

#include "app/screen.h"

/* Reports `when_seen` when the player dismisses them. */
Screen *credits_screen(const App *app, OutcomeKind when_seen);
/* Whether the heading or a line is this text. */
bool credits_have(const Screen *screen, const char *text);

#endif
