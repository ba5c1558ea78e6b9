/* A picture of everything in a sprite sheet: a row for each animation, each step on a checkerboard
 * with its collision shape and its pivot. It needs no window. */
#ifndef VIEW_EXPORT_CONTACT_SHEET_H
#define VIEW_EXPORT_CONTACT_SHEET_H

#include "content/sheet/sheet.h"

/* Paints into `pixels`, whose colours the caller frees. Steps for which the sheet gives no shape
 * show `usual_box`, which may be empty. Without the game's font there are no labels. */
bool contact_sheet_paint(Loader *loader, const Sheet *sheet, Box usual_box, Pixels *pixels);

#endif
