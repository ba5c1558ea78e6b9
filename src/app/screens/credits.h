/* The credits, which scroll up and stop. */
#ifndef APP_SCREENS_CREDITS_H
#define APP_SCREENS_CREDITS_H

#include "app/screen.h"

/* Reports `when_seen` when the player dismisses them. */
Screen *credits_screen(OutcomeKind when_seen);

#endif
