/* The light that a trigger has set, and what shines in the dark: the robot, its thrown rotor,
 * shots, sparks, blasts, lamps, and a glimmer on whatever can hurt. */
#ifndef VIEW_LIGHTING_H
#define VIEW_LIGHTING_H

#include "view/view.h"

/* Does nothing unless a trigger of the level sets the light. False after an error. */
bool lighting_open(View *view);
void lighting_close(View *view);

/* Whether the light is other than plain day. */
bool lighting_is_on(const World *world);
/* Goes over all that has been drawn. Expects the canvas to be looking at the level. */
void lighting_draw(const View *view, const Frame *frame);

#endif
