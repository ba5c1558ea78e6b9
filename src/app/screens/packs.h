/* The extras: the classic scene, the packs that --mod names, and those in the data folder. */
#ifndef APP_SCREENS_PACKS_H
#define APP_SCREENS_PACKS_H

#include "app/screen.h"

/* Reports OUTCOME_SCHOOL_CHOSEN, OUTCOME_CLASSIC_CHOSEN or OUTCOME_GAME_CHOSEN, or
 * OUTCOME_PACK_OPENED once the library is using a pack. */
Screen *packs_screen(App *app);

#endif
