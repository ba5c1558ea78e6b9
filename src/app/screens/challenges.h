/* The list of challenges for the shown campaign. */
#ifndef APP_SCREENS_CHALLENGES_H
#define APP_SCREENS_CHALLENGES_H

#include "app/challenge/course.h"
#include "app/screen.h"

/* Endless sky comes after the runs against the clock. */
enum { CHALLENGES_SKY_ROW = CHALLENGE_KIND_COUNT };

/* `selected` is a ChallengeKind. Reports OUTCOME_CHALLENGE_CHOSEN. */
Screen *challenges_screen(const App *app, int32_t selected);

#endif
