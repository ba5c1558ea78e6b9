#include "ui/glyph_rim.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/color.h"
#include "gfx/resample.h"

static Color color_at(const Pixels *pixels, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < pixels->width && y < pixels->height
               ? pixels->colors[y * pixels->width + x]
               : 0;
}

static bool is_edge(const Pixels *pixels, int32_t x, int32_t y)
{
    return color_alpha(color_at(pixels, x, y)) &&
           !(color_alpha(color_at(pixels, x - 1, y)) && color_alpha(color_at(pixels, x + 1, y)) &&
             color_alpha(color_at(pixels, x, y - 1)) && color_alpha(color_at(pixels, x, y + 1)));
}

/* Darkens a disc with a soft edge, which must lie within the pixels. */
static void stamp(const Pixels *pixels, int32_t centre_x, int32_t centre_y, float radius)
{
    const int32_t reach = (int32_t)radius;

    for (int32_t y = -reach; y <= reach; y++) {
        Color *row = &pixels->colors[(centre_y + y) * pixels->width + centre_x];

        for (int32_t x = -reach; x <= reach; x++) {
            if (row[x] == COLOR_INK)
                continue;

            const Color ink = color_faded(COLOR_INK, radius - sqrtf((float)(x * x + y * y)));
            row[x] = ink > row[x] ? ink : row[x];
        }
    }
}

/* `padded` has its top left corner at (left, top) of the letters. */
static void paint(Pixels *padded, int32_t left, int32_t top, const Sampled *letters, Rect ink)
{
    const Pixels *from = &letters->pixels;

    /* The more of a pixel that a letter covers, the further out its true edge lies. */
    for (int32_t y = ink.y; y < ink.y + ink.height; y++) {
        for (int32_t x = ink.x; x < ink.x + ink.width; x++) {
            if (is_edge(from, x, y))
                stamp(padded, x - left, y - top,
                      letters->rim + (float)color_alpha(color_at(from, x, y)) / 255);
        }
    }
    for (int32_t y = ink.y; y < ink.y + ink.height; y++) {
        for (int32_t x = ink.x; x < ink.x + ink.width; x++) {
            if (color_alpha(color_at(from, x, y))) {
                padded->colors[(y - top) * padded->width + x - left] = COLOR_INK;
                pixels_blend(padded, x - left, y - top, color_at(from, x, y));
            }
        }
    }
}

bool glyph_add_rim(const Sampled *letters, Pixels *result, Rect *rect)
{
    const Rect ink = pixels_visible_rect(&letters->pixels);
    const int32_t reach = (int32_t)letters->rim + 1;
    const int32_t samples = letters->samples;
    const int32_t left = (int32_t)floorf((float)(ink.x - reach - letters->pen_x) / (float)samples);
    const int32_t top = (int32_t)floorf((float)(ink.y - reach - letters->pen_y) / (float)samples);
    const int32_t from_x = letters->pen_x + left * samples;
    const int32_t from_y = letters->pen_y + top * samples;
    const int32_t width = (ink.x + ink.width + reach - from_x + samples - 1) / samples;
    const int32_t height = (ink.y + ink.height + reach - from_y + samples - 1) / samples;

    *result = (Pixels){0};
    if (ink.width <= 0)
        return false;

    Pixels padded = {width * samples, height * samples, NULL};
    padded.colors = calloc((size_t)padded.width * (size_t)padded.height, sizeof(Color));
    if (padded.colors)
        *result = (Pixels){width, height, calloc((size_t)width * (size_t)height, sizeof(Color))};
    if (padded.colors && result->colors) {
        paint(&padded, from_x, from_y, letters, ink);
        pixels_resample(&padded, (Rect){0, 0, padded.width, padded.height}, result);
        *rect = (Rect){left, top, width, height};
    }
    free(padded.colors);
    return result->colors != NULL;
}
