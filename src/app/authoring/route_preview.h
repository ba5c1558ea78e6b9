/* The path that some inputs give the robot, shown as a dotted line with a ghost running along
 * it. */
#ifndef APP_AUTHORING_ROUTE_PREVIEW_H
#define APP_AUTHORING_ROUTE_PREVIEW_H

#include "replay/replay.h"
#include "view/view.h"

/* A zeroed RoutePreview is empty. */
typedef struct RoutePreview {
    Ghost *points; /* One for each tick. */
    int32_t count;
    int32_t shown; /* The ghost's tick. It loops, with a pause at the end. */
    Status end;
    Color color;
} RoutePreview;

/* Plays the inputs from `from`, up to a death or a win. False when memory runs out. */
bool route_preview_trace(RoutePreview *preview, const Level *level, const World *from,
                         const Buttons *inputs, int32_t count, Color color);
void route_preview_free(RoutePreview *preview);
void route_preview_tick(RoutePreview *preview);
/* Both expect the canvas to be looking at the level. */
void route_preview_draw(const RoutePreview *preview, const View *view, const Frame *frame);
void ghost_draw(const View *view, const Frame *frame, Ghost before, Ghost now, Color color);

#endif
