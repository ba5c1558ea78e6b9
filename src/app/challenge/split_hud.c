#include "app/challenge/split_hud.h"

#include <math.h>

#include "app/challenge/split_text.h"
#include "view/hud_layout.h"

enum { MOST_ROWS = 2, ROW = 20, PADDING = 4, WIDTH = 204, TOP = HUD_HEIGHT + 6 };

static int32_t first_row(const Leg *leg)
{
    return int_max(leg->index + 1 - MOST_ROWS, 0);
}

static Area list_area(const Leg *leg)
{
    return (Area){HUD_MARGIN, TOP, WIDTH,
                  (float)((leg->index + 1 - first_row(leg)) * ROW + 2 * PADDING)};
}

static Overlay overlay_of(const Leg *leg, const View *view, const World *world)
{
    const Area screen = canvas_screen(view->canvas);
    Area area = list_area(leg);

    area.x += screen.x;
    area.y += screen.y;
    return (Overlay){area, sightline_robot_and_boss, view->canvas, &view->stage->level, world};
}

void split_hud_set_options(const Leg *leg, ViewOptions *options)
{
    const Area list = list_area(leg);

    options->run_ticks = (uint32_t)challenge_total(leg->challenge).ticks;
    options->exact_timer = true;
    options->top_left_taken = (SDL_FPoint){list.x + list.width, list.y + list.height + PADDING};
}

void split_hud_tick(Leg *leg, const View *view, const World *world)
{
    see_through_tick(&leg->see_through, overlay_of(leg, view, world));
}

/* A level that is won shows the run's time there, and the one in play shows the time to beat. */
static void draw_row(const Challenge *challenge, const Ui *ui, int32_t index, float y,
                     float opacity)
{
    static const float edges[] = {HUD_MARGIN + 10, HUD_MARGIN + 118, HUD_MARGIN + WIDTH - 10};
    const bool is_won = index < challenge->won;
    const bool is_best =
        is_won && challenge_is_best_segment(challenge, challenge->run.items[index]);
    const SplitText texts[] = {
        split_label(challenge, index, is_won ? COLOR_MIST : COLOR_WHITE),
        split_gap(challenge, index),
        is_won ? split_time(segments_total(challenge->run, index + 1).ticks,
                            is_best ? COLOR_GOLD : COLOR_WHITE)
               : split_time(challenge_rival_split(challenge, index), COLOR_MIST)};

    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        SplitText text = texts[i];

        text.color = color_faded(text.color, opacity);
        split_draw(ui, &ui->small, (SDL_FPoint){edges[i], y}, i == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                   text, i == 0 ? 34 : 70);
    }
}

static void draw_list(const Leg *leg, const View *view, const World *world)
{
    const float solidity = see_through_solidity(&leg->see_through, overlay_of(leg, view, world));

    canvas_anchor(view->canvas, -1, -1);
    canvas_panel(view->canvas, list_area(leg), 12, color_faded(COLOR_INK, 0.1F + 0.5F * solidity));
    for (int32_t i = first_row(leg); i <= leg->index; i++)
        draw_row(leg->challenge, &view->ui, i,
                 (float)(TOP + PADDING + (i - first_row(leg)) * ROW) + ROW / 2.0F,
                 0.35F + 0.65F * solidity);
    canvas_look_at(view->canvas, 0, 0);
}

static void draw_banner(const Leg *leg, const View *view, float ticks)
{
    enum { HALF = 170, MIDDLE = VIEW_WIDTH / 2, REST = 116, DROP = 14, DROP_TICKS = 8 };
    const Challenge *challenge = leg->challenge;
    const Ui *ui = &view->ui;
    const Segment segment = challenge->run.items[leg->index];
    const SplitText time = split_segment(challenge, segment);
    const SplitText gap = split_gap(challenge, leg->index);
    const float left = 1 - fminf(ticks / DROP_TICKS, 1);
    const float top = roundf(REST - DROP * left * left);

    ui_plate(ui, (Area){MIDDLE - HALF, top, 2 * HALF, 90});
    font_draw_fitted(ui->canvas, &ui->small, MIDDLE, top + 18, ALIGN_CENTRE, COLOR_MIST,
                     tr(view->stage->name), 2 * HALF - 24);
    split_draw(ui, &ui->large, (SDL_FPoint){*gap.text ? MIDDLE - 54 : MIDDLE, top + 52},
               ALIGN_CENTRE, time, 196);
    split_draw(ui, &ui->medium, (SDL_FPoint){MIDDLE + 106, top + 52}, ALIGN_CENTRE, gap, 104);
    if (challenge_is_best_segment(challenge, segment))
        /* Translators: the player's fastest time through this level, in any run. */
        ui_tab(ui, MIDDLE, top + 94, ALIGN_CENTRE, COLOR_GOLD, tr("Best segment!"));
}

void split_hud_draw(const Leg *leg, const View *view, const Frame *frame)
{
    if (view->options.is_under_menu)
        return;
    /* A first run has nothing to list until its first split. */
    if (leg->challenge->won > 0 || challenge_rival_split(leg->challenge, 0) >= 0)
        draw_list(leg, view, frame->now);
    if (leg->is_won && !leg->boss)
        draw_banner(leg, view, (float)(frame->ticks - view->won_at));
}
