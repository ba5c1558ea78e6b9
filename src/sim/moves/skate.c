#include "sim/moves/skate.h"

#include "sim/air/thin_air.h"
#include "sim/body.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"

#define SKATING(...) FIGURE(SkatingFigures, __VA_ARGS__)

static const Figure skating_figure_list[] = {
    SKATING(grip, PIXELS, 0, 10, "Speed gained each tick, up to a run"),
    SKATING(stride, PIXELS, 0, 10, "The same beyond a run, under `flight`"),
    SKATING(top_speed, PIXELS, 0, 30, "The speed that striding gains up to"),
    SKATING(brake, PIXELS, 0, 10, "Speed lost each tick while the other way is held"),
    SKATING(drag, PIXELS, 0, 10, "The same while neither is"),
    SKATING(slope_pull, PIXELS, 0, 10, "Speed gained each tick down a steep slope"),
    SKATING(slide_drag, PIXELS, 0, 10, "Speed that a slide loses each tick"),
};

const Kind kind_skating = {
    .name = "skating",
    .help = "How the robot moves on `ice`",
    .figures = skating_figure_list,
    .figure_count = COUNT_OF(skating_figure_list),
};

enum { SPRAY_TICKS = 5, SPRAY_SPEED = PX(2) };

/* The floor under its middle decides. Where there is none, the floor under either edge does. */
bool skate_is_on_ice(const Sim *sim, const Robot *robot)
{
    const Box box = body_box(&robot->body);
    const Fixed across[] = {robot->body.x, box.left, box.right - 1};

    for (int32_t i = 0; robot->body.grounded && i < COUNT_OF(across); i++) {
        const Fixed y = robot->body.y + (i == 0 ? robot->body.sink : 0);
        const TerrainInfo *floor =
            ground_at(sim->world, sim->level, cell_of(across[i]), cell_of(y));

        if (floor->flags & TERRAIN_CARRIES)
            return floor->flags & TERRAIN_SLIPS;
    }
    return false;
}

static Fixed pushed_speed(const Sim *sim, Fixed speed, int32_t direction)
{
    const SkatingFigures *figures = skating_figures(sim->level);
    const Fixed run = robot_figures(sim->level)->run_speed;
    const Fixed top = has_flight(sim->level) ? int_max(figures->top_speed, run) : run;

    if (direction * speed < 0)
        return int_approach(speed, 0, figures->brake);
    if (direction == 0 || int_abs(speed) > top)
        return int_approach(speed, direction * top, figures->drag);
    return int_abs(speed) < run ? int_approach(speed, direction * run, figures->grip)
                                : int_approach(speed, direction * top, figures->stride);
}

void skate_step(const Sim *sim, Robot *robot, int32_t direction)
{
    Body *body = &robot->body;
    const Fixed limit = thin_air_ice_speed(sim, robot_top_speed(sim->level));
    const Fixed run = robot_figures(sim->level)->run_speed;
    const Fixed slope = (body_gradient(sim, body, 1) - body_gradient(sim, body, -1)) / 2;
    const bool is_braking = direction * body->vx < 0;

    if (!robot->sliding) {
        body->vx =
            int_clamp(pushed_speed(sim, body->vx, direction) +
                          fixed_scale(skating_figures(sim->level)->slope_pull, slope, FIXED_ONE),
                      -limit, limit);
        robot->momentum = int_sign(body->vx) * int_max(int_abs(body->vx) - run, 0);
        robot->coasting = direction == 0;
    }
    if (sim->world->tick % SPRAY_TICKS == 0 && int_abs(body->vx) > SPRAY_SPEED)
        sim_emit(sim, is_braking ? EVENT_SKID : EVENT_SKATE, body->x, body->y + body->sink, 0);
}
