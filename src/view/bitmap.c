#include "view/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "view/color.h"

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
static int32_t take_row(Color *row, const Color *from, int32_t width, BitmapRun *runs)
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

static bool map_patches(Bitmap *bitmap)
{
    const int32_t columns = bitmap->patch_columns = bitmap->width / PATCH + 1;

    bitmap->patches = calloc((size_t)columns, (size_t)bitmap->height / PATCH + 1);
    for (int32_t y = 0; bitmap->patches && y < bitmap->height; y++) {
        const int32_t top = int_max(y + 1 - PATCH_REACH, 0) / PATCH;
        const int32_t bottom = int_min(y + 1 + PATCH_REACH, bitmap->height) / PATCH;

        for (int32_t i = bitmap->row_runs[y]; i < bitmap->row_runs[y + 1]; i++) {
            const int32_t left = int_max(bitmap->runs[i].from + 1 - PATCH_REACH, 0) / PATCH;
            const int32_t end =
                int_min(bitmap->runs[i].to + PATCH_REACH, bitmap->width) / PATCH + 1;

            for (ptrdiff_t row = top; row <= bottom; row++)
                memset(bitmap->patches + row * columns + left, 1, (size_t)(end - left));
        }
    }
    return bitmap->patches != NULL;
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

        count += take_row(bitmap_row(bitmap, y), pixels->colors + (size_t)y * width, pixels->width,
                          runs);
        bitmap->row_runs[y + 1] = count;
        if (!runs->is_opaque || runs->to - runs->from < pixels->width)
            bitmap->solid_from = y + 1;
    }

    BitmapRun *fitted = realloc(bitmap->runs, (size_t)int_max(count, 1) * sizeof *fitted);
    bitmap->runs = fitted ? fitted : bitmap->runs;
    /* A picture as wide as a backdrop is seldom turned, and goes without. */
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
