/* The parts of the view where the backdrop can show between the tiles. */
#ifndef VIEW_BACKDROP_CULLING_H
#define VIEW_BACKDROP_CULLING_H

#include "view/scenery_art.h"

enum { GAP_LIMIT = 48 };

typedef struct Gaps {
    Area areas[GAP_LIMIT]; /* In the level. They do not overlap. */
    int32_t count;
} Gaps;

/* Expects the canvas to be looking at the level. Where the gaps would be too many, or there is a
 * GPU, the whole view is one gap. */
void gaps_find(Gaps *gaps, const SceneryArt *art, const Canvas *canvas, const Level *level);

#endif
