#include "view/hud.h"

#include <math.h>

#include "base/translate.h"
#include "sim/moves/throw.h"
#include "sim/robot.h"
#include "view/actors/rotor_art.h"
#include "view/boss_card.h"
#include "view/talk_strip.h"

enum {
    MARGIN = 12,
    HEIGHT = HUD_HEIGHT - MARGIN,
    CELL_STEP = 21,
    ROTOR_WIDTH = 128,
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

    draw_chip(ui, x, ROTOR_WIDTH);
    if (view->gauge_flash > 0) {
        const float strength = view->options.no_flashes ? 0.4F : 0.9F;

        canvas_panel(
            ui->canvas, (Area){x, MARGIN, ROTOR_WIDTH, HEIGHT}, 12,
            color_faded(COLOR_ORANGE, strength * (float)view->gauge_flash / GAUGE_FLASH_TICKS));
    }
    sprite_draw_styled(ui->canvas, sheet_art_named(art, icons[kind], 0), x + 23, MIDDLE,
                       (Style){.tint = color_faded(COLOR_WHITE, is_away ? 0.45F : 1)});
    if (is_away)
        sprite_draw(ui->canvas, sheet_art_named(&view->move_icons, "away", 0), x + 31, MIDDLE + 6);
    ui_gauge(ui, (Area){x + 44, MIDDLE - 5, ROTOR_WIDTH - 56, 10},
             rotor_art_charge(frame->level, &world->robot, kind, charge),
             is_away ? COLOR_MIST : COLOR_GOLD);
}

static float health_width(const View *view)
{
    return (float)(robot_figures(&view->stage->level)->health * CELL_STEP + 14);
}

float hud_left_width(const View *view)
{
    return MARGIN + health_width(view) + GAP + ROTOR_WIDTH;
}

static void draw_robot_state(const View *view, const Frame *frame)
{
    const Ui *ui = &view->ui;
    const RobotFigures *figures = robot_figures(frame->level);
    const Robot *robot = &frame->now->robot;
    const float width = health_width(view);

    draw_chip(ui, MARGIN, width);
    for (int32_t i = 0; i < figures->health; i++)
        ui_icon(ui, i < robot->health ? "cell_full" : "cell_empty",
                (float)(MARGIN + 17 + i * CELL_STEP), MIDDLE);
    draw_rotor(view, frame, MARGIN + width + GAP);
}

/* The chips at the top right, which are laid out leftward. */
typedef struct Tally {
    const Ui *ui;
    float right; /* Of the next chip. */
    float limit; /* What would reach left of this gives way. */
} Tally;

/* False if it has no room. Otherwise it lies from `right` + GAP. */
static bool add_chip(Tally *tally, float width)
{
    tally->right -= width + GAP;
    if (tally->right + GAP < tally->limit)
        return false;
    draw_chip(tally->ui, tally->right + GAP, width);
    return true;
}

/* `icon` may be NULL. */
static void add_figure(Tally *tally, const char *icon, Color color, const char *text)
{
    const Ui *ui = tally->ui;
    const float right = tally->right;

    if (!add_chip(tally, font_width(&ui->medium, text) + (icon ? 46.0F : 24.0F)))
        return;
    if (icon)
        ui_icon(ui, icon, tally->right + GAP + 19, MIDDLE);
    font_draw(ui->canvas, &ui->medium, right - 12, MIDDLE, ALIGN_RIGHT, color, text);
}

static void add_share(Tally *tally, const char *icon, int32_t taken, int32_t count)
{
    char text[32];

    (void)snprintf(text, sizeof text, "%d/%d", taken, count);
    if (count > 0)
        add_figure(tally, icon, taken < count ? COLOR_WHITE : COLOR_GOLD, text);
}

static void add_cores(Tally *tally, int32_t taken, int32_t count)
{
    enum { STEP = 22, MOST_ICONS = 5 };

    if (count > MOST_ICONS) {
        add_share(tally, "core_full", taken, count);
    } else if (count > 0 && add_chip(tally, (float)(count * STEP + 14))) {
        for (int32_t i = 0; i < count; i++)
            ui_icon(tally->ui, i < taken ? "core_full" : "core_empty",
                    tally->right + (float)(GAP + 18 + i * STEP), MIDDLE);
    }
}

/* The score is gold, like the points that float up. Talk in this row takes the chips' place. */
static void draw_tally(const View *view, const World *world)
{
    const Area screen = canvas_screen(view->canvas);
    const Area talk = talk_strip_area(view, world);
    const bool shares_row = talk.width > 0 && talk.y < screen.y + HUD_HEIGHT;
    Tally tally = {&view->ui, VIEW_WIDTH - MARGIN,
                   shares_row ? talk.x + talk.width + screen.x + 4 : 0};
    char text[CLOCK_TEXT_SIZE];

    add_figure(&tally, "clock", COLOR_WHITE,
               ui_clock(text, world->tick, view->options.exact_timer));
    add_share(&tally, "nut", world->now.nuts, view->nut_count);
    add_cores(&tally, world->now.cores, view->stage->level.core_count);
    (void)snprintf(text, sizeof text, "%05d", world->now.score);
    add_figure(&tally, NULL, COLOR_GOLD, text);
}

bool hud_bottom_is_free(const View *view, const World *world)
{
    return !view->options.is_bottom_taken && view->fight_ticks == 0 && world->tick >= TITLE_TICKS;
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
    enum { SLIDE_TICKS = 16, RISE = 28, RISE_TICKS = 6, OVER_BAR = 92 };
    const float y = VIEW_HEIGHT - 30 - RISE * fminf((float)view->fight_ticks / RISE_TICKS, 1) -
                    (float)(view->options.is_bottom_taken ? OVER_BAR : 0);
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
    font_draw(ui->canvas, &ui->small, VIEW_WIDTH / 2.0F, 116, ALIGN_CENTRE, COLOR_WHITE,
              tr("Hold to retry"));
    ui_gauge(ui, (Area){VIEW_WIDTH / 2.0F - 60, 132, 120, 8},
             (float)held / (float)robot_figures(frame->level)->retry_ticks, COLOR_ORANGE);
}

void hud_draw(const View *view, const Frame *frame)
{
    canvas_look_at(view->canvas, 0, 0);
    hud_draw_shutters(view->canvas, shutters_closed(view, frame));
    talk_strip_draw(view, frame);
    canvas_anchor(view->canvas, -1, -1);
    draw_robot_state(view, frame);
    canvas_anchor(view->canvas, 1, -1);
    draw_tally(view, frame->now);
    if (!view->options.is_under_menu) {
        canvas_anchor(view->canvas, 1, 1);
        draw_title(view, frame);
        canvas_anchor(view->canvas, 0, 1);
        boss_card_draw(view, frame);
    }
    canvas_look_at(view->canvas, 0, 0);
    draw_retry(&view->ui, frame);
}
