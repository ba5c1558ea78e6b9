/* Sprites that share one lifetime, such as a level's. Order them all, then bake:
 * each image file is decoded once, and at most two are in memory at a time. See sprite_baker.h.
 *
 * Sprite sets on one canvas share what they have in common. Making the new sprite set before
 * freeing the old is what makes a live reload or the next level quick: only what changed is baked
 * again. */
#ifndef GFX_SPRITE_SET_H
#define GFX_SPRITE_SET_H

#include "base/table.h"
#include "gfx/sprite_order.h"

/* Set `canvas` and `diag`, and zero the rest. */
typedef struct SpriteSet {
    Canvas *canvas;
    Diagnostics *diag;
    Arena arena;            /* Also for the sprite set's owner. */
    Table sources, ordered; /* BakeSources and Sprites, by key. */
    struct BakeSource *first_source;
    struct SpriteSetEntry *first_entry;
    bool failed;
} SpriteSet;

/* A sprite that is blank until sprite_set_bake. NULL if memory ran out, which sprite_set_bake
 * reports. */
const Sprite *sprite_set_order(SpriteSet *sprite_set, SpriteOrder order);
/* The whole of an image, covering `area`. */
const Sprite *sprite_set_order_image(SpriteSet *sprite_set, const Image *image, Area area);
/* Another sprite, mirrored about the point that it is drawn at. They share their pixels. */
const Sprite *sprite_set_mirror(SpriteSet *sprite_set, const Sprite *sprite);
/* A sprite of pixels that were made in code. */
const Sprite *sprite_set_add_pixels(SpriteSet *sprite_set, const Pixels *pixels, Area area);
/* Zeroed memory that lasts as long as the sprite set. NULL if it ran out, which sprite_set_bake
 * reports. */
void *sprite_set_alloc(SpriteSet *sprite_set, size_t count, size_t item_size);
#define SPRITE_SET_NEW(sprite_set, Type, count) \
    ((Type *)sprite_set_alloc((sprite_set), (size_t)(count), sizeof(Type)))

bool sprite_set_bake(SpriteSet *sprite_set);
void sprite_set_free(SpriteSet *sprite_set);

#endif
