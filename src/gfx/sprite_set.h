/* An album is a set of sprites with one lifetime, such as a level's. Order them all, then bake:
 * each image file is decoded once, and at most two are in memory at a time. See oven.h.
 *
 * Albums on one canvas share what they have in common. Making the new album before freeing the old
 * is what makes a live reload or the next level quick: only what changed is baked again. */
#ifndef GFX_SPRITE_SET_H
#define GFX_SPRITE_SET_H

#include "base/table.h"
#include "gfx/sprite_order.h"

/* Set `canvas` and `diag`, and zero the rest. */
typedef struct Album {
    Canvas *canvas;
    Diagnostics *diag;
    Arena arena; /* Also for the album's owner. */
    Table sources;
    struct OvenSource *first_source;
    struct AlbumEntry *first_entry;
    bool failed;
} Album;

/* A sprite that is blank until album_bake. NULL if memory ran out, which album_bake reports. */
const Sprite *album_order(Album *album, SpriteOrder order);
/* The whole of an image, covering `area`. */
const Sprite *album_order_image(Album *album, const Image *image, Area area);
/* Another sprite, mirrored about the point that it is drawn at. They share their pixels. */
const Sprite *album_mirror(Album *album, const Sprite *sprite);
/* A sprite of pixels that were made in code. */
const Sprite *album_add_pixels(Album *album, const Pixels *pixels, Area area);
/* Zeroed memory that lasts as long as the album. NULL if it ran out, which album_bake reports. */
void *album_alloc(Album *album, size_t count, size_t item_size);
#define ALBUM_NEW(album, Type, count) ((Type *)album_alloc((album), (size_t)(count), sizeof(Type)))

bool album_bake(Album *album);
void album_free(Album *album);

#endif
