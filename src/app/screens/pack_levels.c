#include "app/screens/pack_levels.h"

#include "app/screens/panel.h"

typedef struct PackLevelsScreen {
    Panel panel;
    const CampaignLevel *wanted; /* To be selected when the rows are first filled. */
} PackLevelsScreen;

static void show_record(Row *row, LevelRecord record)
{
    /* Translators: {1} of {2} cores are found, and {3} is the best time. */
    static const char *const forms[2][2] = {
        {TR_MARK("Cores {1}/{2}   {3}"), TR_MARK("Cores {1}/{2}   {3} assisted")},
        {TR_MARK("Cores {1}/{2}   old map {3}"), TR_MARK("Cores {1}/{2}   old map {3} assisted")}};
    const bool is_old = record.only_retired;

    row_set_value(
        row, "%s%s", record_has_medal(record) ? "★ " : "",
        TR_FORMAT(forms[is_old][is_old ? record.retired_assisted : record.best_assisted],
                  NUMBER_TEXT(record_core_count(record)), NUMBER_TEXT(record.core_count),
                  ui_clock(CLOCK_TEXT, is_old ? record.retired_ticks : record.best_ticks, true)));
}

static void add_level(Menu *menu, const Library *library, const CampaignLevel *level,
                      LevelAccess access)
{
    const LevelRecord record = progress_level(&library->progress, level);
    Row *row = menu_add(menu, ROW_BUTTON, (int32_t)(level - library->campaign.levels),
                        tr(level->name), NULL);

    row->is_dim = access.access != ACCESS_OPEN;
    if (row->is_dim && level->gate.cores > 0)
        /* Translators: the player has {2} of the {1} cores that a level needs. */
        row_set_value(row, "%s",
                      TR_FORMAT("Opens with cores: {2} of {1}", NUMBER_TEXT(level->gate.cores),
                                NUMBER_TEXT(access.cores)));
    else if (record.finished)
        show_record(row, record);
    else if (progress_under_way(&library->progress, level))
        row_set_value(row, "%s", tr("Under way"));
    else if (level->role == ROLE_SECRET)
        row_set_value(row, "%s", tr("Secret level"));
}

static void fill(Panel *panel, App *app)
{
    PackLevelsScreen *screen = (PackLevelsScreen *)panel;
    const Library *library = &app->library;
    Arena scratch = {0};
    const LevelAccess *levels = progress_access(&library->progress, &library->campaign, &scratch);

    for (const CampaignLevel *level = NULL;
         levels && (level = library_next(library, level, true));) {
        const LevelAccess access = levels[level - library->campaign.levels];

        if (level == screen->wanted)
            panel->menu.selected = panel->menu.count;
        if (access.access != ACCESS_HIDDEN)
            add_level(&panel->menu, library, level, access);
    }
    if (panel->menu.count == 0)
        menu_add(&panel->menu, ROW_BUTTON, 0, tr("No level is open"), NULL)->is_dim = true;
    screen->wanted = NULL;
    arena_free(&scratch);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    (void)step;
    panel->screen.outcome =
        (ScreenOutcome){OUTCOME_LEVEL_CHOSEN, .level = &app->library.campaign.levels[row->id]};
}

Screen *pack_levels_screen(const App *app, const char *selected)
{
    static const PanelSpec spec = {
        .name = "pack levels", .width = 680, .fill = fill, .choose = choose};
    const Library *library = &app->library;
    PackLevelsScreen *screen = PANEL_NEW(PackLevelsScreen, &spec);

    if (!screen)
        return NULL;
    screen->panel.heading = library->shown_root > 0 ? library->packs[library->shown_root].title
                                                    : TR_MARK("Flight school");
    screen->wanted = selected ? campaign_find(&library->campaign, selected) : NULL;
    return &screen->panel.screen;
}
