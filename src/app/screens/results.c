#include "app/screens/results.h"

#include "app/screens/panel.h"

typedef struct ResultsScreen {
    Panel panel;
    const PlayScreen *play;
    const char *continue_label;
    char remarks[FILLED_TEXT_SIZE];
} ResultsScreen;

static bool is_cleared(const PlayScreen *play)
{
    return stage_is_cleared(&play->loaded->stage, &play->run.now);
}

static bool has_medal(const PlayScreen *play)
{
    return is_cleared(play) && play->run.now.tick <= (uint32_t)play->loaded->stage.times.par;
}

/* The time to beat, from the slot or else the ghost. 0 if there is none. */
static uint32_t earlier_best(const PlayScreen *play)
{
    if (play->counts)
        return record_has_best(play->old_record) ? play->old_record.best_ticks : 0;
    return play->race.has_best ? replay_end_tick(&play->race.best) : 0;
}

static void add_remark(char text[FILLED_TEXT_SIZE], const char *remark, const char *time)
{
    const size_t used = SDL_strlen(text);

    text_fill(text + used, FILLED_TEXT_SIZE - used, used > 0 ? "    {1}" : "{1}",
              (const char *const[]){TR_FORMAT(remark, time), NULL});
}

static void write_remarks(char text[FILLED_TEXT_SIZE], const PlayScreen *play)
{
    const uint32_t par = (uint32_t)play->loaded->stage.times.par;
    const uint32_t best = earlier_best(play);

    *text = '\0';
    if (par > 0)
        /* Translators: {1} is the time to beat for a medal. */
        add_remark(text,
                   has_medal(play) ? TR_MARK("Medal! Under the par of {1}")
                                   : TR_MARK("A medal needs {1}"),
                   ui_clock(CLOCK_TEXT, par, false));
    if (play->loaded->stage.is_retired)
        /* Translators: the level has been rebuilt since this run began. */
        add_remark(text, TR_MARK("On the old map"), NULL);
    else if (best > 0)
        /* Translators: {1} is the player's best time before this run. */
        add_remark(text, play->run.now.tick < best ? TR_MARK("Beats {1}") : TR_MARK("Best {1}"),
                   ui_clock(CLOCK_TEXT, best, true));
    else if (play->old_record.only_retired)
        /* Translators: {1} is the player's best time before the level was rebuilt. */
        add_remark(text, TR_MARK("Old map {1}"),
                   ui_clock(CLOCK_TEXT, play->old_record.retired_ticks, true));
    if (play->is_assisted)
        /* Translators: the run was played with one of the Assists. */
        add_remark(text, TR_MARK("Assisted"), NULL);
}

static void fill(Panel *panel, App *app)
{
    ResultsScreen *results = (ResultsScreen *)panel;

    write_remarks(results->remarks, results->play);
    panel->top_width = font_width(&app->ui.small, results->remarks);
    if (panel->screen.ticks == 0)
        sound_play(app->sound, has_medal(results->play) ? "medal" : "tally", 0);
    if (results->continue_label)
        menu_add(&panel->menu, ROW_BUTTON, OUTCOME_CONTINUE, tr(results->continue_label), NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_PLAY_AGAIN, tr("Play again"), NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_LEVEL_LEFT,
             app->library.has_slot ? tr("Choose a level") : tr("Title screen"), NULL);
}

static void draw_remarks(const Panel *panel, const Ui *ui, const PlayScreen *play)
{
    font_draw_fitted(ui->canvas, &ui->small, VIEW_WIDTH / 2.0F, panel_line_y(panel, 4) - 1,
                     ALIGN_CENTRE, COLOR_GOLD, ((const ResultsScreen *)panel)->remarks,
                     panel->menu.area.width);
    if (has_medal(play))
        ui_icon(ui, "medal", panel->frame.x + panel->frame.width - 8, panel->frame.y + 8);
}

static void draw_secret(const Panel *panel, const App *app, const PlayScreen *play)
{
    const char *id = world_exit_next(&play->run.now, &play->loaded->stage.level);
    const CampaignLevel *next = campaign_find(&app->library.campaign, id);

    /* Translators: {1} is the level that a secret exit leads to. */
    font_draw_fitted(app->ui.canvas, &app->ui.small, VIEW_WIDTH / 2.0F, panel_line_y(panel, 4) - 1,
                     ALIGN_CENTRE, COLOR_GREEN,
                     TR_FORMAT("It leads to {1}, and sets no record", next ? tr(next->name) : id),
                     panel->frame.width - 40);
}

static void decorate(const Panel *panel, App *app)
{
    const PlayScreen *play = ((const ResultsScreen *)panel)->play;
    const World *world = &play->run.now;
    const Ui *ui = &app->ui;

    panel_draw_figure(panel, ui, 0, "clock", tr("Time"), ui_clock(CLOCK_TEXT, world->tick, true));
    panel_draw_figure(panel, ui, 1, "nut", tr("Score"), NUMBER_TEXT(world->now.score));
    /* Translators: cores are the power cores hidden in each level. */
    panel_draw_figure(panel, ui, 2, "core_full", tr("Cores"),
                      TR_FORMAT("{1} of {2}", NUMBER_TEXT(world->now.cores),
                                NUMBER_TEXT(play->loaded->stage.level.core_count)));
    panel_draw_figure(panel, ui, 3, "skull", tr("Deaths"), NUMBER_TEXT(world->deaths));
    if (is_cleared(play))
        draw_remarks(panel, ui, play);
    else
        draw_secret(panel, app, play);
}

static const PanelSpec spec = {
    .name = "results",
    .heading = TR_MARK("Level clear!"),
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
        screen->panel.heading = is_cleared(play) ? spec.heading : TR_MARK("Secret exit!");
        screen->play = play;
        screen->continue_label = continue_label;
    }
    return (Screen *)screen;
}
