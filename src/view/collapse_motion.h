/* How a piece of a collapse with a `collapse_tip` moves: it shudders through its warning, and then
 * drops and turns about a bottom corner, so that no part of it swings into what it broke from. */
#ifndef VIEW_COLLAPSE_MOTION_H
#define VIEW_COLLAPSE_MOTION_H

#include "view/frame.h"

enum { PIECE_FALL_TICKS = 130 };

typedef struct PieceMotion {
    SDL_FPoint pivot, shift; /* In world pixels. */
    float degrees;           /* Clockwise. */
    Color tint;              /* It dims as it lets go, so that nobody takes it for terrain. */
} PieceMotion;

/* `piece` is from collapse_piece, and `age` is its collapse_age. */
PieceMotion piece_motion(const Frame *frame, const Trigger *trigger, Rect piece, int32_t age);
/* Where a point of the piece has got to. */
SDL_FPoint piece_carry(const PieceMotion *motion, SDL_FPoint point);
/* The level's cells that the motion may bring into an area. */
Rect piece_cells_in(const PieceMotion *motion, Area area);

#endif
