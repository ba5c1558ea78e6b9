/* Continuous effects that no event starts: leaves, embers, rain that slants with the wind, and the
 * wake of a rotor. */
#ifndef VIEW_AMBIENCE_H
#define VIEW_AMBIENCE_H

#include "view/view.h"

void ambience_tick(View *view, const World *world, Sound *sound);
/* Drawn before the scenery, so that a back wall keeps the rain out. */
void ambience_draw_rain(const View *view, const Frame *frame);

#endif
