/* The figures of a level that has just been won. */
#ifndef APP_SCREENS_RESULTS_H
#define APP_SCREENS_RESULTS_H

#include "app/screens/play_state.h"

/* Reports OUTCOME_PLAY_AGAIN or OUTCOME_LEVEL_LEFT. If `continue_label` is not NULL, it names a
 * first row that reports OUTCOME_CONTINUE. `play` must outlive the screen. */
Screen *results_screen(const PlayScreen *play, const char *continue_label);

#endif
