#include "ui/ui.h"

#include <math.h>

#include "sim/units.h"
#include "ui/observer.h"

static void replace_typeface(Ui *ui, Typeface *typeface)
{
    typeface_close(ui->small.typeface);
    ui->tiny = (Font){typeface, 10};
    ui->small = (Font){typeface, 12};
    ui->medium = (Font){typeface, 18};
    ui->large = (Font){typeface, 36};
}

bool ui_load_fonts(Ui *ui, Loader *loader, const Roots *language_packs)
{
    Typeface *typeface = typeface_open(loader, language_packs);

    if (typeface)
        replace_typeface(ui, typeface);
    return typeface != NULL;
}

bool ui_load_icons(Ui *ui, SpriteSet *sprite_set, Loader *loader)
{
    ui->canvas = sprite_set->canvas;
    return sheet_art_load(&ui->icons, sprite_set, loader, "hud", FACES_RIGHT);
}

void ui_close(Ui *ui)
{
    replace_typeface(ui, NULL);
}

const Sprite *ui_order_picture(SpriteSet *sprite_set, Roots roots, const char *name, float width)
{
    static const char *const extensions[] = {".png", NULL};
    Loader loader = {&sprite_set->arena, sprite_set->diag, .roots = roots};
    const char *path = loader_find(&loader, name, extensions);
    const Image *image = path ? loader_image(&loader, path, 0) : NULL;

    return image ? sprite_set_order_image(
                       sprite_set, image,
                       (Area){0, 0, width, width * (float)image->height / (float)image->width})
                 : NULL;
}

bool ui_fills_screen(const Image *image, Area *area)
{
    const float shape = (float)image->width / (float)image->height;
    const float width = shape > 1.7F ? VIEW_WIDTH + 2 * SCREEN_MARGIN_X
                                     : fmaxf(VIEW_WIDTH, roundf(VIEW_HEIGHT * shape));
    const float height = roundf(width / shape);

    *area =
        (Area){floorf((VIEW_WIDTH - width) / 2), floorf((VIEW_HEIGHT - height) / 2), width, height};
    return height >= VIEW_HEIGHT && shape >= 1.49F;
}

void ui_page_dots(const Ui *ui, float x, float y, int32_t page, int32_t count)
{
    const float spacing = fminf(14, 280 / (float)count);

    for (int32_t i = 0; i < count && count > 1; i++) {
        const Area dot = area_grown((Area){roundf(x + spacing * (float)i), y, 0, 0}, 3);

        canvas_panel(ui->canvas, area_grown(dot, 2), CORNER_LIMIT, COLOR_INK);
        canvas_panel(ui->canvas, dot, CORNER_LIMIT, i == page ? COLOR_GOLD : COLOR_SLATE);
    }
}

const Sprite *ui_icon_sprite(const Ui *ui, const char *name)
{
    return sheet_art_named(sheet_art_find(&ui->icons, name) >= 0 ? &ui->icons : &ui->prizes, name,
                           0);
}

void ui_icon(const Ui *ui, const char *name, float x, float y)
{
    sprite_draw(ui->canvas, ui_icon_sprite(ui, name), x, y);
}

void ui_plate_faded(const Ui *ui, Area area, float solidity)
{
    observer_tell(ui->canvas, (Drawn){.area = area});
    canvas_panel(ui->canvas, area_grown(area, 4), 16, color_faded(COLOR_INK, 0.2F + solidity));
    canvas_panel(ui->canvas, area_grown(area, 2), 14, color_faded(COLOR_MIST, solidity * solidity));
    canvas_panel(ui->canvas, area, 12, color_faded(UINT32_C(0xff322d52), solidity));
}

void ui_plate(const Ui *ui, Area area)
{
    ui_plate_faded(ui, area, 1);
}

void ui_tab(const Ui *ui, float x, float y, Align align, Color color, const char *text)
{
    const float width = fminf(ceilf(font_width(&ui->small, text)), 360);
    const float left = aligned_left(x, width + 24, align);

    ui_plate(ui, (Area){left, y - 11, width + 24, 22});
    font_draw_fitted(ui->canvas, &ui->small, left + 12, y, ALIGN_LEFT, color, text, width);
}

void ui_gauge_faded(const Ui *ui, Area area, float share, Color color, float opacity)
{
    /* Three layers add up, so the two at the back fade further. */
    const float backing = opacity * opacity * opacity;

    canvas_panel(ui->canvas, area_grown(area, 2), CORNER_LIMIT, color_faded(COLOR_INK, backing));
    canvas_panel(ui->canvas, area, CORNER_LIMIT, color_faded(COLOR_SLATE, backing));
    area.width = ceilf(area.width * fminf(share, 1));
    canvas_panel(ui->canvas, area, CORNER_LIMIT, color_faded(color, opacity));
}

void ui_gauge(const Ui *ui, Area area, float share, Color color)
{
    ui_gauge_faded(ui, area, share, color, 1);
}

const char *ui_clock(char text[CLOCK_TEXT_SIZE], uint32_t ticks, bool with_hundredths)
{
    const unsigned seconds = ticks / TICKS_PER_SECOND;

    if (with_hundredths)
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%u:%02u.%02u", seconds / 60, seconds % 60,
                       ticks % TICKS_PER_SECOND * 100U / TICKS_PER_SECOND);
    else
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%u:%02u", seconds / 60, seconds % 60);
    return text;
}
