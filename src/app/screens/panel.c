#include "app/screens/panel.h"

enum {
    HEADING_ROOM = 36,
    MARGIN = 18,
    HELP_LINE = 27,
    TALLEST = 400,
    LINE_HEIGHT = 32,
    HINTS_ROOM = 8
};

void panel_refill(Screen *screen, App *app)
{
    Panel *panel = (Panel *)screen;
    const PanelSpec *spec = panel->spec;
    Menu *menu = &panel->menu;

    menu->count = 0;
    spec->fill(panel, app);

    const int32_t row_height = menu_row_height(menu);
    const float above = HEADING_ROOM + spec->top_room;
    const float below = (float)(spec->help_lines > 0 ? spec->help_lines * HELP_LINE + 10 : MARGIN);
    const float rows =
        (float)(row_height * int_min(menu->count, (int32_t)(TALLEST - above - below) / row_height));
    const float height = above + rows + below;

    panel->frame =
        (Area){(VIEW_WIDTH - spec->width) / 2,
               SDL_floorf((VIEW_HEIGHT - height) / 2) - HINTS_ROOM / 2.0F, spec->width, height};
    menu->area =
        (Area){panel->frame.x + MARGIN, panel->frame.y + above, spec->width - 2 * MARGIN, rows};
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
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
    menu_draw_hints(&app->ui, tr("{accept} Choose      {back} Back"));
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
    font_draw(ui->canvas, &ui->medium, panel->frame.x + 70, y, ALIGN_LEFT, COLOR_MIST, label);
    font_draw(ui->canvas, &ui->medium, panel->frame.x + panel->frame.width - 36, y, ALIGN_RIGHT,
              COLOR_WHITE, figure);
}
