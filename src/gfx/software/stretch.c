#include "gfx/software/stretch.h"

#include "gfx/software/pixel_simd.h"

/* A wider picture is done in bands, so that nothing is allocated. */
enum { BAND = 2048, WHOLE = 256 };

/* A pixel of the result lies `share` 256ths of the way from `first` to the pixel after it. */
typedef struct Tap {
    int32_t first, share;
} Tap;

typedef struct Band {
    int32_t width;
    int32_t firsts[BAND];
    Color shares[BAND];  /* Each in both of its lanes. */
    Color rows[2][BAND]; /* Two rows of the source, already stretched, by their number's parity. */
    int32_t row_numbers[2];
} Band;

static Tap tap_of(int32_t index, int32_t source_size, int32_t size)
{
    const int64_t middle = (2 * (int64_t)index + 1) * source_size * WHOLE / (2 * (int64_t)size);
    const int64_t place = size % source_size == 0 ? middle / WHOLE * WHOLE : middle - WHOLE / 2;
    const int32_t within = int_clamp((int32_t)place, 0, (source_size - 1) * WHOLE);
    const int32_t first = int_min(within / WHOLE, source_size - 2);

    return (Tap){first, within - first * WHOLE};
}

static const Color *stretched_row(Band *band, const Raster *from, int32_t y)
{
    const Color *source = from->colors + y * from->pitch;
    Color *row = band->rows[y % 2];

    if (band->row_numbers[y % 2] == y)
        return row;
    band->row_numbers[y % 2] = y;
    for (int32_t x = 0, width = band->width; x < width; x += VECTOR_PIXELS) {
        const int32_t *at = band->firsts + x;
        const PixelVector a = simd_of_pairs(source + at[0], source + at[1]);
        const PixelVector b = simd_of_pairs(source + at[2], source + at[3]);

        simd_store(row + x,
                   simd_between(SIMD_SHUFFLE(a, b, 0, 2, 4, 6), SIMD_SHUFFLE(a, b, 1, 3, 5, 7),
                                (Lanes)simd_load(band->shares + x)));
    }
    return row;
}

static void mix_rows(Color *to, const Color *above, const Color *below, int32_t share,
                     int32_t count)
{
    const Lanes shares = lanes_of(simd_of((Color)share));
    int32_t x = 0;

    if (share == 0) {
        memcpy(to, above, sizeof *to * (size_t)count);
        return;
    }
    for (; x + VECTOR_PIXELS <= count; x += VECTOR_PIXELS)
        simd_store(to + x, simd_between(simd_load(above + x), simd_load(below + x), shares));
    for (; x < count; x++)
        to[x] = simd_between(simd_of(above[x]), simd_of(below[x]), shares)[0];
}

static void stretch_band(const Raster *from, const Raster *to, int32_t left)
{
    Band band = {.width = int_min(to->width - left, BAND), .row_numbers = {-1, -1}};

    for (int32_t x = 0; x < band.width; x++) {
        const Tap tap = tap_of(left + x, from->width, to->width);

        band.firsts[x] = tap.first;
        band.shares[x] = (Color)(tap.share | tap.share << 16);
    }
    for (int32_t y = 0; y < to->height; y++) {
        const Tap tap = tap_of(y, from->height, to->height);
        const Color *above = stretched_row(&band, from, tap.first);

        mix_rows(to->colors + y * to->pitch + left, above,
                 stretched_row(&band, from, tap.first + 1), tap.share, band.width);
    }
}

void raster_stretch(const Raster *from, const Raster *to)
{
    for (int32_t left = 0; left < to->width; left += BAND)
        stretch_band(from, to, left);
}
