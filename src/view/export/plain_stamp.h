/* Draws one picture onto another in software, with no smoothing. It samples and rounds as Tiled's
 * rasterizer does, so that the two can be compared pixel for pixel. */
#ifndef VIEW_EXPORT_PLAIN_STAMP_H
#define VIEW_EXPORT_PLAIN_STAMP_H

#include "content/level/scenery.h"

/* Part of an image: flipped, fitted to a rectangle, then turned about its centre. */
typedef struct Stamp {
    const Pixels *image;
    Rect source;
    TileRef flips;
    double centre_x, centre_y, width, height;
    double degrees;
    Color tint;
} Stamp;

void stamp_draw(const Stamp *stamp, Pixels *target);

#endif
