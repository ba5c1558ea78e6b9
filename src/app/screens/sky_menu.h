/* Endless sky's menu: which course to fly. It reports OUTCOME_COURSE_CHOSEN,
 * OUTCOME_NEW_COURSE_CHOSEN, OUTCOME_SEED_WANTED or OUTCOME_REPLAY_CHOSEN. */
#ifndef APP_SCREENS_SKY_MENU_H
#define APP_SCREENS_SKY_MENU_H

#include "app/app.h"

/* NULL after a notice, if the pieces do not load. */
Screen *sky_menu_screen(App *app);

#endif
