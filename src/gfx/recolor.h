/* Changes the colours of a picture, once, as it is baked. */
#ifndef GFX_RECOLOR_H
#define GFX_RECOLOR_H

#include "content/image/image.h"

/* Shading and soft edges are kept, and so are outlines, gold and red. */
void pixels_paint(const Pixels *pixels, Paint paint);
/* Takes each colour this many percent of the way to grey. */
void pixels_drain(const Pixels *pixels, int32_t percent);

#endif
