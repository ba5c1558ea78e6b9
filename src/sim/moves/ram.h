/* The robot's own body as a weapon: a dive snatches flyers, and a slide or a dart goes through
 * small enemies. */
#ifndef SIM_MOVES_RAM_H
#define SIM_MOVES_RAM_H

#include "sim/sim.h"

/* Whether it is in a dive that strikes what it meets. */
bool robot_is_plunging(const Robot *robot);
/* It comes before the robot's touches, so what is downed here does not hurt. */
void ram_actors(Sim *sim);

#endif
