/* Choosing a save slot, or one to erase. */
#ifndef APP_SCREENS_SLOTS_H
#define APP_SCREENS_SLOTS_H

#include "app/screen.h"

/* Reports OUTCOME_SLOT_CHOSEN, OUTCOME_ERASE_CHOSEN or OUTCOME_SHOWN_CHALLENGES. */
Screen *slots_screen(App *app);
/* Returns the screen from "Erase which?" to "Choose a slot". */
void slots_stop_erasing(Screen *screen, App *app);
/* Erases a slot, and then does the same. */
void slots_erase(Screen *screen, App *app, int32_t slot);

#endif
