/* An aurora is a green band as wide as it catches, under a curtain of rays. Arrowheads run along it
 * the way that it goes. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/air/aurora.h"
#include "view/air/zone_painter.h"

#define COLOR_AURORA UINT32_C(0xff46ffa8)
#define COLOR_FRINGE UINT32_C(0xffe860ff)
#define COLOR_CORE UINT32_C(0xffe4fff0)

enum { STEP = 14, RUN_LIMIT = 160, CURTAIN = 130, ARROW_GAP = 220, LONGEST = 200000 };

typedef struct Aurora {
    const Canvas *canvas;
    const Spawn *spawn;
    Box near;
    float length;
    double ticks;
    float glow; /* More while it carries something. */
} Aurora;

static SDL_FPoint place_at(const Aurora *aurora, float distance)
{
    const Point point = aurora_point(aurora->spawn, PX(distance));

    return (SDL_FPoint){pixels_of(point.x), pixels_of(point.y)};
}

static bool is_near(const Aurora *aurora, SDL_FPoint at)
{
    return box_holds(aurora->near, PX(at.x), PX(at.y));
}

/* From 0 at an end to 1. The last stretch narrows for longer, as a warning. */
static float fullness(const Aurora *aurora, float distance)
{
    if (aurora->spawn->path_closed)
        return 1;
    return sqrtf(fmaxf(fminf(fminf(distance / 40, (aurora->length - distance) / 160), 1), 0));
}

static float ripple(const Aurora *aurora, float distance, double width, double pace)
{
    return (float)sin(distance / width - aurora->ticks / pace);
}

static void draw_ray(const Aurora *aurora, SDL_FPoint at, float distance)
{
    enum { BANDS = 6 };
    const float swell =
        0.6F + 0.25F * ripple(aurora, distance, 70, 19) + 0.15F * ripple(aurora, distance, 9, -23);
    const float band = CURTAIN * swell * fullness(aurora, distance) / BANDS;

    for (int32_t i = 0; i < BANDS; i++)
        canvas_fill(aurora->canvas, (Area){at.x - 5, at.y - (float)(i + 1) * band, 10, band},
                    color_faded(i < BANDS / 2 ? COLOR_AURORA : COLOR_FRINGE,
                                0.045F * swell * (float)(BANDS + 1 - i)));
}

/* `first` is the distance of the first place. */
static void draw_run(const Aurora *aurora, const SDL_FPoint *places, int32_t count, float first)
{
    static const struct {
        Color color;
        float width, opacity;
    } layers[] = {{COLOR_AURORA, 1.5F, 0.16F},
                  {COLOR_AURORA, 0.8F, 0.3F},
                  {COLOR_AURORA, 0.3F, 0.55F},
                  {COLOR_CORE, 0.08F, 0.8F}};
    const float radius = pixels_of(aurora_figures(aurora->spawn)->radius);
    RibbonPoint points[RUN_LIMIT];

    for (int32_t layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int32_t i = 0; i < count; i++) {
            const float distance = first + (float)(i * STEP);
            const float swell = 1 + 0.14F * ripple(aurora, distance, 40 + layer * 7, 7);

            points[i] =
                (RibbonPoint){places[i].x, places[i].y,
                              radius * layers[layer].width * swell * fullness(aurora, distance),
                              fminf(layers[layer].opacity * aurora->glow, 1)};
        }
        ribbon_draw(aurora->canvas, points, count, layers[layer].color);
    }
}

static void draw_band(const Aurora *aurora)
{
    const int32_t steps = (int32_t)ceilf(aurora->length / STEP);
    SDL_FPoint places[RUN_LIMIT];
    int32_t count = 0;

    for (int32_t step = 0; step <= steps; step++) {
        const SDL_FPoint at = place_at(aurora, (float)(step * STEP));
        const bool shows = is_near(aurora, at);

        if (shows)
            draw_ray(aurora, at, (float)(step * STEP));
        places[count++] = at;
        if (shows && count < RUN_LIMIT && step < steps)
            continue;
        if (count > 2 || shows)
            draw_run(aurora, places, count, (float)((step + 1 - count) * STEP));
        places[0] = at;
        count = 1;
    }
}

static void draw_arrowhead(const Aurora *aurora, float distance)
{
    const SDL_FPoint tip = place_at(aurora, distance);
    const SDL_FPoint tail = place_at(aurora, distance - 13);
    const float dx = tip.x - tail.x;
    const float dy = tip.y - tail.y;
    const float opacity = fullness(aurora, distance);

    for (int32_t side = -1; side <= 1 && is_near(aurora, tip); side += 2) {
        const RibbonPoint arm[] = {
            {tip.x, tip.y, 5, opacity},
            {tail.x - (float)side * dy, tail.y + (float)side * dx, 2, opacity}};

        ribbon_draw(aurora->canvas, arm, COUNT_OF(arm), COLOR_CORE);
    }
}

static bool is_on(const Level *level, const Ride *ride, const Spawn *spawn)
{
    const Spawn *ridden = ride_aurora(level, ride);

    return ridden && ridden == spawn;
}

void draw_aurora(const Canvas *canvas, const Frame *frame, const Spawn *spawn)
{
    const bool carries = is_on(frame->level, &frame->now->robot.ride, spawn) ||
                         is_on(frame->level, &frame->now->thrown.ride, spawn);
    const Aurora aurora = {canvas,
                           spawn,
                           box_grown(box_of_area(canvas_area(canvas)), PX(CURTAIN), PX(CURTAIN)),
                           fminf(pixels_of(aurora_length(spawn)), LONGEST),
                           frame->ticks,
                           carries ? 1.35F : 1};
    const float lead =
        (float)fmod(frame->ticks * pixels_of(aurora_figures(spawn)->speed) / 2, ARROW_GAP);

    draw_band(&aurora);
    for (int32_t i = 0; lead + (float)(i * ARROW_GAP) < aurora.length; i++)
        draw_arrowhead(&aurora, lead + (float)(i * ARROW_GAP));
}
