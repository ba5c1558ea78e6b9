#include "app/screens/scoreboard.h"

#include "app/app.h"
#include "app/challenge/split_table.h"
#include "app/challenge/split_text.h"
#include "app/results/medal.h"
#include "app/screens/menu.h"

enum {
    LEFT = 16,
    TOP = 38,
    WIDTH = VIEW_WIDTH - 2 * LEFT,
    HEIGHT = 396,
    INSET = 12,
    TABLE_TOP = TOP + 30,
    FOOT = TOP + HEIGHT - 17,
    SIDE = LEFT + SPLIT_TABLE_WIDTH + 2 * INSET,
    SIDE_WIDTH = LEFT + WIDTH - INSET - SIDE,
    SIDE_MIDDLE = SIDE + SIDE_WIDTH / 2,
    FIGURES_TOP = TABLE_TOP + 116,
    FIGURE_HEIGHT = 24,
    /* The celebration is the results', from just before its medal lands. */
    CELEBRATION_START = MEDAL_LANDS - 12
};

typedef struct Scoreboard {
    Screen screen;
    Menu menu;
    int32_t page;
    int32_t celebration_ticks;
} Scoreboard;

static const Area table_area = {LEFT + INSET, TABLE_TOP, SPLIT_TABLE_WIDTH, FOOT - 14 - TABLE_TOP};

static OutcomeKind way_back(const Challenge *challenge)
{
    return challenge_is_finished(challenge) ? OUTCOME_RUN_LEFT : OUTCOME_BACK;
}

static void scoreboard_reveal(Screen *screen, App *app)
{
    const Challenge *challenge = &app->challenge;
    const bool is_under_way = challenge->has_run && !challenge_is_finished(challenge);
    Menu *menu = &((Scoreboard *)screen)->menu;

    menu->count = 0;
    if (is_under_way)
        menu_add(menu, ROW_BUTTON, OUTCOME_RUN_RESUMED, tr("Resume"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_NEW_RUN_CHOSEN,
             challenge->has_run ? tr("New run") : TR_IN("begin a run", "Start"), NULL);
    menu_add(menu, ROW_BUTTON, (int32_t)way_back(challenge), TR_IN("leave this page", "Back"),
             NULL);

    const float height = (float)(menu->count * ROW_HEIGHT);
    menu->area = (Area){SIDE, TOP + HEIGHT - INSET - height, SIDE_WIDTH, height};
}

static void scoreboard_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    Scoreboard *board = (Scoreboard *)screen;
    const int32_t pages = split_table_page_count(&app->challenge);
    const Area turns = {LEFT, TOP, SIDE - INSET - LEFT, HEIGHT};

    if (pages > 1 && (gesture->key == MENU_LEFT || gesture->key == MENU_RIGHT ||
                      (gesture->clicks && area_holds(turns, gesture->mouse)))) {
        board->page = (board->page + (gesture->key == MENU_LEFT ? pages - 1 : 1)) % pages;
        sound_play(app->sound, "menu_move", 0);
        return;
    }

    const Choice choice = menu_handle(&board->menu, app, gesture);
    if (choice.is_back)
        screen->outcome.kind = way_back(&app->challenge);
    else if (choice.row)
        screen->outcome.kind = (OutcomeKind)choice.row->id;
    else if (gesture->retry)
        screen->outcome.kind = OUTCOME_NEW_RUN_CHOSEN;
}

static void scoreboard_tick(Screen *screen, App *app)
{
    Scoreboard *board = (Scoreboard *)screen;

    screen->is_still =
        !challenge_is_finished(&app->challenge) || board->celebration_ticks == CELEBRATION_END;
    if (!screen->is_still && ++board->celebration_ticks == MEDAL_LANDS)
        sound_play(app->sound, app->challenge.is_new_best ? "medal" : "tally", 0);
}

/* The rival's total, if it was run on these very levels. Otherwise its time is -1. */
static Segment best_before(const Challenge *challenge)
{
    const Segments rival = challenge->rival;
    const bool is_alike = rival.count == challenge->run.count &&
                          segments_shared(rival, challenge->run) == rival.count;

    return is_alike ? segments_total(rival, rival.count) : (Segment){.ticks = -1};
}

static const char *headline(const Challenge *challenge, Segment total)
{
    if (!challenge->has_run)
        return total.ticks < 0 ? tr("No time yet") : tr("Your best");
    if (!challenge_is_finished(challenge))
        return tr("Under way");
    return challenge->is_new_best ? tr("New best!") : tr("Finished");
}

static void draw_total(const Ui *ui, const Challenge *challenge, Segment total)
{
    const Color color = challenge->is_new_best ? COLOR_GOLD : COLOR_WHITE;
    const SplitText gap = challenge->won > 0 && (challenge->won < challenge->run.count ||
                                                 best_before(challenge).ticks >= 0)
                              ? split_gap(challenge, challenge->won - 1)
                              : (SplitText){0};
    const float y = TABLE_TOP + 82;

    canvas_panel(ui->canvas, (Area){SIDE, TABLE_TOP, SIDE_WIDTH, 98}, 10,
                 color_faded(COLOR_INK, 0.6F));
    font_draw_fitted(ui->canvas, &ui->small, SIDE_MIDDLE, TABLE_TOP + 16, ALIGN_CENTRE,
                     challenge->is_new_best ? COLOR_GOLD : COLOR_CYAN, headline(challenge, total),
                     SIDE_WIDTH - INSET);
    split_draw(ui, &ui->large, (SDL_FPoint){SIDE_MIDDLE, TABLE_TOP + 49}, ALIGN_CENTRE,
               total.ticks < 0 ? split_time(0, COLOR_SLATE) : split_time(total.ticks, color),
               SIDE_WIDTH - 2 * INSET);
    split_draw(ui, &ui->small, (SDL_FPoint){total.is_assisted ? SIDE + 50 : SIDE_MIDDLE, y},
               ALIGN_CENTRE, gap, 76);
    if (total.is_assisted)
        font_draw_fitted(ui->canvas, &ui->small, *gap.text ? SIDE_MIDDLE + 42 : SIDE_MIDDLE, y,
                         ALIGN_CENTRE, COLOR_ORANGE, tr("Assisted"), 110);
}

