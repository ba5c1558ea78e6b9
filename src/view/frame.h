/* What one frame shows: two consecutive worlds, and how far it is from the first to the second. */
#ifndef VIEW_FRAME_H
#define VIEW_FRAME_H

#include "gfx/canvas.h"
#include "sim/world.h"

typedef struct Frame {
    const Level *level;
    const World *before, *now;
    float blend;  /* From 0 to 1. */
    double ticks; /* The view's clock, which keeps running after the level is won. */
} Frame;

/* Interpolates a coordinate, in pixels. A jump of over three cells, such as a respawn, is not
 * interpolated. */
static inline float frame_between(const Frame *frame, Fixed before, Fixed now)
{
    const bool has_leapt = int_abs(now - before) > 3 * CELL;

    /* In whole Fixed units, so that the pieces of one machine all round to pixels alike. */
    return pixels_of(now - (has_leapt ? 0 : (Fixed)((float)(now - before) * (1 - frame->blend))));
}

/* Where a body's feet are drawn. */
static inline SDL_FPoint frame_feet(const Frame *frame, const Body *before, const Body *now)
{
    return (SDL_FPoint){frame_between(frame, before->x, now->x),
                        frame_between(frame, before->y + before->sink, now->y + now->sink)};
}

#endif
