#include "view/talk_strip.h"

#include <math.h>

#include "base/translate.h"
#include "view/hud_layout.h"
#include "view/portrait.h"

enum {
    PADDING = 5,
    FACE = 44,
    WIDTH = TALK_TEXT_WIDTH + FACE + 4 * PADDING,
    EDGE = 8,
    RIM = 4,
    LABEL_HEIGHT = 18,
    PATIENCE_TICKS = 40, /* How long it waits for the way to clear before it moves. */
    FADE_TICKS = 8
};

static Area area_at(const View *view, TalkDock dock)
{
    const Area screen = canvas_screen(view->canvas);
    const Paragraph words = talk_paragraph(&view->ui, view->talk.page);
    const float height = fmaxf(ceilf(ui_measure(&view->ui, &words).height) + 2, FACE + 2 * PADDING);
    const float rightmost = screen.x + screen.width - EDGE - WIDTH;
    const float beside_hud = screen.x + hud_left_width(view) + EDGE + RIM;

    if (dock != DOCK_TOP)
        return (Area){dock == DOCK_BOTTOM_LEFT ? screen.x + EDGE : rightmost,
                      screen.y + screen.height - EDGE - height, WIDTH, height};
    /* A pack may give the robot so much health that the row is full. */
    if (beside_hud > rightmost)
        return (Area){rightmost, screen.y + HUD_HEIGHT + EDGE, WIDTH, height};
    return (Area){beside_hud, screen.y + EDGE, WIDTH, height};
}

/* The row of the name and the key, on the side that is toward the middle of the screen. */
static Area label_row(Area strip)
{
    const bool is_high = strip.y < VIEW_HEIGHT / 2.0F;

    return (Area){strip.x, is_high ? strip.y + strip.height - 1 : strip.y - LABEL_HEIGHT + 1,
                  strip.width, LABEL_HEIGHT};
}

static Overlay overlay_at(const View *view, const World *world, TalkDock dock)
{
    Area area = area_at(view, dock);

    area.y = fminf(area.y, label_row(area).y);
    area.height += LABEL_HEIGHT;
    return (Overlay){area, sightline_all, view->canvas, &view->stage->level, world};
}

static int32_t hidden_at(const View *view, const World *world, TalkDock dock)
{
    return overlay_will_hide(overlay_at(view, world, dock));
}

static TalkDock current_dock(const View *view, const World *world)
{
    return hud_bottom_is_free(view, world) ? view->talk.dock : DOCK_TOP;
}

/* Of two that hide as much, it keeps the one that it has. */
static TalkDock best_dock(const View *view, const World *world)
{
    TalkDock best = current_dock(view, world);

    for (TalkDock dock = 0; dock < DOCK_COUNT && hud_bottom_is_free(view, world); dock++) {
        if (hidden_at(view, world, dock) < hidden_at(view, world, best))
            best = dock;
    }
    return best;
}

void talk_strip_tick(View *view, const World *world)
{
    Talk *talk = &view->talk;

    if (!*talk->page) {
        talk->dock = DOCK_TOP;
        return;
    }

    const TalkDock best = best_dock(view, world);
    const bool is_new_page = talk->page_ticks == 1;
    const bool gives_up =
        talk->blocked_ticks >= PATIENCE_TICKS && hidden_at(view, world, best) == 0;

    talk->dock = is_new_page || gives_up ? best : current_dock(view, world);

    const bool is_blocked = hidden_at(view, world, talk->dock) > 0;
    talk->blocked_ticks = is_blocked ? talk->blocked_ticks + 1 : 0;
    see_through_tick(&talk->see_through, overlay_at(view, world, talk->dock));
}

Area talk_strip_area(const View *view, const World *world)
{
    if (!*view->talk.page || world->status == STATUS_COMPLETE || view->options.is_under_menu)
        return (Area){0};
    return area_at(view, current_dock(view, world));
}

static void draw_labels(const Talk *talk, const Ui *ui, Area row, float opacity)
{
    enum { INSET = 12, WIDEST_NAME = 220 };
    const char *name = talk->queue[0].name ? tr(talk->queue[0].name) : "";
    /* Translators: under talk. {skip} is a key. */
    const char *hint = talk_has_more(talk) ? tr("Next {skip}") : tr("Close {skip}");
    const Paragraph key = {&ui->tiny, hint, TALK_TEXT_WIDTH, ALIGN_RIGHT,
                           color_faded(COLOR_WHITE, opacity)};

    if (*name) {
        const float width = fminf(ceilf(font_width(&ui->tiny, name)), WIDEST_NAME);

        canvas_panel(ui->canvas, (Area){row.x + INSET, row.y, width + 2 * EDGE, row.height}, 9,
                     color_faded(COLOR_INK, opacity * opacity));
        font_draw_fitted(ui->canvas, &ui->tiny, row.x + INSET + EDGE, row.y + row.height / 2,
                         ALIGN_LEFT, color_faded(COLOR_GOLD, opacity), name, WIDEST_NAME);
    }
    ui_write(ui, &key, row.x + row.width - INSET,
             row.y + (row.height - ui_measure(ui, &key).height) / 2);
}

void talk_strip_draw(const View *view, const Frame *frame)
{
    const Talk *talk = &view->talk;
    const Ui *ui = &view->ui;
    const Area strip = talk_strip_area(view, frame->now);

    if (strip.width == 0)
        return;

    const float solidity = see_through_solidity(
        &talk->see_through, overlay_at(view, frame->now, current_dock(view, frame->now)));
    const float shown = fminf(((float)talk->page_ticks + frame->blend) / FADE_TICKS, 1);
    const SheetArt *portrait = talk->queue[0].portrait;
    const bool has_face = portrait && portrait->sheet;
    Paragraph words = talk_paragraph(ui, talk->page);

    words.color = color_faded(COLOR_WHITE, shown * (0.75F + 0.25F * solidity));
    ui_plate_faded(ui, strip, solidity);
    if (has_face)
        portrait_draw(ui->canvas, portrait,
                      (Area){strip.x + PADDING, strip.y + (strip.height - FACE) / 2, FACE, FACE},
                      talk->page_ticks, 0.3F + 0.7F * solidity);
    ui_write(ui, &words, strip.x + 3 * PADDING + (float)(has_face ? FACE : 0),
             strip.y + (strip.height - ui_measure(ui, &words).height) / 2);
    draw_labels(talk, ui, label_row(strip), 0.3F + 0.7F * solidity);
}
