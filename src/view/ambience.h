/* What comes from how things are rather than from events: leaves, embers, rain that leans with the
 * wind, and the wake of a rotor. */
#ifndef VIEW_AMBIENCE_H
#define VIEW_AMBIENCE_H

#include "view/view.h"

void ambience_tick(View *view, const World *world, Sound *sound);
/* Drawn before the scenery, so that a back wall keeps the rain out. */
void ambience_draw_rain(const View *view, const Frame *frame);

#endif
