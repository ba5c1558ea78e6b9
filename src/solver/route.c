#include "solver/route.h"

#include <stdlib.h>

void route_free(Route *route)
{
    free(route->inputs);
    *route = (Route){0};
}
