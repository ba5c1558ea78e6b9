#include "app/screens/pack_levels.h"

#include "app/screens/panel.h"

static void show_record(Row *row, LevelRecord record)
{
    const bool is_old = record.only_retired;

    row_set_value(row, "%s%d/%d cores  %s%s%s", record_has_medal(record) ? "★ " : "",
                  record_core_count(record), record.core_count, is_old ? "old map " : "",
                  ui_clock(CLOCK_TEXT, is_old ? record.retired_ticks : record.best_ticks, true),
                  (is_old ? record.retired_assisted : record.best_assisted) ? " assisted" : "");
}

static void fill(Panel *panel, App *app)
{
    const Library *library = &app->library;

    for (const CampaignLevel *level = NULL; (level = library_next(library, level, true));) {
        const LevelRecord record = progress_level(&library->progress, level);
        Row *row = menu_add(&panel->menu, ROW_BUTTON, (int32_t)(level - library->campaign.levels),
                            level->name, NULL);

        row->is_dim = !progress_is_open(&library->progress, &library->campaign, level);
        if (record.finished)
            show_record(row, record);
        else if (progress_under_way(&library->progress, level))
            row_set_value(row, "Under way");
    }
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    (void)step;
    panel->screen.outcome =
        (ScreenOutcome){OUTCOME_LEVEL_CHOSEN, .level = &app->library.campaign.levels[row->id]};
}

Screen *pack_levels_screen(const App *app, const char *selected)
{
    static const PanelSpec spec = {.name = "pack levels",
                                   .heading = "Choose a level",
                                   .width = 680,
                                   .fill = fill,
                                   .choose = choose};
    const Library *library = &app->library;
    Panel *panel = panel_new(&spec, sizeof(Panel));
    int32_t row = 0;

    if (!panel)
        return NULL;
    if (library->shows_school)
        panel->heading = "Flight school";
    for (const CampaignLevel *level = NULL; (level = library_next(library, level, true)); row++) {
        if (selected && text_equal(level->id, selected))
            panel->menu.selected = row;
    }
    return &panel->screen;
}
