#include "gfx/ribbon.h"

#include <math.h>

#include "gfx/color.h"

/* A point in real pixels, with the ribbon's direction there. Two segments meet on the line through
 * it that is square to that direction. */
typedef struct Joint {
    float x, y, dx, dy;
    float reach; /* From the middle to where the smoothed edge has faded out. */
    float opacity;
} Joint;

static Joint joint_at(const Canvas *canvas, const RibbonPoint *points, int32_t count, int32_t i)
{
    const RibbonPoint *before = &points[int_max(i - 1, 0)];
    const RibbonPoint *after = &points[int_min(i + 1, count - 1)];
    const float length = fmaxf(hypotf(after->x - before->x, after->y - before->y), 1e-3F);
    const float width = points[i].width * canvas->scale;

    /* What is thinner than a pixel is drawn fainter instead. */
    return (Joint){points[i].x * canvas->scale + (float)canvas->origin.x,
                   points[i].y * canvas->scale + (float)canvas->origin.y,
                   (after->x - before->x) / length,
                   (after->y - before->y) / length,
                   fmaxf(width, 1) / 2 + 0.5F,
                   points[i].opacity * fminf(width, 1)};
}

static void draw_segment_gpu(SDL_Renderer *renderer, const Joint ends[2], Color color)
{
    static const int triangles[] = {0, 1, 4, 1, 5, 4, 1, 2, 5, 2, 6, 5, 2, 3, 6, 3, 7, 6};
    SDL_Vertex vertices[8];

    /* Four across each end. The outer two are clear. */
    for (int32_t i = 0; i < COUNT_OF(vertices); i++) {
        const Joint *end = &ends[i / 4];
        const bool is_inner = i % 4 == 1 || i % 4 == 2;
        const float out = (end->reach - (is_inner ? 1.0F : 0)) * (i % 4 < 2 ? -1.0F : 1);

        vertices[i] = (SDL_Vertex){
            .position = {end->x - end->dy * out, end->y + end->dx * out},
            .color = {color_channel(color, 16), color_channel(color, 8), color_channel(color, 0),
                      color_alpha(color_faded(color, is_inner ? end->opacity : 0))}};
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer, NULL, vertices, COUNT_OF(vertices), triangles,
                       COUNT_OF(triangles));
}

/* A length that changes evenly along a row of pixels. */
typedef struct Ramp {
    float at_zero, per_x;
} Ramp;

/* How far the pixels of row `y` lie from the joint, in the direction (dx, dy). */
static Ramp distance_along(const Joint *joint, float dx, float dy, int32_t y)
{
    return (Ramp){(0.5F - joint->x) * dx + ((float)y + 0.5F - joint->y) * dy, dx};
}

/* Narrows a row's columns to those where the ramp is between -limit and limit. */
static void narrow(Ramp ramp, float limit, float *left, float *right)
{
    if (fabsf(ramp.per_x) < 1e-3F)
        return;

    const float middle = -ramp.at_zero / ramp.per_x;
    const float half = limit / fabsf(ramp.per_x);

    *left = middle - half > *left ? middle - half : *left;
    *right = middle + half < *right ? middle + half : *right;
}

/* `alpha` is out of 256. */
static Color blended(Color under, Color color, uint32_t alpha)
{
    return (((color & 0xff00ff) * alpha + (under & 0xff00ff) * (256 - alpha)) >> 8 & 0xff00ff) |
           (((color & 0xff00) * alpha + (under & 0xff00) * (256 - alpha)) >> 8 & 0xff00);
}

static void draw_segment(const Raster *raster, const Joint ends[2], Color color)
{
    const Joint *a = &ends[0];
    const Joint *b = &ends[1];
    const Rect clip = raster->clip;
    const float length = fmaxf(hypotf(b->x - a->x, b->y - a->y), 1e-3F);
    const float reach = fmaxf(a->reach, b->reach);
    const float first = fmaxf(fminf(a->x, b->x) - reach, (float)clip.x);
    const float last = fminf(fmaxf(a->x, b->x) + reach, (float)(clip.x + clip.width - 1));
    const int32_t top = int_max((int32_t)(fminf(a->y, b->y) - reach), clip.y);
    const int32_t bottom = int_min((int32_t)(fmaxf(a->y, b->y) + reach), clip.y + clip.height - 1);

    for (int32_t y = top; y <= bottom && first <= last; y++) {
        const Ramp past_a = distance_along(a, a->dx, a->dy, y);
        const Ramp past_b = distance_along(b, b->dx, b->dy, y);
        const Ramp aside = distance_along(a, (a->y - b->y) / length, (b->x - a->x) / length, y);
        Color *row = raster->colors + y * raster->pitch;
        float left = first;
        float right = last;

        narrow(aside, reach, &left, &right);
        for (int32_t x = (int32_t)left; left <= right && x <= (int32_t)right; x++) {
            const float from_a = past_a.at_zero + past_a.per_x * (float)x;
            const float from_b = past_b.at_zero + past_b.per_x * (float)x;

            if (from_a < 0 || from_b >= 0)
                continue;

            const float share = from_a / (from_a - from_b);
            const float depth = a->reach + (b->reach - a->reach) * share -
                                fabsf(aside.at_zero + aside.per_x * (float)x);
            const float opacity = a->opacity + (b->opacity - a->opacity) * share;
            if (depth > 0)
                row[x] =
                    blended(row[x], color,
                            color_alpha(color_faded(color, opacity * (depth < 1 ? depth : 1))));
        }
    }
}

void ribbon_draw(const Canvas *canvas, const RibbonPoint *points, int32_t count, Color color)
{
    for (int32_t i = 1; i < count; i++) {
        if (points[i - 1].opacity <= 0 && points[i].opacity <= 0)
            continue;

        const Joint ends[2] = {joint_at(canvas, points, count, i - 1),
                               joint_at(canvas, points, count, i)};
        if (canvas->raster)
            draw_segment(canvas->raster, ends, color);
        else
            draw_segment_gpu(canvas->renderer, ends, color);
    }
}
