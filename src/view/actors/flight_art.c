/* What a flying robot aims for: loose rotors, what flyers wear, and the gates of checkpoints. */
#include <math.h>

#include "sim/actor.h"
#include "sim/actors/heliboy.h"
#include "sim/actors/markers.h"
#include "view/actors/actor_painter.h"
#include "view/actors/rotor_art.h"

void draw_loose_rotor(const ActorPainter *painter)
{
    const RotorKind kind = (RotorKind)painter->actor->move;

    if (kind == ROTOR_GLIDER)
        painter_draw_plain(painter);
    else
        sprite_draw(painter->view->canvas,
                    rotor_art_sprite(painter->view, painter->frame, kind, "float",
                                     painter->frame->now->robot.facing),
                    painter->feet.x, painter->feet.y);
}

/* How a flyer's drawing leans in one of its animations: the point that it turns about, from its
 * feet, and how far. */
typedef struct Lean {
    const char *animation;
    SDL_FPoint centre;
    float degrees;
} Lean;

static const char *role_name(const Actor *actor)
{
    return kinds[actor->kind]->animations[actor->role];
}

/* Draws something that is fixed to a flyer, `offset` from the centre. The last of `leans` has no
 * name, and is for all its other animations. */
static void draw_fixed_to(const ActorPainter *painter, const Lean *leans, const Sprite *sprite,
                          SDL_FPoint offset)
{
    const int32_t facing = int_sign(painter->actor->facing);
    const Lean *lean = leans;

    while (lean->animation && !text_equal(lean->animation, role_name(painter->actor)))
        lean++;

    const SDL_FPoint centre = point_turned(painter->feet, lean->centre, 0, facing);
    const SDL_FPoint at = point_turned(centre, offset, lean->degrees, facing);
    Style style = painter_style(painter);

    style.degrees = (float)facing * lean->degrees;
    sprite_draw_styled(painter->view->canvas, sprite, at.x, at.y, style);
}

void draw_heliboy(const ActorPainter *painter)
{
    static const Lean leans[] = {{"warn", {-2, -26}, -9}, {NULL, {0, -26}, 0}};
    const SheetArt *helmet = &painter->view->kind_art[KIND_HELMET];

    painter_draw_plain(painter);
    if (heliboy_has_helmet(painter->frame->level, painter->actor))
        draw_fixed_to(painter, leans,
                      sheet_art_at(helmet, sheet_art_find(helmet, "worn"), painter->frame->ticks,
                                   painter->actor->facing),
                      (SDL_FPoint){0, 26});
}

/* Draws a flyer, and returns the rotor that it will drop, or NULL in a level with only gliders. Its
 * own rotor is left off where its sheet has a twin such as `bare_fly`. */
static const Sprite *draw_flyer(const ActorPainter *painter)
{
    const Actor *actor = painter->actor;
    char name[64];

    if (!(painter->frame->level->moves & MOVES_ROTORS)) {
        painter_draw_plain(painter);
        return NULL;
    }
    (void)snprintf(name, sizeof name, "bare_%s", role_name(actor));

    const int32_t bare = sheet_art_find(painter->art, name);
    if (bare >= 0)
        sprite_draw_styled(painter->view->canvas,
                           sheet_art_step(painter->art, bare, actor->animator.step, actor->facing),
                           painter->feet.x, painter->feet.y, painter_style(painter));
    else
        painter_draw_plain(painter);
    return rotor_art_sprite(painter->view, painter->frame,
                            actor_definition(painter->frame->level, actor)->rotor, "spin",
                            actor->facing);
}

void draw_diver(const ActorPainter *painter)
{
    static const Lean leans[] = {
        {"warn", {-3, -23}, -27}, {"dive", {0, -22}, 35}, {NULL, {0, -22}, 0}};

    draw_fixed_to(painter, leans, draw_flyer(painter), (SDL_FPoint){-1, -15});
}

void draw_bomber(const ActorPainter *painter)
{
    static const Lean leans[] = {{"warn", {0, -2}, 0}, {NULL, {0, 0}, 0}};
    const Sprite *lifter = draw_flyer(painter);

    draw_fixed_to(painter, leans, lifter, (SDL_FPoint){-22, -45});
    draw_fixed_to(painter, leans, lifter, (SDL_FPoint){22, -45});
}

/* A string of lights through a checkpoint in the air, as far up and down as it is lit from. They
 * run toward the middle until then. */
void draw_checkpoint_gate(const ActorPainter *painter)
{
    enum { REACH = VIEW_HEIGHT / 2, SPACING = 20, RING_TOP = -84, RING_BOTTOM = 16 };
    const Canvas *canvas = painter->view->canvas;
    const Spawn *spawn = actor_spawn(painter->frame->level, painter->actor);

    if (marker_air(spawn) == NO_ROTOR)
        return;

    const bool is_lit = world_has_bit(painter->frame->now, spawn->bit);
    const Color color = is_lit ? COLOR_CYAN : COLOR_WHITE;
    const SDL_FPoint at = painter->feet;

    for (int32_t half_width = 8; half_width <= 24 && !is_lit; half_width += 8)
        canvas_panel(
            canvas,
            (Area){at.x - (float)half_width, at.y - REACH, 2 * (float)half_width, 2 * REACH},
            half_width, color_faded(color, 0.07F));
    for (int32_t y = -REACH; y <= REACH; y += SPACING) {
        const float wave = (float)sin(painter->frame->ticks * 0.12 + int_abs(y) * 0.04);
        const float opacity = is_lit ? 0.45F : 0.7F + 0.3F * wave;
        const Area light = {at.x - 2, at.y + (float)y - 4, 4, 8};

        if (y > RING_TOP && y < RING_BOTTOM)
            continue;
        canvas_panel(canvas, area_grown(light, 1), 3, color_faded(COLOR_INK, opacity / 2));
        canvas_panel(canvas, light, 2, color_faded(color, opacity));
    }
}
