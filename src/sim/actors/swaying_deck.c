/* A deck sways like a pendulum about its post: fastest and lowest in the middle. */
#include "sim/deck.h"
#include "sim/track.h"

typedef struct SwayFigures {
    DeckFigures deck; /* cppcheck-suppress unusedStructMember */
    Fixed swing, rise;
    int32_t period_ticks, phase;
} SwayFigures;

#define SWAY(...) FIGURE(SwayFigures, __VA_ARGS__)

static const Figure sway_figures[] = {
    DECK_FIGURES,
    SWAY(swing, PIXELS, 0, 400, "How far it swings to each side"),
    SWAY(rise, PIXELS, 0, 200, "How much higher it is at each end of the swing"),
    SWAY(period_ticks, WHOLE, 60, 3600, "Ticks for a swing there and back"),
    SWAY(phase, WHOLE, 0, 100, "How far through that it starts, in percent"),
};

static Box sway_reach(const Spawn *spawn)
{
    const SwayFigures *figures = (const SwayFigures *)spawn->figures;

    return deck_reach(spawn, box_standing(spawn->x, spawn->y, 2 * figures->swing, figures->rise));
}

static Point place_now(const Sim *sim, const Actor *actor)
{
    enum { FULL = 1 << 14 };
    const SwayFigures *figures = actor_figures(sim->level, actor);
    const Point post = actor_post(sim->level, actor);
    const int32_t now =
        track_cycle_tick(world_clock(sim->world), figures->period_ticks, figures->phase);
    const int32_t lean = fixed_wave((uint32_t)now, figures->period_ticks, FULL);

    return (Point){post.x + fixed_scale(figures->swing, lean, FULL),
                   post.y - fixed_scale(figures->rise, lean * lean, FULL * FULL)};
}

static void sway_wake(Sim *sim, Actor *actor)
{
    deck_place(actor, place_now(sim, actor));
}

static void sway_step(Sim *sim, Actor *actor)
{
    deck_move(sim, actor, place_now(sim, actor));
}

const Kind kind_deck = {
    .name = "deck",
    .help = "A one-way platform that sways from side to side",
    .flags = IS_PLACED | IS_DECK,
    .priority = PRIORITY_AID,
    .figures = sway_figures,
    .figure_count = COUNT_OF(sway_figures),
    DECK_ANIMATIONS,
    .reach = sway_reach,
    .wake = sway_wake,
    .step = sway_step,
    .aids = deck_aids,
};
