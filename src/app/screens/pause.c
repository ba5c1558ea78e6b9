#include "app/flow.h"
#include "app/screens/panel.h"
#include "app/screens/play.h"
#include "app/screens/screens.h"

typedef struct PauseScreen {
    Panel panel;
    PlayScreen *play;
} PauseScreen;

enum { RESUME, RESTART, ASSISTS_ROW, OPTIONS, LEAVE, QUIT };

static void fill(Panel *panel, App *app)
{
    const PlayScreen *play = ((PauseScreen *)panel)->play;
    Menu *menu = &panel->menu;

    menu_add(menu, ROW_BUTTON, RESUME, "Resume", "Holding {retry} retries from the checkpoint");
    menu_add(menu, ROW_BUTTON, RESTART, "Restart level", "From the very beginning");
    menu_add(menu, ROW_BUTTON, ASSISTS_ROW, "Assists", "Make the game as gentle as you like");
    menu_add(menu, ROW_BUTTON, OPTIONS, "Options", "Picture, sound and controls");
    menu_add(menu, ROW_BUTTON, LEAVE, app->library.has_slot ? "Leave level" : "Title screen",
             play->counts ? "Your last checkpoint is kept" : NULL);
    menu_add(menu, ROW_BUTTON, QUIT, "Quit game",
             play->counts ? "Your last checkpoint is kept" : NULL);
}

static void restart(App *app, void *play, int32_t answer)
{
    if (answer == 0)
        return;
    stack_pop(app);
    play_restart(play, app);
}

static void ask_to_restart(App *app, PlayScreen *play)
{
    if (play->run.now.saved.lit == 0)
        restart(app, play, 1);
    else
        stack_push(app, question_screen(&(Question){"Restart?",
                                                    "You will lose your checkpoint in this level.",
                                                    {"Keep playing", "Restart"},
                                                    restart,
                                                    play}));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    PlayScreen *play = ((PauseScreen *)panel)->play;

    (void)step;
    if (row->id == RESUME)
        stack_pop(app);
    else if (row->id == RESTART)
        ask_to_restart(app, play);
    else if (row->id == ASSISTS_ROW)
        stack_push(app, assists_screen());
    else if (row->id == OPTIONS)
        stack_push(app, options_screen());
    else if (row->id == LEAVE)
        flow_choose_level(app, play->request.level);
    else
        stack_clear(app);
}

static const PanelSpec spec = {
    .name = "pause",
    .heading = "Paused",
    .width = 440,
    .help_lines = 1,
    .is_centred = true,
    .is_quiet = true,
    .fill = fill,
    .choose = choose,
};

Screen *pause_screen(PlayScreen *play)
{
    PauseScreen *screen = PANEL_NEW(PauseScreen, &spec);

    if (screen)
        screen->play = play;
    return (Screen *)screen;
}
