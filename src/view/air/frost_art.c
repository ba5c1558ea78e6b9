/* Frost is a pale haze in which snowflakes turn. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "view/air/zone_painter.h"

static void draw_flake(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed)
{
    const float radius = (float)(3 + seed % 6);
    const double turn = frame->ticks / (seed % 2 ? 70 : -90) + seed % 16;
    const float y = at.y + 3 * (float)sin(turn * 2);

    for (int32_t arm = 0; arm < 3; arm++) {
        const float dx = radius * (float)cos(turn + arm * PI / 3);
        const float dy = radius * (float)sin(turn + arm * PI / 3);
        const RibbonPoint line[] = {{at.x - dx, y - dy, 1.5F, 0.7F},
                                    {at.x + dx, y + dy, 1.5F, 0.7F}};

        ribbon_draw(canvas, line, COUNT_OF(line), COLOR_WHITE);
    }
}

void draw_frost(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    const Area seen = air_seen(canvas, zone);

    canvas_fill(canvas, seen, color_faded(COLOR_CYAN, 0.2F));
    air_scatter(canvas, frame, seen, 62, draw_flake);
    air_draw_rim(canvas, frame->level, zone, UINT32_C(0xffe0fcff));
}
