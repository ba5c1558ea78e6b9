/* The zones of air, which are drawn by code alone. */
#ifndef VIEW_AIR_AIR_ART_H
#define VIEW_AIR_AIR_ART_H

#include "view/frame.h"

/* Those that are there, between the backdrop and the tiles. */
void air_art_draw(const Canvas *canvas, const Frame *frame);

#endif
