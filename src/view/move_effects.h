/* The particles and the looping sounds that last as long as a move does. */
#ifndef VIEW_MOVE_EFFECTS_H
#define VIEW_MOVE_EFFECTS_H

#include "view/view.h"

/* For a level with `moves`. It takes the place of the plain rotor's loop. */
void move_effects_tick(View *view, const World *world, Sound *sound);
/* The cone of air ahead of a dart. */
void move_effects_draw(const View *view, const Frame *frame);

#endif