static void draw_figure(const Ui *ui, int32_t line, const char *label, Color color,
                        const char *figure)
{
    const float y = (float)(FIGURES_TOP + line * FIGURE_HEIGHT);

    font_draw_fitted(ui->canvas, &ui->small, SIDE + 6, y, ALIGN_LEFT, COLOR_MIST, label,
                     SIDE_WIDTH - 20 - font_width(&ui->small, figure));
    font_draw(ui->canvas, &ui->small, SIDE + SIDE_WIDTH - 6, y, ALIGN_RIGHT, color, figure);
}

static void draw_figures(const Ui *ui, const Challenge *challenge, Segment total)
{
    const SplitText best = split_time(best_before(challenge).ticks, COLOR_WHITE);
    const SplitText sum = split_time(challenge_sum_of_best(challenge), COLOR_GOLD);
    int32_t line = 0;

    if (challenge->has_run && best_before(challenge).ticks >= 0)
        draw_figure(ui, line++, challenge->is_new_best ? tr("Old best") : tr("Your best"),
                    best.color, best.text);
    /* Translators: the player's fastest time through each level, added up. */
    draw_figure(ui, line++, tr("Sum of best"), sum.color, sum.text);
    if (total.ticks >= 0) {
        /* Translators: how often the robot was hurt. */
        draw_figure(ui, line++, tr("Hits"), COLOR_WHITE, NUMBER_TEXT(total.hits));
        draw_figure(ui, line++, tr("Deaths"), COLOR_WHITE, NUMBER_TEXT(total.deaths));
    }
    /* Translators: how many runs have been started. */
    draw_figure(ui, line, tr("Attempts"), COLOR_WHITE, NUMBER_TEXT(challenge->records.attempts));
}

/* The line under the table. */
static void draw_note(const Ui *ui, const Challenge *challenge, float width)
{
    const Segment earlier = segments_total(challenge->rival, challenge->rival.count);
    /* Translators: {1} is a time, from when this challenge had other levels, and {2} how many. */
    const char *old = TR_FORMAT(
        earlier.is_assisted ? TR_MARK("Best on an earlier list of {2}: {1} assisted")
                            : TR_MARK("Best on an earlier list of {2}: {1}"),
        ui_clock(CLOCK_TEXT, (uint32_t)earlier.ticks, true), NUMBER_TEXT(challenge->rival.count));
    const char *note = challenge->course.will_grow ? tr("More bosses join as you beat them")
                                                   : tr("A gold time is your best segment");

    if (challenge->rival.count > 0 && best_before(challenge).ticks < 0)
        note = old;
    else if (!challenge->course.will_grow && challenge->records.best_segments.count == 0)
        note = tr("A death costs only time");
    font_draw_fitted(ui->canvas, &ui->small, table_area.x + 8, FOOT, ALIGN_LEFT, COLOR_MIST, note,
                     width);
}

static void scoreboard_draw(Screen *screen, App *app, float blend)
{
    const Scoreboard *board = (const Scoreboard *)screen;
    const Challenge *challenge = &app->challenge;
    const Ui *ui = &app->ui;
    const Segment total = challenge->has_run ? challenge_total(challenge) : best_before(challenge);
    const int32_t pages = split_table_page_count(challenge);
    const float dots = pages > 1 ? SDL_min(14.0F * (float)pages, 280) : 0;

    (void)blend;
    menu_draw_frame(ui, (Area){LEFT, TOP, WIDTH, HEIGHT}, tr(challenge_info[challenge->kind].name));
    split_table_draw(ui, challenge, table_area, board->page);
    draw_note(ui, challenge, table_area.width - dots - 24);
    ui_page_dots(ui, table_area.x + table_area.width - dots, FOOT, board->page, pages);
    draw_total(ui, challenge, total);
    draw_figures(ui, challenge, total);
    menu_draw(&board->menu, ui);
    menu_draw_hints(ui, pages > 1 ? tr("{accept} Choose      {left} {right} Page      {back} Back")
                                  : tr("{accept} Choose      {back} Back"));
    if (challenge->is_new_best)
        results_confetti_draw(ui->canvas, &(Award){.won = MEDAL_GOLD},
                              (SDL_FPoint){SIDE_MIDDLE, TABLE_TOP},
                              (float)board->celebration_ticks);
}

static const ScreenType scoreboard_type = {
    .name = "scoreboard",
    .is_overlay = true,
    .reveal = scoreboard_reveal,
    .gesture = scoreboard_gesture,
    .tick = scoreboard_tick,
    .draw = scoreboard_draw,
};

Screen *scoreboard_screen(const App *app)
{
    Scoreboard *board = SCREEN_NEW(Scoreboard, &scoreboard_type);

    if (!board)
        return NULL;
    board->menu.is_centred = true;
    board->page = split_table_page_of(&app->challenge, app->challenge.won);
    board->celebration_ticks = CELEBRATION_START;
    return &board->screen;
}
