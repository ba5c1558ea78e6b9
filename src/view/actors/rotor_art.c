#include "view/actors/rotor_art.h"

#include <math.h>

#include "sim/moves/great.h"
#include "sim/moves/rotors.h"

const SheetArt *rotor_art_of(const View *view, RotorKind kind)
{
    static const KindId sheets[ROTOR_KIND_COUNT] = {[ROTOR_GLIDER] = KIND_ROTOR,
                                                    [ROTOR_DART] = KIND_DART,
                                                    [ROTOR_LIFTER] = KIND_LIFTER,
                                                    [ROTOR_GREAT] = KIND_GREAT};
    const SheetArt *art = &view->kind_art[sheets[kind]];

    return art->sheet ? art : &view->kind_art[KIND_ROTOR];
}

const Sprite *rotor_art_sprite(const View *view, const Frame *frame, RotorKind kind,
                               const char *name, int32_t facing)
{
    const SheetArt *art = rotor_art_of(view, kind);

    return sheet_art_at(art, sheet_art_find(art, name), frame->ticks,
                        kind == ROTOR_GLIDER ? 1 : facing);
}

float rotor_art_charge(const Level *level, const Robot *robot, RotorKind kind, int32_t charge)
{
    if (robot_is_on_great(robot))
        return 1 - (float)robot->recharge_ticks / (float)great_recharge_ticks(level);
    return (float)charge / (float)rotor_full_charge(level, kind);
}

void rotor_art_draw_thrown(const View *view, const Frame *frame, RotorKind kind, SDL_FPoint at,
                           Color tint)
{
    enum { DEGREES_A_TICK = 32, FLOAT_HUB_HEIGHT = 16 };
    const Style style = {.tint = tint, .degrees = (float)fmod(frame->ticks * DEGREES_A_TICK, 360)};
    const Sprite *sprite = rotor_art_sprite(view, frame, kind, "thrown", 1);

    /* Every sheet has a loose one, which then tumbles about its hub. */
    if (!sprite) {
        sprite = rotor_art_sprite(view, frame, kind, "float", 1);
        at = point_turned(at, (SDL_FPoint){0, FLOAT_HUB_HEIGHT}, style.degrees, 1);
    }
    sprite_draw_styled(view->canvas, sprite, at.x, at.y, style);
}

SDL_FPoint point_turned(SDL_FPoint centre, SDL_FPoint offset, float degrees, int32_t facing)
{
    const float radians = degrees * 0.017453293F;

    return (SDL_FPoint){centre.x +
                            (float)facing * (offset.x * cosf(radians) - offset.y * sinf(radians)),
                        centre.y + offset.x * sinf(radians) + offset.y * cosf(radians)};
}
