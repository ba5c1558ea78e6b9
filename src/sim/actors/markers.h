/* Starts and checkpoints that hang in the air. */
#ifndef SIM_ACTORS_MARKERS_H
#define SIM_ACTORS_MARKERS_H

#include "sim/level.h"

/* The `air` of a start or a checkpoint: the rotor that the robot hovers on there, or NO_ROTOR. */
RotorKind marker_air(const Spawn *spawn);
/* The same for whichever is at this place, within half a cell. */
RotorKind marker_air_at(const Level *level, Point place);

#endif
