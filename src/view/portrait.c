#include "view/portrait.h"

#include <math.h>

#include "gfx/color.h"

void portrait_draw(const Canvas *canvas, const SheetArt *art, Area area, double ticks,
                   float opacity)
{
    const int32_t animation = int_max(sheet_art_find(art, "portrait"), 0);
    const SheetFrame *first = art->sheet->frames[animation];
    const float scale = fminf(area.width / fmaxf(first->width, first->height), 2);

    canvas_panel(canvas, area, 9, color_faded(COLOR_SLATE, opacity * opacity));
    sprite_draw_styled(canvas, sheet_art_at(art, animation, ticks, 1),
                       area.x + area.width / 2 - (first->left + first->width / 2) * scale,
                       area.y + area.height / 2 - (first->top + first->height / 2) * scale,
                       (Style){.tint = color_faded(COLOR_WHITE, opacity),
                               .stretch_x = scale - 1,
                               .stretch_y = scale - 1});
}
