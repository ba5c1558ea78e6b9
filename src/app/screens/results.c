#include "app/screens/results.h"

#include "app/medal_names.h"
#include "app/results/medal.h"
#include "app/screens/panel.h"

enum {
    FIGURE_LIMIT = 6,
    FIGURE_TICKS = 8,
    COUNT_TICKS = 20,
    FIGURES_HEIGHT = 170,
    MEDAL_ROOM = 196,
    REMARKS_LINE = 5
};

typedef struct ResultsScreen {
    Panel panel;
    const PlayScreen *play;
    const char *continue_label;
    LevelRecord record; /* With this run in it. */
    Award award;
    int32_t shown_ticks; /* How far the celebration has got. */
    char remarks[FILLED_TEXT_SIZE];
} ResultsScreen;

static bool is_cleared(const PlayScreen *play)
{
    return stage_is_cleared(&play->loaded->stage, &play->run.now);
}

/* The time to beat, from the slot or else the ghost. 0 if there is none. */
static uint32_t earlier_best(const PlayScreen *play)
{
    if (play->counts)
        return record_has_best(play->old_record) ? play->old_record.best_ticks : 0;
    return play->race.has_best ? replay_end_tick(&play->race.best) : 0;
}

static void append(char text[FILLED_TEXT_SIZE], const char *remark)
{
    const size_t used = SDL_strlen(text);

    text_fill(text + used, FILLED_TEXT_SIZE - used, used > 0 && *remark ? "    {1}" : "{1}",
              (const char *const[]){remark, NULL});
}

static void write_remarks(char text[FILLED_TEXT_SIZE], const PlayScreen *play, const Award *award)
{
    static const char *const cheers[MEDAL_COUNT] = {NULL, TR_MARK("Bronze!"), TR_MARK("Silver!"),
                                                    TR_MARK("Gold!")};
    const uint32_t best = earlier_best(play);

    *text = '\0';
    if (award->won != MEDAL_NONE)
        /* Translators: {1} is the time to beat for a medal. */
        append(text, TR_FORMAT(has_only_par(award->times) ? TR_MARK("Medal! Under the par of {1}")
                                                          : cheers[award->won],
                               ui_clock(CLOCK_TEXT, (uint32_t)award->times.par, false)));
    append(text, medal_goal((char[FILLED_TEXT_SIZE]){0}, award->times, award->won));
    if (play->loaded->stage.is_retired)
        /* Translators: the level has been rebuilt since this run began. */
        append(text, tr("On the old map"));
    else if (best > 0)
        /* Translators: {1} is the player's best time before this run. */
        append(text,
               TR_FORMAT(play->run.now.tick < best ? TR_MARK("Beats {1}") : TR_MARK("Best {1}"),
                         ui_clock(CLOCK_TEXT, best, true)));
    else if (play->old_record.only_retired)
        /* Translators: {1} is the player's best time before the level was rebuilt. */
        append(text, TR_FORMAT("Old map {1}",
                               ui_clock(CLOCK_TEXT, play->old_record.retired_ticks, true)));
    if (play->is_assisted)
        /* Translators: the run was played with one of the Assists. */
        append(text, tr("Assisted"));
}

static void read_record(ResultsScreen *results, const App *app)
{
    const PlayScreen *play = results->play;
    const Stage *stage = &play->loaded->stage;
    const Medal won = is_cleared(play) ? medal_for(stage->times, play->run.now.tick) : MEDAL_NONE;

    results->record = play->counts
                          ? progress_edition(&app->library.progress, stage->entry, stage->edition)
                          : (LevelRecord){0};
    record_note_world(&results->record, stage, &play->run.now);
    record_fit_cores(&results->record);
    results->award = (Award){stage->times, won, SDL_max(won, record_medal(results->record))};
}

