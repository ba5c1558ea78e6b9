/* A sprite is a picture baked for one canvas: cut out, sized, flipped, tinted and trimmed at load,
 * because SDL's software renderer is only fast at plain copies. See album.h for making them. */
#ifndef VIEW_SPRITE_H
#define VIEW_SPRITE_H

#include "content/scenery.h"
#include "view/canvas.h"

typedef struct Sprite {
    SDL_Texture *texture; /* NULL if nothing in it is visible. */
    Area area;            /* What the texture covers, relative to the point that it is drawn at. */
    /* Blending is what costs time in software, so a large sprite is drawn in pieces that leave out
     * its empty parts. The opaque ones come first, and are copied without blending. */
    SDL_Rect *pieces;
    int32_t piece_count, opaque_count;

    /* For album.c. */
    uint64_t key;
    int32_t users;
    bool is_baked;
    struct Sprite *next;
} Sprite;

/* Ways to draw that cost more than a plain copy. Zeroed fields change nothing. */
typedef struct Style {
    Color tint;
    float stretch_x, stretch_y; /* 0.1 is a tenth larger, about the point that it is drawn at. */
    float degrees;              /* Clockwise, about the same point. */
    bool flash;                 /* Nearly white. */
} Style;

/* Gives the sprite a texture of these pixels, to cover `area`. */
bool sprite_bake(Sprite *sprite, const Canvas *canvas, const Pixels *pixels, Area area);
void sprite_unbake(Sprite *sprite);

/* `sprite` may be NULL. */
void sprite_draw(const Canvas *canvas, const Sprite *sprite, float x, float y);
void sprite_draw_styled(const Canvas *canvas, const Sprite *sprite, float x, float y, Style style);

#endif
