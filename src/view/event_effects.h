/* The sound, particles and screen shake of each simulation event. */
#ifndef VIEW_EVENT_EFFECTS_H
#define VIEW_EVENT_EFFECTS_H

#include "view/view.h"

typedef struct EventEffect {
    const char *sound;
    Burst bursts[3];
    float shake;
    const char *flash; /* A bright particle, which the switch for flashes leaves out. */
    const char *wake;  /* A particle at the robot, turned the way that it is moving. */
} EventEffect;

const EventEffect *event_effect(const Event *event);
void play_event_effects(View *view, const World *world, const Event *event, Sound *sound);

#endif
