/* Lays pieces end to end as one map, with a rotor in the ring between each two. */
#ifndef CONTENT_ENDLESS_JOIN_H
#define CONTENT_ENDLESS_JOIN_H

#include "content/endless/order.h"

/* Where the ring before the piece at this place is. With the count, it is the exit's. */
int32_t ring_column(const PieceOrder *order, int32_t place);

/* Fills all of `blueprint` but its path and scenery. The `extra` objects are added as they are.
 * Returns false when memory runs out. */
bool pieces_join(Arena *arena, const PieceOrder *order, const MapObject *extra, int32_t extra_count,
                 Blueprint *blueprint);

#endif
