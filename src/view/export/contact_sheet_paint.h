/* The contact sheet's brushes. They paint on opaque Pixels, and clip to them. */
#ifndef VIEW_EXPORT_CONTACT_SHEET_PAINT_H
#define VIEW_EXPORT_CONTACT_SHEET_PAINT_H

#include "content/loader.h"

void paint_fill(Pixels *canvas, Rect area, Color color);
void paint_outline(Pixels *canvas, Rect area, Color color);
void paint_checkerboard(Pixels *canvas, Rect area);
/* Averages where it shrinks the picture, and keeps pixels sharp where it enlarges it. */
void paint_picture(Pixels *canvas, Rect area, const Pixels *picture, Rect source);

/* The game's font, for free(). It has no colours if it cannot be had. */
Pixels paint_load_font(Loader *loader);
/* Writes as much as fits in `area`, in letters of its height. */
void paint_text(Pixels *canvas, Rect area, const Pixels *font, const char *text);

#endif
