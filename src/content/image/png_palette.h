/* SDL_image widens a PNG to four bytes a pixel if its palette has a half-transparent colour, which
 * takes longer than the decoding itself. Given the file without the palette's alphas, it does not.
 */
#ifndef CONTENT_IMAGE_PNG_PALETTE_H
#define CONTENT_IMAGE_PNG_PALETTE_H

#include "platform/file.h"

enum { PALETTE_LIMIT = 256 };

/* Cuts the alphas out of a PNG that has a palette, and returns how many there were. Any other file
 * is left as it is, with a count of 0. */
int32_t png_cut_palette_alphas(Bytes *png, uint8_t alphas[PALETTE_LIMIT]);

#endif
