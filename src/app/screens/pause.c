#include "app/screens/pause.h"

#include "app/screens/panel.h"

typedef struct PauseScreen {
    Panel panel;
    bool keeps_checkpoint;
} PauseScreen;

static void fill(Panel *panel, App *app)
{
    const char *leaving_help =
        ((const PauseScreen *)panel)->keeps_checkpoint ? tr("Your last checkpoint is kept") : NULL;
    Menu *menu = &panel->menu;

    menu_add(menu, ROW_BUTTON, OUTCOME_BACK, tr("Resume"),
             tr("Holding {retry} retries from the checkpoint"));
    menu_add(menu, ROW_BUTTON, OUTCOME_RESTART_CHOSEN, tr("Restart level"),
             tr("From the very beginning"));
    menu_add(menu, ROW_BUTTON, OUTCOME_ASSISTS, tr("Assists"),
             tr("Make the game as gentle as you like"));
    menu_add(menu, ROW_BUTTON, OUTCOME_OPTIONS, tr("Options"), tr("Picture, sound and controls"));
    menu_add(menu, ROW_BUTTON, OUTCOME_LEVEL_LEFT,
             app->library.has_slot ? tr("Leave level") : tr("Title screen"), leaving_help);
    menu_add(menu, ROW_BUTTON, OUTCOME_QUIT, tr("Quit game"), leaving_help);
}

static const PanelSpec spec = {
    .name = "pause",
    .heading = TR_MARK("Paused"),
    .width = 440,
    .help_lines = 1,
    .is_centred = true,
    .is_quiet = true,
    .fill = fill,
    .choose = panel_report_row,
};

Screen *pause_screen(bool keeps_checkpoint)
{
    PauseScreen *screen = PANEL_NEW(PauseScreen, &spec);

    if (screen)
        screen->keeps_checkpoint = keeps_checkpoint;
    return (Screen *)screen;
}
