/* What must be done before an object is of use, as far as the map says. */
#ifndef SOLVER_ERRANDS_H
#define SOLVER_ERRANDS_H

#include "sim/level.h"

/* The nth object whose bit must be set before this one can appear or fire, or NULL if there are no
 * more: its wave's trigger and, for a trigger, its switch and all that must be cleared. */
const Spawn *errand_before(const Spawn *spawn, int32_t n);
/* The trigger that works a switch, or else the switch itself. */
const Spawn *errand_for_switch(const Level *level, const Spawn *spawn);
/* Whether an object waits for `cause`, however many triggers lie between them. */
bool errand_follows_from(const Level *level, const Spawn *spawn, const Spawn *cause);
/* The trigger that must fire to end this one's hold on the view, or NULL if none is known. */
const Spawn *errand_to_release(const Level *level, const Trigger *hold);

#endif
