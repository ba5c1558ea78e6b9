/* A request for one sprite, and how its pixels are cut from an image. */
#ifndef GFX_SPRITE_ORDER_H
#define GFX_SPRITE_ORDER_H

#include "gfx/sprite.h"

typedef struct SpriteOrder {
    const Image *image;
    Rect source;
    TileRef flips;
    Color tint; /* 0 for none. */
    Area area;  /* What the flipped picture covers, relative to the point that it is drawn at. */
    Paint paint;
    uint8_t greyness; /* The percent of its colour that is drained. */
} SpriteOrder;

/* How finely sprites are baked. */
typedef struct Detail {
    const Canvas *canvas;
    float scale; /* Baked pixels to a world pixel. Below the canvas's, sprites are stretched. */
} Detail;

/* How many pixels the sprite can have. */
size_t order_pixel_count(const SpriteOrder *order, Detail detail);

/* A sprite's pixels, sized and trimmed. The caller frees them. They are NULL if none is visible. */
typedef struct Cutout {
    Pixels pixels;
    Area area;
} Cutout;

/* `picture` is the order's image, and its tint is not 0. After a failure, SDL_GetError says why.
 * Any thread may call it. */
bool order_cut(const SpriteOrder *order, Detail detail, const Picture *picture, Cutout *cutout);

#endif
