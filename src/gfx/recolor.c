#include "gfx/recolor.h"

#include <math.h>
#include <stddef.h>

#include "gfx/color.h"

#define DRAWN_BODY UINT32_C(0xfff89338)
#define DRAWN_LIGHTS COLOR_CYAN

/* From 0 at `low` to 1 at `high`. */
static float ramp(float value, float low, float high)
{
    return fminf(fmaxf((value - low) / (high - low), 0), 1);
}

static int32_t brightness(Color color)
{
    return (77 * color_channel(color, 16) + 150 * color_channel(color, 8) +
            29 * color_channel(color, 0)) >>
           8;
}

/* A pixel is taken for a mixture of the three colours and the outline, and each share is swapped.
 */
static Color painted(Color color, Paint paint)
{
    const float red = color_channel(color, 16);
    const float green = color_channel(color, 8);
    const float blue = color_channel(color, 0);
    const float hue = (green - blue) / fmaxf(red - blue, 1); /* 0 is red, and 1 yellow. */
    const float body =
        paint.body ? ramp(red - blue, 0, 190) * ramp(hue, 0.12F, 0.24F) * ramp(hue, 0.72F, 0.62F)
                   : 0;
    const float lights = paint.lights ? ramp(green - red, 22, 132) : 0;
    const float shell =
        paint.shell ? ramp(fminf(fminf(red, green), blue), 70, 190) * ramp(green - red, 50, 22) : 0;
    const float shade = (float)brightness(color) - body * (float)brightness(DRAWN_BODY);
    Color result = color & UINT32_C(0xff000000);

    for (int32_t shift = 0; shift < 24; shift += 8) {
        const float rest =
            (float)color_channel(color, shift) - body * (float)color_channel(DRAWN_BODY, shift);
        /* Orange is shaded toward red and yellow, and any other body toward black and white. */
        float value = rest + body * (shade - rest + (float)color_channel(paint.body, shift));

        value += lights *
                 (float)(color_channel(paint.lights, shift) - color_channel(DRAWN_LIGHTS, shift));
        value *= 1 - shell * (1 - (float)color_channel(paint.shell, shift) / 255);
        result |= (Color)lroundf(255 * ramp(value, 0, 255)) << shift;
    }
    return result;
}

void pixels_paint(const Pixels *pixels, Paint paint)
{
    if (!paint.body && !paint.shell && !paint.lights)
        return;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)pixels->width * pixels->height; i++) {
        if (color_alpha(pixels->colors[i]) > 0)
            pixels->colors[i] = painted(pixels->colors[i], paint);
    }
}

void pixels_drain(const Pixels *pixels, int32_t percent)
{
    for (ptrdiff_t i = 0; percent > 0 && i < (ptrdiff_t)pixels->width * pixels->height; i++) {
        const Color color = pixels->colors[i];
        const int32_t grey = brightness(color) * percent;

        pixels->colors[i] &= UINT32_C(0xff000000);
        for (int32_t shift = 0; shift < 24; shift += 8)
            pixels->colors[i] |=
                (Color)((color_channel(color, shift) * (100 - percent) + grey) / 100) << shift;
    }
}
