/* What only a thrown rotor works. Each bears the same mark until it has been worked. */
#include <math.h>

#include "sim/actor.h"
#include "sim/behaviour/cable.h"
#include "sim/switches.h"
#include "view/actors/actor_painter.h"

void draw_throw_mark(const ActorPainter *painter, float x, float y)
{
    if (painter->frame->level->moves & MOVES_THROW)
        sprite_draw(painter->view->canvas,
                    sheet_art_named(&painter->view->throw_mark, "idle", painter->frame->ticks), x,
                    y);
}

static bool is_worked(const ActorPainter *painter)
{
    return world_has_bit(painter->frame->now,
                         actor_spawn(painter->frame->level, painter->actor)->bit);
}

static void draw_piece(const ActorPainter *painter, const char *name, float y, Style style)
{
    sprite_draw_styled(painter->view->canvas,
                       sheet_art_named(painter->art, name, painter->frame->ticks), painter->feet.x,
                       y, style);
}

/* Whole lengths from the top, and then one that is squeezed to fit. */
static void draw_cord(const ActorPainter *painter, float top, float bottom, Color tint)
{
    const int32_t count = (int32_t)ceilf((bottom - top) / CELL_PIXELS);

    for (int32_t i = 0; i < count; i++) {
        const float y = top + (float)(i * CELL_PIXELS);

        draw_piece(painter, "cord", y,
                   (Style){.tint = tint, .stretch_y = fminf((bottom - y) / CELL_PIXELS - 1, 0)});
    }
}

/* Links along a level or an upright line. */
static void draw_chain(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to)
{
    enum { LINK = 12 };
    const Area line = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                       fabsf(to.y - from.y)};
    const bool is_level = line.width > line.height;

    canvas_fill(canvas, area_grown(line, 2), COLOR_INK);
    for (int32_t along = 0; along + LINK <= (int32_t)(line.width + line.height); along += LINK) {
        const Area link = is_level ? (Area){line.x + (float)along + 2, line.y - 2, LINK - 4, 4}
                                   : (Area){line.x - 2, line.y + (float)along + 2, 4, LINK - 4};

        canvas_fill(canvas, area_grown(link, 1), COLOR_INK);
        canvas_fill(canvas, link, color_faded(COLOR_MIST, 0.7F));
    }
}

/* A chain runs from the pulley to each door that the rope works. A door straight under the rope
 * gets none, because the chain would look like more rope. */
void draw_rope_chains(const ActorPainter *painter)
{
    enum { INSET = CELL / 2 };
    const Level *level = painter->frame->level;
    const Spawn *rope = actor_spawn(level, painter->actor);
    const SDL_FPoint pulley = {pixels_of(rope->x), pixels_of(rope->area.top + PX(10))};

    for (const Spawn *door = level->spawns; door < level->spawns + level->spawn_count; door++) {
        if (door->kind != KIND_DOOR || door->control != rope)
            continue;

        const Box doorway = spawn_whole_cells(door);
        const Fixed x = int_clamp(rope->x, doorway.left + INSET, doorway.right - INSET);
        const SDL_FPoint bend = {pixels_of(x), pulley.y};
        const Fixed y = int_clamp(rope->area.top + PX(10), doorway.top, doorway.bottom);

        if (x == rope->x)
            continue;
        draw_chain(painter->view->canvas, pulley, bend);
        draw_chain(painter->view->canvas, bend, (SDL_FPoint){bend.x, pixels_of(y)});
    }
}

/* How far the weight can fall before it meets terrain, up to `limit`. */
static float room_below(const ActorPainter *painter, float limit)
{
    const Body *body = &painter->actor->body;

    for (int32_t row = cell_of(body->y); pixels_of(row * CELL - body->y) < limit; row++) {
        if (level_cell(painter->frame->level, cell_of(body->x), row) != TERRAIN_EMPTY)
            return fmaxf(pixels_of(row * CELL - body->y), 0);
    }
    return limit;
}

/* The mark slides along a tall rope to stay in view, clear of the HUD. */
static float mark_y(const Canvas *canvas, float top, float bottom)
{
    enum { CLEARANCE = 110 };
    const Area seen = canvas_area(canvas);
    const float in_view =
        fminf(fmaxf((top + bottom) / 2, seen.y + CLEARANCE), seen.y + seen.height - CLEARANCE);

    return fminf(fmaxf(in_view, top), bottom);
}

