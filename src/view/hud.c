#include "view/hud.h"

#include <math.h>

#include "base/translate.h"
#include "sim/moves/throw.h"
#include "sim/robot.h"
#include "view/actors/rotor_art.h"
#include "view/boss_card.h"

enum {
    MARGIN = 12,
    HEIGHT = 34,
    MIDDLE = MARGIN + HEIGHT / 2,
    GAP = 8,
    SHUTTER_TICKS = 12,
    TITLE_TICKS = 170
};

static void draw_chip(const Ui *ui, float x, float width)
{
    canvas_panel(ui->canvas, (Area){x, MARGIN, width, HEIGHT}, 12, color_faded(COLOR_INK, 0.6F));
}

/* While the rotor is thrown, its icon is faint beside an arrow and its charge is grey. A throw
 * with no rotor lights the chip. */
static void draw_rotor(const View *view, const Frame *frame, float x)
{
    enum { WIDTH = 128 };
    static const char *const icons[] = {[ROTOR_GLIDER] = "rotor",
                                        [ROTOR_DART] = "dart",
                                        [ROTOR_LIFTER] = "lifter",
                                        [ROTOR_GREAT] = "great"};
    const Ui *ui = &view->ui;
    const World *world = frame->now;
    const bool is_away = rotor_is_thrown(world) && world->robot.rotor == 0;
    const RotorKind kind = (RotorKind)(is_away ? world->thrown.kind : world->robot.rotor_kind);
    const int32_t charge = is_away ? world->thrown.charge : world->robot.rotor;
    const SheetArt *art = kind == ROTOR_GLIDER ? &ui->icons : &view->move_icons;

    draw_chip(ui, x, WIDTH);
    if (view->gauge_flash > 0) {
        const float strength = view->options.no_flashes ? 0.4F : 0.9F;

        canvas_panel(
            ui->canvas, (Area){x, MARGIN, WIDTH, HEIGHT}, 12,
            color_faded(COLOR_ORANGE, strength * (float)view->gauge_flash / GAUGE_FLASH_TICKS));
    }
    sprite_draw_styled(ui->canvas, sheet_art_named(art, icons[kind], 0), x + 23, MIDDLE,
                       (Style){.tint = color_faded(COLOR_WHITE, is_away ? 0.45F : 1)});
    if (is_away)
        sprite_draw(ui->canvas, sheet_art_named(&view->move_icons, "away", 0), x + 31, MIDDLE + 6);
    ui_gauge(ui, (Area){x + 44, MIDDLE - 5, WIDTH - 56, 10},
             rotor_art_charge(frame->level, &world->robot, kind, charge),
             is_away ? COLOR_MIST : COLOR_GOLD);
}

static void draw_robot_state(const View *view, const Frame *frame)
{
    enum { CELL_STEP = 21 };
    const Ui *ui = &view->ui;
    const RobotFigures *figures = robot_figures(frame->level);
    const Robot *robot = &frame->now->robot;
    const float width = (float)(figures->health * CELL_STEP + 14);

    draw_chip(ui, MARGIN, width);
    for (int32_t i = 0; i < figures->health; i++)
        ui_icon(ui, i < robot->health ? "cell_full" : "cell_empty",
                (float)(MARGIN + 17 + i * CELL_STEP), MIDDLE);
    draw_rotor(view, frame, MARGIN + width + GAP);
}

/* Draws leftward from `right`, and returns the right edge for the next chip. */
static float draw_figure(const Ui *ui, float right, const char *icon, const char *text)
{
    const float width = font_width(&ui->medium, text) + 46;

    draw_chip(ui, right - width, width);
    ui_icon(ui, icon, right - width + 19, MIDDLE);
    font_draw(ui->canvas, &ui->medium, right - 12, MIDDLE, ALIGN_RIGHT, COLOR_WHITE, text);
    return right - width - GAP;
}

static void draw_cores(const Ui *ui, float right, int32_t taken, int32_t count)
{
    enum { STEP = 22, MOST_ICONS = 5 };
    const float width = (float)(count * STEP + 14);

    if (count > MOST_ICONS) {
        char text[32];
        (void)snprintf(text, sizeof text, "%d/%d", taken, count);
        draw_figure(ui, right, "core_full", text);
    } else if (count > 0) {
        draw_chip(ui, right - width, width);
        for (int32_t i = 0; i < count; i++)
            ui_icon(ui, i < taken ? "core_full" : "core_empty",
                    right - width + (float)(18 + i * STEP), MIDDLE);
    }
}

