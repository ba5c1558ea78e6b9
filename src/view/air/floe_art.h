/* A frozen rotor and its floe. */
#ifndef VIEW_AIR_FLOE_ART_H
#define VIEW_AIR_FLOE_ART_H

#include "view/view.h"

/* Draws nothing unless the thrown rotor is frozen. */
void floe_art_draw(const View *view, const Frame *frame);

#endif
