#include "app/screens/run_pause.h"

#include "app/screens/panel.h"

typedef struct RunPause {
    Panel panel;
    bool is_between_levels;
} RunPause;

static void fill(Panel *panel, App *app)
{
    const bool is_kept = app->challenge.won > 0;
    const char *cost = ((const RunPause *)panel)->is_between_levels
                           ? tr("The run will go on from the next level")
                           : tr("This level will start over. Its time still counts");
    const char *leaving_help = is_kept ? cost : NULL;
    Menu *menu = &panel->menu;

    menu_add(menu, ROW_BUTTON, OUTCOME_BACK, tr("Resume"), tr("The clock is stopped"));
    menu_add(menu, ROW_BUTTON, OUTCOME_NEW_RUN_CHOSEN, tr("New run"),
             tr("From the very beginning"));
    menu_add(menu, ROW_BUTTON, OUTCOME_ASSISTS, tr("Assists"), tr("A run that uses any is marked"));
    menu_add(menu, ROW_BUTTON, OUTCOME_OPTIONS, tr("Options"), tr("Picture, sound and controls"));
    menu_add(menu, ROW_BUTTON, OUTCOME_RUN_LEFT,
             is_kept ? tr("Save and leave") : tr("Leave the run"), leaving_help);
    menu_add(menu, ROW_BUTTON, OUTCOME_QUIT, tr("Quit game"), leaving_help);
}

static void run_pause_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    if (gesture->retry)
        screen->outcome.kind = OUTCOME_NEW_RUN_CHOSEN;
    else
        panel_gesture(screen, app, gesture);
}

static const PanelSpec spec = {
    .name = "run pause",
    .heading = TR_MARK("Paused"),
    .hints = TR_MARK("{accept} Choose      {retry} New run      {back} Back"),
    .width = 440,
    .help_lines = 1,
    .is_centred = true,
    .is_quiet = true,
    .fill = fill,
    .choose = panel_report_row,
};

static const ScreenType run_pause_type = {
    .is_overlay = true,
    .reveal = panel_refill,
    .gesture = run_pause_gesture,
    .draw = panel_draw,
};

Screen *run_pause_screen(bool is_between_levels)
{
    RunPause *screen = PANEL_NEW(RunPause, &spec);

    if (screen) {
        screen->panel.screen.type = &run_pause_type;
        screen->is_between_levels = is_between_levels;
    }
    return (Screen *)screen;
}
