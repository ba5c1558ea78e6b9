/* The sizes that every layer agrees on. */
#ifndef SIM_UNITS_H
#define SIM_UNITS_H

#include "base/geometry.h"

enum {
    VIEW_WIDTH = 800,
    VIEW_HEIGHT = 480,
    CELL_PIXELS = 40,
    CELL = CELL_PIXELS * FIXED_ONE,
    TICKS_PER_SECOND = 60,
    /* No script or replay is longer than a day. */
    TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND
};

/* The column or row that holds a coordinate. */
static inline int32_t cell_of(Fixed coordinate)
{
    return floor_div(coordinate, CELL);
}

/* The cells that a box overlaps. Unlike a box's, all four bounds are inclusive. */
typedef struct CellRange {
    int32_t left, top, right, bottom;
} CellRange;

static inline CellRange cells_of(Box box)
{
    return (CellRange){cell_of(box.left), cell_of(box.top), cell_of(box.right - 1),
                       cell_of(box.bottom - 1)};
}

#endif
