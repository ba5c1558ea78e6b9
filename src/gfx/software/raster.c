#include "gfx/software/raster.h"

#include <math.h>

#include "base/rect.h"
#include "gfx/color.h"
#include "gfx/software/pixel_simd.h"

/* Pixels that need work before they are blended pass through a strip of this many. */
enum { STRIP = 256, SUBPIXEL_BITS = 16, SUBPIXEL = 1 << SUBPIXEL_BITS };

void raster_clip(Raster *raster, Rect clip)
{
    raster->clip = rect_overlap(clip, (Rect){0, 0, raster->width, raster->height});
}

/* Rows ----------------------------------------------------------------------------------------- */

static void blend_row(Color *to, const Color *from, int32_t count)
{
    int32_t i = 0;

#ifdef __x86_64__
    if (count >= 2 * VECTOR_PIXELS && __builtin_cpu_supports("avx2"))
        i = blend_vector_pairs(to, from, count);
#endif
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS)
        simd_store(to + i, simd_over(simd_load(from + i), simd_load(to + i)));
    for (; i < count; i++)
        to[i] = simd_over(simd_of(from[i]), simd_of(to[i]))[0];
}

static void fill_row(Color *to, Color color, int32_t count)
{
    const PixelVector colors = simd_of(color);
    int32_t i = 0;

    for (; color_alpha(color) == 255 && i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS)
        simd_store(to + i, colors);
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS)
        simd_store(to + i, simd_over(colors, simd_load(to + i)));
    for (; i < count; i++)
        to[i] = simd_over(colors, simd_of(to[i]))[0];
}

void raster_fill(const Raster *raster, Rect rect, Color color)
{
    const Rect seen = rect_overlap(rect, raster->clip);

    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        fill_row(raster->colors + y * raster->pitch + seen.x, color_premultiplied(color),
                 seen.width);
}

static Color flashed(Color color)
{
    Color bright = color & 0xff000000;

    for (int32_t shift = 0; shift < 24; shift += 8)
        bright |= (Color)int_min(3 * color_channel(color, shift), color_alpha(color)) << shift;
    return bright;
}

/* The strip must be filled up to a whole number of vectors. */
static void blend_strip(Color *to, Color *strip, int32_t count, ColorMod mod)
{
    const PixelVector tint = simd_of(color_premultiplied(mod.tint));

    for (int32_t i = 0; mod.tint != COLOR_WHITE && i < count; i += VECTOR_PIXELS)
        simd_store(strip + i, simd_tinted(simd_load(strip + i), tint));
    for (int32_t i = 0; mod.flash && i < count; i++)
        strip[i] = flashed(strip[i]);
    blend_row(to, strip, count);
}

/* Reads `from` forward or backward, as `step` says. */
static void modulate_row(Color *to, const Color *from, ptrdiff_t step, int32_t count, ColorMod mod)
{
    Color strip[STRIP + VECTOR_PIXELS];

    for (int32_t done = 0; done < count; done += STRIP) {
        const int32_t length = int_min(count - done, STRIP);

        for (int32_t i = 0; i < length; i++)
            strip[i] = from[(done + i) * step];
        simd_store(strip + length, simd_of(0));
        blend_strip(to + done, strip, length, mod);
    }
}

/* A bitmap at its own size --------------------------------------------------------------------- */

static void draw_runs(const Raster *raster, const Bitmap *bitmap, const Placement *placement,
                      ColorMod mod)
{
    const Rect rect = placement->rect;
    const Rect seen = rect_overlap(rect, raster->clip);
    const bool is_mirrored = placement->is_mirrored;
    const bool is_plain = !is_mirrored && mod.tint == COLOR_WHITE && !mod.flash;
    /* The bitmap's columns that show. */
    const int32_t left = is_mirrored ? rect.x + rect.width - seen.x - seen.width : seen.x - rect.x;
    const int32_t right = left + seen.width;

    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const int32_t line = placement->is_upside_down ? rect.y + rect.height - 1 - y : y - rect.y;
        const Color *row = bitmap_row(bitmap, line);
        const BitmapRun *run = bitmap->runs + bitmap->row_runs[line];
        const BitmapRun *end = bitmap->runs + bitmap->row_runs[line + 1];
        Color *out = raster->colors + y * raster->pitch + seen.x;

        for (; run < end && run->from < right; run++) {
            const int32_t from = int_max(run->from, left);
            const int32_t to = int_min(run->to, right);

            if (from >= to)
                continue;
            if (is_plain && run->is_opaque)
                memcpy(out + from - left, row + from, sizeof *row * (size_t)(to - from));
            else if (is_plain)
                blend_row(out + from - left, row + from, to - from);
            else if (is_mirrored)
                modulate_row(out + right - to, row + to - 1, -1, to - from, mod);
            else
                modulate_row(out + from - left, row + from, 1, to - from, mod);
        }
    }
}

