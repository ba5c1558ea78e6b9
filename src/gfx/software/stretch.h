/* Scales a finished frame to the size of a window, at a fraction of what SDL takes for it. */
#ifndef GFX_SOFTWARE_STRETCH_H
#define GFX_SOFTWARE_STRETCH_H

#include "gfx/software/raster.h"

/* Covers `to` with `from`, smoothly, or by repeating pixels along a side that is a whole multiple.
 * `from` is at least two pixels each way. Clips are ignored. */
void raster_stretch(const Raster *from, const Raster *to);

#endif
