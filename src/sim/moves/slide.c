/* A slide is a duck that keeps its speed: gravity drives it, and the player only ends it. */
#include "sim/air/thin_air.h"
#include "sim/body.h"
#include "sim/moves/flight.h"
#include "sim/moves/skate.h"

/* A hill that starts just ahead counts, since players press Down at the crest. */
static bool is_running_downhill(const Sim *sim, const Robot *robot)
{
    const Body *body = &robot->body;
    const TerrainInfo *ahead = &terrain_info[level_cell(
        sim->level, cell_of(body->x + robot->facing * CELL * 3 / 4), cell_of(body->y))];

    return body_gradient(sim, body, robot->facing) > 0 ||
           robot->facing * (ahead->right_top - ahead->left_top) > 0;
}

static bool may_start(const Sim *sim, const Robot *robot, Buttons held)
{
    const Fixed run = robot_figures(sim->level)->run_speed;
    const Fixed speed = robot->facing * robot->body.vx;

    return (held & BUTTON_DOWN) &&
           (speed + robot->facing * robot->carried > run || is_running_downhill(sim, robot));
}

/* A duck that is held on a hill turns into a slide even from rest, as after a drop onto it. */
static bool slips(const Sim *sim, const Robot *robot, Buttons held)
{
    enum { GRIP_TICKS = 10 };

    return (held & BUTTON_DOWN) && robot->duck_ticks >= GRIP_TICKS &&
           body_gradient(sim, &robot->body, robot->facing) > 0;
}

void slide_step(const Sim *sim, Robot *robot, Buttons held, int32_t direction, bool is_on_ice)
{
    const FlightFigures *figures = flight_figures(sim->level);
    const bool was_sliding = robot->sliding;
    Body *body = &robot->body;
    Fixed speed = robot->facing * body->vx;

    if (slips(sim, robot, held))
        speed = int_max(speed, figures->slide_end_speed + 1);

    /* Under a low ceiling it stays ducked, and so slides on, when Down is let go. */
    robot->sliding =
        robot->ducked && body->grounded && direction != -robot->facing &&
        speed > figures->slide_end_speed &&
        (was_sliding || (is_on_ice && (held & BUTTON_DOWN)) || may_start(sim, robot, held));
    if (!robot->sliding)
        return;
    if (!was_sliding)
        sim_emit(sim, EVENT_SLIDE, body->x, body->y + body->sink, 0);

    /* Uphill costs less than downhill gives, or no ramp would be worth sliding into. */
    const Fixed gradient = body_gradient(sim, body, robot->facing);
    const Fixed pull =
        fixed_scale(figures->slide_pull, gradient, gradient > 0 ? FIXED_ONE : 3 * FIXED_ONE);
    const Fixed drag = is_on_ice ? skating_figures(sim->level)->slide_drag : figures->slide_drag;
    const Fixed top =
        is_on_ice ? thin_air_ice_speed(sim, figures->top_speed) : figures->slide_speed;
    speed = int_clamp(speed + pull - drag, 0, int_max(speed, top));
    body->vx = robot->facing * speed;
    robot->momentum = robot->facing * int_max(speed - robot_figures(sim->level)->run_speed, 0);
    robot->duck_ticks = 0;
}

void slide_leave_ramp(const Sim *sim, Robot *robot, Fixed gradient_before)
{
    Body *body = &robot->body;

    if (gradient_before >= 0 || body->vy < 0 || robot->momentum == 0 ||
        body_gradient(sim, body, robot->facing) < 0)
        return;
    body->vy = -robot->climb;
    body->grounded = false;
}
