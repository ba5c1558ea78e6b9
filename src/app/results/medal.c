#include "app/results/medal.h"

#include <math.h>

#include "app/medal_names.h"
#include "base/hash.h"
#include "gfx/ribbon.h"

enum { MEDAL_DOWN = 58, FALL_TICKS = 12 };

static void draw_rays(const Canvas *canvas, SDL_FPoint from, float reach, float turn, Color color)
{
    enum { RAYS = 12 };

    for (int32_t i = 0; i < RAYS; i++) {
        const float angle = turn + 6.2832F * (float)i / RAYS;
        const SDL_FPoint way = {reach * cosf(angle), reach * sinf(angle)};
        const RibbonPoint ray[] = {{from.x, from.y, 1, 0.9F},
                                   {from.x + way.x * 0.6F, from.y + way.y * 0.6F, 12, 0.5F},
                                   {from.x + way.x, from.y + way.y, 20, 0}};

        ribbon_draw(canvas, ray, COUNT_OF(ray), color);
    }
}

static void draw_times(const Ui *ui, const Award *award, SDL_FPoint top, bool has_landed)
{
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT && award->times.gold > 0; medal++) {
        const float x = top.x + 58 * ((float)medal - MEDAL_SILVER);
        const bool is_won = has_landed && medal <= award->best;

        sprite_draw_styled(ui->canvas, ui_icon_sprite(ui, medal_icon(medal, MEDAL_TINY, false)), x,
                           top.y + 128,
                           (Style){.tint = color_faded(COLOR_WHITE, is_won ? 1 : 0.35F)});
        font_draw_fitted(
            ui->canvas, &ui->small, x, top.y + 151, ALIGN_CENTRE, is_won ? COLOR_WHITE : COLOR_MIST,
            ui_clock(CLOCK_TEXT, (uint32_t)medal_time(award->times, medal), false), 54);
    }
}

void results_medal_draw(const Ui *ui, const Award *award, SDL_FPoint top, float ticks)
{
    static const Color lights[MEDAL_COUNT] = {0, COLOR_ORANGE, COLOR_MIST, COLOR_GOLD};
    const bool is_only = has_only_par(award->times);
    const SDL_FPoint at = {top.x, top.y + MEDAL_DOWN + (is_only ? 20.0F : 0)};
    const Sprite *sprite = ui_icon_sprite(
        ui, medal_icon(award->won ? award->won : MEDAL_BRONZE, MEDAL_LARGE, is_only));
    const float since = ticks - MEDAL_LANDS;
    /* It drops toward the plate from in front, and rings there. */
    const float growth = since < 0 ? since * since / (FALL_TICKS * FALL_TICKS)
                                   : -0.14F * sinf(since / 2.5F) * fmaxf(1 - since / 24, 0);
    const float enlarged = is_only ? 0.5F : 0;

    draw_times(ui, award, top, since >= 0);
    if (award->won != MEDAL_NONE && since >= 0)
        draw_rays(ui->canvas, (SDL_FPoint){at.x, at.y - 7}, 76 * fminf(since / 10, 1),
                  2 * sqrtf(ticks / CELEBRATION_END), is_only ? COLOR_GOLD : lights[award->won]);
    if (award->won == MEDAL_NONE || since < 0)
        sprite_draw_styled(
            ui->canvas, sprite, at.x, at.y,
            (Style){color_faded(COLOR_INK, 0.6F), .stretch_x = enlarged, .stretch_y = enlarged});
    if (award->won != MEDAL_NONE && since > -FALL_TICKS)
        sprite_draw_styled(ui->canvas, sprite, at.x, at.y,
                           (Style){color_faded(COLOR_WHITE, 1 - growth),
                                   .stretch_x = growth + enlarged, .stretch_y = growth + enlarged});
}

void results_confetti_draw(const Canvas *canvas, const Award *award, SDL_FPoint top, float ticks)
{
    enum { PIECES_A_MEDAL = 30 };
    static const Color colors[] = {COLOR_GOLD, COLOR_CYAN, COLOR_ORANGE, COLOR_WHITE, COLOR_GREEN};
    const float since = ticks - MEDAL_LANDS;
    const float flown = 1 - expf(-since / 16);

    for (int32_t i = 0; i < PIECES_A_MEDAL * (int32_t)award->won && since > 0; i++) {
        const uint64_t own = hash_add(hash_add(HASH_START, i), 0);
        const float angle = 2.4F * (float)i;
        const float reach = 60 + (float)(own >> 56);
        const float flutter = sinf(since / 5 + angle);
        const Area piece = {top.x + 1.3F * reach * flown * cosf(angle) + 4 * flutter,
                            top.y + MEDAL_DOWN + reach * flown * (sinf(angle) - 0.3F) +
                                since * since / 110,
                            6, 2 + 5 * fabsf(flutter)};

        canvas_fill(canvas, piece,
                    color_faded(colors[i % COUNT_OF(colors)], (CELEBRATION_END - ticks) / 40));
    }
}
