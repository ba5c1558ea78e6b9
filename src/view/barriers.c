#include "view/barriers.h"

#include <math.h>

#include "gfx/color.h"

/* The shade deepens in steps, going `outward` from x. */
static void draw_side(const Canvas *canvas, float x, float outward, float strength)
{
    enum { STEPS = 6, STEP = 2 };
    const float deepest = 0.42F;
    const Area seen = canvas_area(canvas);
    const float beyond = outward < 0 ? x - seen.x : seen.x + seen.width - x;

    for (int32_t step = 0; step < STEPS && (float)(step * STEP) < beyond; step++) {
        const float from = (float)(step * STEP);
        const float to = step == STEPS - 1 ? beyond : from + STEP;

        canvas_fill(canvas, (Area){outward < 0 ? x - to : x + from, seen.y, to - from, seen.height},
                    color_faded(COLOR_INK, strength * deepest * (float)(step + 1) / STEPS));
    }
}

void barriers_draw(const Canvas *canvas, const Frame *frame, uint32_t fight_ticks)
{
    const float arena_shade = fminf((float)fight_ticks / TICKS_PER_SECOND, 1);
    const Box level = level_bounds(frame->level);
    const Box arena = frame->now->arena;

    draw_side(canvas, 0, -1, 1);
    draw_side(canvas, pixels_of(int_max(level.right, PX(VIEW_WIDTH))), 1, 1);
    if (arena.left < arena.right && arena.left > level.left)
        draw_side(canvas, pixels_of(arena.left), -1, arena_shade);
    if (arena.left < arena.right && arena.right < level.right)
        draw_side(canvas, pixels_of(arena.right), 1, arena_shade);
}
