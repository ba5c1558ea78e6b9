/* The sky that the Rotor King is fought in. His arena is a shaft, and each phase takes up one
 * storey of it, as tall as the view: the lowest first and the highest last. World.arena is the
 * storey in use. A thundercloud fills the bottom of it, and climbs with the fight. */
#ifndef SIM_BOSSES_KING_SKY_H
#define SIM_BOSSES_KING_SKY_H

#include "sim/bosses/boss.h"

/* A point that is `across` from the middle of the storey, and `down` from its top. */
Point sky_point(const World *world, Fixed across, Fixed down);
/* How far it is from the middle of the storey to either side. */
Fixed sky_half_width(const World *world);
/* The top of the thundercloud. It wells up as he enters, and drains away as he dies. */
Fixed sky_cloud_top(const World *world, const Level *level, const Actor *king);

/* Moves the fight toward the storey of his phase, so as to be there in `ticks`. */
void sky_climb(Sim *sim, const Actor *king, int32_t ticks);
/* Rising air carries the robot to the height at which it fights. */
void sky_carry_robot(Sim *sim);
/* A fall into the cloud costs a health cell, and throws the robot back up with a full rotor. */
void sky_catch_robot(Sim *sim, const Actor *king);
/* Lines up his escorts before his station, which is `across` from the middle, so that a robot that
 * faces him always has one to shoot as it sinks. */
void sky_post_escorts(Sim *sim, Fixed across, int32_t return_ticks);

#endif
