/* Machines are drawn from pieces a cell wide, so that they can be any size. */
#include <math.h>

#include "base/hash.h"
#include "sim/actors/crusher.h"
#include "sim/actors/door.h"
#include "sim/actors/gust.h"
#include "sim/deck.h"
#include "sim/track.h"
#include "view/actors/actor_painter.h"

static const Spawn *spawn_of(const Portrait *portrait)
{
    return actor_spawn(portrait->moment->level, portrait->actor);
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

void draw_deck(const Portrait *portrait)
{
    const int32_t width = deck_width(portrait->moment->level, portrait->actor);
    const float left = portrait->feet.x - (float)(width - 1) * CELL_PIXELS / 2;

    for (int32_t i = 0; i < width; i++) {
        const int32_t piece = (i == 0 ? DECK_LEFT : 0) | (i == width - 1 ? DECK_RIGHT : 0);
        portrait_draw_named(portrait, kinds[portrait->actor->kind]->animations[piece],
                            left + (float)(i * CELL_PIXELS), portrait->feet.y);
    }
}

/* Dots along the track, so that the player can see where a deck will go. */
static void draw_track(const Portrait *portrait, Color color)
{
    enum { SPACING = PX(20), BELOW_SURFACE = 8, DOT_LIMIT = 1000 };
    const Canvas *canvas = portrait->view->canvas;
    const Spawn *spawn = spawn_of(portrait);
    const Fixed length = track_length(spawn, deck_offset(spawn));
    const int32_t gaps = int_clamp(length / SPACING, 1, DOT_LIMIT);

    for (int32_t i = 0; i <= gaps && length > 0; i++) {
        const Point dot = track_point(spawn, deck_offset(spawn), fixed_scale(length, i, gaps));
        const Area centre = {pixels_of(dot.x), pixels_of(dot.y) + BELOW_SURFACE, 0, 0};
        const int32_t radius = i % gaps == 0 && !spawn->path_closed ? 4 : 2;

        if (!is_on_canvas(canvas, centre.x, centre.y))
            continue;
        canvas_panel(canvas, area_grown(centre, (float)radius + 1), radius + 1,
                     color_faded(COLOR_INK, 0.7F));
        canvas_panel(canvas, area_grown(centre, (float)radius), radius, color);
    }
}

static bool shares_an_earlier_ones_path(const Portrait *portrait)
{
    const World *world = portrait->moment->now;
    const Point *path = spawn_of(portrait)->path;

    for (int32_t i = 0; path && i < world->actor_count; i++) {
        const Actor *other = &world->actors[i];

        if (other->kind == KIND_PLATFORM && other->spawn < portrait->actor->spawn &&
            actor_spawn(portrait->moment->level, other)->path == path)
            return true;
    }
    return false;
}

void draw_platform_track(const Portrait *portrait)
{
    if (!shares_an_earlier_ones_path(portrait))
        draw_track(portrait, color_faded(COLOR_WHITE, 0.9F));
}

/* It lights up while the lift has power. */
void draw_lift_track(const Portrait *portrait)
{
    const Spawn *trigger = spawn_of(portrait)->trigger;

    draw_track(portrait, !trigger || world_has_bit(portrait->moment->now, trigger->bit)
                             ? COLOR_CYAN
                             : COLOR_SLATE);
}

/* One streak for each cell of the column, which starts at a new spot each time it has faded. */
static void draw_streak(const Portrait *portrait, const char *effect, Fixed left, Fixed bottom)
{
    enum { LIFE_TICKS = 24, INSET = 4 };
    const SheetArt *effects = &portrait->view->effects;
    const uint64_t cell = hash_add(hash_add(HASH_START, left), bottom);
    const double ticks = portrait->moment->ticks + (double)(cell % LIFE_TICKS);
    const double age = fmod(ticks, LIFE_TICKS);
    const uint64_t spot = hash_add(cell, (int64_t)(ticks / LIFE_TICKS));

    sprite_draw(portrait->view->canvas, sheet_art_named(effects, effect, age),
                pixels_of(left) + (float)(INSET + spot % (CELL_PIXELS - 2 * INSET)),
                pixels_of(bottom) - (float)age * 2.5F + (float)(spot / CELL_PIXELS % 16));
}

static void draw_updraft(const Portrait *portrait, const char *effect, Color haze)
{
    const Canvas *canvas = portrait->view->canvas;
    const Box column = spawn_whole_cells(spawn_of(portrait));
    const Box seen = visible_part(canvas, column);

    for (Fixed y = seen.bottom; y > seen.top && seen.left < seen.right; y -= CELL) {
        const float fade = (float)(y - column.top) / (float)(column.bottom - column.top);

        canvas_fill(canvas, area_of((Box){seen.left, y - CELL, seen.right, y}),
                    color_faded(haze, 0.07F + 0.13F * fade));
    }
    for (Fixed x = seen.left; x < seen.right; x += CELL) {
        for (Fixed y = int_min(seen.bottom, column.bottom - CELL / 2); y > seen.top; y -= CELL)
            draw_streak(portrait, effect, x, y);
        portrait_draw_frame(portrait, pixels_of(x + CELL / 2), pixels_of(column.bottom));
    }
}

void draw_fan(const Portrait *portrait)
{
    draw_updraft(portrait, "gust", COLOR_WHITE);
}

void draw_vent(const Portrait *portrait)
{
    draw_updraft(portrait, "heat", COLOR_ORANGE);
}

/* The underside of the first solid cell above a point, or else the top of the canvas. */
static float ceiling_above(const Portrait *portrait, Fixed x, Fixed y)
{
    const float top = canvas_area(portrait->view->canvas).y;

    for (int32_t row = cell_of(y); (float)((row + 1) * CELL_PIXELS) > top; row--) {
        if (terrain_info[level_cell(portrait->moment->level, cell_of(x), row)].flags &
            TERRAIN_BLOCKS)
            return (float)((row + 1) * CELL_PIXELS);
    }
    return top;
}

void draw_crusher(const Portrait *portrait)
{
    const Canvas *canvas = portrait->view->canvas;
    const Spawn *spawn = spawn_of(portrait);
    const SDL_FPoint feet = portrait->feet;
    const float ceiling = ceiling_above(portrait, spawn->x, spawn->y - CRUSHER_SIZE);
    const float head = feet.y - pixels_of(CRUSHER_SIZE);

    canvas_clip(canvas, (Area){feet.x - CELL_PIXELS, ceiling, 2 * CELL_PIXELS, head - ceiling});
    for (int32_t up = 0; (float)up < head - ceiling; up += CELL_PIXELS)
        portrait_draw_named(portrait, "rod", feet.x, head - (float)up);
    canvas_unclip(canvas);
    portrait_draw_plain(portrait);
}

static void draw_segments(const Portrait *portrait, const char *name, Box box, SDL_FPoint shift)
{
    const Box seen = visible_part(portrait->view->canvas, box_moved(box, PX(shift.x), PX(shift.y)));

    for (Fixed y = seen.bottom; y > seen.top; y -= CELL) {
        for (Fixed x = seen.left; x < seen.right; x += CELL)
            portrait_draw_named(portrait, name, pixels_of(x + CELL / 2), pixels_of(y));
    }
}

/* The whole leaf slides, and is cut off where it leaves the doorway. */
void draw_door(const Portrait *portrait)
{
    const Moment *moment = portrait->moment;
    const Box doorway = spawn_whole_cells(spawn_of(portrait));
    const Box before = door_leaf(moment->level, portrait->before);
    const Box leaf = door_leaf(moment->level, portrait->actor);
    const SDL_FPoint shift = {
        moment_between(moment, before.right - doorway.right, leaf.right - doorway.right),
        moment_between(moment, before.bottom - doorway.bottom, leaf.bottom - doorway.bottom)};

    if (shift.x != 0 || shift.y != 0)
        draw_segments(portrait, "open", doorway, (SDL_FPoint){0, 0});
    if (portrait->actor->state == DOOR_OPEN)
        return;
    canvas_clip(portrait->view->canvas, area_of(doorway));
    draw_segments(portrait, portrait->actor->state == DOOR_MOVING ? "moving" : "closed", doorway,
                  shift);
    canvas_unclip(portrait->view->canvas);
}

/* Streaks across its area: a few faint ones as a warning, and many bright ones in the blow. */
void draw_gust(const Portrait *portrait)
{
    enum { STREAK_LIMIT = 36, SPEED = 11, LAP = VIEW_WIDTH + 200, LENGTH = 50 };
    const Moment *moment = portrait->moment;
    const Canvas *canvas = portrait->view->canvas;
    const Area seen = canvas_area(canvas);
    const Area area = area_of(spawn_of(portrait)->area);
    const float strength = pixels_of(gust_strength(moment->now, moment->level, portrait->actor));

    canvas_clip(canvas, area);
    for (int32_t i = 0; (float)i < STREAK_LIMIT * strength * strength; i++) {
        const uint64_t spot = hash_add(hash_add(HASH_START, i), portrait->actor->spawn);
        const double blown = moment->ticks * (SPEED + i % 5) * (strength < 0 ? -1 : 1);
        const double x = (double)(spot % LAP) + blown - seen.x;
        const double y = (double)(spot / LAP % VIEW_HEIGHT) - seen.y;
        const Area streak = {seen.x - 2 * LENGTH + (float)(x - floor(x / LAP) * LAP),
                             seen.y + (float)(y - floor(y / VIEW_HEIGHT) * VIEW_HEIGHT),
                             (float)(LENGTH + i % 4 * 16), 2};

        canvas_fill(canvas, streak, color_faded(COLOR_WHITE, 0.3F * fabsf(strength)));
        canvas_fill(canvas, (Area){streak.x + streak.width / 4, streak.y, streak.width / 2, 2},
                    color_faded(COLOR_WHITE, 0.4F * fabsf(strength)));
    }
    canvas_unclip(canvas);
}

/* Its picture repeats down the cutting edge, and all behind that is dark. */
void draw_shredder(const Portrait *portrait)
{
    enum { PIECE_WIDTH = 160, PIECE_HEIGHT = 120 };
    const Canvas *canvas = portrait->view->canvas;
    const Area seen = canvas_area(canvas);
    const Area area = area_of(spawn_of(portrait)->area);
    const float edge = portrait->feet.x;
    const float bottom = fminf(area.y + area.height, seen.y + seen.height);

    if (edge < seen.x)
        return;
    canvas_clip(canvas, (Area){seen.x, area.y, seen.width, area.height});
    if (edge - PIECE_WIDTH > seen.x)
        canvas_fill(canvas, (Area){seen.x, seen.y, edge - PIECE_WIDTH + 1 - seen.x, seen.height},
                    COLOR_INK);
    for (int32_t row = (int32_t)floorf(seen.y / PIECE_HEIGHT); (float)(row * PIECE_HEIGHT) < bottom;
         row++)
        portrait_draw_frame(portrait, edge, (float)(row * PIECE_HEIGHT));
    canvas_unclip(canvas);
}
