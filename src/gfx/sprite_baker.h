/* Turns an album's orders into sprites. Two threads each take an image, decode it in turn, and cut
 * out all that is ordered from it. */
#ifndef GFX_SPRITE_BAKER_H
#define GFX_SPRITE_BAKER_H

#include "gfx/sprite_order.h"

typedef struct OvenOrder {
    SpriteOrder order;
    Sprite *sprite;
    Cutting held; /* For the first thread to finish, since only that one may use a GPU. */
    struct OvenOrder *next;
} OvenOrder;

/* An image file, and the orders that wait for it. No other source's order has the same sprite. */
typedef struct OvenSource {
    const Image *image;
    uint64_t key;
    OvenOrder *orders;
    struct OvenSource *next;
} OvenSource;

/* Starts on the sources in the order of their list. It stops at the first error. */
bool oven_bake(const Canvas *canvas, Diagnostics *diag, OvenSource *first);

#endif
