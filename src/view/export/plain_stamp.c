#include "view/export/plain_stamp.h"

#include <math.h>
#include <stddef.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

enum { CHANNELS = 4, ALPHA = 3, FULL = 0xffff, STEP_ONE = 1 << 16 };

/* A coordinate of the source, as a function of the target's x and y. */
typedef struct Axis {
    double per_x, per_y, at_origin;
    int32_t first, size;
} Axis;

static uint32_t channel(Color color, uint32_t index)
{
    return color >> (8 * index) & 0xffU;
}

static uint32_t scale8(uint32_t value, uint32_t factor)
{
    return (value * factor + 127) / 255;
}

static uint32_t scale16(uint32_t value, uint32_t factor)
{
    return (value * factor + FULL / 2) / FULL;
}

/* Tiled tints a translucent pixel as if it lay on white, which lightens it. */
static uint32_t premultiply(Color color, Color tint, uint32_t index)
{
    const uint32_t alpha = channel(color, ALPHA);
    const uint32_t plain = scale8(channel(color, index), alpha);

    if ((tint | UINT32_C(0xff000000)) == COLOR_WHITE)
        return plain;
    return scale8(scale8(plain + 0xff - alpha, channel(tint, index)), alpha);
}

/* Source over, premultiplied, with 16 bits to a channel in between. */
static Color blend(Color under, Color over, Color tint)
{
    const uint32_t alpha = channel(over, ALPHA);
    const uint32_t opacity = channel(tint, ALPHA) * 257;
    const uint32_t cover = scale16(alpha * 257, opacity);
    const uint32_t under_alpha = channel(under, ALPHA) * 257;
    const uint32_t total = cover + scale16(under_alpha, FULL - cover);
    Color result = (total + 128) / 257 << 24U;

    if (cover == 0)
        return under;
    for (uint32_t i = 0; i < ALPHA; i++) {
        const uint32_t top = premultiply(over, tint, i) * 257;
        const uint32_t bottom = scale16(channel(under, i) * 257, under_alpha);
        const uint32_t sum = scale16(top, opacity) + scale16(bottom, FULL - cover);

        result |= (sum * 255 + total / 2) / total << (8 * i);
    }
    return result;
}

/* The source's axis that lies along (x, y) in the target, and spans `length` there. */
static Axis make_axis(const Stamp *stamp, double x, double y, double length, bool is_vertical)
{
    const int32_t size = is_vertical ? stamp->source.height : stamp->source.width;
    const double scale = size / length;
    /* A sample that falls between two pixels takes the earlier one. */
    const double nudge = 1.0 / STEP_ONE;
    Axis axis = {x * scale, y * scale, 0, is_vertical ? stamp->source.y : stamp->source.x, size};

    axis.at_origin = size / 2.0 + (0.5 - stamp->centre_x) * axis.per_x +
                     (0.5 - stamp->centre_y) * axis.per_y - nudge;
    return axis;
}

static int32_t to_pixel(double position, int32_t limit)
{
    return (int32_t)fmax(0, fmin(floor(position + 0.5), limit));
}

static int32_t sample(const Axis *axis, int64_t position)
{
    return axis->first + int_clamp((int32_t)(position / STEP_ONE), 0, axis->size - 1);
}

static void draw_span(const Stamp *stamp, const Axis *u, const Axis *v, Rect span, Pixels *target)
{
    Color *colors = &target->colors[(size_t)span.y * (size_t)target->width + (size_t)span.x];
    int64_t at_u = (int64_t)((u->at_origin + u->per_x * span.x + u->per_y * span.y) * STEP_ONE);
    int64_t at_v = (int64_t)((v->at_origin + v->per_x * span.x + v->per_y * span.y) * STEP_ONE);
    const int64_t step_u = (int64_t)(u->per_x * STEP_ONE);
    const int64_t step_v = (int64_t)(v->per_x * STEP_ONE);

    for (int32_t i = 0; i < span.width; i++, at_u += step_u, at_v += step_v) {
        const Color color =
            stamp->image->colors[sample(v, at_v) * stamp->image->width + sample(u, at_u)];

        if (channel(color, ALPHA) == 0xff && stamp->tint == COLOR_WHITE)
            colors[i] = color;
        else if (channel(color, ALPHA) != 0)
            colors[i] = blend(colors[i], color, stamp->tint);
    }
}

/* Narrows [*left, *right] to where a row lies within `half` of the centre along (x, y). */
static void clip_row(double x, double offset, double half, double *left, double *right)
{
    if (x == 0)
        return;
    *left = fmax(*left, (-copysign(half, x) - offset) / x);
    *right = fmin(*right, (copysign(half, x) - offset) / x);
}

/* Exact at quarter turns, where the slightest slant would show as a step. */
static double snapped(double value)
{
    return fabs(value - round(value)) < 1e-12 ? round(value) : value;
}

void stamp_draw(const Stamp *stamp, Pixels *target)
{
    const double least = 1.0 / 256;
    const double sine = snapped(sin(stamp->degrees * RADIANS_PER_DEGREE));
    const double cosine = snapped(cos(stamp->degrees * RADIANS_PER_DEGREE));
    const double mirror_x = (stamp->flips & TILE_FLIP_X) != 0 ? -1 : 1;
    const double mirror_y = (stamp->flips & TILE_FLIP_Y) != 0 ? -1 : 1;
    const bool swaps = (stamp->flips & TILE_FLIP_DIAGONAL) != 0;

    if (stamp->width < least || stamp->height < least)
        return;

    const Axis across = make_axis(stamp, cosine * mirror_x, sine * mirror_x, stamp->width, swaps);
    const Axis down = make_axis(stamp, -sine * mirror_y, cosine * mirror_y, stamp->height, !swaps);
    const double reach = (fabs(sine) * stamp->width + fabs(cosine) * stamp->height) / 2;
    const int32_t bottom = to_pixel(stamp->centre_y + reach, target->height);

    for (int32_t y = to_pixel(stamp->centre_y - reach, target->height); y < bottom; y++) {
        const double below = y + 0.5 - stamp->centre_y;
        double left = -INFINITY;
        double right = INFINITY;

        clip_row(cosine, sine * below, stamp->width / 2, &left, &right);
        clip_row(-sine, cosine * below, stamp->height / 2, &left, &right);

        Rect span = {to_pixel(stamp->centre_x + left, target->width), y, 0, 1};

        span.width = to_pixel(stamp->centre_x + right, target->width) - span.x;
        if (span.width > 0)
            draw_span(stamp, swaps ? &down : &across, swaps ? &across : &down, span, target);
    }
}