static void fill(Panel *panel, App *app)
{
    ResultsScreen *results = (ResultsScreen *)panel;

    read_record(results, app);
    write_remarks(results->remarks, results->play, &results->award);
    panel->top_width = font_width(&app->ui.small, results->remarks);
    if (results->continue_label)
        menu_add(&panel->menu, ROW_BUTTON, OUTCOME_CONTINUE, tr(results->continue_label), NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_PLAY_AGAIN, tr("Play again"), NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_LEVEL_LEFT,
             app->library.has_slot ? tr("Choose a level") : tr("Title screen"), NULL);
    if (results->play->race.has_gold)
        menu_add(&panel->menu, ROW_BUTTON, OUTCOME_RACE_GOLD, tr("Race the gold ghost"), NULL);
}

/* A line of the results. */
typedef struct ResultFigure {
    const char *icon, *label;
    int32_t value;
    int32_t total; /* What it is out of, or 0. */
    int32_t gain;  /* How much of it this run added to the record. */
} ResultFigure;

/* The first is the time. */
static int32_t list_figures(const ResultsScreen *results, ResultFigure figures[FIGURE_LIMIT])
{
    const PlayScreen *play = results->play;
    const World *world = &play->run.now;
    const LevelRecord now = results->record;
    const LevelRecord old = play->counts ? play->old_record : now;
    const int32_t chain = int_max(now.best_chain, play->run.best_chain);
    int32_t count = 0;

    figures[count++] = (ResultFigure){"clock", tr("Time"), .value = (int32_t)world->tick};
    if (now.nut_count > 0)
        /* Translators: the nuts that go with bolts, which the robot collects. */
        figures[count++] = (ResultFigure){"nut", tr("Nuts"), record_nuts_found(now), now.nut_count,
                                          record_nuts_found(now) - record_nuts_found(old)};
    if (now.core_count > 0)
        /* Translators: cores are the power cores hidden in each level. */
        figures[count++] =
            (ResultFigure){"core_full", tr("Cores"), record_core_count(now), now.core_count,
                           record_core_count(now) - record_core_count(old)};
    if (chain > 0)
        /* Translators: the most rotors that were caught without touching the ground. */
        figures[count++] = (ResultFigure){"chain", tr("Best chain"), chain,
                                          .gain = now.best_chain - old.best_chain};
    figures[count++] = (ResultFigure){"score", tr("Score"), .value = world->now.score};
    figures[count++] = (ResultFigure){"skull", tr("Deaths"), .value = world->deaths};
    return count;
}

static void draw_figure(const ResultsScreen *results, const Ui *ui, const ResultFigure *figure,
                        int32_t line, float y)
{
    const Area frame = results->panel.frame;
    const int32_t counted = int_min(results->shown_ticks - line * FIGURE_TICKS, COUNT_TICKS);
    const int64_t value = (int64_t)figure->value * int_max(counted, 0) / COUNT_TICKS;
    const float left = frame.x + 46 + (results->award.times.par > 0 ? MEDAL_ROOM - 10.0F : 0);
    const float right = frame.x + frame.width - 36;
    const char *text = line == 0 ? ui_clock(CLOCK_TEXT, (uint32_t)value, true)
                       : figure->total > 0
                           ? TR_FORMAT("{1} of {2}", NUMBER_TEXT(value), NUMBER_TEXT(figure->total))
                           : NUMBER_TEXT(value);
    /* Translators: how many more were found in this run. */
    const char *gain = figure->gain > 0 && counted == COUNT_TICKS
                           ? TR_FORMAT("+{1}", NUMBER_TEXT(figure->gain))
                           : "";
    const float text_left = right - font_width(&ui->medium, text);

    ui_icon(ui, figure->icon, left, y);
    font_draw_fitted(ui->canvas, &ui->medium, left + 24, y, ALIGN_LEFT, COLOR_MIST, figure->label,
                     text_left - left - 48 - font_width(&ui->small, gain));
    if (counted <= 0)
        return;
    font_draw(ui->canvas, &ui->small, text_left - 12, y, ALIGN_RIGHT, COLOR_GREEN, gain);
    font_draw(ui->canvas, &ui->medium, right, y, ALIGN_RIGHT,
              figure->total > 0 && value == figure->total ? COLOR_GOLD : COLOR_WHITE, text);
}

