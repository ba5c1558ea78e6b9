/* A smooth line through points, whose width and opacity change along it. */
#ifndef GFX_RIBBON_H
#define GFX_RIBBON_H

#include "gfx/canvas.h"

typedef struct RibbonPoint {
    float x, y, width;
    float opacity; /* From 0 to 1. */
} RibbonPoint;

/* No pixel is covered twice, unless it crosses itself or turns sharply. Its ends are cut square. */
void ribbon_draw(const Canvas *canvas, const RibbonPoint *points, int32_t count, Color color);

#endif
