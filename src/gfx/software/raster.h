/* Drawing without a GPU. SDL's software renderer blends every pixel of a sprite's rectangle, and
 * allocates to rotate one. Here a picture knows which parts of each row are empty and which are
 * opaque, so most of a frame is plain copying, and nothing is allocated. */
#ifndef GFX_SOFTWARE_RASTER_H
#define GFX_SOFTWARE_RASTER_H

#include "gfx/software/bitmap.h"

/* Pixels to draw on. Their alpha is undefined. */
typedef struct Raster {
    Color *colors;
    int32_t width, height;
    ptrdiff_t pitch; /* In pixels. */
    Rect clip;       /* Nothing is drawn outside it. It lies within the raster. */
} Raster;

/* How a bitmap's colours are changed as it is drawn. */
typedef struct ColorMod {
    Color tint; /* COLOR_WHITE for none. */
    bool flash;
} ColorMod;

/* Where a bitmap goes: it is stretched over `rect`, which then turns about a point. */
typedef struct Placement {
    Rect rect;
    bool is_mirrored;
    float degrees; /* Clockwise. */
    int32_t pivot_x, pivot_y;
    bool is_upside_down;
} Placement;

void raster_clip(Raster *raster, Rect clip);
void raster_fill(const Raster *raster, Rect rect, Color color);
void raster_draw(const Raster *raster, const Bitmap *bitmap, const Placement *placement,
                 ColorMod mod);

#endif
