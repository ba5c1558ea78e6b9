/* The list of challenges for the shown campaign. */
#ifndef APP_SCREENS_CHALLENGES_H
#define APP_SCREENS_CHALLENGES_H

#include "app/screen.h"

/* `selected` is a ChallengeKind. Reports OUTCOME_CHALLENGE_CHOSEN. */
Screen *challenges_screen(const App *app, int32_t selected);

#endif
