#include "sim/air/thin_air.h"

#include "sim/body.h"

#define THIN_AIR(...) FIGURE(ThinAirFigures, __VA_ARGS__)

static const Figure figures[] = {
    THIN_AIR(thick, FLAG, 0, 1, "Whether it is a pocket of ordinary air, inside a larger one"),
    THIN_AIR(gravity, PIXELS, 0, 20, "The robot's gravity in it"),
    THIN_AIR(steer, PIXELS, 0, 10, "Speed that holding a way gains each tick, up to a run"),
    THIN_AIR(tuck_gravity, PIXELS, 0, 20, "The robot's gravity in a tuck"),
    THIN_AIR(tuck_speed, PIXELS, 1, 30, "The fastest that a tuck falls"),
    THIN_AIR(carve_share, WHOLE, 0, 100,
             "How much of a tuck's fall a steep hill turns into speed, in percent"),
    THIN_AIR(top_speed, PIXELS, 0, 20, "The most that such a landing gives"),
    THIN_AIR(shade, WHOLE, 0, 100, "How much it darkens the backdrop, in percent"),
    OPTIONAL_FIGURE(ThinAirFigures, ice_speed, PIXELS, 0, 20, 0,
                    "The speed that a hill of ice gives in it, if that is more than usual"),
    OPTIONAL_FIGURE(ThinAirFigures, look_y, PIXELS, -200, 60, 0,
                    "How much further down the view looks on a fast arc. Negative looks up"),
};

const Kind kind_thin_air = {
    .name = "thin_air",
    .help = "Its rectangle is [air](air.md#thin-air) in which a rotor gives no lift, and nothing "
            "slows the robot",
    .flags = AIR_FLAGS | HAS_AREA,
    .figures = figures,
    .figure_count = COUNT_OF(figures),
};

Fixed thin_air_ice_speed(const Sim *sim, Fixed usual)
{
    const ThinAirFigures *thin = thin_air_at_robot(sim->world, sim->level);

    if (!thin)
        return usual;
    /* A robot that stands up after a carve keeps its speed. */
    return int_max(int_max(usual, thin->ice_speed), int_abs(sim->world->robot.body.vx));
}

void thin_air_steer(const Sim *sim, const ThinAirFigures *thin, int32_t direction)
{
    const Fixed run = robot_figures(sim->level)->run_speed;
    Robot *robot = &sim->world->robot;

    if (direction != 0 && direction * robot->body.vx < run)
        robot->body.vx = int_approach(robot->body.vx, direction * run, thin->steer);
    robot_set_speed(sim, robot->body.vx);
}

void thin_air_carve(const Sim *sim, const ThinAirFigures *thin, Fixed falling_speed)
{
    const Robot *robot = &sim->world->robot;
    const Body *body = &robot->body;
    const Fixed speed = robot->facing * body->vx;
    const Fixed gain = fixed_scale(fixed_scale(falling_speed, thin->carve_share, 100),
                                   body_gradient(sim, body, robot->facing), FIXED_ONE);

    if (gain <= 0 || speed < 0)
        return;
    robot_set_speed(sim, robot->facing * int_clamp(speed + gain, speed, thin->top_speed));
    sim_emit(sim, EVENT_CARVE, body->x, body->y + body->sink, 0);
}
