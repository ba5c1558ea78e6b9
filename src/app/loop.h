/* The loop: gather events, run whole ticks, then draw with everything interpolated. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

/* One frame at this time, in nanoseconds. Returns how long to sleep before the next. */
int64_t loop_frame(App *app, int64_t now);
/* Runs on the real clock until the last screen has gone. */
void loop_run(App *app);

#endif
