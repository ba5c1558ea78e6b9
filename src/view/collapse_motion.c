#include "view/collapse_motion.h"

#include <math.h>

#include "gfx/color.h"

PieceMotion piece_motion(const Frame *frame, const Trigger *trigger, Rect piece, int32_t age)
{
    enum { DARKEN_TICKS = 8, VANISH_TICKS = 30 };
    const float tip = (float)trigger->figures->collapse_tip;
    const float ticks = fmaxf((float)age + frame->blend, 0);
    const float dark = fminf(ticks / DARKEN_TICKS, 1);
    const Color shade =
        (Color)(255 - 70 * dark) << 16 | (Color)(255 - 110 * dark) << 8 | (Color)(255 - 105 * dark);
    const float opacity = fminf(1 - 0.4F * dark, (PIECE_FALL_TICKS - ticks) / VANISH_TICKS);
    PieceMotion motion = {{(float)((piece.x + (tip < 0 ? piece.width : 0)) * CELL_PIXELS),
                           (float)((piece.y + piece.height) * CELL_PIXELS)},
                          {0, ticks * (0.8F + 0.055F * ticks)},
                          tip * powf(ticks / TICKS_PER_SECOND, 1.4F),
                          color_faded(UINT32_C(0xff000000) | shade, opacity)};

    if (age < 0)
        motion.shift = (SDL_FPoint){roundf(2 * sinf((float)frame->ticks * 1.7F + (float)piece.x)),
                                    roundf(1 + sinf((float)frame->ticks * 1.1F))};
    return motion;
}

static SDL_FPoint turned(SDL_FPoint point, SDL_FPoint pivot, float degrees)
{
    const float sine = sinf(degrees * (float)PI / 180);
    const float cosine = cosf(degrees * (float)PI / 180);
    const float x = point.x - pivot.x;
    const float y = point.y - pivot.y;

    return (SDL_FPoint){pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine};
}

SDL_FPoint piece_carry(const PieceMotion *motion, SDL_FPoint point)
{
    const SDL_FPoint at = turned(point, motion->pivot, motion->degrees);

    return (SDL_FPoint){at.x + motion->shift.x, at.y + motion->shift.y};
}

Rect piece_cells_in(const PieceMotion *motion, Area area)
{
    const SDL_FPoint middle = turned((SDL_FPoint){area.x + area.width / 2 - motion->shift.x,
                                                  area.y + area.height / 2 - motion->shift.y},
                                     motion->pivot, -motion->degrees);
    const int32_t reach = (int32_t)(hypotf(area.width, area.height) / 2 / CELL_PIXELS) + 2;

    return (Rect){(int32_t)(middle.x / CELL_PIXELS) - reach,
                  (int32_t)(middle.y / CELL_PIXELS) - reach, 2 * reach + 1, 2 * reach + 1};
}
