/* The way that some inputs take the robot, shown as a dotted line with a ghost running along it. */
#ifndef APP_AUTHORING_ROUTE_PREVIEW_H
#define APP_AUTHORING_ROUTE_PREVIEW_H

#include "replay/replay.h"
#include "view/view.h"

/* A zeroed Trail is empty. */
typedef struct Trail {
    Ghost *points; /* One for each tick. */
    int32_t count;
    int32_t shown; /* Where the ghost is. It starts over a moment after the end. */
    Status end;
    Color color;
} Trail;

/* Plays the inputs from `from`, up to a death or a win. False when memory runs out. */
bool trail_trace(Trail *trail, const Level *level, const World *from, const Buttons *inputs,
                 int32_t count, Color color);
void trail_free(Trail *trail);
void trail_tick(Trail *trail);
/* Both expect the canvas to be looking at the level. */
void trail_draw(const Trail *trail, const View *view, const Moment *moment);
void ghost_draw(const View *view, const Moment *moment, Ghost before, Ghost now, Color color);

#endif