/* It parts in the middle. The top half springs back to the pulley, and the rest falls. */
void draw_rope(const ActorPainter *painter)
{
    enum { PULLEY_HEIGHT = 10, STUB_LENGTH = 30, WEIGHT_HEIGHT = 40, RECOIL_TICKS = 12 };
    const float gravity = 0.4F;
    const Actor *actor = painter->actor;
    const float top = pixels_of(actor_spawn(painter->frame->level, actor)->area.top);
    const float knot = painter->feet.y - WEIGHT_HEIGHT;
    const float middle = (top + PULLEY_HEIGHT + knot) / 2;

    if (!is_worked(painter)) {
        draw_cord(painter, top + PULLEY_HEIGHT, knot, 0);
        draw_piece(painter, "taut", painter->feet.y, (Style){0});
        draw_piece(painter, "pulley", top, (Style){0});
        draw_throw_mark(painter, painter->feet.x,
                        mark_y(painter->view->canvas, top + PULLEY_HEIGHT, knot));
        return;
    }

    const float ticks = (float)(ROPE_FALL_TICKS - actor->timer) + painter->frame->blend;
    const float slack = fmaxf(1 - ticks / RECOIL_TICKS, 0);
    const float end = top + STUB_LENGTH + (middle - top - STUB_LENGTH) * slack * slack;

    if (actor->timer > 0) {
        const float drop = room_below(painter, gravity * ticks * ticks / 2);
        const Color tint = color_faded(COLOR_WHITE, 2.5F * (float)actor->timer / ROPE_FALL_TICKS);

        draw_cord(painter,
                  fmaxf(middle, knot - (knot - middle) * slack - CELL_PIXELS / 2.0F) + drop,
                  knot + drop, tint);
        draw_piece(painter, "taut", painter->feet.y + drop, (Style){.tint = tint});
    }
    draw_cord(painter, top + PULLEY_HEIGHT, end, 0);
    draw_piece(painter, "cut", end, (Style){0});
    draw_piece(painter, "pulley", top, (Style){0});
}

/* Its strands are counted from the bottom, so that they pay out with it. */
void draw_cable(const ActorPainter *painter, float bottom)
{
    enum { STRAND = 7, MARK_ROOM = 28, MARK_HEIGHT = 56 };
    const Color hemp = 0xffe6bd7a;
    const Color shade = 0xff9a622c;
    const Canvas *canvas = painter->view->canvas;
    const float x = painter->feet.x;
    const float top =
        pixels_of(cable_box(painter->frame->now, painter->frame->level, painter->actor).top);
    const float length = bottom - top;
    const Area clamp = {x - 9, top - 1, 18, 6};

    if (length < STRAND)
        return;
    canvas_fill(canvas, (Area){x - 3.5F, top, 7, length + STRAND}, COLOR_INK);
    canvas_fill(canvas, (Area){x - 2, top, 4, length + STRAND}, hemp);
    for (int32_t along = STRAND; (float)along < length; along += STRAND) {
        canvas_fill(canvas, (Area){x - 2, bottom - (float)along + 1.5F, 2, 1.5F}, shade);
        canvas_fill(canvas, (Area){x, bottom - (float)along, 2, 1.5F}, shade);
    }
    canvas_panel(canvas, area_grown(clamp, 2), 4, COLOR_INK);
    canvas_panel(canvas, clamp, 2, COLOR_MIST);
    if (length >= MARK_ROOM)
        draw_throw_mark(painter, x, bottom - fminf(length / 2, MARK_HEIGHT));
}

void draw_crank(const ActorPainter *painter)
{
    enum { MARK_HEIGHT = 72 };

    painter_draw_plain(painter);
    if (!is_worked(painter))
        draw_throw_mark(painter, painter->feet.x, painter->feet.y - MARK_HEIGHT);
}

/* The shield swings round in a turn, and is lowered for a shot. */
void draw_shielder(const ActorPainter *painter)
{
    enum { SHIELD_X = 16, RAISED = 26, LOWERED = 16 };
    const Actor *actor = painter->actor;
    const char *role = kinds[KIND_SHIELDER]->animations[actor->role];

    painter_draw_plain(painter);
    if (!actor->is_disarmed && !text_equal(role, "turn"))
        draw_throw_mark(painter, painter->feet.x + (float)(actor->facing * SHIELD_X),
                        painter->feet.y - (float)(text_equal(role, "warn") ? LOWERED : RAISED));
}
