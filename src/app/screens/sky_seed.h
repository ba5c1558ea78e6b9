/* Takes a course's number, which is typed or dialled. It reports OUTCOME_COURSE_CHOSEN. */
#ifndef APP_SCREENS_SKY_SEED_H
#define APP_SCREENS_SKY_SEED_H

#include "app/screen.h"

Screen *sky_seed_screen(void);

#endif
