/* Frost stops a thrown rotor, and grows a floe under it for the robot to stand on. Jumping off the
 * floe takes the rotor along, and so does a tuck onto it, which bounces. */
#ifndef SIM_AIR_FROST_H
#define SIM_AIR_FROST_H

#include "sim/air/zone.h"
#include "sim/sim.h"

/* Each is described in frost.c. */
typedef struct FrostFigures {
    int32_t freeze_ticks;
    Fixed width;
    int32_t hold_ticks, warn_ticks;
    Fixed tuck_gravity, bounce, kick, top_speed, step_up;
} FrostFigures;

typedef enum FloeFate { FLOE_HOLDS, FLOE_THAWS, FLOE_IS_TAKEN } FloeFate;

static inline bool rotor_is_frozen(const World *world)
{
    return world->thrown.frozen_ticks > 0;
}

/* Of the frost that has the thrown rotor, as one must. */
static inline const FrostFigures *frost_figures(const World *world, const Level *level)
{
    return (const FrostFigures *)level->zones[world->thrown.frost - 1]->figures;
}

/* The top of a frozen rotor's floe. After a level throw it is level with where the feet were. */
Box frost_floe(const World *world, const Level *level);

/* After each tick of a rotor's way out. */
void frost_chill(const Sim *sim);
/* A tick of a frozen rotor, after the robot's. */
FloeFate frost_hold(Sim *sim);
/* Breaks the floe, and frees the rotor. */
void frost_thaw(const Sim *sim);

#endif
