/* A crusher is a solid block on a rod. It warns, slams down, holds and draws back, on the level's
 * clock. Its sides are harmless and its top can be ridden. */
#ifndef SIM_ACTORS_CRUSHER_H
#define SIM_ACTORS_CRUSHER_H

#include "sim/units.h"

enum { CRUSHER_SIZE = 2 * CELL };

#endif
