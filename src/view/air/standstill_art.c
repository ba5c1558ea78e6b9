/* A standstill is full of little clocks, whose hands turn only while the world does. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "view/air/zone_painter.h"

#define COLOR_BRASS UINT32_C(0xffffc468)

static void draw_clock(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed)
{
    enum { HOURS = 12 };
    const float radius = (float)(9 + seed % 9);
    const double turn = frame->ticks / 9 + seed % 64;
    const RibbonPoint hands[][2] = {{{at.x, at.y, 2, 0.5F},
                                     {at.x + radius * 0.85F * (float)cos(turn),
                                      at.y + radius * 0.85F * (float)sin(turn), 1.5F, 0.5F}},
                                    {{at.x, at.y, 2, 0.5F},
                                     {at.x + radius / 2 * (float)cos(turn / HOURS),
                                      at.y + radius / 2 * (float)sin(turn / HOURS), 2, 0.5F}}};

    for (int32_t hour = 0; hour < HOURS; hour++) {
        const float x = at.x + radius * (float)cos(2 * PI * hour / HOURS);
        const float y = at.y + radius * (float)sin(2 * PI * hour / HOURS);

        canvas_fill(canvas, (Area){x - 1, y - 1, 2, 2}, color_faded(COLOR_BRASS, 0.45F));
    }
    for (int32_t i = 0; i < COUNT_OF(hands); i++)
        ribbon_draw(canvas, hands[i], COUNT_OF(hands[i]), COLOR_BRASS);
}

void draw_standstill(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    air_scatter(canvas, frame, air_seen(canvas, zone), 170, draw_clock);
    air_draw_rim(canvas, frame->level, zone, COLOR_BRASS);
}
