/* The pause menu in a challenge. */
#ifndef APP_SCREENS_RUN_PAUSE_H
#define APP_SCREENS_RUN_PAUSE_H

#include "app/screen.h"

/* `is_between_levels` says that leaving costs nothing. Reports OUTCOME_NEW_RUN_CHOSEN,
 * OUTCOME_ASSISTS, OUTCOME_OPTIONS, OUTCOME_RUN_LEFT or OUTCOME_QUIT. */
Screen *run_pause_screen(bool is_between_levels);

#endif
