/* The move word `flight`: its figures, and the parts of the robot's tick that it adds.
 * None of these may be called in a level without it. */
#ifndef SIM_MOVES_FLIGHT_H
#define SIM_MOVES_FLIGHT_H

#include "sim/robot.h"

/* Each is described in flight_kind.c. */
typedef struct FlightFigures {
    Fixed top_speed, air_drag, ground_drag, brake;
    int32_t slope_boost;
    Fixed slide_speed, slide_pull, slide_drag, slide_end_speed;
    Fixed dive_speed, dive_sink, dive_pitch;
    int32_t dive_gain;
    int32_t swoop_share;
    Fixed swoop_toll, swoop_limit, swoop_pull, swoop_climb, swoop_ease;
    int32_t swoop_cost;
    Fixed snatch_reach, snatch_lift, homing_range;
    int32_t lead_ticks;
    Fixed lead_limit, diving_y, swooping_y, look_down;
} FlightFigures;

static inline bool has_flight(const Level *level)
{
    return (level->moves & MOVES_FLIGHT) != 0;
}

static inline const FlightFigures *flight_figures(const Level *level)
{
    return (const FlightFigures *)level->kind_data[KIND_FLIGHT].figures;
}

/* momentum.c */

/* Fades the momentum, or brakes it if `direction` is against it. */
void momentum_fade(const Sim *sim, Robot *robot, int32_t direction);
/* Notes how far the ground or the wind is carrying the robot. Speed that it leaves behind becomes
 * momentum, and speed that it meets takes the place of some. */
void momentum_carry(const Sim *sim, Robot *robot, Fixed carried);
/* Notes how fast it is going up a slope. That fades slowly, since players jump at the very lip. */
void momentum_climb(const Sim *sim, Robot *robot);

/* slide.c */

/* Starts, drives or ends a slide. `direction` is the way that the player holds. */
void slide_step(const Sim *sim, Robot *robot, Buttons held, int32_t direction, bool is_on_ice);
/* After the move: a slide that has gone over the top of a ramp takes off. */
void slide_leave_ramp(const Sim *sim, Robot *robot, Fixed gradient_before);

/* dive.c */

/* For a robot on a glider. Returns whether a dive or a swoop has set its speed. */
bool dive_step(const Sim *sim, Robot *robot, Buttons held);

/* chain.c */

/* Counts a rotor that came from this spawn. Returns the new length, or 0 if it did not count. */
int32_t chain_add(Sim *sim, uint16_t source);
void chain_end(Sim *sim);

#endif
