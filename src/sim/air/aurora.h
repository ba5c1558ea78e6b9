/* An aurora is a current along a curve. It carries a robot that holds jump on a glider or a lifter,
 * and flings it the way that it runs when jump is let go. It carries a thrown rotor to its end. */
#ifndef SIM_AIR_AURORA_H
#define SIM_AIR_AURORA_H

#include "sim/air/zone.h"
#include "sim/sim.h"

/* Each is described in aurora.c. */
typedef struct AuroraFigures {
    Fixed speed, acceleration, radius, fling_speed;
    int32_t recharge;
    Fixed throw_speed;
} AuroraFigures;

static inline const AuroraFigures *aurora_figures(const Spawn *aurora)
{
    return (const AuroraFigures *)aurora->figures;
}

/* NULL if it is on none. */
static inline const Spawn *ride_aurora(const Level *level, const Ride *ride)
{
    return ride->zone > 0 && ride->rest_ticks == 0 ? level->zones[ride->zone - 1] : NULL;
}

Fixed aurora_length(const Spawn *aurora);
/* A polygon goes round and round. A line stops at its ends. */
Point aurora_point(const Spawn *aurora, Fixed distance);

/* What a rider needs to see: the middle of a small wheel, or else of the next second's ride. */
Point aurora_outlook(const Spawn *aurora, const Ride *ride);

/* Catches, carries or lets go of the robot. Returns whether it has set its velocity for a ride. */
bool aurora_carry_robot(const Sim *sim);
/* The same for a rotor on its way out, which it also moves. At the end, `ride` is over. */
bool aurora_carry_rotor(const Sim *sim, ThrownRotor *thrown);

#endif
