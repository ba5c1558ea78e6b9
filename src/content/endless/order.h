/* Which pieces a seed gives. Seeds are shared and replays name them, so this must never change. */
#ifndef CONTENT_ENDLESS_ORDER_H
#define CONTENT_ENDLESS_ORDER_H

#include "content/endless/pieces.h"

enum { COURSE_PIECES = 100 };

typedef struct PieceOrder {
    const SkyPiece *pieces[COURSE_PIECES];
    int32_t count;
} PieceOrder;

/* Each tier deals all of its pieces before it repeats one, and never deals one twice running. A
 * tier with no pieces takes the others'. `set` must not be empty. */
PieceOrder piece_order(const PieceSet *set, int32_t seed);

#endif
