/* A dive trades height for speed, and a swoop trades most of that speed back.
 *
 * A swoop climbs only by spending `swoop_height`, which is a share of the descent before it. So no
 * timing can end above where it began. */
#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"

/* Its forward momentum, which a dive raises and a swoop lowers. */
static void change_speed(const Sim *sim, Robot *robot, Fixed change)
{
    const Fixed limit =
        flight_figures(sim->level)->dive_speed - robot_figures(sim->level)->run_speed;
    const Fixed forward = robot->facing * robot->momentum;

    if (forward >= 0)
        robot->momentum = robot->facing * int_clamp(forward + change, 0, int_max(forward, limit));
}

static void dive(const Sim *sim, Robot *robot, const FlightFigures *figures)
{
    Body *body = &robot->body;
    const bool is_too_steep = body->vy > figures->dive_sink;

    if (!robot->diving) {
        robot->swoop_height = int_max(robot->swoop_height, 0) - figures->swoop_toll;
        sim_emit(sim, EVENT_ROBOT_DIVE, body->x, body->y, 0);
    }
    robot->diving = true;
    robot->swooping = false;
    if (robot_is_in_free_fall(robot)) {
        body->vy = int_approach(body->vy, free_fall_dive_speed(robot), figures->swoop_pull);
        return;
    }
    body->vy = int_approach(body->vy, figures->dive_sink,
                            is_too_steep ? figures->swoop_pull : figures->dive_pitch);
    change_speed(sim, robot, fixed_scale(int_max(body->vy, 0), figures->dive_gain, 1000));
}

static void swoop(const Sim *sim, Robot *robot, const FlightFigures *figures)
{
    Body *body = &robot->body;
    /* The climb that, easing off, ends just as the height is used up. */
    const Fixed climb = fixed_root(2 * (int64_t)figures->swoop_ease * robot->swoop_height);

    body->vy = int_max(body->vy - figures->swoop_pull, -int_min(climb, figures->swoop_climb));
    change_speed(sim, robot, fixed_scale(int_min(body->vy, 0), figures->swoop_cost, 1000));
}

/* Adds this tick's descent to what a swoop can win back, or takes its climb away. */
static void count_height(Robot *robot, const FlightFigures *figures)
{
    Body *body = &robot->body;

    body->vy = int_max(body->vy, -int_max(robot->swoop_height, 0));
    robot->swoop_height +=
        body->vy > 0 ? fixed_scale(body->vy, figures->swoop_share, 100) : body->vy;
    robot->swoop_height =
        int_min(robot->swoop_height,
                robot_is_in_free_fall(robot) ? FREE_FALL_SWOOP_LIMIT : figures->swoop_limit);
}

bool dive_step(const Sim *sim, Robot *robot, Buttons held)
{
    const FlightFigures *figures = flight_figures(sim->level);

    if ((held & BUTTON_DOWN) && !robot->down_is_spent && robot->rotor > 1) {
        dive(sim, robot, figures);
    } else if (robot->swoop_height >= FIXED_ONE) {
        if (robot->diving)
            sim_emit(sim, EVENT_SWOOP, robot->body.x, robot->body.y,
                     fixed_floor(robot->swoop_height));
        robot->diving = false;
        robot->swooping = true;
        swoop(sim, robot, figures);
    } else {
        robot_end_dive(robot);
        return false;
    }
    count_height(robot, figures);
    return true;
}
