/* A speaker's or a boss's face. */
#ifndef VIEW_PORTRAIT_H
#define VIEW_PORTRAIT_H

#include "gfx/sheet_art.h"

/* Draws the sheet's "portrait" animation, or else its first, to fit a square. */
void portrait_draw(const Canvas *canvas, const SheetArt *art, Area area, double ticks,
                   float opacity);

#endif
