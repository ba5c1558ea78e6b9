/* The zones of air, which are drawn by code alone. */
#ifndef VIEW_AIR_AIR_ART_H
#define VIEW_AIR_AIR_ART_H

#include "view/frame.h"

/* The rectangles that are there, between the backdrop and the tiles. */
void air_art_draw(const Canvas *canvas, const Frame *frame);
/* These go over the tiles, because a thrown rotor follows one through them. */
void air_art_draw_auroras(const Canvas *canvas, const Frame *frame);

#endif
