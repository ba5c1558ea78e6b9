/* A picture that is ready for raster.h: premultiplied, with each row cut into runs. */
#ifndef GFX_SOFTWARE_BITMAP_H
#define GFX_SOFTWARE_BITMAP_H

#include <stddef.h>

#include "content/image/image.h"

/* A span of a row that has visible pixels. */
typedef struct BitmapRun {
    int16_t from, to;
    bool is_opaque;
} BitmapRun;

/* The side of a square in the coarse map that lets turned drawing skip empty parts. */
enum { PATCH = 4 };

typedef struct Bitmap {
    int32_t width, height;
    ptrdiff_t pitch;
    Color *colors;      /* It has a transparent border, a pixel wide, for smoothing to read. */
    BitmapRun *runs;    /* Row by row, left to right. */
    int32_t *row_runs;  /* Where each row's runs start, and then where the last row's end. */
    int32_t solid_from; /* Every row from this one down is wholly opaque. */
    /* For each square of PATCH pixels, border included: the Chebyshev distance, in squares,
     * to the nearest with a visible pixel. */
    uint8_t *patches;
    int32_t patch_columns;
} Bitmap;

/* Returns false if memory ran out. bitmap_free must follow even then. */
bool bitmap_make(Bitmap *bitmap, const Pixels *pixels);
void bitmap_free(Bitmap *bitmap);

static inline Color *bitmap_row(const Bitmap *bitmap, int32_t y)
{
    return bitmap->colors + (y + 1) * bitmap->pitch + 1;
}

#endif