static void draw_tally(const View *view, const World *world)
{
    char text[CLOCK_TEXT_SIZE];
    float right = draw_figure(&view->ui, VIEW_WIDTH - MARGIN, "clock",
                              ui_clock(text, world->tick, view->options.exact_timer));

    (void)snprintf(text, sizeof text, "%d", world->now.score);
    right = draw_figure(&view->ui, right, "nut", text);
    draw_cores(&view->ui, right, world->now.cores, view->stage->level.core_count);
}

bool hud_shows_id(const char *id)
{
    enum { LONGEST = 3 };

    return SDL_utf8strlen(id) <= LONGEST;
}

/* Slides in at the bottom right, clear of the robot and of the first sign. As a fight starts
 * it rises above the boss's bar. */
static void draw_title(const View *view, const Frame *frame)
{
    enum { SLIDE_TICKS = 16, RISE = 28, RISE_TICKS = 6 };
    const float y = VIEW_HEIGHT - 30 - RISE * fminf((float)view->fight_ticks / RISE_TICKS, 1);
    const float ticks = (float)frame->now->tick + frame->blend;
    const float shown = fminf(fminf(ticks - SHUTTER_TICKS, TITLE_TICKS - ticks) / SLIDE_TICKS, 1);
    const Stage *stage = view->stage;
    const char *number =
        stage->entry && stage->entry->role != ROLE_EXTRA && hud_shows_id(stage->entry->id)
            ? stage->entry->id
            : "";

    if (shown <= 0 || frame->now->status == STATUS_COMPLETE)
        return;

    const Font *font = &view->ui.medium;
    const float number_width = *number ? font_width(font, number) + 14 : 0;
    const float width = number_width + font_width(font, tr(stage->name)) + 36;
    const float x = VIEW_WIDTH - 16 - width + (width + 30) * (1 - shown) * (1 - shown);
    ui_plate(&view->ui, (Area){x, y - 19, width, 38});
    font_draw(view->canvas, font, x + 18, y, ALIGN_LEFT, COLOR_GOLD, number);
    font_draw(view->canvas, font, x + 18 + number_width, y, ALIGN_LEFT, COLOR_WHITE,
              tr(stage->name));
}

void hud_draw_shutters(const Canvas *canvas, float closed)
{
    enum { SLATS = 10 };
    const Area seen = canvas_area(canvas);
    const float width = ceilf((seen.x + seen.width - floorf(seen.x)) / SLATS);

    for (int32_t slat = 0; slat < SLATS && closed > 0; slat++) {
        const float share = fminf(closed * 1.6F - 0.6F * (float)slat / (SLATS - 1), 1);
        canvas_fill(
            canvas,
            (Area){floorf(seen.x) + (float)slat * width, seen.y, share * width, seen.height},
            COLOR_INK);
    }
}

static float shutters_closed(const View *view, const Frame *frame)
{
    const int32_t ticks_left =
        robot_figures(frame->level)->respawn_ticks - frame->now->robot.dead_ticks;

    if (frame->now->status == STATUS_DEAD)
        return 1 - ((float)ticks_left - 1 - frame->blend) / SHUTTER_TICKS;
    return view->arrived_at > 0 ? 1 - (float)(frame->ticks - view->arrived_at) / SHUTTER_TICKS : 0;
}

static void draw_retry(const Ui *ui, const Frame *frame)
{
    const int32_t held = frame->now->robot.retry_ticks;

    if (held == 0 || frame->now->status != STATUS_PLAYING)
        return;
    font_draw(ui->canvas, &ui->small, VIEW_WIDTH / 2.0F, 84, ALIGN_CENTRE, COLOR_WHITE,
              tr("Hold to retry"));
    ui_gauge(ui, (Area){VIEW_WIDTH / 2.0F - 60, 100, 120, 8},
             (float)held / (float)robot_figures(frame->level)->retry_ticks, COLOR_ORANGE);
}

void hud_draw(const View *view, const Frame *frame)
{
    canvas_look_at(view->canvas, 0, 0);
    hud_draw_shutters(view->canvas, shutters_closed(view, frame));
    talk_draw(&view->talk, &view->ui, frame);
    canvas_anchor(view->canvas, -1, -1);
    draw_robot_state(view, frame);
    canvas_anchor(view->canvas, 1, -1);
    draw_tally(view, frame->now);
    canvas_anchor(view->canvas, 1, 1);
    draw_title(view, frame);
    canvas_anchor(view->canvas, 0, 1);
    boss_card_draw(view, frame);
    canvas_look_at(view->canvas, 0, 0);
    draw_retry(&view->ui, frame);
}
