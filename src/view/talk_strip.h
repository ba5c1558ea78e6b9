/* The slim strip that shows talk. It docks in the HUD's row or in a bottom corner, wherever it
 * hides least, and goes see-through while anything in view/sightline.h is under it. */
#ifndef VIEW_TALK_STRIP_H
#define VIEW_TALK_STRIP_H

#include "view/view.h"

/* Call after talk_tick. */
void talk_strip_tick(View *view, const World *world);
/* Where it is on the screen, without its name and key. It has no width while nothing is said. */
Area talk_strip_area(const View *view, const World *world);
/* Expects the canvas to be looking at 0,0. */
void talk_strip_draw(const View *view, const Frame *frame);

#endif
