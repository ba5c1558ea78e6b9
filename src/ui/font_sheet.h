/* A repainted ui/font.png: 16 by 14 equal cells that hold the characters from 32 to 255. A glyph is
 * as wide as its visible pixels, so it needs no table of widths. */
#ifndef UI_FONT_SHEET_H
#define UI_FONT_SHEET_H

#include "content/font/font_files.h"
#include "gfx/sprite_order.h"

/* A zeroed sheet has no glyphs. */
typedef struct FontSheet {
    Picture *picture;
    int32_t cell_width, cell_height;
    bool is_painted[FONT_SHEET_CELLS];
} FontSheet;

/* Returns false after an error. font_sheet_close must follow even then. */
bool font_sheet_open(FontSheet *sheet, Loader *loader, const char *path);
void font_sheet_close(FontSheet *sheet);

/* In both, `height` is that of a capital. */
float font_sheet_advance(const FontSheet *sheet, int32_t cell, float height);
/* The area is from the pen, on the baseline. There are no pixels if the cell is blank. */
Cutout font_sheet_cut(const FontSheet *sheet, int32_t cell, float height, Detail detail);

#endif
