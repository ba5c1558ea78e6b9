/* The dust, noise and shake of a collapse. Where it goes in whole pieces, a glowing crack shows
 * where each will part, and splinters and embers fly from there. */
#ifndef VIEW_COLLAPSE_EFFECTS_H
#define VIEW_COLLAPSE_EFFECTS_H

#include "view/view.h"

/* `sound` may be NULL. */
void collapse_effects_tick(View *view, const World *world, Sound *sound);
/* Expects the canvas to be looking at the level. */
void collapse_effects_draw(const Canvas *canvas, const Frame *frame);

#endif
