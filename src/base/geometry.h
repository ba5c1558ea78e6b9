/* Points and boxes in fixed-point world pixels, and rectangles in whole pixels or cells.
 * y grows downward. Right and bottom edges are exclusive, so flush boxes do not overlap. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <stdbool.h>

#include "base/fixed.h"

typedef struct Point {
    Fixed x, y;
} Point;

typedef struct Box {
    Fixed left, top, right, bottom;
} Box;

typedef struct Rect {
    int32_t x, y, width, height;
} Rect;

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_holds(Box box, Fixed x, Fixed y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

static inline Box box_moved(Box box, Fixed dx, Fixed dy)
{
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline Box box_grown(Box box, Fixed dx, Fixed dy)
{
    return (Box){box.left - dx, box.top - dy, box.right + dx, box.bottom + dy};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

/* A box whose bottom centre is (x, y). */
static inline Box box_standing(Fixed x, Fixed y, Fixed width, Fixed height)
{
    return (Box){x - width / 2, y - height, x + width / 2, y};
}

#endif
