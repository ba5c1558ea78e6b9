/* Particles that come from how things are rather than from events: drifting leaves, and the wake of
 * a rotor. */
#ifndef VIEW_AMBIENCE_H
#define VIEW_AMBIENCE_H

#include "view/view.h"

void ambience_tick(View *view, const World *world);

#endif
