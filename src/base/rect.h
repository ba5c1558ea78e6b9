/* Rectangles of cells or pixels. One with no width is empty, wherever it is. */
#ifndef BASE_RECT_H
#define BASE_RECT_H

#include <stddef.h>

#include "base/geometry.h"

static inline int64_t rect_area(Rect rect)
{
    return (int64_t)rect.width * rect.height;
}

static inline bool rect_holds(Rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Where (x, y) is in an array that covers the rectangle row by row. */
static inline size_t rect_index(Rect rect, int32_t x, int32_t y)
{
    return (size_t)(y - rect.y) * (size_t)rect.width + (size_t)(x - rect.x);
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    const int32_t x = int_max(a.x, b.x);
    const int32_t y = int_max(a.y, b.y);
    const int32_t width = int_min(a.x + a.width, b.x + b.width) - x;
    const int32_t height = int_min(a.y + a.height, b.y + b.height) - y;

    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

static inline Rect rect_union(Rect a, Rect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;

    const int32_t x = int_min(a.x, b.x);
    const int32_t y = int_min(a.y, b.y);

    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

#endif
