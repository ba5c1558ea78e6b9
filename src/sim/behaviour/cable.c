#include "sim/behaviour/cable.h"

#include "sim/behaviour/interpreter.h"
#include "sim/ground.h"

enum { CABLE_ROWS = 24, HALF_WIDTH = PX(3) };

static Fixed head_of(const Level *level, const Actor *actor)
{
    return actor->body.y - PX(actor_definition(level, actor)->behaviour->height);
}

Fixed cable_top(const World *world, const Level *level, const Actor *actor)
{
    const int32_t first = cell_of(head_of(level, actor));
    int32_t row = first;

    while (row > first - CABLE_ROWS &&
           !(ground_at(world, level, cell_of(actor->body.x), row)->flags & TERRAIN_BLOCKS))
        row--;
    return int_min((row + 1) * CELL, head_of(level, actor));
}

void cable_cut(const Sim *sim, Actor *actor, Box blade)
{
    if (!(behaviour_traits(sim->level, actor) & HANGS) || actor->gone || actor->hidden)
        return;

    const Box cable = {actor->body.x - HALF_WIDTH, cable_top(sim->world, sim->level, actor),
                       actor->body.x + HALF_WIDTH, head_of(sim->level, actor)};
    if (!box_overlaps(blade, cable))
        return;
    actor->move |= FELT_CUT;
    sim_emit(sim, EVENT_ROPE_CUT, actor->body.x,
             int_clamp(blade.top + (blade.bottom - blade.top) / 2, cable.top, cable.bottom), 0);
}
