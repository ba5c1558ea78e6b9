/* Momentum is speed on top of the robot's own. Running aims for the sum of the two. */
#include "sim/body.h"
#include "sim/moves/flight.h"

void momentum_fade(const Sim *sim, Robot *robot, int32_t direction)
{
    const FlightFigures *figures = flight_figures(sim->level);
    Fixed drag = robot->diving ? 0 : figures->air_drag;

    if (direction * robot->momentum < 0)
        drag = figures->brake;
    else if (robot->body.grounded || robot->clinging)
        drag = figures->ground_drag;
    robot->momentum = int_approach(robot->momentum, 0, drag);
}

static void add_momentum(const Sim *sim, Robot *robot, Fixed gain)
{
    const Fixed limit =
        int_max(flight_figures(sim->level)->top_speed - robot_figures(sim->level)->run_speed, 0);
    const Fixed before = robot->momentum;

    robot->momentum = int_clamp(before + gain, -limit, limit);
    robot->body.vx += robot->momentum - before;
}

void momentum_carry(const Sim *sim, Robot *robot, Fixed carried)
{
    const Fixed change = carried - robot->carried;

    /* The second case keeps hopping on a belt from adding its speed again and again. */
    if (!robot->body.grounded && change * (int64_t)robot->carried < 0 &&
        robot->carried * (int64_t)robot->body.vx >= 0)
        add_momentum(sim, robot,
                     -int_sign(change) * int_min(int_abs(change), int_abs(robot->carried)));
    else if (change * (int64_t)carried > 0 && change * (int64_t)robot->momentum > 0)
        add_momentum(sim, robot,
                     int_approach(robot->momentum, 0, int_abs(change)) - robot->momentum);
    robot->carried = carried;
}

void momentum_climb(const Sim *sim, Robot *robot)
{
    enum { FADE = PX(1) / 4 };
    const Body *body = &robot->body;
    const Fixed gradient = body_gradient(sim, body, int_sign(body->vx));
    const bool may_jump = robot->air_ticks <= robot_figures(sim->level)->ledge_ticks;

    robot->climb = may_jump ? int_max(int_approach(robot->climb, 0, FADE),
                                      -fixed_scale(int_abs(body->vx), gradient, FIXED_ONE))
                            : 0;
}
