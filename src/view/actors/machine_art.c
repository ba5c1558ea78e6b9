/* Machines are drawn from pieces a cell wide, so that they can be any size. */
#include <math.h>

#include "base/hash.h"
#include "sim/actors/crusher.h"
#include "sim/actors/door.h"
#include "sim/actors/fan.h"
#include "sim/actors/gust.h"
#include "sim/actors/hoist.h"
#include "sim/deck.h"
#include "sim/track.h"
#include "view/actors/actor_painter.h"

#define COLOR_DRAUGHT UINT32_C(0xff00c8c8) /* White would be lost on a pale sky. */
#define COLOR_GALE_SHADE UINT32_C(0xff206878)

static const Spawn *spawn_of(const ActorPainter *painter)
{
    return actor_spawn(painter->frame->level, painter->actor);
}

static bool is_on_canvas(const Canvas *canvas, float x, float y)
{
    const Area seen = area_grown(canvas_area(canvas), CELL_PIXELS);

    return x >= seen.x && x <= seen.x + seen.width && y >= seen.y && y <= seen.y + seen.height;
}

/* The cells of `box` that the canvas can show, as a box on the same grid. */
static Box visible_part(const Canvas *canvas, Box box)
{
    const Area seen = area_grown(canvas_area(canvas), CELL_PIXELS);

    box.left += int_max(cell_of(PX(seen.x) - box.left), 0) * CELL;
    box.right = int_min(box.right, PX(seen.x + seen.width));
    box.top = int_max(box.top, PX(seen.y));
    box.bottom -= int_max(cell_of(box.bottom - PX(seen.y + seen.height)), 0) * CELL;
    return box;
}

void draw_deck(const ActorPainter *painter)
{
    const int32_t width = deck_width(painter->frame->level, painter->actor);
    const float left = painter->feet.x - (float)(width - 1) * CELL_PIXELS / 2;

    for (int32_t i = 0; i < width; i++) {
        const int32_t piece = (i == 0 ? DECK_LEFT : 0) | (i == width - 1 ? DECK_RIGHT : 0);
        painter_draw_named(painter, kinds[painter->actor->kind]->animations[piece],
                           left + (float)(i * CELL_PIXELS), painter->feet.y);
    }
}

/* Dots along the track, so that the player can see where a deck will go. */
static void draw_track(const ActorPainter *painter, Color color)
{
    enum { SPACING = PX(20), BELOW_SURFACE = 8, DOT_LIMIT = 1000 };
    const Canvas *canvas = painter->view->canvas;
    const Spawn *spawn = spawn_of(painter);
    const Fixed length = track_length(spawn, deck_offset(spawn));
    const int32_t visible = int_clamp(length / SPACING, 1, DOT_LIMIT);

    for (int32_t i = 0; i <= visible && length > 0; i++) {
        const Point dot = track_point(spawn, deck_offset(spawn), fixed_scale(length, i, visible));
        const Area centre = {pixels_of(dot.x), pixels_of(dot.y) + BELOW_SURFACE, 0, 0};
        const int32_t radius = i % visible == 0 && !spawn->path_closed ? 4 : 2;

        if (!is_on_canvas(canvas, centre.x, centre.y))
            continue;
        canvas_panel(canvas, area_grown(centre, (float)radius + 1), radius + 1,
                     color_faded(COLOR_INK, 0.7F));
        canvas_panel(canvas, area_grown(centre, (float)radius), radius, color);
    }
}

static bool shares_an_earlier_ones_path(const ActorPainter *painter)
{
    const World *world = painter->frame->now;
    const Point *path = spawn_of(painter)->path;

    for (int32_t i = 0; path && i < world->actor_count; i++) {
        const Actor *other = &world->actors[i];

        if (other->kind == KIND_PLATFORM && other->spawn < painter->actor->spawn &&
            actor_spawn(painter->frame->level, other)->path == path)
            return true;
    }
    return false;
}

void draw_platform_track(const ActorPainter *painter)
{
    if (!shares_an_earlier_ones_path(painter))
        draw_track(painter, color_faded(COLOR_WHITE, 0.9F));
}

/* The track lights up while the lift has power. */
void draw_lift_track(const ActorPainter *painter)
{
    const Spawn *control = spawn_of(painter)->control;

    draw_track(painter, !control || world_has_bit(painter->frame->now, control->bit) ? COLOR_CYAN
                                                                                     : COLOR_SLATE);
}

void draw_hoist(const ActorPainter *painter)
{
    painter_draw_frame(painter, painter->feet.x, painter->feet.y);
    draw_deck(painter);
}

void draw_hoist_rail(const ActorPainter *painter)
{
    enum { SPACING = PX(16), LINK_LIMIT = 4000 };
    const Spawn *spawn = spawn_of(painter);
    const int32_t links = int_min(painter->actor->track.length / SPACING, LINK_LIMIT);

    for (int32_t i = 0; i <= links; i++) {
        const Point link = track_point(spawn, deck_offset(spawn), i * SPACING);

        if (is_on_canvas(painter->view->canvas, pixels_of(link.x), pixels_of(link.y)))
            painter_draw_named(painter, kinds[KIND_HOIST]->animations[HOIST_RAIL],
                               pixels_of(link.x), pixels_of(link.y));
    }
}

