/* Talkers, warps and rising metal. */
#include <math.h>

#include "sim/actor.h"
#include "view/actors/actor_painter.h"

/* It looks at the robot. */
void draw_talker(const ActorPainter *painter)
{
    const Spawn *spawn = actor_spawn(painter->frame->level, painter->actor);
    const int32_t talk = sheet_art_find(painter->art, "talk");
    const bool talks = talk >= 0 && talk_is_from(&painter->view->talk, spawn);

    sprite_draw_styled(painter->view->canvas,
                       sheet_art_at(painter->art, talks ? talk : painter->actor->animator.animation,
                                    painter->frame->ticks + painter->feet.x,
                                    painter->frame->now->robot.body.x < spawn->x ? -1 : 1),
                       painter->feet.x, painter->feet.y, painter_style(painter));
}

void draw_warp(const ActorPainter *painter)
{
    if (!actor_spawn(painter->frame->level, painter->actor)->is_hidden)
        painter_draw_plain(painter);
}

void draw_flood(const ActorPainter *painter)
{
    const Canvas *canvas = painter->view->canvas;
    const Area seen = canvas_area(canvas);
    const Area area = area_of(actor_spawn(painter->frame->level, painter->actor)->area);
    const float surface = painter->feet.y;
    const float bottom = fminf(area.y + area.height, seen.y + seen.height);
    const int32_t first_column = (int32_t)fmaxf((seen.x - area.x) / CELL_PIXELS, 0);
    const int32_t first_row = (int32_t)fmaxf((seen.y - surface) / CELL_PIXELS, 0);
    const int32_t columns =
        (int32_t)ceilf(fminf(area.width, seen.x + seen.width - area.x) / CELL_PIXELS);
    const int32_t rows = (int32_t)ceilf((bottom - surface) / CELL_PIXELS);

    if (rows <= 0 || columns <= first_column)
        return;
    canvas_clip(canvas, (Area){area.x, seen.y, area.width, bottom - seen.y});
    for (int32_t row = first_row; row < rows; row++) {
        for (int32_t column = first_column; column < columns; column++) {
            const double stagger = row == 0 ? 0 : column * 17 + row * 23;

            sprite_draw(canvas,
                        sheet_art_named(painter->art, row == 0 ? "surface" : "deep",
                                        painter->frame->ticks + stagger),
                        area.x + (float)(column * CELL_PIXELS),
                        surface + (float)(row * CELL_PIXELS));
        }
    }
    canvas_unclip(canvas);
}
