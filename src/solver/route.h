/* A way through a level: the buttons of each tick, from some World. A zeroed Route is empty. */
#ifndef SOLVER_ROUTE_H
#define SOLVER_ROUTE_H

#include "sim/buttons.h"

typedef struct Route {
    Buttons *inputs; /* From malloc. */
    int32_t ticks;
    int32_t cost; /* Its ticks, and more for hits, risks and fidgeting. */
} Route;

void route_free(Route *route);

#endif
