/* Kinds with states. Whatever their sheets hold, a warning flashes and one that is away is faint.
 */
#include <math.h>

#include "content/kind/kind_file.h"
#include "sim/behaviour/interpreter.h"
#include "sim/moves/rotors.h"
#include "view/actors/actor_painter.h"
#include "view/actors/rotor_art.h"

/* A ring that closes on it, over and over. It shows even with flashes off. */
static void draw_warning(const ActorPainter *painter, const Behaviour *behaviour)
{
    enum { PERIOD_TICKS = 18, DASHES = 12 };
    const float closed = (float)fmod(painter->frame->ticks, PERIOD_TICKS) / PERIOD_TICKS;
    const float radius =
        (float)int_max(behaviour->width, behaviour->height) * 0.6F + 22 - 16 * closed;
    const SDL_FPoint middle = {painter->feet.x, painter->feet.y - (float)behaviour->height / 2};

    for (int32_t i = 0; i < DASHES; i++) {
        const SDL_FPoint at =
            point_turned(middle, (SDL_FPoint){radius, 0}, (float)i * 360 / DASHES, 1);
        const Area dot = {at.x - 3, at.y - 3, 6, 6};

        canvas_panel(painter->view->canvas, area_grown(dot, 1), 4,
                     color_faded(COLOR_INK, 0.6F + closed));
        canvas_panel(painter->view->canvas, dot, 3, color_faded(COLOR_PINK, 0.7F + closed));
    }
}

static void draw_badges(const ActorPainter *painter, Phrases actions)
{
    const Actor *actor = painter->actor;
    const int32_t *figures = actor_figures(painter->frame->level, actor);

    for (const Phrase *action = actions.items; action < actions.items + actions.count; action++) {
        const Fixed x = actor->facing * operand_value(action->operands[SLOT_X], figures);
        const Fixed y = operand_value(action->operands[SLOT_Y], figures);

        if (action->word->traits & WEARS_BADGE)
            draw_throw_mark(painter, painter->feet.x + pixels_of(x),
                            painter->feet.y + pixels_of(y));
    }
}

/* The sheet's `strut` stands on its pivot, and is stretched to reach. */
static void draw_struts(const ActorPainter *painter, Phrases actions, SDL_FPoint middle)
{
    enum { DRAWN_LENGTH = 200 };
    const Frame *frame = painter->frame;
    const Actor *actor = painter->actor;
    const Actor *maker = actor_find(frame->now, actor->maker);
    const int32_t *figures = actor_figures(frame->level, actor);
    const SDL_FPoint base = {pixels_of(maker ? maker->body.x : actor->post.x),
                             pixels_of(maker ? maker->body.y : actor->post.y)};
    const int32_t facing = maker ? maker->facing : 1;
    const Color tint = behaviour_is_far(frame->level, actor) ? UINT32_C(0xff9890b0) : COLOR_WHITE;

    for (const Phrase *action = actions.items; action < actions.items + actions.count; action++) {
        if (!(action->word->traits & HAS_STRUT))
            continue;

        const float dx = base.x - middle.x +
                         pixels_of(facing * operand_value(action->operands[SLOT_X], figures));
        const float dy =
            base.y - middle.y + pixels_of(operand_value(action->operands[SLOT_Y], figures));
        sprite_draw_styled(painter->view->canvas,
                           sheet_art_named(painter->art, "strut", frame->ticks), middle.x, middle.y,
                           (Style){.tint = tint,
                                   .stretch_y = fmaxf(hypotf(dx, dy), 1) / DRAWN_LENGTH - 1,
                                   .degrees = atan2f(dx, -dy) * 57.29578F});
    }
}

/* It shrinks into the distance. Returns false if the sheet has no `far`. */
static bool draw_far(const ActorPainter *painter, float height)
{
    const int32_t animation = sheet_art_find(painter->art, "far");
    const float shrink = 0.25F * sinf(pixels_of(painter->actor->distance) / 57.29578F);

    if (animation < 0)
        return false;
    sprite_draw_styled(
        painter->view->canvas,
        sheet_art_at(painter->art, animation, painter->frame->ticks, painter->actor->facing),
        painter->feet.x, painter->feet.y + shrink * height / 2,
        (Style){.stretch_x = shrink, .stretch_y = shrink});
    return true;
}

void draw_data_kind(const ActorPainter *painter)
{
    const Level *level = painter->frame->level;
    const Actor *actor = painter->actor;
    const Kind *kind = actor_definition(level, actor);
    const Point hub = kind->file->hub;
    const float stretch = kind->file->look.scale > 0 ? kind->file->look.scale - 1 : 0;
    const uint32_t traits = behaviour_traits(level, actor);
    const float head = painter->feet.y - (float)kind->behaviour->height;

    if (kind->flags & IS_BOSS)
        painter_draw_rods(painter, head);
    if (traits & HANGS)
        draw_cable(painter, head);
    if (traits & HAS_STRUT)
        draw_struts(painter, behaviour_state(level, actor)->actions,
                    (SDL_FPoint){painter->feet.x, (head + painter->feet.y) / 2});
    if (kind->flags & IS_BOSS)
        painter_draw_boss(painter);
    else if (!behaviour_is_far(level, actor) || !draw_far(painter, painter->feet.y - head))
        painter_draw_plain(painter);
    if (kind->file->wears_rotor && kind->rotor != NO_ROTOR && actor->health > 0)
        sprite_draw_styled(painter->view->canvas,
                           rotor_art_sprite(painter->view, painter->frame,
                                            rotor_in_level(level, kind->rotor), "spin",
                                            actor->facing),
                           painter->feet.x + (float)actor->facing * pixels_of(hub.x),
                           painter->feet.y + pixels_of(hub.y),
                           (Style){.stretch_x = stretch, .stretch_y = stretch});
    if (traits & WEARS_BADGE)
        draw_badges(painter, behaviour_state(level, actor)->actions);
    if (traits & WARNS)
        draw_warning(painter, kind->behaviour);
}
