/* Work on pixels that is done once, at load, so that drawing is plain copying. */
#ifndef GFX_RESAMPLE_H
#define GFX_RESAMPLE_H

#include "content/level/scenery.h"

/* Fills `to`, whose size and memory are set, from a rectangle of `from`. Shrinking averages, and
 * enlarging repeats pixels, which is how pixel art should grow. */
void pixels_resample(const Pixels *from, Rect source, const Pixels *to);
/* The smallest rectangle that holds all that is visible. It has no size if nothing is. */
Rect pixels_visible_rect(const Pixels *pixels);
/* Copies a rectangle, tinted and with a TileRef's flips, into `to`, whose memory is set. */
void pixels_cut(const Pixels *from, Rect source, TileRef flips, Color tint, Pixels *to);
/* Gives transparent pixels their neighbours' colour, so that a GPU's smoothing adds no dark rim. */
void pixels_bleed(const Pixels *pixels);

#endif
