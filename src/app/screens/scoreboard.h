/* The table and totals of App.challenge: its best before a run, a run that was put down, or the
 * result of one. */
#ifndef APP_SCREENS_SCOREBOARD_H
#define APP_SCREENS_SCOREBOARD_H

#include "app/screen.h"

/* Reports OUTCOME_RUN_RESUMED or OUTCOME_NEW_RUN_CHOSEN. A result goes back by OUTCOME_RUN_LEFT. */
Screen *scoreboard_screen(const App *app);

#endif
