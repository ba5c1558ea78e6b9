#include "app/screens/results.h"

#include "app/screens/panel.h"

typedef struct ResultsScreen {
    Panel panel;
    const PlayScreen *play;
    const char *continue_label;
} ResultsScreen;

static bool has_medal(const PlayScreen *play)
{
    return play->run.now.tick <= (uint32_t)play->loaded->stage.par_ticks;
}

static void fill(Panel *panel, App *app)
{
    const ResultsScreen *results = (const ResultsScreen *)panel;

    if (panel->screen.ticks == 0)
        sound_play(app->sound, has_medal(results->play) ? "medal" : "tally", 0);
    if (results->continue_label)
        menu_add(&panel->menu, ROW_BUTTON, OUTCOME_CONTINUE, results->continue_label, NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_PLAY_AGAIN, "Play again", NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_LEVEL_LEFT,
             app->library.has_slot ? "Choose a level" : "Title screen", NULL);
}

/* The time to beat, from the slot or else the ghost. 0 if there is none. */
static uint32_t earlier_best(const PlayScreen *play)
{
    if (play->counts)
        return record_has_best(play->old_record) ? play->old_record.best_ticks : 0;
    return play->race.has_best ? replay_end_tick(&play->race.best) : 0;
}

static void draw_remarks(const Panel *panel, const Ui *ui, const PlayScreen *play)
{
    const uint32_t par = (uint32_t)play->loaded->stage.par_ticks;
    const uint32_t best = earlier_best(play);
    char text[128] = "";
    size_t length = 0;

    if (par > 0)
        length += (size_t)snprintf(text, sizeof text, "%s %s    ",
                                   has_medal(play) ? "Medal! Under the par of" : "A medal needs",
                                   ui_clock(CLOCK_TEXT, par, false));
    if (play->loaded->stage.is_retired)
        length += (size_t)snprintf(text + length, sizeof text - length, "On the old map    ");
    else if (best > 0)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s %s    ",
                                   play->run.now.tick < best ? "Beats" : "Best",
                                   ui_clock(CLOCK_TEXT, best, true));
    else if (play->old_record.only_retired)
        length += (size_t)snprintf(text + length, sizeof text - length, "Old map %s    ",
                                   ui_clock(CLOCK_TEXT, play->old_record.retired_ticks, true));
    SDL_strlcpy(text + length, play->is_assisted ? "Assisted" : "", sizeof text - length);
    ui_write(ui, &(Paragraph){&ui->small, text, VIEW_WIDTH, ALIGN_CENTRE, COLOR_GOLD},
             VIEW_WIDTH / 2.0F, panel_line_y(panel, 4) - 15);
    if (has_medal(play))
        ui_icon(ui, "medal", panel->frame.x + panel->frame.width - 8, panel->frame.y + 8);
}

static void decorate(const Panel *panel, App *app)
{
    const PlayScreen *play = ((const ResultsScreen *)panel)->play;
    const World *world = &play->run.now;
    char text[CLOCK_TEXT_SIZE + 16];

    panel_draw_figure(panel, &app->ui, 0, "clock", "Time", ui_clock(text, world->tick, true));
    (void)snprintf(text, sizeof text, "%d", world->now.score);
    panel_draw_figure(panel, &app->ui, 1, "nut", "Score", text);
    (void)snprintf(text, sizeof text, "%d of %d", world->now.cores,
                   play->loaded->stage.level.core_count);
    panel_draw_figure(panel, &app->ui, 2, "core_full", "Cores", text);
    (void)snprintf(text, sizeof text, "%d", world->deaths);
    panel_draw_figure(panel, &app->ui, 3, "skull", "Deaths", text);
    draw_remarks(panel, &app->ui, play);
}

static const PanelSpec spec = {
    .name = "results",
    .heading = "Level clear!",
    .width = 500,
    .top_room = 168,
    .is_centred = true,
    .fill = fill,
    .choose = panel_report_row,
    .back = OUTCOME_LEVEL_LEFT,
    .decorate = decorate,
};

Screen *results_screen(const PlayScreen *play, const char *continue_label)
{
    ResultsScreen *screen = PANEL_NEW(ResultsScreen, &spec);

    if (screen) {
        screen->play = play;
        screen->continue_label = continue_label;
    }
    return (Screen *)screen;
}
