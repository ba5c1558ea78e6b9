/* A slide is a duck that keeps its speed: gravity drives it, and the player only ends it. */
#include "sim/body.h"
#include "sim/moves/flight.h"

static bool may_start(const Sim *sim, const Robot *robot, Buttons held)
{
    const Fixed run = robot_figures(sim->level)->run_speed;
    const Fixed speed = robot->facing * robot->body.vx;

    return (held & BUTTON_DOWN) && speed >= run / 2 &&
           (speed + robot->facing * robot->carried > run || body_gradient(sim, &robot->body) > 0);
}

void slide_step(const Sim *sim, Robot *robot, Buttons held, int32_t direction)
{
    const FlightFigures *figures = flight_figures(sim->level);
    const bool was_sliding = robot->sliding;
    Body *body = &robot->body;
    Fixed speed = robot->facing * body->vx;

    /* Under a low ceiling it stays ducked, and so slides on, when Down is let go. */
    robot->sliding = robot->ducked && body->grounded && direction != -robot->facing &&
                     speed > figures->slide_end_speed &&
                     (was_sliding || may_start(sim, robot, held));
    if (!robot->sliding)
        return;
    if (!was_sliding)
        sim_emit(sim, EVENT_SLIDE, body->x, body->y + body->sink, 0);

    const Fixed pull = fixed_scale(figures->slide_pull, body_gradient(sim, body), FIXED_ONE);
    speed = int_clamp(speed + pull - figures->slide_drag, 0, int_max(speed, figures->slide_speed));
    body->vx = robot->facing * speed;
    robot->momentum = robot->facing * int_max(speed - robot_figures(sim->level)->run_speed, 0);
    robot->duck_ticks = 0;
}

void slide_leave_ramp(const Sim *sim, Robot *robot, Fixed gradient_before)
{
    Body *body = &robot->body;

    if (gradient_before >= 0 || body->vy < 0 || robot->momentum == 0 ||
        body_gradient(sim, body) < 0)
        return;
    body->vy = fixed_scale(int_abs(body->vx), gradient_before, FIXED_ONE);
    body->grounded = false;
}
