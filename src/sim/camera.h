/* The camera is part of the simulation, because what it sees is what wakes and may attack. */
#ifndef SIM_CAMERA_H
#define SIM_CAMERA_H

#include "sim/sim.h"

/* Cuts straight to the robot. */
void camera_start(Sim *sim);
void camera_step(Sim *sim);

#endif