/* A bitmap that is stretched or turned --------------------------------------------------------- */

/* One of a bitmap's coordinates, counted from its border, as a function of a raster's. */
typedef struct Axis {
    double origin, per_x, per_y;
    int32_t size;
} Axis;

/* The axis that runs in the direction (dx, dy) of the raster, with `size` pixels over `length`,
 * starting `start` from the pivot. */
static Axis axis_of(const Placement *placement, double dx, double dy, int32_t start, int32_t length,
                    int32_t size)
{
    const double scale = (double)size / length;
    const double along = (0.5 - placement->pivot_x) * dx + (0.5 - placement->pivot_y) * dy;

    return (Axis){(along - start) * scale + 0.5, dx * scale, dy * scale, size};
}

/* Narrows the columns of row `y` to those that fall on the bitmap. */
static void narrow(const Axis *axis, int32_t y, double *left, double *right)
{
    const double at = axis->origin + axis->per_y * y;
    const double end = axis->size + 1;

    if (fabs(axis->per_x) < 1e-9) {
        *right = at >= 0 && at < end ? *right : *left;
        return;
    }
    *left = fmax(*left, ((axis->per_x > 0 ? 0 : end) - at) / axis->per_x);
    *right = fmin(*right, ((axis->per_x > 0 ? end : 0) - at) / axis->per_x);
}

/* Four neighbours in a row of the raster, on one axis, in subpixels. */
static PixelVector axis_vector(const Axis *axis, int32_t x, int32_t y)
{
    const double at = axis->origin + axis->per_x * x + axis->per_y * y;

    return (uint32_t)(int64_t)(at * SUBPIXEL) +
           (uint32_t)(int64_t)(axis->per_x * SUBPIXEL) * (PixelVector){0, 1, 2, 3};
}

/* Two places, each with the pixel to its right, mixed with the row below. */
static inline PixelVector sample_down(const Bitmap *bitmap, uint32_t first, uint32_t second,
                                      PixelVector shares)
{
    const Color *top = bitmap->colors;
    const Color *bottom = top + bitmap->pitch;

    return simd_between(simd_of_pairs(top + first, top + second),
                        simd_of_pairs(bottom + first, bottom + second), (Lanes)shares);
}

/* Each pixel is a mix of the four nearest. One that is off the bitmap is transparent. */
static inline PixelVector sample(const Bitmap *bitmap, PixelVector u, PixelVector v)
{
    typedef int32_t Signed __attribute__((vector_size(16))); /* Which is quicker to compare. */
    const PixelVector x = u >> SUBPIXEL_BITS;
    const PixelVector y = v >> SUBPIXEL_BITS;
    const PixelVector inside =
        ~(PixelVector)(((Signed)x > bitmap->width) | ((Signed)y > bitmap->height));
    const PixelVector at = (y * (uint32_t)bitmap->pitch + x) & inside;
    const PixelVector down = (PixelVector)lanes_of(v >> 8 & 0xff);
    const PixelVector a = sample_down(bitmap, at[0], at[1], SIMD_SHUFFLE(down, down, 0, 0, 1, 1));
    const PixelVector b = sample_down(bitmap, at[2], at[3], SIMD_SHUFFLE(down, down, 2, 2, 3, 3));

    return inside & simd_between(SIMD_SHUFFLE(a, b, 0, 2, 4, 6), SIMD_SHUFFLE(a, b, 1, 3, 5, 7),
                                 lanes_of(u >> 8 & 0xff));
}

/* How a row of the raster crosses a bitmap, a vector at a time. */
typedef struct Scanline {
    PixelVector u, v, u_step, v_step;
    bool may_skip;
} Scanline;

