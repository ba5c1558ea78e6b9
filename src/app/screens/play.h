/* The screen on which a level is played. It reports OUTCOME_PAUSED or OUTCOME_LEVEL_WON, or in a
 * challenge OUTCOME_RUN_PAUSED or OUTCOME_LEG_WON, or in Endless sky OUTCOME_FLIGHT_PAUSED or
 * OUTCOME_FLIGHT_ENDED. */
#ifndef APP_SCREENS_PLAY_H
#define APP_SCREENS_PLAY_H

#include "app/screens/play_state.h"

/* NULL after a notice, if the level does not load. */
Screen *play_screen(App *app, const PlayRequest *request);
/* The same for a level that is already loaded. It takes ownership of `loaded`, even on failure. */
Screen *play_screen_in(App *app, const PlayRequest *request, LoadedLevel *loaded);
void play_restart(PlayScreen *play, App *app);

/* Only for the outcomes of the play screen and of the overlays on it. */
static inline PlayScreen *current_play(const App *app)
{
    return (PlayScreen *)stack_base(&app->stack);
}

#endif
