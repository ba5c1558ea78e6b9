#include "gfx/resample.h"

#include <stddef.h>
#include <string.h>

#include "gfx/color.h"

enum { WHOLE = 16 }; /* Weights are in sixteenths of a source pixel. */

/* The source pixels under one pixel of the result, along one axis, in sixteenths. */
typedef struct Span {
    int32_t from, to;
} Span;

static Span span_of(int32_t index, int32_t source_size, int32_t size)
{
    if (source_size <= size) {
        const int32_t nearest =
            (int32_t)((2 * (int64_t)index + 1) * source_size / (2 * (int64_t)size));
        return (Span){nearest * WHOLE, (nearest + 1) * WHOLE};
    }
    return (Span){(int32_t)((int64_t)index * source_size * WHOLE / size),
                  (int32_t)((int64_t)(index + 1) * source_size * WHOLE / size)};
}

static uint32_t weight_of(Span span, int32_t pixel)
{
    return (uint32_t)(int_min(span.to, (pixel + 1) * WHOLE) - int_max(span.from, pixel * WHOLE));
}

/* Colours count by their alpha, or the invisible ones would darken every edge. */
static Color average(const Color *origin, int32_t pitch, Span across, Span down)
{
    uint64_t alpha = 0;
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;

    for (int32_t y = down.from / WHOLE; y * WHOLE < down.to; y++) {
        for (int32_t x = across.from / WHOLE; x * WHOLE < across.to; x++) {
            const Color color = origin[(ptrdiff_t)y * pitch + x];
            if (color_alpha(color) == 0)
                continue;
            const uint64_t weight =
                (uint64_t)weight_of(across, x) * weight_of(down, y) * color_alpha(color);
            alpha += weight;
            red += weight * color_channel(color, 16);
            green += weight * color_channel(color, 8);
            blue += weight * color_channel(color, 0);
        }
    }
    if (alpha == 0)
        return 0;

    const uint64_t area = (uint64_t)(across.to - across.from) * (uint64_t)(down.to - down.from);
    return (Color)(alpha / area << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha);
}

static Color average_by_alpha(const Color four[4])
{
    uint32_t alpha = 0;
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;

    for (int32_t i = 0; i < 4; i++) {
        const uint32_t weight = color_alpha(four[i]);

        alpha += weight;
        red += weight * color_channel(four[i], 16);
        green += weight * color_channel(four[i], 8);
        blue += weight * color_channel(four[i], 0);
    }
    return alpha / 4 << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha;
}

/* Shipped art is exactly twice the size that it is usually drawn at, so this case is made fast. */
static Color average_of_four(const Color *top, int32_t pitch)
{
    const Color *bottom = top + pitch;
    const Color mask = 0x00ff00ff;

    if (top[0] == top[1] && top[0] == bottom[0] && top[0] == bottom[1])
        return top[0];
    if (color_alpha(top[0] | top[1] | bottom[0] | bottom[1]) == 0)
        return 0;
    if (color_alpha(top[0] & top[1] & bottom[0] & bottom[1]) != 255)
        return average_by_alpha((const Color[]){top[0], top[1], bottom[0], bottom[1]});

    const Color even = (top[0] & mask) + (top[1] & mask) + (bottom[0] & mask) + (bottom[1] & mask);
    const Color odd = (top[0] >> 8 & mask) + (top[1] >> 8 & mask) + (bottom[0] >> 8 & mask) +
                      (bottom[1] >> 8 & mask);
    return (even >> 2 & mask) | (odd >> 2 & mask) << 8;
}

void pixels_resample(const Pixels *from, Rect source, const Pixels *to)
{
    const int32_t pitch = from->width;
    const int32_t width = to->width;
    const Color *origin = from->colors + (ptrdiff_t)source.y * pitch + source.x;
    const bool is_double = source.width == 2 * width && source.height == 2 * to->height;

    for (ptrdiff_t y = 0; y < to->height; y++) {
        const Span down = span_of((int32_t)y, source.height, to->height);
        Color *out = to->colors + y * width;

        for (ptrdiff_t x = 0; is_double && x < width; x++)
            out[x] = average_of_four(origin + 2 * (y * pitch + x), pitch);
        for (int32_t x = 0; !is_double && x < width; x++)
            out[x] = average(origin, pitch, span_of(x, source.width, width), down);
    }
}

Rect pixels_visible_rect(const Pixels *pixels)
{
    int32_t left = pixels->width;
    int32_t right = 0;
    int32_t top = pixels->height;
    int32_t bottom = 0;

    for (int32_t y = 0; y < pixels->height; y++) {
        const Color *row = pixels->colors + (ptrdiff_t)y * pixels->width;
        int32_t first = 0;
        int32_t end = pixels->width;

        while (first < end && color_alpha(row[first]) == 0)
            first++;
        while (end > first && color_alpha(row[end - 1]) == 0)
            end--;
        if (first == end)
            continue;
        left = int_min(left, first);
        right = int_max(right, end);
        top = int_min(top, y);
        bottom = y + 1;
    }
    return right > left ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

void pixels_cut(const Pixels *from, Rect source, TileRef flips, Color tint, Pixels *to)
{
    const bool is_turned = (flips & TILE_FLIP_DIAGONAL) != 0;
    const ptrdiff_t across = is_turned ? from->width : 1;
    const ptrdiff_t down = is_turned ? 1 : from->width;
    const Color *origin = from->colors + (ptrdiff_t)source.y * from->width + source.x;
    Color *out = to->colors;

    to->width = is_turned ? source.height : source.width;
    to->height = is_turned ? source.width : source.height;
    for (int32_t y = 0; y < to->height; y++) {
        const Color *row = origin + ((flips & TILE_FLIP_Y) ? to->height - 1 - y : y) * down;

        if (!(flips & (TILE_FLIP_X | TILE_FLIP_DIAGONAL)) && tint == COLOR_WHITE) {
            memcpy(out, row, sizeof *row * (size_t)to->width);
            out += to->width;
            continue;
        }
        for (int32_t x = 0; x < to->width; x++) {
            const Color color = row[((flips & TILE_FLIP_X) ? to->width - 1 - x : x) * across];
            *out++ = tint == COLOR_WHITE ? color : color_multiplied(color, tint);
        }
    }
}

void pixels_bleed(const Pixels *pixels)
{
    const ptrdiff_t count = (ptrdiff_t)pixels->width * pixels->height;
    const ptrdiff_t neighbours[] = {-1, 1, -pixels->width, pixels->width};

    for (ptrdiff_t i = 0; i < count; i++) {
        for (int32_t n = 0; n < COUNT_OF(neighbours) && color_alpha(pixels->colors[i]) == 0; n++) {
            const ptrdiff_t other = i + neighbours[n];
            if (other >= 0 && other < count && color_alpha(pixels->colors[other]) != 0)
                pixels->colors[i] = pixels->colors[other] & 0xffffff;
        }
    }
}
