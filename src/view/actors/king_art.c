/* The Rotor King, his thundercloud and his lightning. */
#include <math.h>

#include "sim/actors/bolt.h"
#include "sim/bosses/king.h"
#include "sim/bosses/king_sky.h"
#include "view/actors/actor_painter.h"

#define COLOR_CLOUD UINT32_C(0xff2b1a4a)

enum { CLOUD_WIDTH = 200, CLOUD_HEIGHT = 80, BOLT_LENGTH = 80, DASH_LENGTH = 22 };

/* With flashes turned off, the lightning does not animate. */
static double clock_of(const ActorPainter *painter)
{
    return painter->view->options.no_flashes ? 0 : painter->frame->ticks;
}

/* A dashed line that runs the way the danger will come. */
static void draw_dashes(const ActorPainter *painter, Area line, int32_t way)
{
    const bool is_upright = line.height > line.width;
    const int32_t length = (int32_t)fmaxf(line.width, line.height);
    const int32_t run = (int32_t)fmod(painter->frame->ticks * 2, CELL_PIXELS);

    for (int32_t along = way * run - CELL_PIXELS; along < length; along += CELL_PIXELS) {
        const float from = (float)int_max(along, 0);
        const float size = (float)int_min(along + DASH_LENGTH, length) - from;
        const Area dash = is_upright ? (Area){line.x, line.y + from, line.width, size}
                                     : (Area){line.x + from, line.y, size, line.height};

        if (size <= 0)
            continue;
        canvas_fill(painter->view->canvas, area_grown(dash, 1), COLOR_INK);
        canvas_fill(painter->view->canvas, dash, COLOR_PINK);
    }
}

static void draw_lane(const ActorPainter *painter, Area lane)
{
    const int32_t way = int_sign(painter->actor->facing);

    canvas_fill(painter->view->canvas, lane, color_faded(COLOR_PINK, 0.16F));
    draw_dashes(painter, (Area){lane.x, lane.y, lane.width, 3}, way);
    draw_dashes(painter, (Area){lane.x, lane.y + lane.height - 3, lane.width, 3}, way);
}

static void draw_cloud(const ActorPainter *painter)
{
    const Frame *frame = painter->frame;
    const Area arena = area_of(frame->now->arena);
    const float drift = (float)fmod(frame->ticks / 2, CLOUD_WIDTH);
    const float top =
        frame_between(frame, sky_cloud_top(frame->before, frame->level, painter->before),
                      sky_cloud_top(frame->now, frame->level, painter->actor));

    for (int32_t along = -CLOUD_WIDTH; along < (int32_t)arena.width + 2 * CLOUD_WIDTH;
         along += CLOUD_WIDTH)
        sprite_draw(painter->view->canvas,
                    sheet_art_named(painter->art, "cloud", clock_of(painter)),
                    arena.x + (float)along - drift, top);
    /* The camera lags as the fight climbs, and must not see under the cloud. */
    canvas_fill(painter->view->canvas,
                (Area){arena.x - 2 * CELL_PIXELS, top + CLOUD_HEIGHT, arena.width + 4 * CELL_PIXELS,
                       CLOUD_HEIGHT + CELL_PIXELS},
                COLOR_CLOUD);
}

/* The king is too large to flash when hit, so he is nudged back and only his core lights up. */
static void draw_body(const ActorPainter *painter)
{
    enum { CORE_Y = -92, CORE_RADIUS = 16 };
    const uint8_t flinch = painter->actor->flash_ticks;
    Actor unlit = *painter->actor;
    ActorPainter body = *painter;

    unlit.flash_ticks = 0;
    body.actor = &unlit;
    body.feet.x -= (float)(unlit.facing * flinch);
    painter_draw_boss(&body);
    if (flinch > 0 && !painter->view->options.no_flashes)
        canvas_panel(painter->view->canvas,
                     area_grown((Area){body.feet.x, body.feet.y + CORE_Y, 0, 0}, CORE_RADIUS),
                     CORE_RADIUS, color_faded(COLOR_WHITE, 0.85F));
}

void draw_king(const ActorPainter *painter)
{
    Box lane;

    if (king_dash_lane(painter->frame->now, painter->actor, &lane))
        draw_lane(painter, area_of(box_grown(lane, 2 * CELL, 0))); /* Past the picture's margins. */
    draw_body(painter);
    draw_cloud(painter);
}

void draw_bolt(const ActorPainter *painter)
{
    const Canvas *canvas = painter->view->canvas;
    const Area column = area_of(bolt_column(painter->actor));

    if (painter->actor->state == BOLT_WARNING) {
        /* The mark grows more opaque as the strike nears. */
        const float nearness = 1 - fminf((float)painter->actor->timer / TICKS_PER_SECOND, 1);

        canvas_fill(canvas, column, color_faded(COLOR_PINK, 0.1F + 0.3F * nearness));
        draw_dashes(painter, (Area){painter->feet.x - 1, column.y, 3, column.height}, 1);
    } else if (painter->actor->state == BOLT_STRIKING) {
        for (int32_t down = 0; down < (int32_t)column.height; down += BOLT_LENGTH)
            sprite_draw(canvas, sheet_art_named(painter->art, "strike", clock_of(painter)),
                        painter->feet.x, column.y + (float)down);
    }
}
