/* The levels of one pack, or of Flight school, with their records. */
#ifndef APP_SCREENS_PACK_LEVELS_H
#define APP_SCREENS_PACK_LEVELS_H

#include "app/screen.h"

/* Starts on the level whose id is `selected`, which may be NULL. Reports OUTCOME_LEVEL_CHOSEN. */
Screen *pack_levels_screen(const App *app, const char *selected);

#endif
