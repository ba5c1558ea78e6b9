/* Reads a distance field for a robot in a level with `moves`. A field knows only whole cells and
 * steps of charge, so this blends between them, and adds what it cannot know: the height that a
 * swoop or a catch will win back, momentum, and a rotor that is nearly won. */
#ifndef SOLVER_FLIGHT_ESTIMATE_H
#define SOLVER_FLIGHT_ESTIMATE_H

#include "solver/distance_field.h"

int32_t flight_estimate(const DistanceField *field, const World *world, const Level *level);

#endif
