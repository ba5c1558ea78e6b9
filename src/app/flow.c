#include "app/flow.h"

#include "app/screens/play.h"
#include "app/screens/screens.h"

static void play_level(App *app, const CampaignLevel *level)
{
    if (!stack_reset(app, play_screen(app, &(PlayRequest){.level = level->id})) &&
        !stack_top(&app->stack)->type->is_overlay)
        flow_choose_level(app, level->id);
}

void flow_enter_level(App *app, const CampaignLevel *level)
{
    const Library *library = &app->library;
    const bool is_new = library->has_slot && !progress_level(&library->progress, level).finished &&
                        !progress_under_way(&library->progress, level);

    if (!is_new || !stack_reset(app, story_screen(level->story, level, play_level)))
        play_level(app, level);
}

void flow_choose_level(App *app, const char *level)
{
    const Library *library = &app->library;

    if (library->has_slot && library->shown_root == 0 && stack_reset(app, map_screen(app, level)))
        return;
    if (stack_reset(app, title_screen()) && library->has_slot && library->shown_root > 0)
        stack_push(app, pack_levels_screen());
}

void flow_use_slot(App *app, int32_t slot)
{
    Library *library = &app->library;

    library_use_slot(library, slot);

    const CampaignLevel *first = library_next(library, NULL, false);
    const bool is_new = progress_summary(&library->progress).state == STORE_EMPTY;
    if (is_new)
        progress_save(&library->progress);
    if (is_new && first && library->shown_root == 0)
        flow_enter_level(app, first);
    else
        flow_choose_level(app, NULL);
}

static void show_totals(App *app, const CampaignLevel *level)
{
    if (!stack_push(app, app->library.has_slot ? totals_screen() : credits_screen(true)))
        flow_choose_level(app, level->id);
}

static void show_reward(App *app, const CampaignLevel *level)
{
    const Tally tally = library_tally(&app->library);
    const bool is_earned =
        tally.cores > 0 && tally.cores >= tally.known_cores && tally.finished == tally.levels;

    if (!is_earned || !stack_reset(app, story_screen(level->reward, level, show_totals)))
        show_totals(app, level);
}

void flow_leave_won_level(App *app, const char *level)
{
    const CampaignLevel *won = campaign_find(&app->library.campaign, level);
    const CampaignLevel *next = campaign_next(&app->library.campaign, won);

    if (won && stack_reset(app, story_screen(won->ending, won, show_reward)))
        app_play_track(app, "ending");
    else if (next)
        flow_enter_level(app, next);
    else
        flow_choose_level(app, level);
}

const char *flow_sequel_label(const App *app, const char *level)
{
    const CampaignLevel *won = campaign_find(&app->library.campaign, level);

    if (won && won->ending.count > 0)
        return "Continue";
    return campaign_next(&app->library.campaign, won) ? "Next level" : NULL;
}
