/* A bolt of lightning marks a column above its foot, and then strikes down it. */
#ifndef SIM_ACTORS_BOLT_H
#define SIM_ACTORS_BOLT_H

#include "sim/actor.h"

enum { BOLT_RESTING, BOLT_WARNING, BOLT_STRIKING };

/* What it hurts as it strikes. */
Box bolt_column(const Actor *actor);

#endif
