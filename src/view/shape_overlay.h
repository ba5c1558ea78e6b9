/* What the simulation sees, drawn over the picture: terrain, bodies and shapes. */
#ifndef VIEW_SHAPE_OVERLAY_H
#define VIEW_SHAPE_OVERLAY_H

#include "view/frame.h"

void shape_overlay_draw(const Canvas *canvas, const Frame *frame);
/* Draws only the terrain's edges, across the whole canvas. */
void shape_overlay_draw_terrain(const Canvas *canvas, const Frame *frame);

#endif
