#include "sim/behaviour/cable.h"

#include "sim/behaviour/interpreter.h"
#include "sim/ground.h"
#include "sim/shots.h"

enum { CABLE_ROWS = 24, HALF_WIDTH = PX(3) };

bool cable_holds(const Level *level, const Actor *actor)
{
    return (behaviour_traits(level, actor) & HANGS) && !actor->gone && !actor->hidden;
}

Box cable_box(const World *world, const Level *level, const Actor *actor)
{
    const Fixed x = actor->body.x;
    const Fixed head = actor->body.y - PX(actor_definition(level, actor)->behaviour->height);
    int32_t row = cell_of(head);

    while (row > cell_of(head) - CABLE_ROWS &&
           !(ground_at(world, level, cell_of(x), row)->flags & TERRAIN_BLOCKS))
        row--;
    return (Box){x - HALF_WIDTH, int_min((row + 1) * CELL, head), x + HALF_WIDTH, head};
}

bool cable_cut(Sim *sim, Actor *actor, Box blade, Blow blow)
{
    if (!cable_holds(sim->level, actor))
        return false;

    const Box cable = cable_box(sim->world, sim->level, actor);
    if (!box_overlaps(blade, cable))
        return false;
    actor->move |= FELT_CUT;
    sim_emit(sim, EVENT_ROPE_CUT, actor->body.x,
             int_clamp(blade.top + (blade.bottom - blade.top) / 2, cable.top, cable.bottom), 0);
    shots_strike(sim, actor, actor_shape(sim->level, actor).bounds, blow);
    return true;
}
