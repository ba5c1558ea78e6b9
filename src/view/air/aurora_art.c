/* An aurora is a glowing band as wide as it catches, under a curtain of rays. Arrowheads run along
 * it the way that it goes. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/air/aurora.h"
#include "sim/switches.h"
#include "sim/triggers.h"
#include "view/air/zone_painter.h"

#define COLOR_FRINGE UINT32_C(0xffe860ff)
#define COLOR_CORE UINT32_C(0xfff4fffa)

enum { STEP = 14, RUN_LIMIT = 160, CURTAIN = 160, ARROW_GAP = 220, LONGEST = 200000 };

typedef struct Aurora {
    const Canvas *canvas;
    const Spawn *spawn;
    Box near;
    Color color;
    float radius, length;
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

static Color color_between(Color from, Color to, float share)
{
    Color color = 0;

    for (int32_t shift = 0; shift < 32; shift += 8)
        color |= (Color)((float)color_channel(from, shift) * (1 - share) +
                         (float)color_channel(to, shift) * share + 0.5F)
                 << shift;
    return color;
}

/* It turns from the aurora's colour to the fringe's as it rises, and fades out. */
static void draw_ray(const Aurora *aurora, float distance)
{
    enum { BANDS = 10 };
    const SDL_FPoint at = place_at(aurora, distance);
    const float swell = 0.62F + 0.22F * ripple(aurora, distance, 83, 29) +
                        0.1F * ripple(aurora, distance, 17, -37) +
                        0.06F * ripple(aurora, distance, 3.1, 17);
    const float height = fminf(aurora->radius * 3.6F, CURTAIN);
    const float band = height * swell * fullness(aurora, distance) / BANDS;

    for (int32_t i = 0; i < BANDS; i++) {
        const float share = (float)i / BANDS;

        canvas_fill(aurora->canvas, (Area){at.x - 5, at.y - (float)(i + 1) * band, 10, band},
                    color_faded(color_between(aurora->color, COLOR_FRINGE, fminf(share * 1.7F, 1)),
                                0.34F * swell * aurora->glow * (1 - share)));
    }
}

/* `first` is the distance of the first place. */
static void draw_run(const Aurora *aurora, const SDL_FPoint *places, int32_t count, float first)
{
    /* The strands that `weave` wind round the middle. */
    static const struct {
        float paleness, width, opacity, weave;
    } layers[] = {{0, 1.4F, 0.07F, 0},        {0, 1.05F, 0.1F, 0},    {0, 0.72F, 0.16F, 0},
                  {0, 0.44F, 0.28F, 0},       {0.3F, 0.22F, 0.5F, 0}, {0.5F, 0.04F, 0.5F, 0.42F},
                  {0.5F, 0.04F, 0.5F, -0.3F}, {0.9F, 0.08F, 0.85F, 0}};
    RibbonPoint points[RUN_LIMIT];

    for (int32_t layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int32_t i = 0; i < count; i++) {
            const float distance = first + (float)(i * STEP);
            const float size = aurora->radius * fullness(aurora, distance);
            const float swell = 1 + 0.14F * ripple(aurora, distance, 40 + layer * 7, 7);
            const SDL_FPoint before = places[int_max(i - 1, 0)];
            const SDL_FPoint after = places[int_min(i + 1, count - 1)];
            const float aside = size * layers[layer].weave *
                                ripple(aurora, distance, 14 + layer * 5, 11) / (2 * STEP);

            points[i] = (RibbonPoint){places[i].x - (after.y - before.y) * aside,
                                      places[i].y + (after.x - before.x) * aside,
                                      size * layers[layer].width * swell,
                                      fminf(layers[layer].opacity * aurora->glow, 1)};
        }
        ribbon_draw(aurora->canvas, points, count,
                    color_between(aurora->color, COLOR_CORE, layers[layer].paleness));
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

        if (shows && step < steps) {
            draw_ray(aurora, (float)(step * STEP));
            draw_ray(aurora, (float)(step * STEP) + STEP / 2.0F);
        }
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
    const SDL_FPoint tail = place_at(aurora, distance - fminf(aurora->radius / 3, 12));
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

/* One that a wave brings in unrolls from its start, faster than anything rides it. */
static float shown_length(const Frame *frame, const Spawn *spawn)
{
    enum { UNROLL_SPEED = 32 };
    const Trigger *wave = spawn->wave ? spawn->wave->trigger : NULL;
    const float length = fminf(pixels_of(aurora_length(spawn)), LONGEST);

    if (!wave)
        return length;

    const int32_t age = trigger_age(frame->now, frame->level, wave) - wave->figures->warn_ticks;
    return fminf(length, ((float)age + 1) * UNROLL_SPEED);
}

/* From 0 to 1. One that lasts only as long as a timed switch dies away as that runs down. */
static float power(const Frame *frame, const Spawn *spawn)
{
    enum { FADE_TICKS = 150 };
    const Trigger *wave = spawn->wave ? spawn->wave->trigger : NULL;
    const Spawn *timer = wave && wave->figures->repeat ? wave->spawn->control : NULL;
    const int32_t left =
        timer ? switch_ticks_left(frame->now, (uint16_t)(timer - frame->level->spawns)) : 0;

    return left > 0 ? fminf(0.15F + (float)left / FADE_TICKS, 1) : 1;
}

void draw_aurora(const Canvas *canvas, const Frame *frame, const Spawn *spawn)
{
    const bool carries = is_on(frame->level, &frame->now->robot.ride, spawn) ||
                         is_on(frame->level, &frame->now->thrown.ride, spawn);
    const Aurora aurora = {canvas,
                           spawn,
                           box_grown(box_of_area(canvas_area(canvas)), PX(CURTAIN), PX(CURTAIN)),
                           spawn->light | UINT32_C(0xff000000),
                           pixels_of(aurora_figures(spawn)->radius),
                           shown_length(frame, spawn),
                           frame->ticks,
                           (carries ? 1.35F : 1) * power(frame, spawn)};
    const Fixed speed = aurora_figures(spawn)->speed;
    const float lead =
        (float)fmod(frame->ticks * (speed > 0 ? pixels_of(speed) / 2 : 3), ARROW_GAP);

    draw_band(&aurora);
    for (int32_t i = 0; lead + (float)(i * ARROW_GAP) < aurora.length; i++)
        draw_arrowhead(&aurora, lead + (float)(i * ARROW_GAP));
}
