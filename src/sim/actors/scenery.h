/* The kinds that are only there to be seen. */
#ifndef SIM_ACTORS_SCENERY_H
#define SIM_ACTORS_SCENERY_H

#include "base/fixed.h"

typedef struct LampFigures {
    Fixed radius;
} LampFigures;

#endif
