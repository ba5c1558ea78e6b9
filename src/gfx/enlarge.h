/* Enlarges drawn art with a Catmull-Rom filter, whose edges are crisper than a GPU's smoothing. */
#ifndef GFX_ENLARGE_H
#define GFX_ENLARGE_H

#include "content/image/image.h"

/* Fills `to`, whose size and memory are set. The outermost pixels count as going on past the edge,
 * so an opaque tile stays opaque. Returns false if memory ran out. */
bool pixels_enlarge(const Pixels *from, const Pixels *to);

#endif
