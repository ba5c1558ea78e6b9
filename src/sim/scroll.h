/* The view while a trigger has it: held on a point, or scrolling along a path. The robot stays in
 * it.
 *
 * An edge that moves toward the robot pushes it. Where terrain stops that push, the view waits, and
 * the robot is hurt if it stays pinned. Only a fall out of a rising view kills. A robot on the
 * great rotor is carried along, by its `drift`. */
#ifndef SIM_SCROLL_H
#define SIM_SCROLL_H

#include "sim/sim.h"

/* How long the robot may be pinned before each hit. */
enum { PINNED_TICKS = 50 };

/* After a respawn: cuts to the part of the path that is nearest to the robot. */
void scroll_resume(Sim *sim, const Trigger *trigger);
void scroll_step(Sim *sim, const Trigger *trigger);

#endif
