/* The workshop's paint, on the robot's sheet. */
#ifndef VIEW_ACTORS_ROBOT_PAINT_H
#define VIEW_ACTORS_ROBOT_PAINT_H

#include "gfx/sheet_art.h"

/* False if a pack supplies the sheet or its picture. Paint knows only the game's own colours. */
bool robot_takes_paint(Roots roots, const Sheet *sheet);
/* The sheet to draw the robot from. NULL when memory runs out. */
const Sheet *robot_painted(SpriteSet *sprite_set, Roots roots, const Sheet *sheet, Paint paint);

#endif
