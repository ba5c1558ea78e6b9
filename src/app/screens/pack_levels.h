/* The levels of one pack, with their records. */
#ifndef APP_SCREENS_PACK_LEVELS_H
#define APP_SCREENS_PACK_LEVELS_H

#include "app/screen.h"

/* Reports OUTCOME_LEVEL_CHOSEN. */
Screen *pack_levels_screen(void);

#endif
