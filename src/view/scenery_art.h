/* Draws a level's tile layers, image layers and props. */
#ifndef VIEW_SCENERY_ART_H
#define VIEW_SCENERY_ART_H

#include "gfx/sprite_set.h"
#include "view/frame.h"

typedef struct SceneryArt {
    const Scenery *scenery;
    struct SceneryLayerArt *layers;
    float scale_x, scale_y; /* World pixels to a map pixel. */
    int32_t overhang;       /* How many cells beyond its own the largest tile reaches. */
    bool has_parallax;      /* Cleared for a picture of the whole level. */
} SceneryArt;

typedef enum Depth { BEHIND_ROBOT, IN_FRONT_OF_ROBOT } Depth;

/* `light` is baked into everything. */
void scenery_art_order(SceneryArt *art, SpriteSet *sprite_set, const Scenery *scenery,
                       const Level *level, Color light);
/* Expects the canvas to be looking at the level. Where a crate or block is broken, the topmost
 * tile behind the robot in that cell is left out. Where a trigger brings cells down, every tile and
 * prop there falls, but for a layer with parallax or `ignores_collapse`. */
void scenery_art_draw(const SceneryArt *art, const Canvas *canvas, const Frame *frame, Depth depth);
/* Whether a tile always hides all that is behind this cell of the level. */
bool scenery_art_hides(const SceneryArt *art, const Level *level, int32_t column, int32_t row);

#endif
