#include "view/hud.h"

#include <math.h>

#include "base/translate.h"
#include "sim/moves/throw.h"
#include "sim/robot.h"
#include "view/actors/rotor_art.h"
#include "view/boss_card.h"
#include "view/hud_layout.h"
#include "view/talk_strip.h"

enum {
    HEIGHT = HUD_HEIGHT - HUD_MARGIN,
    CORE_STEP = 22,
    MIDDLE = HUD_MARGIN + HEIGHT / 2,
    SHUTTER_TICKS = 12
};

static void draw_chip(const Ui *ui, float x, float width, float solidity)
{
    canvas_panel(ui->canvas, (Area){x, HUD_MARGIN, width, HEIGHT}, 12,
                 color_faded(COLOR_INK, 0.6F - 0.5F * (1 - solidity)));
}

static void draw_icon(const Ui *ui, const Sprite *icon, float x, float y, float opacity)
{
    sprite_draw_styled(ui->canvas, icon, x, y, (Style){.tint = color_faded(COLOR_WHITE, opacity)});
}

/* Health and charge must be read at any time, so they fade less than the tally. */
static float state_opacity(float solidity)
{
    return 1 - 0.4F * (1 - solidity);
}

/* While the rotor is thrown, its icon is faint beside an arrow and its charge is grey. A throw
 * with no rotor lights the chip. */
static void draw_rotor(const View *view, const Frame *frame, float x, float solidity)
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
    const float opacity = state_opacity(solidity);

    draw_chip(ui, x, HUD_ROTOR_WIDTH, solidity);
    if (view->gauge_flash > 0) {
        const float strength = (view->options.no_flashes ? 0.4F : 0.9F) * opacity;

        canvas_panel(
            ui->canvas, (Area){x, HUD_MARGIN, HUD_ROTOR_WIDTH, HEIGHT}, 12,
            color_faded(COLOR_ORANGE, strength * (float)view->gauge_flash / GAUGE_FLASH_TICKS));
    }
    draw_icon(ui, sheet_art_named(art, icons[kind], 0), x + 23, MIDDLE,
              (is_away ? 0.45F : 1) * opacity);
    if (is_away)
        draw_icon(ui, sheet_art_named(&view->move_icons, "away", 0), x + 31, MIDDLE + 6, opacity);
    ui_gauge_faded(ui, (Area){x + 44, MIDDLE - 5, HUD_ROTOR_WIDTH - 56, 10},
                   rotor_art_charge(frame->level, &world->robot, kind, charge),
                   is_away ? COLOR_MIST : COLOR_GOLD, opacity);
}

static void draw_robot_state(const View *view, const Frame *frame, float solidity)
{
    const Ui *ui = &view->ui;
    const RobotFigures *figures = robot_figures(frame->level);
    const Robot *robot = &frame->now->robot;
    const float width = hud_health_width(view);

    draw_chip(ui, HUD_MARGIN, width, solidity);
    for (int32_t i = 0; i < figures->health; i++)
        draw_icon(ui, ui_icon_sprite(ui, i < robot->health ? "cell_full" : "cell_empty"),
                  (float)(HUD_MARGIN + 17 + i * HUD_CELL_STEP), MIDDLE, state_opacity(solidity));
    draw_rotor(view, frame, HUD_MARGIN + width + HUD_GAP, solidity);
}

/* A figure, or else a row of cores. */
typedef struct Chip {
    float x, width;
    const char *icon; /* May be NULL. */
    Color color;
    char text[32];
    int32_t cores_taken, core_count;
} Chip;

/* The chips at the top right, which are laid out leftward. */
typedef struct Tally {
    const Ui *ui;
    float right; /* Of the next chip. */
    float limit; /* What would reach left of this gives way. */
    Chip chips[4];
    int32_t count;
} Tally;

static void add_chip(Tally *tally, Chip chip)
{
    chip.x = tally->right - chip.width;
    tally->right = chip.x - HUD_GAP;
    if (chip.x >= tally->limit)
        tally->chips[tally->count++] = chip;
}

