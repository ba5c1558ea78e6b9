#include "app/screens/sky_result.h"

#include "app/screens/panel.h"

typedef struct SkyPanel {
    Panel panel;
    const PlayScreen *play;
    char help[FILLED_TEXT_SIZE];
} SkyPanel;

static void add_next_flights(Panel *panel)
{
    SkyPanel *screen = (SkyPanel *)panel;

    SDL_strlcpy(screen->help,
                TR_FORMAT("This is course {1}", NUMBER_TEXT(screen->play->loaded->stage.sky.seed)),
                sizeof screen->help);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_PLAY_AGAIN, tr("Fly again"), screen->help);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_NEW_COURSE_CHOSEN, tr("New course"), screen->help);
}

static void fill_result(Panel *panel, App *app)
{
    const SkyPanel *screen = (const SkyPanel *)panel;
    const SkyRun *sky = &screen->play->sky;

    (void)app;
    if (screen->play->run.now.status == STATUS_COMPLETE)
        panel->heading = TR_MARK("The end of the sky!");
    else if (sky->beats_best)
        panel->heading = TR_MARK("Furthest yet!");
    add_next_flights(panel);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_REPLAY_CHOSEN, tr("Watch this flight"),
             screen->help);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_SKY_LEFT, tr("Leave the sky"), screen->help);
}

static void fill_pause(Panel *panel, App *app)
{
    const char *help = ((const SkyPanel *)panel)->help;
    Menu *menu = &panel->menu;

    (void)app;
    menu_add(menu, ROW_BUTTON, OUTCOME_BACK, tr("Resume"), help);
    add_next_flights(panel);
    menu_add(menu, ROW_BUTTON, OUTCOME_ASSISTS, tr("Assists"), tr("A run that uses any is marked"));
    menu_add(menu, ROW_BUTTON, OUTCOME_OPTIONS, tr("Options"), tr("Picture, sound and controls"));
    menu_add(menu, ROW_BUTTON, OUTCOME_SKY_LEFT, tr("Leave the sky"), tr("The flight ends here"));
    menu_add(menu, ROW_BUTTON, OUTCOME_QUIT, tr("Quit game"), tr("The flight ends here"));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    panel_report_row(panel, app, row, step);
    panel->screen.outcome.replay = &((const SkyPanel *)panel)->play->run.replay;
}

static void draw_best(const Panel *panel, const Ui *ui, int32_t line, const char *label,
                      Distance best, bool is_new)
{
    const float y = panel_line_y(panel, line) + 6;
    const char *figure = DISTANCE_TEXT(best);

    font_draw_fitted(ui->canvas, &ui->small, panel->frame.x + 36, y, ALIGN_LEFT, COLOR_MIST, label,
                     panel->frame.width - 84 - font_width(&ui->small, figure));
    font_draw(ui->canvas, &ui->small, panel->frame.x + panel->frame.width - 36, y, ALIGN_RIGHT,
              is_new ? COLOR_GOLD : COLOR_WHITE, figure);
}

static void decorate(const Panel *panel, App *app)
{
    const SkyRun *sky = &((const SkyPanel *)panel)->play->sky;
    const Ui *ui = &app->ui;

    font_draw_fitted(ui->canvas, &ui->large, VIEW_WIDTH / 2.0F, panel_line_y(panel, 0) + 4,
                     ALIGN_CENTRE, sky->beats_course_best ? COLOR_GOLD : COLOR_WHITE,
                     DISTANCE_TEXT(sky->flown), panel->frame.width - 48);
    draw_best(panel, ui, 1, tr("Best on this course"),
              sky->beats_course_best ? sky->flown : sky->course_best, sky->beats_course_best);
    draw_best(panel, ui, 2, tr("Best of all"), sky->beats_best ? sky->flown : sky->best,
              sky->beats_best);
}

static void sky_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    enum { FLAILING_TICKS = 20 };
    /* A player who is still steering must not move the choice off Fly again. */
    const bool is_flailing = !screen->is_quiet && screen->ticks < FLAILING_TICKS &&
                             (gesture->key == MENU_UP || gesture->key == MENU_DOWN);

    if (gesture->retry)
        screen->outcome.kind = OUTCOME_PLAY_AGAIN;
    else if (!is_flailing)
        panel_gesture(screen, app, gesture);
}

static Screen *open_panel(const PanelSpec *spec, const PlayScreen *play)
{
    static const ScreenType type = {
        .is_overlay = true, .reveal = panel_refill, .gesture = sky_gesture, .draw = panel_draw};
    SkyPanel *screen = PANEL_NEW(SkyPanel, spec);

    if (screen) {
        screen->panel.screen.type = &type;
        screen->play = play;
    }
    return (Screen *)screen;
}

#define HINTS TR_MARK("{accept} Choose      {retry} Fly again      {back} Back")

Screen *sky_result_screen(const PlayScreen *play)
{
    static const PanelSpec spec = {.name = "flight",
                                   .heading = TR_MARK("Endless sky"),
                                   .hints = HINTS,
                                   .width = 400,
                                   .top_room = 106,
                                   .help_lines = 1,
                                   .is_centred = true,
                                   .back = OUTCOME_SKY_LEFT,
                                   .fill = fill_result,
                                   .choose = choose,
                                   .decorate = decorate};

    return open_panel(&spec, play);
}

Screen *sky_pause_screen(const PlayScreen *play)
{
    static const PanelSpec spec = {.name = "flight pause",
                                   .heading = TR_MARK("Paused"),
                                   .hints = HINTS,
                                   .width = 440,
                                   .help_lines = 1,
                                   .is_centred = true,
                                   .is_quiet = true,
                                   .fill = fill_pause,
                                   .choose = choose};

    return open_panel(&spec, play);
}
