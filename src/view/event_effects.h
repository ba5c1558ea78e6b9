/* The sound, particles and screen shake of each simulation event. */
#ifndef VIEW_EVENT_EFFECTS_H
#define VIEW_EVENT_EFFECTS_H

#include "view/view.h"

void play_event_effects(View *view, const World *world, const Event *event, Sound *sound);

#endif
