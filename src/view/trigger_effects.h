/* What triggers and talkers show and sound: talk, shake, the marks that warn of a wave,
 * collapses and the edge that pins the robot. */
#ifndef VIEW_TRIGGER_EFFECTS_H
#define VIEW_TRIGGER_EFFECTS_H

#include "view/view.h"

/* Orders the marks and the portraits that the level needs. False after an error. */
bool trigger_effects_load(View *view, Loader *loader);
/* `events` and `sound` may be NULL. */
void trigger_effects_tick(View *view, const World *world, const Events *events, Sound *sound);
/* Expects the canvas to be looking at the level. */
void trigger_effects_draw(const View *view, const Frame *frame);

#endif
