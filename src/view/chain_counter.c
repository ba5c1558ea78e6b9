#include "view/chain_counter.h"

#include <math.h>

enum { POP_TICKS = 12, LINGER_TICKS = 50, FADE_TICKS = 20 };

void chain_counter_tick(ChainCounter *counter, const World *world, const Events *events)
{
    if (world->tick < counter->ended_at)
        counter->ended_length = 0;
    if (world->tick < counter->caught_at)
        counter->caught_at = 0;
    /* It keeps behind the robot, so that it hides nothing that is coming. */
    counter->side += ((float)-world->robot.facing - counter->side) / 6;
    for (int32_t i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];

        if (event->type == EVENT_ROTOR_CATCH && event->value > 0) {
            counter->caught_at = world->tick;
        } else if (event->type == EVENT_CHAIN_END) {
            counter->ended_at = world->tick;
            counter->ended_length = event->value;
        }
    }
}

/* Ticks since `tick`. One that is still to come counts as long ago. */
static float since(const Frame *frame, uint32_t tick)
{
    return (float)(frame->now->tick - tick) + frame->blend;
}

/* Up to the limit the count is the multiplier. Past it, the multiplier stands under the count. */
static void draw_count(const Ui *ui, SDL_FPoint at, int32_t length, float pop, float opacity)
{
    const Color gold = color_faded(COLOR_GOLD, opacity);
    char multiplier[16];
    char count[16];

    (void)snprintf(multiplier, sizeof multiplier, "×%d", int_min(length, MULTIPLIER_LIMIT));
    (void)snprintf(count, sizeof count, "%d", length);
    font_draw_scaled(ui->canvas, &ui->large, at, 0.6F + 0.4F * pop,
                     length < MULTIPLIER_LIMIT ? color_faded(COLOR_WHITE, opacity) : gold,
                     length <= MULTIPLIER_LIMIT ? multiplier : count);
    if (length > MULTIPLIER_LIMIT)
        font_draw(ui->canvas, &ui->small, at.x, at.y + 22 + 7 * pop, ALIGN_CENTRE, gold,
                  multiplier);
}

void chain_counter_draw(const ChainCounter *counter, const Ui *ui, const Frame *frame)
{
    enum { ASIDE = 62, ABOVE = 58, EDGE = 30, UNDER_HUD = 66 };
    const World *world = frame->now;
    const bool is_live = world->chain.length >= SHORTEST_CHAIN;
    const float ended = is_live ? 0 : since(frame, counter->ended_at);
    const int32_t length = is_live ? world->chain.length : counter->ended_length;

    if (length < SHORTEST_CHAIN || ended >= LINGER_TICKS || world->status != STATUS_PLAYING)
        return;

    const float pop =
        fmaxf(1 - (is_live ? since(frame, counter->caught_at) : ended) / POP_TICKS, 0);
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &world->robot.body);
    const Area seen = canvas_area(ui->canvas);
    const SDL_FPoint at = {
        SDL_clamp(feet.x + counter->side * ASIDE, seen.x + EDGE, seen.x + seen.width - EDGE),
        fmaxf(feet.y - ABOVE - ended / 2, seen.y + UNDER_HUD)};

    draw_count(ui, at, length, pop * pop, (LINGER_TICKS - ended) / FADE_TICKS);
}