static void draw_remarks(const ResultsScreen *results, const App *app)
{
    const PlayScreen *play = results->play;
    const char *id =
        is_cleared(play) ? NULL : world_exit_next(&play->run.now, &play->loaded->stage.level);
    const CampaignLevel *next = id ? campaign_find(&app->library.campaign, id) : NULL;

    /* Translators: {1} is the level that a secret exit leads to. */
    font_draw_fitted(
        app->ui.canvas, &app->ui.small, VIEW_WIDTH / 2.0F,
        panel_line_y(&results->panel, REMARKS_LINE) + 2, ALIGN_CENTRE,
        id ? COLOR_GREEN : COLOR_GOLD,
        id ? TR_FORMAT("It leads to {1}, and sets no record", next ? tr(next->name) : id)
           : results->remarks,
        results->panel.menu.area.width);
}

static void decorate(const Panel *panel, App *app)
{
    const ResultsScreen *results = (const ResultsScreen *)panel;
    const SDL_FPoint medal = {panel->frame.x + MEDAL_ROOM / 2.0F + 14, panel->frame.y + 34};
    ResultFigure figures[FIGURE_LIMIT];
    const int32_t count = list_figures(results, figures);

    for (int32_t i = 0; i < count; i++)
        draw_figure(
            results, &app->ui, &figures[i], i,
            SDL_roundf(panel->frame.y + 32 + FIGURES_HEIGHT * ((float)i + 0.5F) / (float)count));
    if (results->award.times.par > 0)
        results_medal_draw(&app->ui, &results->award, medal, (float)results->shown_ticks);
    if (results->shown_ticks >= MEDAL_LANDS)
        draw_remarks(results, app);
    results_confetti_draw(app->ui.canvas, &results->award, medal, (float)results->shown_ticks);
}

static void results_tick(Screen *screen, App *app)
{
    ResultsScreen *results = (ResultsScreen *)screen;

    screen->is_still = results->shown_ticks == CELEBRATION_END;
    if (screen->is_still)
        return;
    if (results->shown_ticks < FIGURE_LIMIT * FIGURE_TICKS &&
        results->shown_ticks % FIGURE_TICKS == 0)
        sound_play(app->sound, "nut", 0);
    if (++results->shown_ticks == MEDAL_LANDS)
        sound_play(app->sound, results->award.won != MEDAL_NONE ? "medal" : "tally", 0);
}

/* The menu answers from the first tick, and any key brings the counting to its end. */
static void results_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    ResultsScreen *results = (ResultsScreen *)screen;

    if (gesture->key != MENU_NONE || gesture->clicks)
        results->shown_ticks = int_max(results->shown_ticks, MEDAL_LANDS - 1);
    if (gesture->retry)
        screen->outcome.kind = OUTCOME_PLAY_AGAIN;
    else
        panel_gesture(screen, app, gesture);
}

static const PanelSpec spec = {
    .name = "results",
    .heading = TR_MARK("Level clear!"),
    .hints = TR_MARK("{accept} Choose      {retry} Play again      {back} Back"),
    .width = 620,
    .top_room = 198,
    .is_centred = true,
    .fill = fill,
    .choose = panel_report_row,
    .back = OUTCOME_LEVEL_LEFT,
    .decorate = decorate,
};

static const ScreenType results_type = {
    .is_overlay = true,
    .reveal = panel_refill,
    .gesture = results_gesture,
    .tick = results_tick,
    .draw = panel_draw,
};

Screen *results_screen(const PlayScreen *play, const char *continue_label)
{
    ResultsScreen *screen = PANEL_NEW(ResultsScreen, &spec);

    if (screen) {
        screen->panel.screen.type = &results_type;
        screen->panel.heading = is_cleared(play) ? spec.heading : TR_MARK("Secret exit!");
        screen->play = play;
        screen->continue_label = continue_label;
    }
    return (Screen *)screen;
}