/* How many vectors from here on are sure to be empty. */
static inline int32_t empty_vectors(const Bitmap *bitmap, const Scanline *at)
{
    const uint32_t x = at->u[1] >> SUBPIXEL_BITS;
    const uint32_t y = at->v[1] >> SUBPIXEL_BITS;

    if (!at->may_skip || x > (uint32_t)bitmap->width || y > (uint32_t)bitmap->height)
        return 0;
    /* The distance, less a margin for smoothing and for the vector's own width. */
    return bitmap->patches[y / PATCH * (uint32_t)bitmap->patch_columns + x / PATCH] - 1;
}

/* Samples and blends a row, skipping the bitmap's empty patches. */
static void sample_row(Color *to, int32_t count, Bitmap bitmap, Scanline at, ColorMod mod)
{
    Color strip[STRIP];

    for (int32_t done = 0; done < count;) {
        const int32_t most = int_min(count - done, STRIP);
        int32_t length = 0;
        int32_t empty = 0;

        for (; length < most && (empty = empty_vectors(&bitmap, &at)) <= 0;
             length += VECTOR_PIXELS) {
            simd_store(strip + length, sample(&bitmap, at.u, at.v));
            at.u += at.u_step;
            at.v += at.v_step;
        }
        if (length > 0)
            blend_strip(to + done, strip, int_min(length, most), mod);
        empty = int_max(empty, 0);
        done += length + empty * VECTOR_PIXELS;
        at.u += at.u_step * (uint32_t)empty;
        at.v += at.v_step * (uint32_t)empty;
    }
}

static void draw_sampled(const Raster *raster, const Bitmap *bitmap, const Placement *placement,
                         ColorMod mod)
{
    const Rect rect = placement->rect;
    /* Smoothing reaches a little past the rectangle of a bitmap that is enlarged. */
    const int32_t reach = rect.height / bitmap->height + 1;
    const Rect rows = {0, rect.y - reach, raster->width, rect.height + 2 * reach};
    const Rect clip = placement->degrees == 0 ? rect_overlap(raster->clip, rows) : raster->clip;
    const double cosine = cos(placement->degrees * PI / 180);
    const double sine = sin(placement->degrees * PI / 180);
    const int32_t left_edge = rect.x - placement->pivot_x;
    const Axis across =
        placement->is_mirrored
            ? axis_of(placement, cosine, sine, left_edge + rect.width, -rect.width, bitmap->width)
            : axis_of(placement, cosine, sine, left_edge, rect.width, bitmap->width);
    const int32_t top_edge = rect.y - placement->pivot_y;
    const Axis down =
        placement->is_upside_down
            ? axis_of(placement, -sine, cosine, top_edge + rect.height, -rect.height,
                      bitmap->height)
            : axis_of(placement, -sine, cosine, top_edge, rect.height, bitmap->height);
    const PixelVector u_step =
        simd_of((uint32_t)(int64_t)(across.per_x * VECTOR_PIXELS * SUBPIXEL));
    const PixelVector v_step = simd_of((uint32_t)(int64_t)(down.per_x * VECTOR_PIXELS * SUBPIXEL));
    /* Unless the bitmap is shrunk, a vector crosses one patch at most. */
    const bool may_skip = bitmap->patches && fmax(fabs(across.per_x), fabs(down.per_x)) <= 1.001;

    for (int32_t y = clip.y; y < clip.y + clip.height; y++) {
        double left = clip.x;
        double right = clip.x + clip.width;

        narrow(&across, y, &left, &right);
        narrow(&down, y, &left, &right);
        if (left >= right)
            continue;

        const int32_t x = (int32_t)left;
        const Scanline at = {axis_vector(&across, x, y), axis_vector(&down, x, y), u_step, v_step,
                             may_skip};
        sample_row(raster->colors + y * raster->pitch + x, (int32_t)ceil(right) - x, *bitmap, at,
                   mod);
    }
}

void raster_draw(const Raster *raster, const Bitmap *bitmap, const Placement *placement,
                 ColorMod mod)
{
    const Rect rect = placement->rect;

    if (placement->degrees == 0 && rect.width == bitmap->width && rect.height == bitmap->height)
        draw_runs(raster, bitmap, placement, mod);
    else if (rect.width > 0 && rect.height > 0)
        draw_sampled(raster, bitmap, placement, mod);
}
