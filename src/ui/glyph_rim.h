/* Gives letters the game's dark rim. SDL_ttf's own outline is a whole number of pixels wide, which
 * is too coarse for small text. */
#ifndef UI_GLYPH_RIM_H
#define UI_GLYPH_RIM_H

#include "content/image/image.h"

/* Letters that were rendered with `samples` pixels each way for every pixel of the result. */
typedef struct Sampled {
    Pixels pixels;
    int32_t pen_x, pen_y; /* Where the pen is in them. */
    int32_t samples;
    float rim; /* Its width, in samples. */
} Sampled;

/* Gives pixels for the caller to free, and what they cover from the pen. Returns false if the
 * letters are blank, or memory ran out. */
bool glyph_add_rim(const Sampled *letters, Pixels *result, Rect *rect);

#endif
