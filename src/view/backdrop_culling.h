/* The parts of the view where the backdrop can show between the tiles. */
#ifndef VIEW_BACKDROP_CULLING_H
#define VIEW_BACKDROP_CULLING_H

#include "view/scenery_art.h"

enum { BACKDROP_AREA_LIMIT = 48 };

typedef struct BackdropAreas {
    Area areas[BACKDROP_AREA_LIMIT]; /* In the level. They do not overlap. */
    int32_t count;
} BackdropAreas;

/* Expects the canvas to be looking at the level. With a GPU, or with more areas than the limit, the
 * result is the whole view. */
void backdrop_find_visible(BackdropAreas *visible, const SceneryArt *art, const Canvas *canvas,
                           const Level *level);

#endif
