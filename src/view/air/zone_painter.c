#include "view/air/zone_painter.h"

#include <math.h>

#include "base/hash.h"
#include "gfx/color.h"

static Area overlap(Area a, Area b)
{
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);

    return (Area){x, y, fmaxf(fminf(a.x + a.width, b.x + b.width) - x, 0),
                  fmaxf(fminf(a.y + a.height, b.y + b.height) - y, 0)};
}

Area air_seen(const Canvas *canvas, const Spawn *zone)
{
    return overlap(area_of(zone->area), canvas_area(canvas));
}

void air_scatter(const Canvas *canvas, const Frame *frame, Area seen, int32_t spacing,
                 SpeckPainter *paint)
{
    const float right = seen.x + seen.width;
    const float bottom = seen.y + seen.height;

    for (int32_t y = (int32_t)seen.y / spacing * spacing; (float)y < bottom; y += spacing) {
        for (int32_t x = (int32_t)seen.x / spacing * spacing; (float)x < right; x += spacing) {
            const uint64_t dice = hash_add(hash_add(hash_add(HASH_START, x), y), spacing) >> 8;
            const SDL_FPoint at = {(float)(x + (int32_t)(dice & 0xfff) % spacing),
                                   (float)(y + (int32_t)(dice >> 12 & 0xfff) % spacing)};

            if (at.x >= seen.x && at.x < right && at.y >= seen.y && at.y < bottom)
                paint(canvas, frame, at, (uint32_t)(dice >> 24));
        }
    }
}

void air_draw_rim(const Canvas *canvas, const Level *level, const Spawn *zone, Color color)
{
    enum { BANDS = 7, BAND = 3 };
    const Box bounds = level_bounds(level);
    const Area area = area_of(zone->area);
    const Area seen = air_seen(canvas, zone);

    for (int32_t i = 0; i < BANDS; i++) {
        const float in = (float)(i * BAND);
        const Color faded = color_faded(color, i == 0 ? 0.8F : 0.05F * (float)(BANDS - i));
        const Area sides[] = {{area.x + in, area.y, BAND, area.height},
                              {area.x + area.width - in - BAND, area.y, BAND, area.height},
                              {area.x, area.y + in, area.width, BAND},
                              {area.x, area.y + area.height - in - BAND, area.width, BAND}};
        const bool shows[] = {(zone->area.left > 0), (zone->area.right < bounds.right),
                              (zone->area.top > 0), (zone->area.bottom < bounds.bottom)};

        for (int32_t side = 0; side < COUNT_OF(sides); side++) {
            const Area band = overlap(sides[side], seen);

            if (shows[side] && band.width > 0 && band.height > 0)
                canvas_fill(canvas, band, faded);
        }
    }
}
