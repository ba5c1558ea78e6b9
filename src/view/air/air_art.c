#include "view/air/air_art.h"

#include "sim/air/thin_air.h"
#include "view/air/zone_painter.h"

static bool is_pocket(const Spawn *zone)
{
    return zone->kind == KIND_THIN_AIR && thin_air_figures(zone)->thick;
}

static void draw_zone(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    if (zone->kind == KIND_FROST)
        draw_frost(canvas, frame, zone);
    else if (zone->kind == KIND_STANDSTILL)
        draw_standstill(canvas, frame, zone);
    else if (is_pocket(zone))
        draw_thick_air(canvas, frame, zone);
    else
        draw_thin_air(canvas, frame, zone);
}

void air_art_draw(const Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->level;
    const Box near = box_grown(box_of_area(canvas_area(canvas)), 2 * CELL, 2 * CELL);

    /* Thin air darkens the sky, so the rest go over it. */
    for (int32_t n = 0; n < 2 * level->zone_count; n++) {
        const Spawn *zone = level->zones[n % level->zone_count];
        const bool is_behind = zone->kind == KIND_THIN_AIR && !is_pocket(zone);

        if (zone->kind != KIND_AURORA && is_behind == (n < level->zone_count) &&
            box_overlaps(zone->reach, near) && zone_is_there(frame->now, level, zone))
            draw_zone(canvas, frame, zone);
    }
}

void air_art_draw_auroras(const Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->level;
    const Box near = box_grown(box_of_area(canvas_area(canvas)), 2 * CELL, 3 * CELL);

    for (int32_t i = 0; i < level->zone_count; i++) {
        const Spawn *zone = level->zones[i];

        if (zone->kind == KIND_AURORA && box_overlaps(zone->reach, near) &&
            zone_is_there(frame->now, level, zone))
            draw_aurora(canvas, frame, zone);
    }
}
