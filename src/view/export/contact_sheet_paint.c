#include "view/export/contact_sheet_paint.h"

#include "gfx/color.h"

enum { CHECKER_SIZE = 8, FONT_COLUMNS = 16, FONT_ROWS = 14 };

void paint_fill(Pixels *canvas, Rect area, Color color)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            pixels_blend(canvas, x, y, color);
    }
}

void paint_outline(Pixels *canvas, Rect area, Color color)
{
    paint_fill(canvas, (Rect){area.x, area.y, area.width, 1}, color);
    paint_fill(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, color);
    paint_fill(canvas, (Rect){area.x, area.y, 1, area.height}, color);
    paint_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, color);
}

void paint_checkerboard(Pixels *canvas, Rect area)
{
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++)
            pixels_blend(canvas, area.x + x, area.y + y,
                         (x / CHECKER_SIZE + y / CHECKER_SIZE) % 2 ? 0xffb4bac8 : 0xffc8cdd8);
    }
}

/* Weighted by alpha, so that the colour of clear pixels does not fringe the picture. */
static Color average(const Pixels *picture, Rect area)
{
    uint64_t alpha = 0;
    uint64_t sums[3] = {0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Color color = picture->colors[y * picture->width + x];
            alpha += color_alpha(color);
            for (int32_t i = 0; i < 3; i++)
                sums[i] += (uint64_t)color_channel(color, 8 * i) * color_alpha(color);
        }
    }
    if (alpha == 0)
        return 0;
    return (Color)(alpha / ((uint64_t)area.width * (uint64_t)area.height) << 24 |
                   sums[2] / alpha << 16 | sums[1] / alpha << 8 | sums[0] / alpha);
}

void paint_picture(Pixels *canvas, Rect area, const Pixels *picture, Rect source)
{
    for (int32_t y = 0; y < area.height; y++) {
        const int32_t top = y * source.height / area.height;
        const int32_t height = int_max((y + 1) * source.height / area.height - top, 1);
        for (int32_t x = 0; x < area.width; x++) {
            const int32_t left = x * source.width / area.width;
            const int32_t width = int_max((x + 1) * source.width / area.width - left, 1);
            pixels_blend(canvas, area.x + x, area.y + y,
                         average(picture, (Rect){source.x + left, source.y + top, width, height}));
        }
    }
}

Pixels paint_load_font(Loader *loader)
{
    static const char *const extensions[] = {".png", NULL};
    const char *path = loader_find(loader, "ui/font", extensions);
    const Image *image = path ? loader_image(loader, path, 0) : NULL;
    Pixels font = {0};
    if (image && image->width >= FONT_COLUMNS && image->height >= FONT_ROWS &&
        image_decode(loader->diag, image, &font))
        return font;
    return (Pixels){0};
}

/* A letter's cell, cut to the width of its ink. A space keeps a third of its cell. */
static Rect find_letter(const Pixels *font, uint32_t character)
{
    const bool is_known = character >= ' ' && character < ' ' + FONT_COLUMNS * FONT_ROWS;
    const int32_t index = (is_known ? (int32_t)character : '?') - ' ';
    const int32_t width = font->width / FONT_COLUMNS;
    const int32_t height = font->height / FONT_ROWS;
    Rect cell = {index % FONT_COLUMNS * width, index / FONT_COLUMNS * height, width, height};
    while (cell.width > width / 3 + 1 &&
           average(font, (Rect){cell.x + cell.width - 1, cell.y, 1, height}) == 0)
        cell.width--;
    return cell;
}

void paint_text(Pixels *canvas, Rect area, const Pixels *font, const char *text)
{
    int32_t x = area.x;
    for (uint32_t character = text_next_character(&text); character && font->colors;
         character = text_next_character(&text)) {
        const Rect letter = find_letter(font, character);
        const int32_t width = (letter.width * area.height + letter.height / 2) / letter.height;
        if (x + width > area.x + area.width)
            return;
        paint_picture(canvas, (Rect){x, area.y, width, area.height}, font, letter);
        x += width - 1; /* Neighbours share their outlines. */
    }
}
