#include "cli/pack/icon.h"

#include <math.h>
#include <stdlib.h>

#include "content/kind/kind_file.h"
#include "content/tuning.h"
#include "gfx/color.h"
#include "gfx/resample.h"
#include "sim/units.h"

/* In image pixels from the object's position. */
static Rect part_rect(const SheetFrame *frame, int32_t shift)
{
    return (Rect){(int32_t)lroundf(frame->left * ICON_SCALE) + shift * ICON_SCALE,
                  (int32_t)lroundf(frame->top * ICON_SCALE),
                  int_max(1, (int32_t)lroundf(frame->width * ICON_SCALE)),
                  int_max(1, (int32_t)lroundf(frame->height * ICON_SCALE))};
}

static bool add_part(Icon *icon, const Sheet *sheet, const char *name, int32_t shift)
{
    const int32_t animation = name ? animation_find(&sheet->set, name) : -1;
    if (animation < 0 || icon->part_count == COUNT_OF(icon->parts))
        return false;

    const SheetFrame *frame = &sheet->frames[animation][0];
    const Rect rect = part_rect(frame, shift);
    icon->parts[icon->part_count].frame = frame;
    icon->parts[icon->part_count++].shift = shift;
    icon->aside = int_max(icon->aside, int_max(-rect.x, rect.x + rect.width));
    icon->above = int_max(icon->above, -rect.y);
    icon->below = int_max(icon->below, rect.y + rect.height);
    return true;
}

static void add_deck(Icon *icon, const Sheet *sheet, int32_t cells)
{
    for (int32_t i = 0; i < cells; i++) {
        const char *piece = i == 0 ? "left" : i == cells - 1 ? "right" : "middle";
        add_part(icon, sheet, cells == 1 ? "single" : piece, (2 * i + 1 - cells) * CELL_PIXELS / 2);
    }
}

bool icon_plan(Loader *loader, const Kind *kind, const int32_t *tuning, const char *pose,
               Icon *icon)
{
    const Figure *width = kind->flags & IS_DECK ? tuning_find(kind, "width") : NULL;
    const Sheet *sheet = kind->file ? look_load_sheet(loader, &kind->file->look)
                                    : sheet_load_for_kind(loader, (Place){0}, kind);
    int32_t roles[KIND_ANIMATION_LIMIT] = {0};

    *icon = (Icon){0};
    if (!sheet)
        return false;
    icon->tint = sheet->tint;
    if (kind->file)
        look_find_roles(loader->diag, &kind->file->look, kind, sheet, roles);
    if (width)
        add_deck(icon, sheet, tuning[width->index]);
    if (icon->part_count == 0 && !add_part(icon, sheet, pose, 0))
        add_part(icon, sheet,
                 kind->file ? sheet->set.animations[roles[0]].name : kind->animations[0], 0);
    add_part(icon, sheet, "overlay", 0);
    return true;
}

static Color color_over(Color under, Color over)
{
    const uint32_t top = over >> 24;
    const uint32_t bottom = (under >> 24) * (255 - top) / 255;
    Color color = (top + bottom) << 24;

    for (int shift = 0; shift < 24 && top + bottom > 0; shift += 8)
        color |= ((over >> shift & 255) * top + (under >> shift & 255) * bottom) / (top + bottom)
                 << shift;
    return color;
}

static bool paint_frame(Diagnostics *diag, const SheetFrame *frame, Rect rect, const Pixels *canvas)
{
    Pixels image;
    if (!image_decode(diag, frame->image, &image))
        return false;
    const Pixels part = {rect.width, rect.height,
                         calloc((size_t)rect.width * (size_t)rect.height, sizeof(Color))};
    if (part.colors)
        pixels_resample(&image, frame->source, &part);
    free(image.colors);
    if (!part.colors)
        return diag_out_of_memory(diag, (Place){frame->image->path, 0});

    for (int32_t y = 0; y < rect.height && rect.y + y < canvas->height; y++) {
        Color *row = &canvas->colors[(rect.y + y) * canvas->width + rect.x];
        for (int32_t x = 0; x < rect.width; x++)
            row[x] = color_over(row[x], part.colors[y * rect.width + x]);
    }
    free(part.colors);
    return true;
}

bool icon_paint(Diagnostics *diag, const Icon *icon, int32_t below, Pixels *pixels)
{
    *pixels = (Pixels){2 * icon->aside, icon->above + below, NULL};
    pixels->colors = calloc((size_t)pixels->width * (size_t)pixels->height, sizeof(Color));
    if (!pixels->colors)
        return diag_out_of_memory(diag, (Place){0});

    for (int32_t i = 0; i < icon->part_count; i++) {
        Rect rect = part_rect(icon->parts[i].frame, icon->parts[i].shift);
        rect.x += icon->aside;
        rect.y += icon->above;
        if (!paint_frame(diag, icon->parts[i].frame, rect, pixels))
            return false;
    }
    for (int32_t i = 0; icon->tint && i < pixels->width * pixels->height; i++)
        pixels->colors[i] = color_multiplied(pixels->colors[i], icon->tint);
    return true;
}
