/* A sign's text floats above it while the robot is near. It is drawn behind everything that moves,
 * and is see-through over a floor or spikes, so it never hides a danger. */
#ifndef VIEW_SIGNS_H
#define VIEW_SIGNS_H

#include "view/view.h"

void signs_draw(const View *view, const Frame *frame);

#endif
