/* Marks that show where a zone of air is about to send the robot, or would freeze its rotor. They
 * come from playing a copy of the world, so they are never wrong. */
#ifndef VIEW_AIR_FORECAST_H
#define VIEW_AIR_FORECAST_H

#include "view/frame.h"

void forecast_draw(const Canvas *canvas, const Frame *frame);

#endif
