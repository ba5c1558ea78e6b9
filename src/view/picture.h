/* Where the picture lies in the level. It is larger than the playfield that the rules see, and is
 * centred on it, except near the level's edge: there it stops, and the far side takes the margin.
 */
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "gfx/canvas.h"
#include "sim/world.h"

/* What to give canvas_look_at, for a camera whose top left corner is at `camera`. A level too
 * narrow for the picture is centred in it, and one too low has the margin under its floor. */
SDL_FPoint picture_corner(const Canvas *canvas, const Level *level, SDL_FPoint camera);
/* The part of the level that shows, before shake. */
Area picture_area(const Canvas *canvas, const Level *level, const World *world);

#endif
