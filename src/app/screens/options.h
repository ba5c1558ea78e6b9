/* The pages of settings. Each saves the settings when it closes. */
#ifndef APP_SCREENS_OPTIONS_H
#define APP_SCREENS_OPTIONS_H

#include "app/screen.h"

/* Reports OUTCOME_DEVICES or OUTCOME_ASSISTS. */
Screen *options_screen(void);
/* Reports OUTCOME_KEYBOARD or OUTCOME_PAD. */
Screen *devices_screen(void);
Screen *assists_screen(void);

#endif
