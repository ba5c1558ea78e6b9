/* Turns a sprite set's orders into sprites. Two threads each take an image and cut out its
 * sprites. Only one decodes at a time. */
#ifndef GFX_SPRITE_BAKER_H
#define GFX_SPRITE_BAKER_H

#include "gfx/sprite_order.h"

typedef struct BakeOrder {
    SpriteOrder order;
    Sprite *sprite;
    Cutout held; /* Waits for the calling thread to make its texture. */
    struct BakeOrder *next;
} BakeOrder;

/* An image file, and the orders that wait for it. No other source's order has the same sprite. */
typedef struct BakeSource {
    const Image *image;
    uint64_t key;
    BakeOrder *orders;
    struct BakeSource *next;
} BakeSource;

/* Starts on the sources in the order of their list. It stops at the first error. If the sprites
 * would take too much memory at the canvas's scale, they are baked at a lower one, with a warning.
 */
bool bake_sprites(const Canvas *canvas, Diagnostics *diag, BakeSource *first);

#endif
