/* A chain counts the rotors that are caught without touching ground, once for each source. */
#include "sim/moves/flight.h"

enum { CHAIN_LIMIT = 9999 };

int32_t chain_add(Sim *sim, uint16_t source)
{
    Chain *chain = &sim->world->chain;

    if (sim->world->robot.body.grounded || chain->length == CHAIN_LIMIT)
        return 0;
    for (int32_t i = 0; i < int_min(chain->length, CHAIN_MEMORY); i++) {
        if (chain->sources[i] == source)
            return 0;
    }
    chain->sources[chain->length % CHAIN_MEMORY] = source;
    return ++chain->length;
}

void chain_end(Sim *sim)
{
    const Body *body = &sim->world->robot.body;

    sim_emit(sim, EVENT_CHAIN_END, body->x, body->y, sim->world->chain.length);
    sim->world->chain = (Chain){0};
}
