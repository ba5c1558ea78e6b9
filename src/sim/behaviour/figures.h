/* The figures that every enemy with states has. Those that its file declares come after them. */
#ifndef SIM_BEHAVIOUR_FIGURES_H
#define SIM_BEHAVIOUR_FIGURES_H

#include "sim/enemy.h"

enum { FORMATION_LIMIT = 16 };

typedef struct EnemyDataFigures {
    EnemyFigures enemy;
    int32_t count;
    Fixed spacing;
    int32_t return_ticks;
    int32_t generous; /* This and the next are a flyer's. */
    Fixed chain_drift;
} EnemyDataFigures;

#endif
