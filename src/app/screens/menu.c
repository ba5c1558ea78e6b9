#include "app/screens/menu.h"

#include <math.h>
#include <stdarg.h>

#include "app/app.h"

enum { INSET = 16, SLIDER_WIDTH = 130, VALUE_WIDTH = 230 };

Row *menu_add(Menu *menu, RowKind kind, int32_t id, const char *label, const char *help)
{
    menu->count = int_min(menu->count + 1, ROW_LIMIT);

    Row *row = &menu->rows[menu->count - 1];
    *row = (Row){.kind = kind, .id = id, .help = help};
    SDL_utf8strlcpy(row->label, label, sizeof row->label);
    return row;
}

void row_set_value(Row *row, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

static int32_t rows_shown(const Menu *menu)
{
    return int_min(menu->count, (int32_t)menu->area.height / menu_row_height(menu));
}

static Area row_area(const Menu *menu, int32_t index)
{
    return (Area){menu->area.x,
                  menu->area.y + (float)((index - menu->first_shown) * menu_row_height(menu)),
                  menu->area.width, (float)menu_row_height(menu)};
}

static void select_row(Menu *menu, const App *app, int32_t index)
{
    if (index != menu->selected)
        sound_play(app->sound, "menu_move", 0);
    menu->selected = index;
    menu->first_shown = int_clamp(menu->first_shown, index - rows_shown(menu) + 1, index);
}

/* A click on the left half of a value lowers it. */
static MenuKey follow_mouse(Menu *menu, const App *app, const Gesture *gesture)
{
    for (int32_t i = menu->first_shown; i < menu->first_shown + rows_shown(menu); i++) {
        const Area area = row_area(menu, i);
        const float from_right = area.x + area.width - INSET - gesture->mouse.x;

        if (!area_holds(area, gesture->mouse))
            continue;
        select_row(menu, app, i);
        if (!gesture->clicks)
            return MENU_NONE;
        if (menu->rows[i].kind == ROW_BUTTON)
            return MENU_ACCEPT;
        return from_right > VALUE_WIDTH / 2.0F && from_right < VALUE_WIDTH + INSET ? MENU_LEFT
                                                                                   : MENU_RIGHT;
    }
    return MENU_NONE;
}

Choice menu_handle(Menu *menu, App *app, const Gesture *gesture)
{
    const MenuKey key = gesture->points ? follow_mouse(menu, app, gesture) : gesture->key;

    if (key == MENU_BACK) {
        sound_play(app->sound, "menu_back", 0);
        return (Choice){.is_back = true};
    }
    if (menu->count == 0 || key == MENU_NONE)
        return (Choice){0};
    if (key == MENU_UP || key == MENU_DOWN) {
        select_row(menu, app,
                   (menu->selected + (key == MENU_UP ? menu->count - 1 : 1)) % menu->count);
        return (Choice){0};
    }

    const Row *row = &menu->rows[menu->selected];
    if (row->kind == ROW_BUTTON && key != MENU_ACCEPT)
        return (Choice){0};
    sound_play(app->sound, row->is_dim ? "menu_deny" : "menu_select", 0);
    if (row->is_dim)
        return (Choice){0};
    return (Choice){row, row->kind == ROW_BUTTON ? 0 : 1 - 2 * (key == MENU_LEFT), false};
}

static Font label_font(const Ui *ui, const Row *row)
{
    return (Font){row->typeface ? row->typeface : ui->medium.typeface, ui->medium.height};
}

static float label_width(const Ui *ui, const Row *row)
{
    const Font font = label_font(ui, row);

    return font_width(&font, row->label);
}

/* A button's value takes what it needs, but leaves a long label its share. */
static float value_width(const Ui *ui, const Row *row, float room)
{
    const float value = font_width(&ui->medium, row->value);
    const float both = value + INSET + label_width(ui, row);

    if (row->kind != ROW_BUTTON)
        return VALUE_WIDTH;
    return both > room ? value * room / both : value;
}

static float room_for_value(const Ui *ui, const Row *row, float room)
{
    return *row->value ? value_width(ui, row, room) + INSET : row->kept_clear;
}

float menu_natural_width(const Menu *menu, const Ui *ui)
{
    float widest = 0;

    for (const Row *row = menu->rows; row < menu->rows + menu->count; row++)
        widest = fmaxf(widest, label_width(ui, row) + room_for_value(ui, row, INFINITY));
    return 2 * ceilf(widest / 2 + INSET);
}

static void draw_value(const Ui *ui, const Row *row, Area area, bool is_selected)
{
    const float right = area.x + area.width - INSET;
    const float middle = right - VALUE_WIDTH / 2.0F;
    const float y = area.y + area.height / 2;
    const Color color = is_selected ? COLOR_WHITE : COLOR_CYAN;

    if (row->kind == ROW_BUTTON) {
        font_draw_fitted(ui->canvas, &ui->medium, right, y, ALIGN_RIGHT,
                         row->is_dim ? COLOR_PINK : color, row->value,
                         value_width(ui, row, area.width - 2 * INSET));
        return;
    }
    if (row->kind == ROW_SLIDER) {
        ui_gauge(ui, (Area){right - VALUE_WIDTH + 26, y - 5, SLIDER_WIDTH - 16, 10}, row->share,
                 COLOR_CYAN);
        font_draw_fitted(ui->canvas, &ui->small, right - 28, y, ALIGN_RIGHT, color, row->value,
                         VALUE_WIDTH - SLIDER_WIDTH - 44);
    } else {
        font_draw_fitted(ui->canvas, &ui->medium, middle, y, ALIGN_CENTRE, color, row->value,
                         VALUE_WIDTH - 3 * INSET);
    }
    if (is_selected) {
        font_draw(ui->canvas, &ui->small, right - VALUE_WIDTH, y, ALIGN_LEFT, COLOR_WHITE, "←");
        font_draw(ui->canvas, &ui->small, right, y, ALIGN_RIGHT, COLOR_WHITE, "→");
    }
}

static void draw_row(const Menu *menu, const Ui *ui, int32_t index)
{
    const Row *row = &menu->rows[index];
    const Area area = row_area(menu, index);
    const float y = area.y + area.height / 2;
    const float room = area.width - 2 * INSET;
    const Font font = label_font(ui, row);

    if (index == menu->selected) {
        canvas_panel(ui->canvas, area, 12, COLOR_INK);
        canvas_panel(ui->canvas, area_grown(area, -2), 10, row->is_dim ? COLOR_SLATE : COLOR_EMBER);
    }
    font_draw_fitted(ui->canvas, &font, menu->is_centred ? area.x + area.width / 2 : area.x + INSET,
                     y, menu->is_centred ? ALIGN_CENTRE : ALIGN_LEFT,
                     row->is_dim ? COLOR_MIST : COLOR_WHITE, row->label,
                     room - room_for_value(ui, row, room));
    draw_value(ui, row, area, index == menu->selected);
}

void menu_draw(const Menu *menu, const Ui *ui)
{
    const int32_t shown = rows_shown(menu);
    const Area area = menu->area;

    for (int32_t i = menu->first_shown; i < menu->first_shown + shown; i++)
        draw_row(menu, ui, i);
    if (shown < menu->count) {
        const float per_row = (float)(shown * menu_row_height(menu)) / (float)menu->count;
        canvas_panel(ui->canvas,
                     (Area){area.x + area.width + 5, area.y + per_row * (float)menu->first_shown, 5,
                            per_row * (float)shown},
                     2, COLOR_MIST);
    }
    if (menu->count > 0 && menu->rows[menu->selected].help)
        ui_write(ui,
                 &(Paragraph){&ui->small, menu->rows[menu->selected].help, area.width - INSET,
                              ALIGN_CENTRE, COLOR_MIST},
                 area.x + area.width / 2, area.y + area.height + 4);
}

void menu_draw_frame(const Ui *ui, Area area, const char *heading)
{
    ui_plate(ui, area);
    font_draw_fitted(ui->canvas, &ui->large, area.x + area.width / 2, area.y + 4, ALIGN_CENTRE,
                     COLOR_GOLD, heading, area.width - 2 * INSET);
}

void menu_draw_hints(const Ui *ui, const char *text)
{
    const Paragraph hints = {&ui->small, text, VIEW_WIDTH - 2 * INSET, ALIGN_CENTRE, COLOR_WHITE};

    ui_write(ui, &hints, VIEW_WIDTH / 2.0F, VIEW_HEIGHT - 6 - ui_measure(ui, &hints).height);
}
