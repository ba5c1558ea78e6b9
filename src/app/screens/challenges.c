#include "app/screens/challenges.h"

#include "app/screens/panel.h"

/* What a row says, without the words, which follow the language. */
typedef struct Standing {
    const char *lock;
    bool has_run, has_best;
    Segment best;
} Standing;

typedef struct ChallengesScreen {
    Panel panel;
    Standing standings[CHALLENGE_KIND_COUNT];
} ChallengesScreen;

static Standing standing_in(const Library *library, ChallengeKind kind)
{
    Challenge challenge;
    Standing standing = {.lock = STORE_NO_MEMORY};

    if (challenge_open(&challenge, library, kind)) {
        const Segments best = records_best(&challenge.records, challenge.run);

        standing = (Standing){challenge.course.lock, challenge.has_run, best.count > 0,
                              segments_total(best, best.count)};
    }
    challenge_close(&challenge);
    return standing;
}

static void fill(Panel *panel, App *app)
{
    (void)app;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        const Standing *standing = &((ChallengesScreen *)panel)->standings[kind];
        Row *row = menu_add(&panel->menu, ROW_BUTTON, (int32_t)kind, tr(challenge_info[kind].name),
                            tr(standing->lock ? standing->lock : challenge_info[kind].help));

        row->is_dim = standing->lock != NULL;
        if (row->is_dim)
            row_set_value(row, "%s", tr("Locked"));
        else if (standing->has_run)
            row_set_value(row, "%s", tr("Under way"));
        else if (standing->has_best)
            row_set_value(row, "%s",
                          TR_FORMAT(standing->best.is_assisted ? TR_MARK("Best {1} assisted")
                                                               : TR_MARK("Best {1}"),
                                    ui_clock(CLOCK_TEXT, (uint32_t)standing->best.ticks, true)));
    }
    menu_add(&panel->menu, ROW_BUTTON, CHALLENGES_SKY_ROW, tr("Endless sky"),
             tr("One life and no ground. How far can you fly?"));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    (void)app;
    (void)step;
    panel->screen.outcome = (ScreenOutcome){
        row->id == CHALLENGES_SKY_ROW ? OUTCOME_SKY_CHOSEN : OUTCOME_CHALLENGE_CHOSEN,
        .challenge = row->id};
}

Screen *challenges_screen(const App *app, int32_t selected)
{
    static const PanelSpec spec = {.name = "challenges",
                                   .heading = TR_MARK("Challenges"),
                                   .width = 560,
                                   .help_lines = 1,
                                   .fill = fill,
                                   .choose = choose};
    ChallengesScreen *screen = PANEL_NEW(ChallengesScreen, &spec);

    if (!screen)
        return NULL;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++)
        screen->standings[kind] = standing_in(&app->library, kind);
    screen->panel.menu.selected = selected;
    return &screen->panel.screen;
}
