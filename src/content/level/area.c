/* The part of the level that an object takes up. */
#include "content/level/builder.h"

Box level_build_area(const MapObject *object)
{
    const Box area = object->area;
    if (object->path_count > 0)
        return box_standing(object->path[0].x, object->path[0].y, CELL, CELL);
    if (area.left == area.right && area.top == area.bottom)
        return box_standing(area.left, area.top, CELL, CELL);
    return area;
}

typedef struct Span {
    int32_t first, end;
} Span;

static Span covered_cells(Fixed low, Fixed high, int32_t count)
{
    Span span = {cell_of(low + CELL / 2), cell_of(high + CELL / 2)};
    if (span.first == span.end)
        span = (Span){cell_of(midway(low, high)), cell_of(midway(low, high)) + 1};
    return (Span){int_clamp(span.first, 0, count), int_clamp(span.end, 0, count)};
}

Rect level_build_cells(const Level *level, const MapObject *object)
{
    const Box area = level_build_area(object);
    const Span columns = covered_cells(area.left, area.right, level->columns);
    const Span rows = covered_cells(area.top, area.bottom, level->rows);

    return (Rect){columns.first, rows.first, columns.end - columns.first, rows.end - rows.first};
}
