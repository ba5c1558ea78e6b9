/* Draws the sky and its parallax layers, and the gloom that marks a deadly drop. */
#ifndef VIEW_BACKDROP_ART_H
#define VIEW_BACKDROP_ART_H

#include "content/backdrop.h"
#include "gfx/sheet_art.h"
#include "view/frame.h"

typedef struct BackdropArt {
    const Backdrop *backdrop;
    struct LayerArt *layers;
    const Sprite *gloom, *gloom_left, *gloom_right;
} BackdropArt;

/* `tint` is baked into every layer. */
void backdrop_art_order(BackdropArt *art, SpriteSet *sprite_set, const Backdrop *backdrop,
                        Color tint);
/* These expect the canvas to be looking at the level. The first covers one area of it. */
void backdrop_art_draw_part(const BackdropArt *art, Canvas *canvas, const Frame *frame, Area part);
void backdrop_art_draw_pits(const BackdropArt *art, const Canvas *canvas, const Level *level);

#endif