/* One streak for each cell of the column, which starts at a new spot each time it has faded. */
static void draw_streak(const ActorPainter *painter, const char *effect, Fixed left, Fixed bottom)
{
    enum { LIFE_TICKS = 24, INSET = 4 };
    const SheetArt *effects = &painter->view->effects;
    const uint64_t cell = hash_add(hash_add(HASH_START, left), bottom);
    const double ticks = painter->frame->ticks + (double)(cell % LIFE_TICKS);
    const double age = fmod(ticks, LIFE_TICKS);
    const uint64_t spot = hash_add(cell, (int64_t)(ticks / LIFE_TICKS));

    sprite_draw(painter->view->canvas, sheet_art_named(effects, effect, age),
                pixels_of(left) + (float)(INSET + spot % (CELL_PIXELS - 2 * INSET)),
                pixels_of(bottom) - (float)age * 2.5F + (float)(spot / CELL_PIXELS % 16));
}

/* A flat haze would hide all behind a wide column, so that thins out toward its sides and top. */
static void draw_haze_row(const Canvas *canvas, Box column, Box row, Color haze, float strength)
{
    enum { WIDE = 8 * CELL, FEATHER = 6 * CELL, STRIP = CELL / 4 };

    if (column.right - column.left < WIDE) {
        canvas_fill(canvas, area_of(row), color_faded(haze, strength));
        return;
    }
    for (Fixed x = row.left; x < row.right; x += STRIP) {
        const Fixed inside = int_min(int_min(x - column.left, column.right - STRIP - x),
                                     int_min(row.top - column.top, FEATHER));

        canvas_fill(canvas, area_of((Box){x, row.top, x + STRIP, row.bottom}),
                    color_faded(haze, strength * (float)inside / (float)FEATHER));
    }
}

static void draw_updraft(const ActorPainter *painter, const char *effect, Color haze)
{
    const Canvas *canvas = painter->view->canvas;
    const Box column = spawn_whole_cells(spawn_of(painter));
    const Box seen = visible_part(canvas, column);
    const Fixed fullness = fan_fullness(painter->frame->now, painter->frame->level, painter->actor);
    const Fixed air_top =
        column.bottom - fixed_scale(column.bottom - column.top, fullness, FIXED_ONE);

    for (Fixed y = seen.bottom; y > seen.top && seen.left < seen.right; y -= CELL) {
        const float fade = (float)(y - column.top) / (float)(column.bottom - column.top);

        draw_haze_row(canvas, column, (Box){seen.left, y - CELL, seen.right, y}, haze,
                      y > air_top ? 0.14F + 0.12F * fade : 0.04F);
    }
    for (Fixed x = seen.left; x < seen.right; x += CELL) {
        for (Fixed y = int_min(seen.bottom, column.bottom - CELL / 2);
             y > int_max(seen.top, air_top); y -= CELL)
            draw_streak(painter, effect, x, y);
        painter_draw_frame(painter, pixels_of(x + CELL / 2), pixels_of(column.bottom));
    }
}

void draw_fan(const ActorPainter *painter)
{
    draw_updraft(painter, "gust", COLOR_DRAUGHT);
}

void draw_vent(const ActorPainter *painter)
{
    draw_updraft(painter, "heat", COLOR_ORANGE);
}

/* The underside of the first solid cell above a point, or else the top of the canvas. */
static float ceiling_above(const ActorPainter *painter, Fixed x, Fixed y)
{
    const float top = canvas_area(painter->view->canvas).y;

    for (int32_t row = cell_of(y); (float)((row + 1) * CELL_PIXELS) > top; row--) {
        if (terrain_info[level_cell(painter->frame->level, cell_of(x), row)].flags & TERRAIN_BLOCKS)
            return (float)((row + 1) * CELL_PIXELS);
    }
    return top;
}

void draw_crusher(const ActorPainter *painter)
{
    const Canvas *canvas = painter->view->canvas;
    const Spawn *spawn = spawn_of(painter);
    const SDL_FPoint feet = painter->feet;
    const float ceiling = ceiling_above(painter, spawn->x, spawn->y - CRUSHER_SIZE);
    const float head = feet.y - pixels_of(CRUSHER_SIZE);

    canvas_clip(canvas, (Area){feet.x - CELL_PIXELS, ceiling, 2 * CELL_PIXELS, head - ceiling});
    for (int32_t up = 0; (float)up < head - ceiling; up += CELL_PIXELS)
        painter_draw_named(painter, "rod", feet.x, head - (float)up);
    canvas_unclip(canvas);
    painter_draw_plain(painter);
}

static void draw_segments(const ActorPainter *painter, const char *name, Box box, SDL_FPoint shift)
{
    const Box seen = visible_part(painter->view->canvas, box_moved(box, PX(shift.x), PX(shift.y)));

    for (Fixed y = seen.bottom; y > seen.top; y -= CELL) {
        for (Fixed x = seen.left; x < seen.right; x += CELL)
            painter_draw_named(painter, name, pixels_of(x + CELL / 2), pixels_of(y));
    }
}

