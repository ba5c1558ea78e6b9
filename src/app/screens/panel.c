#include "app/screens/panel.h"

#include <math.h>

enum {
    HEADING_ROOM = 36,
    HEADING_MARGIN = 36,
    MARGIN = 18,
    HELP_LINE = 27,
    HELP_MARGINS = 52,
    TALLEST = 400,
    WIDEST = VIEW_WIDTH - 32,
    MOST_HELP_LINES = 3,
    LINE_HEIGHT = 32,
    HINTS_ROOM = 8
};

/* The most that any row's help needs, at this width of the panel. */
static Area help_size(const Menu *menu, const Ui *ui, float width)
{
    Area most = {0};

    for (const Row *row = menu->rows; row < menu->rows + menu->count; row++) {
        const Area size = ui_measure(ui, &(Paragraph){&ui->small, row->help ? row->help : "",
                                                      .width = width - HELP_MARGINS});

        most.width = SDL_max(most.width, size.width);
        most.height = SDL_max(most.height, size.height);
    }
    return most;
}

/* It never narrows again, so that it does not twitch as its values change. */
static float width_needed(const Panel *panel, const Ui *ui)
{
    const float rows = menu_natural_width(&panel->menu, ui) + 2 * MARGIN;
    const float heading = font_width(&ui->large, tr(panel->heading)) + 2 * HEADING_MARGIN;
    const Area help = help_size(&panel->menu, ui, INFINITY);
    const float help_width = panel->spec->help_lines == 1 ? help.width + HELP_MARGINS + 1 : 0;
    const float least =
        fmaxf(fmaxf(panel->spec->width, panel->top_width + 2 * MARGIN), panel->frame.width);

    return fminf(2 * ceilf(fmaxf(fmaxf(least, heading), fmaxf(rows, help_width)) / 2), WIDEST);
}

static float room_below(int32_t help_lines)
{
    return (float)(help_lines > 0 ? help_lines * HELP_LINE + 10 : MARGIN);
}

void panel_refill(Screen *screen, App *app)
{
    Panel *panel = (Panel *)screen;
    const PanelSpec *spec = panel->spec;
    Menu *menu = &panel->menu;

    menu->count = 0;
    spec->fill(panel, app);

    const float width = width_needed(panel, &app->ui);
    const int32_t help_needed =
        (int32_t)lroundf(help_size(menu, &app->ui, width).height / HELP_LINE);
    const float above = HEADING_ROOM + panel->top_room;
    const float below =
        room_below(int_max(spec->help_lines, int_min(help_needed, MOST_HELP_LINES)));
    const int32_t room = (int32_t)(TALLEST - above - below);

    /* Rows that only longer help would scroll out of sight close up instead. */
    if (menu->count > 0 && (float)(menu->count * menu_row_height(menu)) <=
                               TALLEST - above - room_below(spec->help_lines))
        menu->row_height = int_min(menu_row_height(menu), room / menu->count);

    const int32_t row_height = menu_row_height(menu);
    const int32_t shown = int_min(menu->count, room / row_height);
    const float rows = (float)(row_height * shown);
    const float height = above + rows + below;

    panel->frame =
        (Area){(VIEW_WIDTH - width) / 2, SDL_floorf((VIEW_HEIGHT - height) / 2) - HINTS_ROOM / 2.0F,
               width, height};
    menu->area = (Area){panel->frame.x + MARGIN, panel->frame.y + above, width - 2 * MARGIN, rows};
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    menu->first_shown =
        int_clamp(menu->first_shown, int_max(menu->selected - shown + 1, 0), menu->count - shown);
}

void panel_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    Panel *panel = (Panel *)screen;
    /* A pad's Start closes the pause menu as it opened it. */
    const bool unpauses = panel->spec->is_quiet && gesture->pause && gesture->key != MENU_ACCEPT;
    const Gesture back = {.key = MENU_BACK};
    const Choice choice = menu_handle(&panel->menu, app, unpauses ? &back : gesture);

    if (choice.is_back)
        screen->outcome.kind = panel->spec->back != OUTCOME_NONE ? panel->spec->back : OUTCOME_BACK;
    else if (choice.row)
        panel->spec->choose(panel, app, choice.row, choice.step);
    if (choice.row && screen->outcome.kind == OUTCOME_NONE)
        panel_refill(screen, app);
}

void panel_report_row(Panel *panel, App *app, const Row *row, int32_t step)
{
    (void)app;
    (void)step;
    panel->screen.outcome.kind = (OutcomeKind)row->id;
}

void panel_draw(Screen *screen, App *app, float blend)
{
    const Panel *panel = (const Panel *)screen;

    (void)blend;
    menu_draw_frame(&app->ui, panel->frame, tr(panel->heading));
    menu_draw(&panel->menu, &app->ui);
    if (panel->spec->decorate)
        panel->spec->decorate(panel, app);
    menu_draw_hints(&app->ui, panel->spec->hints ? tr(panel->spec->hints)
                                                 : tr("{accept} Choose      {back} Back"));
}

static void panel_close(Screen *screen, App *app)
{
    Panel *panel = (Panel *)screen;

    if (panel->spec->close)
        panel->spec->close(panel, app);
}

static const ScreenType panel_type = {
    .is_overlay = true,
    .reveal = panel_refill,
    .gesture = panel_gesture,
    .draw = panel_draw,
    .close = panel_close,
};

void *panel_new(const PanelSpec *spec, size_t size)
{
    Panel *panel = screen_new(&panel_type, size);

    if (!panel)
        return NULL;
    panel->screen.name = spec->name;
    panel->screen.is_still = true;
    panel->screen.is_quiet = spec->is_quiet;
    panel->spec = spec;
    panel->top_room = spec->top_room;
    panel->heading = spec->heading;
    panel->menu.is_centred = spec->is_centred;
    return panel;
}

float panel_line_y(const Panel *panel, int32_t line)
{
    return panel->frame.y + HEADING_ROOM + (float)(line * LINE_HEIGHT) + LINE_HEIGHT / 2.0F;
}

void panel_draw_figure(const Panel *panel, const Ui *ui, int32_t line, const char *icon,
                       const char *label, const char *figure)
{
    const float y = panel_line_y(panel, line);

    ui_icon(ui, icon, panel->frame.x + 46, y);
    font_draw_fitted(ui->canvas, &ui->medium, panel->frame.x + 70, y, ALIGN_LEFT, COLOR_MIST, label,
                     panel->frame.width - 120 - font_width(&ui->medium, figure));
    font_draw(ui->canvas, &ui->medium, panel->frame.x + panel->frame.width - 36, y, ALIGN_RIGHT,
              COLOR_WHITE, figure);
}
