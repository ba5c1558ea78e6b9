/* Debris shows where it has been and where it will go, so that a stopped scene can be read. */
#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/actors/debris.h"
#include "view/actors/actor_painter.h"

#define COLOR_FLOUR UINT32_C(0xfffff0d0)

/* Its arc for `ticks` from now, or back if that is negative. It tapers from `width` to nothing. */
static void draw_arc(const ActorPainter *painter, int32_t ticks, float width, float opacity,
                     Color color)
{
    enum { POINTS = 9, BELOW_TOP = 18 };
    const Spawn *spawn = actor_spawn(painter->frame->level, painter->actor);
    const DebrisFigures *figures = (const DebrisFigures *)spawn->figures;
    const int32_t now = painter->actor->count;
    const int32_t span = int_clamp(now + ticks, 0, figures->flight_ticks) - now;
    RibbonPoint points[POINTS];

    if (int_abs(span) < POINTS)
        return;
    for (int32_t i = 0; i < POINTS; i++) {
        const Point place = debris_place(spawn, now + span * i / (POINTS - 1));
        const float left = 1 - (float)i / POINTS;

        points[i] =
            (RibbonPoint){pixels_of(place.x),
                          pixels_of(place.y) + (figures->deck.width > 0 ? (float)BELOW_TOP : 0.0F),
                          width * left, opacity * (0.25F + 0.75F * left)};
    }
    ribbon_draw(painter->view->canvas, points, POINTS, color);
}

void draw_debris_arc(const ActorPainter *painter)
{
    const World *world = painter->frame->now;
    const Spawn *spawn = actor_spawn(painter->frame->level, painter->actor);
    const DebrisFigures *figures = (const DebrisFigures *)spawn->figures;
    const bool has_top = figures->deck.width > 0;

    if (!debris_is_loose(world, spawn))
        return;
    if (has_top)
        draw_arc(painter, -45, 28, 0.25F, COLOR_FLOUR);
    if (world->is_still)
        draw_arc(painter, has_top ? 70 : 30, 7, 0.8F, figures->hurts ? COLOR_PINK : COLOR_FLOUR);
}

void draw_debris(const ActorPainter *painter)
{
    const World *world = painter->frame->now;
    const Actor *actor = painter->actor;
    const Spawn *spawn = actor_spawn(painter->frame->level, actor);
    /* It does not slide back to its start. */
    const SDL_FPoint feet = actor->count < painter->before->count
                                ? (SDL_FPoint){pixels_of(actor->body.x), pixels_of(actor->body.y)}
                                : painter->feet;

    painter_draw_frame(painter, feet.x, feet.y);
    if (((const DebrisFigures *)spawn->figures)->hurts && !world->is_still &&
        debris_is_loose(world, spawn))
        painter_draw_named(painter, "hot", feet.x, feet.y);
}
