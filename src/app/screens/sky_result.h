/* The panels over a flight of Endless sky. Their rows' outcomes are in app/outcome.h. */
#ifndef APP_SCREENS_SKY_RESULT_H
#define APP_SCREENS_SKY_RESULT_H

#include "app/screens/play_state.h"

/* How far it got. `play` must outlive the screen. */
Screen *sky_result_screen(const PlayScreen *play);
Screen *sky_pause_screen(const PlayScreen *play);

#endif