/* The door's leaf slides as one piece, clipped to the doorway. */
void draw_door(const ActorPainter *painter)
{
    const Frame *frame = painter->frame;
    const Box doorway = spawn_whole_cells(spawn_of(painter));
    const Box before = door_leaf(frame->level, painter->before);
    const Box leaf = door_leaf(frame->level, painter->actor);
    const SDL_FPoint shift = {
        frame_between(frame, before.right - doorway.right, leaf.right - doorway.right),
        frame_between(frame, before.bottom - doorway.bottom, leaf.bottom - doorway.bottom)};

    if (shift.x != 0 || shift.y != 0)
        draw_segments(painter, "open", doorway, (SDL_FPoint){0, 0});
    if (painter->actor->state == DOOR_OPEN)
        return;
    canvas_clip(painter->view->canvas, area_of(doorway));
    draw_segments(painter, painter->actor->state == DOOR_MOVING ? "moving" : "closed", doorway,
                  shift);
    canvas_unclip(painter->view->canvas);
}

/* Streaks across the gust's area: a few faint ones as a warning, and many bright ones while it
 * blows. A gale, which stops a glide, has more and thicker ones, shaded to show on a pale sky. */
void draw_gust(const ActorPainter *painter)
{
    enum { STREAK_LIMIT = 36, SPEED = 11, LENGTH = 50, GALE = PX(4) };
    const Frame *frame = painter->frame;
    const Canvas *canvas = painter->view->canvas;
    const Area seen = canvas_area(canvas);
    const Area area = area_of(spawn_of(painter)->area);
    const uint32_t lap = (uint32_t)seen.width + 4 * LENGTH;
    const uint32_t height = (uint32_t)ceilf(seen.height);
    const float strength = pixels_of(gust_strength(frame->now, frame->level, painter->actor));
    const bool is_gale = int_abs(gust_speed(frame->now, frame->level, painter->actor)) >= GALE;
    const float streaks = is_gale ? 2 * STREAK_LIMIT : STREAK_LIMIT;

    canvas_clip(canvas, area);
    for (int32_t i = 0; (float)i < streaks * strength * strength; i++) {
        const uint64_t spot = hash_add(hash_add(HASH_START, i), painter->actor->spawn);
        const double blown = frame->ticks * (SPEED + i % 5) * (strength < 0 ? -1 : 1);
        const double x = (double)(spot % lap) + blown - seen.x;
        const double y = (double)(spot / lap % height) - seen.y;
        const Area streak = {seen.x - 2 * LENGTH + (float)(x - floor(x / lap) * lap),
                             seen.y + (float)(y - floor(y / height) * height),
                             (float)(LENGTH + i % 4 * 16), is_gale && i % 2 ? 3 : 2};

        if (is_gale)
            canvas_fill(canvas, (Area){streak.x, streak.y + streak.height, streak.width, 2},
                        color_faded(COLOR_GALE_SHADE, 0.35F * fabsf(strength)));
        canvas_fill(canvas, streak, color_faded(COLOR_WHITE, 0.3F * fabsf(strength)));
        canvas_fill(canvas,
                    (Area){streak.x + streak.width / 4, streak.y, streak.width / 2, streak.height},
                    color_faded(COLOR_WHITE, 0.4F * fabsf(strength)));
    }
    canvas_unclip(canvas);
}

/* It sets out from the playfield's edge. So that it slides in from the picture's, it is drawn a
 * margin behind at first, and has caught up by the end of its run-up. */
static float run_up_lag(const ActorPainter *painter)
{
    const float margin = painter->view->canvas->width - VIEW_WIDTH;
    const float to_go = pixels_of(painter->actor->stop_x) - painter->feet.x;

    return fminf(fmaxf(to_go / 2, 0), margin);
}

/* The shredder's picture repeats down its cutting edge, and everything behind that is filled
 * dark. */
void draw_shredder(const ActorPainter *painter)
{
    enum { PIECE_WIDTH = 160, PIECE_HEIGHT = 120 };
    const Canvas *canvas = painter->view->canvas;
    const Area seen = canvas_area(canvas);
    const Area area = area_of(spawn_of(painter)->area);
    const float edge = painter->feet.x - run_up_lag(painter);
    const float bottom = fminf(area.y + area.height, seen.y + seen.height);

    if (edge < seen.x)
        return;
    canvas_clip(canvas, (Area){seen.x, area.y, seen.width, area.height});
    if (edge - PIECE_WIDTH > seen.x)
        canvas_fill(canvas, (Area){seen.x, seen.y, edge - PIECE_WIDTH + 1 - seen.x, seen.height},
                    COLOR_INK);
    for (int32_t row = (int32_t)floorf(seen.y / PIECE_HEIGHT); (float)(row * PIECE_HEIGHT) < bottom;
         row++)
        painter_draw_frame(painter, edge, (float)(row * PIECE_HEIGHT));
    canvas_unclip(canvas);
}
