#include "app/screens/totals.h"

#include "app/screens/panel.h"

typedef struct Totals {
    Panel panel;
    bool has_sequel; /* A later level has an ending too. */
} Totals;

static void fill(Panel *panel, App *app)
{
    (void)app;
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_TOTALS_SEEN,
             TR_IN("go to the next screen", "Continue"), NULL);
}

static const char *remark_on(const Totals *totals, const Library *library, Tally tally)
{
    if (tally_has_every_core(tally))
        return tally.cores > 0 ? tr("Every core is home. Well done!") : tr("Well done!");
    if (totals->has_sequel)
        return tr("The story goes on: see the map");
    return library_reward(library) ? tr("Bring every core home for one last picture")
                                   : tr("There is more to find");
}

static void decorate(const Panel *panel, App *app)
{
    const SlotSummary summary = progress_summary(&app->library.progress);
    const Tally tally = library_tally(&app->library);
    const Ui *ui = &app->ui;

    panel_draw_figure(panel, ui, 0, "clock", tr("Total time"),
                      ui_clock(CLOCK_TEXT, (uint32_t)summary.ticks, false));
    panel_draw_figure(panel, ui, 1, "skull", tr("Deaths"), NUMBER_TEXT(summary.deaths));
    panel_draw_figure(
        panel, ui, 2, "core_full", tr("Cores"),
        TR_FORMAT("{1} of {2}", NUMBER_TEXT(tally.cores), NUMBER_TEXT(tally.known_cores)));
    font_draw_fitted(
        ui->canvas, &ui->small, VIEW_WIDTH / 2.0F, panel_line_y(panel, 3), ALIGN_CENTRE, COLOR_GOLD,
        remark_on((const Totals *)panel, &app->library, tally), panel->menu.area.width);
}

static const PanelSpec spec = {
    .name = "totals",
    .heading = TR_MARK("The End"),
    .width = 460,
    .top_room = 136,
    .is_centred = true,
    .fill = fill,
    .choose = panel_report_row,
    .back = OUTCOME_TOTALS_SEEN,
    .decorate = decorate,
};

Screen *totals_screen(const Library *library, const CampaignLevel *ended)
{
    Totals *totals = PANEL_NEW(Totals, &spec);

    if (!totals)
        return NULL;
    for (const CampaignLevel *level = ended; (level = library_next(library, level, false));)
        totals->has_sequel |= level->role == ROLE_MAIN && level->stories[STORY_ENDING].count > 0;
    if (totals->has_sequel)
        totals->panel.heading = TR_MARK("The End?");
    return &totals->panel.screen;
}
