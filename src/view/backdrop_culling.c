#include "view/backdrop_culling.h"

#include <math.h>

/* Adds an area, or extends the one just above it if their sides match. Returns false if full. */
static bool add_area(BackdropAreas *visible, Area area)
{
    for (int32_t i = 0; i < visible->count; i++) {
        Area *above = &visible->areas[i];

        if (above->x == area.x && above->width == area.width &&
            above->y + above->height == area.y) {
            above->height += area.height;
            return true;
        }
    }
    if (visible->count == BACKDROP_AREA_LIMIT)
        return false;
    visible->areas[visible->count++] = area;
    return true;
}

static bool add_row(BackdropAreas *visible, const SceneryArt *art, const Level *level, Area view,
                    int32_t row)
{
    const int32_t end = (int32_t)ceilf((view.x + view.width) / CELL_PIXELS);
    int32_t from = (int32_t)floorf(view.x / CELL_PIXELS);

    for (int32_t column = from; column <= end; column++) {
        if (column < end && !scenery_art_hides(art, level, column, row))
            continue;
        if (column > from &&
            !add_area(visible, (Area){(float)(from * CELL_PIXELS), (float)(row * CELL_PIXELS),
                                      (float)((column - from) * CELL_PIXELS), CELL_PIXELS}))
            return false;
        from = column + 1;
    }
    return true;
}

void backdrop_find_visible(BackdropAreas *visible, const SceneryArt *art, const Canvas *canvas,
                           const Level *level)
{
    const Area view = canvas_area(canvas);
    const int32_t end = (int32_t)ceilf((view.y + view.height) / CELL_PIXELS);
    bool found = canvas->raster != NULL;

    visible->count = 0;
    for (int32_t row = (int32_t)floorf(view.y / CELL_PIXELS); found && row < end; row++)
        found = add_row(visible, art, level, view, row);
    if (!found) {
        visible->areas[0] = view;
        visible->count = 1;
    }
}
