/* The title: a menu, with a replay running behind it. */
#ifndef APP_SCREENS_TITLE_H
#define APP_SCREENS_TITLE_H

#include "app/screen.h"

/* Reports OUTCOME_PLAY, OUTCOME_EXTRAS, OUTCOME_OPTIONS, OUTCOME_CREDITS or OUTCOME_QUIT. */
Screen *title_screen(void);

#endif