static void add_figure(Tally *tally, const char *icon, Color color, const char *text)
{
    Chip chip = {.width = font_width(&tally->ui->medium, text) + (icon ? 46.0F : 24.0F),
                 .icon = icon,
                 .color = color};

    SDL_strlcpy(chip.text, text, sizeof chip.text);
    add_chip(tally, chip);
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
    enum { MOST_ICONS = 5 };

    if (count > MOST_ICONS)
        add_share(tally, "core_full", taken, count);
    else if (count > 0)
        add_chip(tally, (Chip){.width = (float)(count * CORE_STEP + 14),
                               .cores_taken = taken,
                               .core_count = count});
}

/* The score is gold, like the points that float up. Talk in this row takes the chips' place. */
static Tally lay_out_tally(const View *view, const World *world)
{
    const Area screen = canvas_screen(view->canvas);
    const Area talk = talk_strip_area(view, world);
    const bool shares_row = talk.width > 0 && talk.y < screen.y + HUD_HEIGHT;
    Tally tally = {&view->ui, VIEW_WIDTH - HUD_MARGIN,
                   .limit = shares_row ? talk.x + talk.width + screen.x + 4 : 0};
    const uint32_t ticks = view->options.run_ticks > 0 ? view->options.run_ticks : world->tick;
    char text[CLOCK_TEXT_SIZE];

    if (view->stage->sky.is_whole) {
        const int32_t metres = sky_metres(&view->stage->level, world->robot.body.x);

        add_figure(&tally, NULL, COLOR_WHITE, TR_FORMAT("{1} m", NUMBER_TEXT(metres)));
    } else {
        add_figure(&tally, "clock", COLOR_WHITE, ui_clock(text, ticks, view->options.exact_timer));
        add_share(&tally, "nut", world->now.nuts, view->nut_count);
    }
    add_cores(&tally, world->now.cores, view->stage->level.core_count);
    (void)snprintf(text, sizeof text, "%05d", world->now.score);
    add_figure(&tally, NULL, COLOR_GOLD, text);
    return tally;
}

static void draw_tally(const View *view, const Frame *frame, float solidity)
{
    const Ui *ui = &view->ui;
    const Tally tally = lay_out_tally(view, frame->now);
    const float opacity = 1 - 0.65F * (1 - solidity);

    for (const Chip *chip = tally.chips; chip < tally.chips + tally.count; chip++) {
        draw_chip(ui, chip->x, chip->width, solidity);
        if (chip->icon)
            draw_icon(ui, ui_icon_sprite(ui, chip->icon), chip->x + 19, MIDDLE, opacity);
        for (int32_t i = 0; i < chip->core_count; i++)
            draw_icon(ui, ui_icon_sprite(ui, i < chip->cores_taken ? "core_full" : "core_empty"),
                      chip->x + (float)(18 + i * CORE_STEP), MIDDLE, opacity);
        if (*chip->text)
            font_draw(ui->canvas, &ui->medium, chip->x + chip->width - 12, MIDDLE, ALIGN_RIGHT,
                      color_faded(chip->color, opacity), chip->text);
    }
}

bool hud_shows_id(const char *id)
{
    enum { LONGEST = 3 };

    return SDL_utf8strlen(id) <= LONGEST;
}

float hud_title_shown(float ticks)
{
    enum { SLIDE_TICKS = 16 };

    return SDL_clamp(fminf(ticks - SHUTTER_TICKS, HUD_TITLE_TICKS - ticks) / SLIDE_TICKS, 0, 1);
}

static const char *title_number(const Stage *stage)
{
    return stage->entry && stage->entry->role != ROLE_EXTRA && hud_shows_id(stage->entry->id)
               ? stage->entry->id
               : "";
}

static float title_number_width(const View *view)
{
    const char *number = title_number(view->stage);

    return *number ? font_width(&view->ui.medium, number) + 14 : 0;
}

