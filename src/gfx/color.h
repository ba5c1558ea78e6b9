/* The game's palette, and arithmetic on colours. */
#ifndef GFX_COLOR_H
#define GFX_COLOR_H

#include "content/image/image.h"

#define COLOR_INK UINT32_C(0xff1f1b33)
#define COLOR_SLATE UINT32_C(0xff56607f)
#define COLOR_MIST UINT32_C(0xffc5d2e6)
#define COLOR_CYAN UINT32_C(0xff6ff3ff)
#define COLOR_GOLD UINT32_C(0xffffd23e)
#define COLOR_ORANGE UINT32_C(0xffff9a3c)
#define COLOR_EMBER UINT32_C(0xffe0661f)
#define COLOR_PINK UINT32_C(0xffff4f9a)
#define COLOR_GREEN UINT32_C(0xff9be05a)

static inline uint8_t color_channel(Color color, int32_t shift)
{
    return (uint8_t)(color >> shift);
}

static inline uint8_t color_alpha(Color color)
{
    return color_channel(color, 24);
}

/* Scales the alpha by `opacity`, which is held between 0 and 1. */
static inline Color color_faded(Color color, float opacity)
{
    const float held = opacity < 0 ? 0 : opacity;

    return (color & 0xffffff) | (Color)((float)color_alpha(color) * (held > 1 ? 1 : held)) << 24;
}

static inline Color color_premultiplied(Color color)
{
    const uint32_t share = color_alpha(color) + 1U;

    return (color & 0xff000000) | ((color & 0xff00ff) * share >> 8 & 0xff00ff) |
           ((color & 0xff00) * share >> 8 & 0xff00);
}

static inline Color color_multiplied(Color a, Color b)
{
    Color product = 0;

    for (int32_t shift = 0; shift < 32; shift += 8)
        product |= (Color)((color_channel(a, shift) * color_channel(b, shift) + 127) / 255)
                   << shift;
    return product;
}

/* Lays a colour over one pixel of an opaque picture, unless it is outside. */
static inline void pixels_blend(Pixels *pixels, int32_t x, int32_t y, Color color)
{
    if (x < 0 || y < 0 || x >= pixels->width || y >= pixels->height)
        return;

    Color *under = &pixels->colors[y * pixels->width + x];
    const uint32_t alpha = color_alpha(color);
    Color mixed = UINT32_C(0xff000000);

    for (int32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t sum =
            color_channel(color, shift) * alpha + color_channel(*under, shift) * (255 - alpha);
        mixed |= sum / 255 << shift;
    }
    *under = mixed;
}

#endif
