#include "view/air/floe_art.h"

#include <math.h>

#include "gfx/ribbon.h"
#include "sim/air/frost.h"
#include "view/actors/rotor_art.h"

#define COLOR_ICE UINT32_C(0xff8fdcf5)

enum { THICKNESS = 13, GROWING_TICKS = 4, ICICLE_GAP = 16 };

/* They shorten as its time runs out. */
static void draw_icicles(const Canvas *canvas, Area slab, float share)
{
    const int32_t count = (int32_t)(slab.width / ICICLE_GAP) - 1;

    for (int32_t n = 0; n < 2 * count; n++) {
        const float edge = n < count ? 4 : 0;
        const float across = (float)(n % count + 1) / (float)(count + 1);
        const float x = slab.x + slab.width * across;
        const float length = share * (22 - 24 * fabsf(across - 0.5F) - (float)(n % count % 2 * 6));
        const RibbonPoint icicle[] = {{x, slab.y + THICKNESS - 1, 12 + edge, 1},
                                      {x, slab.y + THICKNESS + length + edge, 2 + edge / 2, 1}};

        ribbon_draw(canvas, icicle, COUNT_OF(icicle), n < count ? COLOR_INK : COLOR_ICE);
    }
}

void floe_art_draw(const View *view, const Frame *frame)
{
    const World *world = frame->now;
    if (!rotor_is_frozen(world))
        return;

    const Canvas *canvas = view->canvas;
    const FrostFigures *figures = frost_figures(world, frame->level);
    const int32_t left = world->thrown.frozen_ticks;
    const Area top = area_of(frost_floe(world, frame->level));
    const float grown =
        fminf(((float)(figures->hold_ticks - left + 1) + frame->blend) / GROWING_TICKS, 1);
    const float x = pixels_of(world->thrown.shot.x) +
                    (left <= figures->warn_ticks ? 2 * (float)sin(frame->ticks * 1.7) : 0);
    const Area slab = {x - top.width * grown / 2, top.y, top.width * grown, THICKNESS};
    const RibbonPoint crystal[] = {
        {x, top.y, 44, 0.55F}, {x, top.y - 36, 66, 0.4F}, {x, top.y - 60, 1, 0.6F}};

    sprite_draw(canvas,
                sheet_art_named(rotor_art_of(view, (RotorKind)world->thrown.kind), "float", 0), x,
                top.y - 8);
    ribbon_draw(canvas, crystal, COUNT_OF(crystal), COLOR_CYAN);
    canvas_panel(canvas, area_grown(slab, 2), 6, COLOR_INK);
    draw_icicles(canvas, slab, grown * (float)left / (float)figures->hold_ticks);
    canvas_panel(canvas, slab, 4, COLOR_ICE);
    canvas_panel(canvas, (Area){slab.x, slab.y, slab.width, 5}, 2, COLOR_WHITE);
}
