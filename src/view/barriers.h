/* Shows where something unseen would hold the robot back short of the picture's edge: the sides of
 * an arena, or of a level that is narrower than the picture. What lies beyond is in shade. */
#ifndef VIEW_BARRIERS_H
#define VIEW_BARRIERS_H

#include "view/frame.h"

/* Expects the canvas to be looking at the level. An arena's shade fades in. */
void barriers_draw(const Canvas *canvas, const Frame *frame, uint32_t fight_ticks);

#endif
