/* Draws actors and shots. Most kinds need nothing here: an actor shows its animator's frame, and
 * its sheet's `overlay` animation on top if there is one. */
#ifndef VIEW_ACTORS_ACTOR_ART_H
#define VIEW_ACTORS_ACTOR_ART_H

#include "view/view.h"

/* Orders the art that is no kind's own. False after an error. */
bool actor_art_load(View *view, Loader *loader);

void actor_art_draw(const View *view, const Frame *frame, const Actor *actor);
/* A boss that stands behind the tiles. */
void actor_art_draw_looming(const View *view, const Frame *frame);
/* The fixtures in view, then the other actors. */
void actor_art_draw_all(const View *view, const Frame *frame);
void actor_art_draw_shots(const View *view, const Frame *frame);

#endif
