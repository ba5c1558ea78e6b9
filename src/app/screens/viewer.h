/* The replay viewer, with pause, frame step, speed and seek. */
#ifndef APP_SCREENS_VIEWER_H
#define APP_SCREENS_VIEWER_H

#include "app/app.h"

/* The replay and the level's name must outlive the screen. If the level or the rules have changed,
 * the run is shown as a ghost. NULL if the level does not load. */
Screen *viewer_screen(App *app, const Replay *replay, const char *level);
/* The tick of the world that a viewer shows. */
uint32_t viewer_tick_shown(const Screen *screen);

#endif
