/* The one collision routine, for every body that terrain stops. Move along x and resolve, then
 * along y and resolve. A body stops flush at any speed, and only a downward hit grounds it. */
#ifndef SIM_BODY_H
#define SIM_BODY_H

#include "sim/sim.h"

/* What a move ran into. The speed along that axis is then zero. */
enum { HIT_WALL = 1 << 0, HIT_CEILING = 1 << 1, HIT_FLOOR = 1 << 2, HIT_CRUSHED = 1 << 3 };
typedef uint8_t Hits;

static inline Box body_box(const Body *body)
{
    return box_standing(body->x, body->y, PX(body->width), PX(body->height));
}

/* The first part of a move. The deck or conveyor underfoot carries the body, then moving blocks
 * push or nudge it. It is crushed only where that finds no free spot. */
Hits body_carry(const Sim *sim, Body *body);
/* Moves by vx, climbing any slope. */
Hits body_move_x(const Sim *sim, Body *body);
/* Moves by vy. A grounded body follows the ground downhill. */
Hits body_move_y(const Sim *sim, Body *body);
/* All three in turn. */
Hits body_move(const Sim *sim, Body *body);
/* Adds the level's gravity to a body in the air, then moves it. */
Hits body_fall(const Sim *sim, Body *body);

/* Whether the robot's body, or an actor's, overlaps a box. */
bool body_any_within(const World *world, Box box);
/* Raises a body that was placed in the ground until it is clear, if that is within `limit`. */
void body_lift_out(const Sim *sim, Body *body, Fixed limit);
/* The first surface at or up to `reach` below the box that could be stood on, or NO_SURFACE. */
Fixed body_floor_below(const Sim *sim, Box box, Fixed reach);
/* How steeply the ground falls toward `way`, which is 1 or -1: FIXED_ONE for 45 degrees, and
 * negative uphill. 0 in the air. */
Fixed body_gradient(const Sim *sim, const Body *body, int32_t way);

#endif
