#include "gfx/enlarge.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/color.h"

enum { TAPS = 4, ALPHA = 3 };

/* Blue, green, red and alpha. The colours are multiplied by the alpha, or the invisible ones would
 * darken every edge. */
typedef float Channels __attribute__((vector_size(16), aligned(4)));
typedef int32_t WholeChannels __attribute__((vector_size(16)));

/* The source pixels that make one pixel of the result, along one axis. */
typedef struct Kernel {
    int32_t at[TAPS];
    float weights[TAPS];
} Kernel;

/* The columns of the result that can be visible. Most of a sprite's frame is empty. */
typedef struct Span {
    int32_t from, to;
} Span;

typedef struct Enlarger {
    const Pixels *from, *to;
    Kernel *columns;
    Channels *source; /* One row of `from`. */
    Channels *rows;   /* TAPS rows that have been widened, each at its number modulo TAPS. */
    Span spans[TAPS]; /* Of those. */
    int32_t widened;  /* How many rows of `from` have been. */
} Enlarger;

static Kernel kernel_of(int32_t index, int32_t source_size, int32_t size)
{
    const double place = (index + 0.5) * source_size / size - 0.5;
    const float t = (float)(place - floor(place));
    Kernel kernel = {.weights = {((2 - t) * t - 1) * t / 2, ((3 * t - 5) * t * t + 2) / 2,
                                 ((4 - 3 * t) * t + 1) * t / 2, (t - 1) * t * t / 2}};

    for (int32_t i = 0; i < TAPS; i++)
        kernel.at[i] = int_clamp((int32_t)floor(place) - 1 + i, 0, source_size - 1);
    return kernel;
}

static Channels channels_of(Color color)
{
    return (Channels){color_channel(color, 0), color_channel(color, 8), color_channel(color, 16),
                      1} *
           (float)color_alpha(color);
}

static Color color_of(Channels channels)
{
    if (channels[ALPHA] < 0.5F)
        return 0;

    Channels plain = channels / channels[ALPHA];
    plain[ALPHA] = channels[ALPHA];

    /* The filter overshoots at an edge. A comparison gives all ones where it holds. */
    WholeChannels whole = __builtin_convertvector(plain + 0.5F, WholeChannels);
    whole = ((whole & (whole > 0)) | (whole > 255)) & 255;
    return (Color)whole[ALPHA] << 24 | (Color)(whole[2] << 16 | whole[1] << 8 | whole[0]);
}

static Channels *row_at(const Enlarger *enlarger, int32_t y)
{
    return enlarger->rows + (ptrdiff_t)(y % TAPS) * enlarger->to->width;
}

static Span visible_span(const Color *colors, int32_t source_width, int32_t width)
{
    int32_t first = 0;
    int32_t end = source_width;

    while (first < end && color_alpha(colors[first]) == 0)
        first++;
    while (end > first && color_alpha(colors[end - 1]) == 0)
        end--;
    if (first == end)
        return (Span){width, 0};
    return (Span){int_max((first - TAPS / 2) * width / source_width, 0),
                  int_min((end + TAPS / 2) * width / source_width, width)};
}

static void widen_next_row(Enlarger *enlarger)
{
    const Pixels *from = enlarger->from;
    const Color *colors = from->colors + (ptrdiff_t)enlarger->widened * from->width;
    Channels *source = enlarger->source;
    Channels *row = row_at(enlarger, enlarger->widened);
    const Span span = visible_span(colors, from->width, enlarger->to->width);

    enlarger->spans[enlarger->widened++ % TAPS] = span;
    memset(row, 0, sizeof *row * (size_t)enlarger->to->width);
    if (span.from >= span.to)
        return;
    for (int32_t x = enlarger->columns[span.from].at[0],
                 last = enlarger->columns[span.to - 1].at[TAPS - 1];
         x <= last; x++)
        source[x] = channels_of(colors[x]);
    for (int32_t x = span.from; x < span.to; x++) {
        const Kernel *k = &enlarger->columns[x];

        row[x] = source[k->at[0]] * k->weights[0] + source[k->at[1]] * k->weights[1] +
                 source[k->at[2]] * k->weights[2] + source[k->at[3]] * k->weights[3];
    }
}

static void make_row(Enlarger *enlarger, int32_t y)
{
    const int32_t width = enlarger->to->width;
    const Kernel k = kernel_of(y, enlarger->from->height, enlarger->to->height);
    const Channels *rows[TAPS] = {row_at(enlarger, k.at[0]), row_at(enlarger, k.at[1]),
                                  row_at(enlarger, k.at[2]), row_at(enlarger, k.at[3])};
    Color *out = enlarger->to->colors + (ptrdiff_t)y * width;
    Span span = {width, 0};

    while (enlarger->widened <= k.at[TAPS - 1])
        widen_next_row(enlarger);
    for (int32_t i = 0; i < TAPS; i++) {
        const Span own = enlarger->spans[k.at[i] % TAPS];
        span = (Span){int_min(span.from, own.from), int_max(span.to, own.to)};
    }
    memset(out, 0, sizeof *out * (size_t)width);
    for (int32_t x = span.from; x < span.to; x++)
        out[x] = color_of(rows[0][x] * k.weights[0] + rows[1][x] * k.weights[1] +
                          rows[2][x] * k.weights[2] + rows[3][x] * k.weights[3]);
}

bool pixels_enlarge(const Pixels *from, const Pixels *to)
{
    Enlarger enlarger = {from, to, calloc((size_t)to->width, sizeof(Kernel)),
                         malloc(sizeof(Channels) * (size_t)from->width),
                         .rows = malloc(sizeof(Channels) * TAPS * (size_t)to->width)};
    const bool has_memory = enlarger.columns && enlarger.source && enlarger.rows;

    for (int32_t x = 0; has_memory && x < to->width; x++)
        enlarger.columns[x] = kernel_of(x, from->width, to->width);
    for (int32_t y = 0; has_memory && y < to->height; y++)
        make_row(&enlarger, y);
    free(enlarger.columns);
    free(enlarger.source);
    free(enlarger.rows);
    return has_memory;
}
