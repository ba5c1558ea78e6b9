#include "gfx/software/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/color.h"

/* Runs are made of blocks this wide. Shorter ones would cost more to start than they save. */
enum { BLOCK = 8 };
enum { PATCHED_WIDTH_LIMIT = 640 };

typedef enum Cover { COVER_NONE, COVER_PART, COVER_FULL } Cover;

static Cover cover_of(const Color *colors, int32_t count)
{
    Color all = COLOR_WHITE;
    Color any = 0;

    for (int32_t i = 0; i < count; i++) {
        all &= colors[i];
        any |= colors[i];
    }
    if (color_alpha(any) == 0)
        return COVER_NONE;
    return color_alpha(all) == 255 ? COVER_FULL : COVER_PART;
}

/* Fills a row, and returns how many runs it has. */
static int32_t store_row(Color *row, const Color *from, int32_t width, BitmapRun *runs)
{
    Cover before = COVER_NONE;
    int32_t count = 0;

    for (int32_t x = 0; x < width; x += BLOCK) {
        const int32_t end = int_min(x + BLOCK, width);
        const Cover cover =
            end - x == BLOCK ? cover_of(from + x, BLOCK) : cover_of(from + x, end - x);

        if (cover == COVER_FULL)
            memcpy(row + x, from + x, sizeof *row * (size_t)(end - x));
        for (int32_t i = x; cover == COVER_PART && i < end; i++)
            row[i] = color_premultiplied(from[i]);
        if (cover != COVER_NONE && cover != before)
            runs[count++] = (BitmapRun){(int16_t)x, 0, cover == COVER_FULL};
        if (cover != COVER_NONE)
            runs[count - 1].to = (int16_t)end;
        before = cover;
    }
    return count;
}

static void mark_patches(const Bitmap *bitmap, int32_t y)
{
    const Color *row = bitmap_row(bitmap, y);
    uint8_t *patches = bitmap->patches + (ptrdiff_t)((y + 1) / PATCH) * bitmap->patch_columns;

    for (int32_t i = bitmap->row_runs[y]; i < bitmap->row_runs[y + 1]; i++) {
        int32_t first = bitmap->runs[i].from;
        int32_t last = bitmap->runs[i].to - 1;

        while (first < last && color_alpha(row[first]) == 0)
            first++;
        while (last > first && color_alpha(row[last]) == 0)
            last--;
        for (int32_t column = (first + 1) / PATCH; column <= (last + 1) / PATCH; column++)
            patches[column] = 0;
    }
}

/* One pass of a distance transform. With `step` -1 it runs backward, from the last square. */
static void spread_distances(uint8_t *start, ptrdiff_t step, int32_t columns, int32_t rows)
{
    for (int32_t y = 0; y < rows; y++) {
        uint8_t *row = start + step * y * columns;
        const uint8_t *earlier = y > 0 ? row - step * columns : row;

        for (int32_t x = 0; x < columns; x++) {
            const ptrdiff_t before = step * int_max(x - 1, 0);
            const ptrdiff_t after = step * int_min(x + 1, columns - 1);
            const int32_t nearest = int_min(int_min(row[before], earlier[before]),
                                            int_min(earlier[step * x], earlier[after]));

            row[step * x] = (uint8_t)int_min(row[step * x], nearest + 1);
        }
    }
}

static bool map_patches(Bitmap *bitmap)
{
    const int32_t columns = bitmap->patch_columns = bitmap->width / PATCH + 1;
    const int32_t rows = bitmap->height / PATCH + 1;
    const size_t count = (size_t)columns * (size_t)rows;

    bitmap->patches = malloc(count);
    if (!bitmap->patches)
        return false;
    memset(bitmap->patches, UINT8_MAX, count);
    for (int32_t y = 0; y < bitmap->height; y++)
        mark_patches(bitmap, y);
    spread_distances(bitmap->patches, 1, columns, rows);
    spread_distances(bitmap->patches + count - 1, -1, columns, rows);
    return true;
}

bool bitmap_make(Bitmap *bitmap, const Pixels *pixels)
{
    const size_t width = (size_t)pixels->width;
    const size_t height = (size_t)pixels->height;
    int32_t count = 0;

    *bitmap = (Bitmap){.width = pixels->width,
                       .height = pixels->height,
                       .pitch = pixels->width + 2,
                       .colors = calloc((width + 2) * (height + 2), sizeof(Color)),
                       .row_runs = calloc(height + 1, sizeof(int32_t)),
                       .runs = calloc((width / BLOCK + 1) * height, sizeof(BitmapRun))};
    if (!bitmap->colors || !bitmap->runs || !bitmap->row_runs)
        return false;
    for (int32_t y = 0; y < pixels->height; y++) {
        BitmapRun *runs = bitmap->runs + count;

        count += store_row(bitmap_row(bitmap, y), pixels->colors + (size_t)y * width, pixels->width,
                           runs);
        bitmap->row_runs[y + 1] = count;
        if (!runs->is_opaque || runs->to - runs->from < pixels->width)
            bitmap->solid_from = y + 1;
    }

    BitmapRun *fitted = realloc(bitmap->runs, (size_t)int_max(count, 1) * sizeof *fitted);
    bitmap->runs = fitted ? fitted : bitmap->runs;
    /* A picture as wide as a backdrop is seldom turned, so it gets no map of patches. */
    return pixels->width > PATCHED_WIDTH_LIMIT || map_patches(bitmap);
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->colors);
    free(bitmap->patches);
    free(bitmap->runs);
    free(bitmap->row_runs);
    *bitmap = (Bitmap){0};
}
