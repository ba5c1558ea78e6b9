#include "app/screens/sky_menu.h"

#include "app/endless/sky_run.h"
#include "app/screens/panel.h"
#include "content/endless/pieces.h"
#include "platform/date.h"

typedef struct SkyMenu {
    Panel panel;
    int32_t today;
    Distance todays_best;
    Replay best; /* Empty if there is none. */
    char help[FILLED_TEXT_SIZE];
} SkyMenu;

static void fill(Panel *panel, App *app)
{
    SkyMenu *screen = (SkyMenu *)panel;
    Menu *menu = &panel->menu;

    (void)app;
    SDL_strlcpy(screen->help,
                TR_FORMAT("Everyone flies course {1} today", NUMBER_TEXT(screen->today)),
                sizeof screen->help);

    Row *row =
        menu_add(menu, ROW_BUTTON, OUTCOME_COURSE_CHOSEN, tr("Course of the day"), screen->help);
    if (screen->todays_best.metres > 0)
        row_set_value(row, "%s", TR_FORMAT("Best {1}", DISTANCE_TEXT(screen->todays_best)));
    menu_add(menu, ROW_BUTTON, OUTCOME_NEW_COURSE_CHOSEN, tr("New course"),
             tr("It needs every move that Flight school teaches"));
    menu_add(menu, ROW_BUTTON, OUTCOME_SEED_WANTED, tr("Course by number"),
             tr("A number gives the same course to everyone"));
    row = menu_add(menu, ROW_BUTTON, OUTCOME_REPLAY_CHOSEN, tr("Watch your best"),
                   tr("Your furthest flight on any course"));
    row->is_dim = screen->best.ticks == 0;
    if (!row->is_dim)
        row_set_value(row, "%s", DISTANCE_TEXT(distance_of(&screen->best)));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    const SkyMenu *screen = (const SkyMenu *)panel;

    (void)app;
    (void)step;
    panel->screen.outcome =
        (ScreenOutcome){(OutcomeKind)row->id, .seed = screen->today, .replay = &screen->best};
}

static void close_menu(Panel *panel, App *app)
{
    (void)app;
    replay_free(&((SkyMenu *)panel)->best);
}

static bool find_set(App *app, uint32_t *hash)
{
    Arena scratch = {0};
    Diagnostics diag = {.stream = app->diag->stream};
    PieceSet set = {0};
    const bool is_loaded =
        pieces_load(&(Loader){.arena = &scratch, .diag = &diag, .roots = app->library.roots}, &set);

    if (!is_loaded)
        app_notice_failure(app, &diag);
    *hash = set.hash;
    arena_free(&scratch);
    return is_loaded;
}

Screen *sky_menu_screen(App *app)
{
    static const PanelSpec spec = {.name = "endless sky",
                                   .heading = TR_MARK("Endless sky"),
                                   .width = 560,
                                   .help_lines = 1,
                                   .fill = fill,
                                   .choose = choose,
                                   .close = close_menu};
    FlightLog log = {&app->store, app->library.roots, 0};
    SkyMenu *screen = find_set(app, &log.set) ? PANEL_NEW(SkyMenu, &spec) : NULL;
    Replay todays;

    if (!screen)
        return NULL;
    screen->today = date_today();
    if (flights_load(log, screen->today, &todays))
        screen->todays_best = distance_of(&todays);
    replay_free(&todays);
    flights_load(log, ANY_SEED, &screen->best);
    return &screen->panel.screen;
}
