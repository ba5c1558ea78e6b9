/* What a challenge draws over play: the latest splits under the robot's health, and a banner as a
 * level of a timed run is won. */
#ifndef APP_CHALLENGE_SPLIT_HUD_H
#define APP_CHALLENGE_SPLIT_HUD_H

#include "app/challenge/leg.h"
#include "view/view.h"

/* Has the HUD show the run's clock, and signs keep off the splits. */
void split_hud_set_options(const Leg *leg, ViewOptions *options);
void split_hud_tick(Leg *leg, const View *view, const World *world);
/* Leaves the canvas looking at the screen. */
void split_hud_draw(const Leg *leg, const View *view, const Frame *frame);

#endif
