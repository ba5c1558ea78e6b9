/* Frost is a pale haze in which snowflakes turn. It has no hard edge, which would look solid. */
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

/* A row of small flakes, so that the patch ends exactly where it seems to. */
static void draw_fringe(const Canvas *canvas, const Frame *frame, Area area, Area seen)
{
    enum { GAP = 20 };
    const int32_t across = (int32_t)(area.width / GAP);
    const int32_t down = (int32_t)(area.height / GAP);

    for (int32_t row = 0; row <= down; row++) {
        const int32_t stride = row == 0 || row == down ? 1 : int_max(across, 1);

        for (int32_t column = 0; column <= across; column += stride) {
            const SDL_FPoint at = {area.x + (float)(column * GAP), area.y + (float)(row * GAP)};

            if (at.x >= seen.x && at.x <= seen.x + seen.width && at.y >= seen.y &&
                at.y <= seen.y + seen.height)
                draw_flake(canvas, frame, at, (uint32_t)(row + column) * 3);
        }
    }
}

void draw_frost(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    const Area seen = air_seen(canvas, zone);

    if (seen.width <= 0 || seen.height <= 0)
        return;
    canvas_panel(canvas, area_grown(seen, 14), 26, color_faded(COLOR_CYAN, 0.14F));
    canvas_panel(canvas, area_grown(seen, 5), 20, color_faded(COLOR_WHITE, 0.24F));
    air_scatter(canvas, frame, seen, 50, draw_flake);
    draw_fringe(canvas, frame, area_of(zone->area), seen);
}
