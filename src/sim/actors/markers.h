/* How the robot appears at a start or a checkpoint. */
#ifndef SIM_ACTORS_MARKERS_H
#define SIM_ACTORS_MARKERS_H

#include "sim/level.h"

/* For a start or a checkpoint. */
Marker marker_of(const Spawn *spawn);
RotorKind marker_air(const Spawn *spawn);
/* Of whichever is at this place, within half a cell, or else PLAIN_MARKER. */
Marker marker_at(const Level *level, Point place);

#endif
