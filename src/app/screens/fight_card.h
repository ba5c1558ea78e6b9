/* The card before each fight of a boss rush: who is next, and how the last fight went. */
#ifndef APP_SCREENS_FIGHT_CARD_H
#define APP_SCREENS_FIGHT_CARD_H

#include "app/screens/play_state.h"

/* It lies over the fight that is about to start. Reports OUTCOME_BACK to start it, or
 * OUTCOME_RUN_LEFT. */
Screen *fight_card_screen(const PlayScreen *play);

#endif