/* It rests at the bottom right, clear of the robot and of the first sign. As a fight starts it
 * rises above the boss's bar. */
static Area title_area(const View *view)
{
    enum { RISE = 28, RISE_TICKS = 6, OVER_BAR = 92 };
    const float y = VIEW_HEIGHT - 30 - RISE * fminf((float)view->fight_ticks / RISE_TICKS, 1) -
                    (float)(view->options.is_bottom_taken ? OVER_BAR : 0);
    const float width =
        title_number_width(view) + font_width(&view->ui.medium, tr(view->stage->name)) + 36;

    return (Area){VIEW_WIDTH - 16 - width, y - 19, width, 38};
}

static void draw_title(const View *view, const Frame *frame, float solidity)
{
    const float shown = hud_title_shown((float)frame->now->tick + frame->blend);
    const float opacity = 1 - 0.25F * (1 - solidity);
    const Font *font = &view->ui.medium;
    Area card = title_area(view);
    const float y = card.y + card.height / 2;

    card.x += (card.width + 30) * (1 - shown) * (1 - shown);
    ui_plate_faded(&view->ui, card, solidity);
    font_draw(view->canvas, font, card.x + 18, y, ALIGN_LEFT, color_faded(COLOR_GOLD, opacity),
              title_number(view->stage));
    font_draw(view->canvas, font, card.x + 18 + title_number_width(view), y, ALIGN_LEFT,
              color_faded(COLOR_WHITE, opacity), tr(view->stage->name));
}

static Area tally_area(const View *view, const World *world)
{
    const Tally tally = lay_out_tally(view, world);
    const float left = tally.count > 0 ? tally.chips[tally.count - 1].x : VIEW_WIDTH - HUD_MARGIN;

    return (Area){left, HUD_MARGIN, VIEW_WIDTH - HUD_MARGIN - left, HEIGHT};
}

/* Each part is laid out from its own corner of the picture. */
static Overlay overlay_of(const View *view, const World *world, HudPart part)
{
    const Area screen = canvas_screen(view->canvas);
    Area area = part == HUD_TITLE ? title_area(view)
                : part == HUD_TALLY
                    ? tally_area(view, world)
                    : (Area){HUD_MARGIN, HUD_MARGIN, hud_left_width(view) - HUD_MARGIN, HEIGHT};

    area.x += part == HUD_ROBOT_STATE ? screen.x : -screen.x;
    area.y += part == HUD_TITLE ? -screen.y : screen.y;
    return (Overlay){area, part == HUD_TITLE ? sightline_all : sightline_robot_and_boss,
                     view->canvas, &view->stage->level, world};
}

static float solidity_of(const View *view, const Frame *frame, HudPart part)
{
    return see_through_solidity(&view->hud[part], overlay_of(view, frame->now, part));
}

void hud_tick(View *view, const World *world)
{
    for (HudPart part = 0; part < HUD_PART_COUNT; part++) {
        if (part != HUD_TITLE || world->tick < HUD_TITLE_TICKS)
            see_through_tick(&view->hud[part], overlay_of(view, world, part));
    }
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
    draw_robot_state(view, frame, solidity_of(view, frame, HUD_ROBOT_STATE));
    canvas_anchor(view->canvas, 1, -1);
    draw_tally(view, frame, solidity_of(view, frame, HUD_TALLY));
    if (!view->options.is_under_menu) {
        canvas_anchor(view->canvas, 1, 1);
        if (hud_title_shown((float)frame->now->tick + frame->blend) > 0 &&
            frame->now->status != STATUS_COMPLETE)
            draw_title(view, frame, solidity_of(view, frame, HUD_TITLE));
        canvas_anchor(view->canvas, 0, 1);
        boss_card_draw(view, frame);
    }
    canvas_look_at(view->canvas, 0, 0);
    draw_retry(&view->ui, frame);
}
