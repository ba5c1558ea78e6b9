#include "sim/actors/debris.h"

#include "sim/track.h"

#define DEBRIS(...) FIGURE(DebrisFigures, __VA_ARGS__)

static const Figure debris_figures[] = {
    FIGURE(DeckFigures, width, WHOLE, 0, 20,
           "The width of its top in cells. With 0, it cannot be stood on"),
    DEBRIS(dx, PIXELS, -8000, 8000, "How far right its flight ends"),
    DEBRIS(dy, PIXELS, -8000, 8000, "How far down its flight ends"),
    DEBRIS(arc, PIXELS, -2000, 2000, "How far above the straight line it is half way"),
    DEBRIS(flight_ticks, WHOLE, 30, 3600, "How long a flight takes"),
    DEBRIS(phase, WHOLE, 0, 100, "How far through its flight it is first found, in percent"),
    DEBRIS(hurts, FLAG, 0, 1,
           "Whether it hurts while it moves, but for its top. With no width, also while it hangs"),
};

static const DebrisFigures *figures_of(const Spawn *spawn)
{
    return (const DebrisFigures *)spawn->figures;
}

Point debris_place(const Spawn *spawn, int32_t tick)
{
    const DebrisFigures *figures = figures_of(spawn);
    const int32_t ticks = figures->flight_ticks;
    const Fixed rise = fixed_scale(figures->arc, 4 * tick * (ticks - tick), ticks * ticks);

    return (Point){spawn->x + fixed_scale(figures->dx, tick, ticks),
                   spawn->y + fixed_scale(figures->dy, tick, ticks) - rise};
}

bool debris_is_loose(const World *world, const Spawn *spawn)
{
    return !spawn->control || world_has_bit(world, spawn->control->bit);
}

/* Holds as much of its arc as is no lower than `bottom`. */
static Box arc_above(const Spawn *spawn, Fixed bottom)
{
    enum { STEPS = 16 };
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

    for (int32_t step = 0; step <= STEPS; step++) {
        const Point place = debris_place(spawn, figures_of(spawn)->flight_ticks * step / STEPS);

        if (place.y <= bottom)
            box = box_union(box, (Box){place.x, place.y, place.x, place.y});
    }
    return box;
}

static Box debris_reach(const Spawn *spawn)
{
    return deck_reach(spawn, arc_above(spawn, INT32_MAX));
}

static void debris_wake(Sim *sim, Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const DebrisFigures *figures = figures_of(spawn);

    actor->count = (int16_t)track_cycle_tick(0, figures->flight_ticks, figures->phase);
    deck_place(actor, debris_place(spawn, actor->count));
}

static void debris_step(Sim *sim, Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const DebrisFigures *figures = figures_of(spawn);

    if (!sim->world->is_still && debris_is_loose(sim->world, spawn))
        actor->count = (int16_t)((actor->count + 1) % figures->flight_ticks);

    const Point place = debris_place(spawn, actor->count);
    /* It takes no rider back to its start. */
    if (actor->count == 0 || figures->deck.width == 0)
        deck_place(actor, place);
    if (figures->deck.width > 0)
        deck_move(sim, actor, place);
}

static void debris_touch(Sim *sim, Actor *actor)
{
    enum { SAFE_DEPTH = PX(16) };
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const DebrisFigures *figures = figures_of(spawn);
    const bool is_moving = !sim->world->is_still && debris_is_loose(sim->world, spawn);
    const bool is_below_top = sim->world->robot.body.y > actor->body.y + SAFE_DEPTH;

    if (figures->hurts && (figures->deck.width == 0 || (is_moving && is_below_top)))
        robot_hurt(sim, actor->body.x);
}

/* An arc's ends lie far down, out of view, and would lead the solver into the pit. A piece that
 * goes straight up is a lift. One that crosses can be counted on only near the top, where it
 * lingers: the rest of the box round its arc is empty air. */
static int32_t debris_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    enum { LIFT_DEPTH = 10 * CELL, CROSSING_DEPTH = 4 * CELL };
    const Fixed depth = figures_of(spawn)->dx == 0 ? LIFT_DEPTH : CROSSING_DEPTH;
    const Box top = arc_above(spawn, arc_above(spawn, INT32_MAX).top + depth);
    const int32_t width = figures_of(spawn)->deck.width;

    if (width == 0)
        return 0;
    aids[0] = (Aid){AID_LIFT, box_grown(top, width * CELL / 2, 1), JUMP_ROWS, NO_ROTOR};
    return 1;
}

const Kind kind_debris = {
    .name = "debris",
    .help = "A millstone that is [thrown along an arc](air.md#debris), again and again, once any "
            "`switch` is on. Its top is a one-way platform",
    .flags = IS_PLACED | IS_DECK | HAS_SWITCH,
    .priority = PRIORITY_AID,
    .figures = debris_figures,
    .figure_count = COUNT_OF(debris_figures),
    .animations = {"idle"},
    .box = {PX(-48), PX(6), PX(48), PX(30)},
    .reach = debris_reach,
    .wake = debris_wake,
    .step = debris_step,
    .touch = debris_touch,
    .aids = debris_aids,
};
