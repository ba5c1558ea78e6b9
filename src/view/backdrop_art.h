/* Draws the sky and its parallax layers, and the shadow that marks a deadly pit. */
#ifndef VIEW_BACKDROP_ART_H
#define VIEW_BACKDROP_ART_H

#include "content/backdrop.h"
#include "gfx/sheet_art.h"
#include "view/frame.h"

typedef struct BackdropArt {
    const Backdrop *backdrop;
    struct LayerArt *layers;
    const Sprite *shadow, *shadow_left, *shadow_right;
} BackdropArt;

/* `tint` is baked into every layer. */
void backdrop_art_order(BackdropArt *art, SpriteSet *sprite_set, const Backdrop *backdrop,
                        Color tint);
/* Both expect the canvas to be looking at the level. `part` is in the level's pixels. */
void backdrop_art_draw_part(const BackdropArt *art, Canvas *canvas, const Frame *frame, Area part,
                            bool no_flashes);
void backdrop_art_draw_pits(const BackdropArt *art, const Canvas *canvas, const Frame *frame);

#endif
