#include "ui/font_sheet.h"

#include <math.h>
#include <stdlib.h>

enum { COLUMNS = 16, ROWS = FONT_SHEET_CELLS / COLUMNS };

/* As shares of a capital's height. */
static const float cell_height = 2;
static const float overlap = 1.0F / 7;
static const float space = 0.5F;

Cutout font_sheet_cut(const FontSheet *sheet, int32_t cell, float height, Detail detail)
{
    const float tall = roundf(height * cell_height);
    const SpriteOrder order = {
        .source = {cell % COLUMNS * sheet->cell_width, cell / COLUMNS * sheet->cell_height,
                   sheet->cell_width, sheet->cell_height},
        .tint = COLOR_WHITE,
        .area = {0, -roundf(tall / 2) - height / 2,
                 roundf(tall * (float)sheet->cell_width / (float)sheet->cell_height), tall}};
    Cutout cutout = {0};

    order_cut(&order, detail, sheet->picture, &cutout);
    cutout.area.x = 0;
    return cutout;
}

/* Of its visible pixels, or 0. */
static float width_of(const FontSheet *sheet, int32_t cell, float height)
{
    const Canvas ruler = {.scale = 1, .side_limit = IMAGE_SIDE_LIMIT};
    const Cutout cutout = font_sheet_cut(sheet, cell, height, (Detail){&ruler, 1});
    const float width = cutout.pixels.colors ? cutout.area.width : 0;

    free(cutout.pixels.colors);
    return width;
}

float font_sheet_advance(const FontSheet *sheet, int32_t cell, float height)
{
    /* Digits share a width, so that a running clock does not jitter. */
    const bool is_digit = cell >= font_sheet_cell('0') && cell <= font_sheet_cell('9');
    const int32_t zero = font_sheet_cell('0');
    const float width = width_of(sheet, is_digit && sheet->is_painted[zero] ? zero : cell, height);

    return roundf(width > 0 ? width - height * overlap : height * space);
}

bool font_sheet_open(FontSheet *sheet, Loader *loader, const char *path)
{
    const Image *image = loader_image(loader, path, 0);

    if (!image)
        return false;
    if (image->width < COLUMNS || image->height < ROWS)
        return diag_error(loader->diag, (Place){path, 0},
                          "the image must hold %d by %d glyphs; repaint the game's own", COLUMNS,
                          ROWS);
    *sheet = (FontSheet){picture_open(loader->diag, image), image->width / COLUMNS,
                         .cell_height = image->height / ROWS};
    for (int32_t cell = 0; sheet->picture && cell < FONT_SHEET_CELLS; cell++)
        sheet->is_painted[cell] =
            width_of(sheet, cell, (float)sheet->cell_height / cell_height) > 0;
    return sheet->picture != NULL;
}

void font_sheet_close(FontSheet *sheet)
{
    picture_close(sheet->picture);
}
