/* Thin air is dark, and shows the stars by day. A pocket of thick air is a cloud in it. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/air/thin_air.h"
#include "view/air/zone_painter.h"

static void draw_star(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed)
{
    const float glow = 0.6F + 0.3F * (float)sin(frame->ticks / 17 + seed % 64);
    const Color color = color_faded(COLOR_WHITE, glow);

    if (seed % 7 == 0) {
        canvas_fill(canvas, (Area){at.x - 3, at.y + 0.5F, 8, 1}, color);
        canvas_fill(canvas, (Area){at.x + 0.5F, at.y - 3, 1, 8}, color);
    }
    canvas_fill(canvas, (Area){at.x, at.y, seed % 3 ? 1.5F : 2, seed % 3 ? 1.5F : 2}, color);
}

void draw_thin_air(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    const Area seen = air_seen(canvas, zone);

    canvas_fill(canvas, seen,
                color_faded(UINT32_C(0xff0c0a34), (float)thin_air_figures(zone)->shade / 100));
    air_scatter(canvas, frame, seen, 64, draw_star);
    air_draw_rim(canvas, frame->level, zone, UINT32_C(0xff9cc8ff));
}

/* A little cloud with a flat base, which sways. */
static void draw_wisp(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed)
{
    const float x = at.x + 12 * (float)sin(frame->ticks / 70 + seed % 64);
    const float half = (float)(20 + seed % 5 * 5);
    const Color color = color_faded(COLOR_WHITE, 0.2F);

    canvas_panel(canvas, (Area){x - half, at.y, 2 * half, 12}, 6, color);
    canvas_panel(canvas, (Area){x - half * 0.6F, at.y - 9, half, 18}, 9, color);
}

/* Its outline is between an ellipse and its rectangle, and billows. */
void draw_thick_air(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    enum { LAYERS = 3, POINTS = 41, INSET = 13, SPILL = 8, WISP_INSET = 56, WISP_SPACING = 130 };

    for (int32_t layer = 0; layer < LAYERS; layer++) {
        const Area area = area_grown(area_of(zone->area), (float)(SPILL - layer * INSET));
        RibbonPoint points[POINTS];

        if (area.width <= 0 || area.height <= 0)
            return;
        for (int32_t i = 0; i < POINTS; i++) {
            const float across = -cosf((float)PI * (float)i / (POINTS - 1));
            const float x = area.x + area.width * (across + 1) / 2;
            const float billow = fabsf(
                (float)sin(x / 19 + (float)layer * 2 + frame->ticks / (layer % 2 ? 50 : -60)));
            const float fullness = cbrtf(1 - fabsf(across * across * across));

            points[i] = (RibbonPoint){x, area.y + area.height / 2,
                                      (area.height + INSET * (billow - 0.5F)) * fullness, 1};
        }
        ribbon_draw(canvas, points, POINTS, UINT32_C(0x2aa8dcff));
    }

    Spawn heart = *zone;
    heart.area = box_grown(zone->area, -PX(WISP_INSET), -PX(WISP_INSET));
    if (heart.area.left < heart.area.right && heart.area.top < heart.area.bottom)
        air_scatter(canvas, frame, air_seen(canvas, &heart), WISP_SPACING, draw_wisp);
}
