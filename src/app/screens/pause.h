/* The pause menu. */
#ifndef APP_SCREENS_PAUSE_H
#define APP_SCREENS_PAUSE_H

#include "app/screen.h"

/* `keeps_checkpoint` says whether leaving saves the run. Reports OUTCOME_RESTART_CHOSEN,
 * OUTCOME_ASSISTS, OUTCOME_OPTIONS, OUTCOME_LEVEL_LEFT or OUTCOME_QUIT. */
Screen *pause_screen(bool keeps_checkpoint);

#endif
