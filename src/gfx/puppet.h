/* Draws a frame that is made of pieces. Each piece eases from its place in one step to its place in
 * the next, so a large figure moves smoothly with a small image. */
#ifndef GFX_PUPPET_H
#define GFX_PUPPET_H

#include "gfx/sheet_art.h"

typedef struct Puppet {
    const SheetArt *art;
    Animator animator;
    float blend;  /* The part of a tick that has passed since the animator last moved. */
    double ticks; /* The clock of the pieces' own animations. */
    int32_t facing, damage_stage;
} Puppet;

/* Where a piece of its frame is just now, as it faces. */
SheetPiece puppet_piece(const Puppet *puppet, int32_t index);
/* Of `style`, it takes the tint and the flash. */
void puppet_draw(const Canvas *canvas, const Puppet *puppet, float x, float y, Style style);

#endif
