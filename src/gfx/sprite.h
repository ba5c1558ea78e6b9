/* A sprite is a picture baked for one canvas: cut out, sized, flipped, tinted and trimmed at load,
 * so that drawing it is mostly plain copying. See sprite_set.h for making them. */
#ifndef GFX_SPRITE_H
#define GFX_SPRITE_H

#include "content/level/scenery.h"
#include "gfx/canvas.h"

typedef struct Sprite {
    Texture texture;
    Area area; /* What the picture covers, relative to the point that it is drawn at. */
    /* If set, this sprite draws that one mirrored, and has no texture or area of its own. */
    const struct Sprite *mirror_of;

    /* For sprite_set.c and sprite_baker.c. */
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
    bool is_mirrored, is_upside_down; /* About the same point. */
} Style;

/* Gives the sprite these pixels, to cover `area`. */
bool sprite_bake(Sprite *sprite, const Canvas *canvas, const Pixels *pixels, Area area);
void sprite_free_texture(Sprite *sprite);

/* Its `area`, or for a mirrored sprite that of the original, mirrored. */
Area sprite_area(const Sprite *sprite);

/* In the rest, `sprite` may be NULL. */
bool sprite_is_blank(const Sprite *sprite);
/* The bottom part of its area that hides whatever is behind. It has no height if there is none,
 * or if the canvas has a GPU, where nothing is culled. */
Area sprite_solid_area(const Sprite *sprite);
void sprite_draw(const Canvas *canvas, const Sprite *sprite, float x, float y);
void sprite_draw_styled(const Canvas *canvas, const Sprite *sprite, float x, float y, Style style);
/* For a picture that is meant to fill the screen. Wherever it falls short, it is reflected in its
 * own edge. */
void sprite_draw_extended(const Canvas *canvas, const Sprite *sprite, float x, float y);

#endif
