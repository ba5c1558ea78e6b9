/* A bolt that the map placed strikes again and again, on the level's clock. One that the king calls
 * down strikes once. Nothing gives shelter from either. */
#include "sim/actors/bolt.h"

#include "sim/track.h"

typedef struct BoltFigures {
    int32_t rest_ticks, warn_ticks, strike_ticks, phase;
} BoltFigures;

#define BOLT(...) FIGURE(BoltFigures, __VA_ARGS__)

static const Figure bolt_figures[] = {
    BOLT(rest_ticks, WHOLE, 1, 3600, "Ticks from a strike to the next warning"),
    BOLT(warn_ticks, WHOLE, 1, 600, "How long it marks its column"),
    BOLT(strike_ticks, WHOLE, 1, 600, "How long the strike lasts"),
    BOLT(phase, WHOLE, 0, 100, "How far through its cycle it starts, in percent"),
};

enum { WIDTH = PX(24), HEIGHT = 16 * CELL };

Box bolt_column(const Actor *actor)
{
    return box_standing(actor->body.x, actor->body.y, WIDTH, HEIGHT);
}

static Box bolt_reach(const Spawn *spawn)
{
    return box_standing(spawn->x, spawn->y, WIDTH, HEIGHT);
}

/* `count` is the ticks since its warning began. */
static void bolt_step(Sim *sim, Actor *actor)
{
    const BoltFigures *figures = actor_figures(sim->level, actor);
    const int32_t end = figures->warn_ticks + figures->strike_ticks;
    const bool is_placed = actor->spawn != NO_SPAWN;
    const PlacedShape robot = robot_shape(sim->world, sim->level);

    if (is_placed)
        actor->count = (int16_t)track_cycle_tick(world_clock(sim->world), end + figures->rest_ticks,
                                                 figures->phase);
    else
        actor->count++;

    if (actor->count < figures->warn_ticks) {
        if (actor->state != BOLT_WARNING)
            actor_emit(sim, actor, EVENT_ZAP_WARN);
        actor_enter(sim, actor, BOLT_WARNING, 0, figures->warn_ticks - actor->count);
    } else if (actor->count < end) {
        if (actor->state != BOLT_STRIKING)
            actor_emit(sim, actor, EVENT_BOLT);
        actor->state = BOLT_STRIKING;
        if (shape_touches_box(&robot, bolt_column(actor)))
            robot_hurt(sim, actor->body.x);
    } else {
        actor->state = BOLT_RESTING;
        actor->gone = !is_placed;
    }
}

const Kind kind_bolt = {
    .name = "bolt",
    .help = "Lightning that marks the 16 cells above it, and then strikes down them",
    .flags = IS_PLACED,
    .figures = bolt_figures,
    .figure_count = COUNT_OF(bolt_figures),
    .animations = {"strike"},
    .reach = bolt_reach,
    .step = bolt_step,
};
