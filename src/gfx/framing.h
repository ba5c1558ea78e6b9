/* How the picture sits in a window. It fills any window from 16:10 to 16:9, and a wider or taller
 * one gets bars. */
#ifndef GFX_FRAMING_H
#define GFX_FRAMING_H

#include "gfx/canvas.h"

typedef struct Framing {
    Rect picture; /* In the window's pixels. */
    /* The window's pixels to a world pixel. From 1 up it makes a cell a whole number of them, so
     * that tiles meet exactly, and the margins take what is left over. */
    float scale;
} Framing;

Framing framing_of(int32_t width, int32_t height);
/* The scale at which a canvas is as sharp as the window: its own, from 800x480 up to 4K. */
float framing_native_scale(Framing framing);
/* The size in real pixels of a canvas of this scale that shows the whole picture. */
SDL_Point framing_canvas_size(Framing framing, float scale);
/* Where a point of the window is, from the playfield's top left corner. */
SDL_FPoint framing_to_playfield(Framing framing, float x, float y);

#endif
