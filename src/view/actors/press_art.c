#include <math.h>

#include "sim/bosses/press.h"
#include "view/actors/actor_painter.h"

/* A hot slab blinks, so that the danger is not shown by colour alone. */
void draw_slab(const ActorPainter *painter)
{
    enum { BLINK_TICKS = 20 };
    const Actor *slab = painter->actor;
    const bool is_dim = !painter->view->options.no_flashes &&
                        fmod(painter->frame->ticks, BLINK_TICKS) < BLINK_TICKS / 4.0;
    const char *solid = slab->state == SLAB_HOT && !is_dim ? "hot" : "solid";
    const Box box = slab_box(slab);

    for (Fixed y = box.bottom; y > box.top; y -= CELL) {
        for (Fixed x = box.left + CELL / 2; x < box.right; x += CELL)
            painter_draw_named(painter, slab->state < SLAB_SOLID ? "ghost" : solid, pixels_of(x),
                               pixels_of(y));
    }
}

/* Where the next blow will fall, or the floor that is about to burn. */
static void draw_danger(const ActorPainter *painter)
{
    enum { BANDS = 4, BAND_HEIGHT = PX(10) };
    const Frame *frame = painter->frame;
    const Actor *press = painter->actor;
    const bool is_brewing = press->state == PRESS_BREWING;
    const Box arena = boss_arena(frame->level, press);
    const Box band = is_brewing
                         ? box_standing(press->body.x, press_floor(frame->level, press),
                                        arena.right - arena.left, BAND_HEIGHT)
                         : box_standing(press->body.x, press_bed(frame->now, frame->level, press),
                                        PRESS_WIDTH, BAND_HEIGHT);
    const float pulse = 0.6F + 0.15F * (float)sin(frame->ticks / 4);

    if (!is_brewing && press->state != PRESS_WARNING && press->state != PRESS_SLAMMING)
        return;
    for (int32_t i = 0; i < BANDS; i++)
        canvas_fill(painter->view->canvas, area_of(box_moved(band, 0, -i * BAND_HEIGHT)),
                    color_faded(COLOR_PINK, pulse * (float)(BANDS - i) / BANDS));
}

/* After the rods snap, only their stumps hang from the roof. */
static void draw_rods(const ActorPainter *painter)
{
    const Level *level = painter->frame->level;
    const float roof = pixels_of(boss_arena(level, painter->actor).top);

    painter_draw_rods(painter, press_has_snapped(level, painter->actor)
                                   ? roof + CELL_PIXELS
                                   : painter->feet.y - pixels_of(PRESS_HEIGHT));
}

void draw_press(const ActorPainter *painter)
{
    draw_danger(painter);
    draw_rods(painter);
    painter_draw_boss(painter);
}
