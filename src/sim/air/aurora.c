#include "sim/air/aurora.h"

#include "sim/moves/rotors.h"
#include "sim/track.h"

#define AURORA(...) FIGURE(AuroraFigures, __VA_ARGS__)

static const Figure figure_list[] = {
    AURORA(speed, PIXELS, 0, 14,
           "How fast it carries the robot. With 0, it takes only a thrown rotor"),
    AURORA(acceleration, PIXELS, 0, 14, "Speed gained each tick, up to that"),
    AURORA(radius, PIXELS, 1, 120, "How near its line it catches"),
    AURORA(fling_speed, PIXELS, 0, 24, "The robot's speed as it lets go"),
    AURORA(recharge, WHOLE, 0, 600, "The ticks of charge that each tick on it gives"),
    AURORA(throw_speed, PIXELS, 1, 30, "How fast it carries a thrown rotor"),
};

static Box aurora_reach(const Spawn *spawn)
{
    return box_grown(spawn->reach, aurora_figures(spawn)->radius, aurora_figures(spawn)->radius);
}

const Kind kind_aurora = {
    .name = "aurora",
    .help = "A [current](air.md#aurora) along its path, which carries the robot on a rotor and "
            "flings it when it lets go",
    .flags = AIR_FLAGS | HAS_PATH | HAS_LIGHT,
    .figures = figure_list,
    .figure_count = COUNT_OF(figure_list),
    .reach = aurora_reach,
};

enum {
    REST_TICKS = 24,
    PULL_TICKS = 6,        /* It closes one part in this many of the way to the line each tick. */
    HEADING_SPAN = PX(16), /* Its direction is taken from this far before and after a place. */
    SLOWING = PX(1) / 32,  /* For a robot that came in faster than it runs. */
    LONGEST_THROW_TICKS = 120
};

Fixed aurora_length(const Spawn *aurora)
{
    return int_max(track_length(aurora, (Point){0}), 1);
}

static Fixed kept_on(const Spawn *aurora, Fixed distance)
{
    const Fixed length = aurora_length(aurora);

    return aurora->path_closed ? (distance % length + length) % length
                               : int_clamp(distance, 0, length);
}

Point aurora_point(const Spawn *aurora, Fixed distance)
{
    return track_point(aurora, (Point){0}, kept_on(aurora, distance));
}

Point aurora_outlook(const Spawn *aurora, const Ride *ride)
{
    enum { SAMPLES = 8, TICKS_APART = 8, MOST_BIAS = PX(140) };
    const Box reach = aurora->reach;
    const Point here = aurora_point(aurora, ride->distance);
    Point outlook = here;

    if (aurora->path_closed && reach.right - reach.left <= PX(VIEW_WIDTH) &&
        reach.bottom - reach.top <= PX(VIEW_HEIGHT))
        return (Point){midway(reach.left, reach.right), midway(reach.top, reach.bottom)};
    for (int32_t i = 1; i < SAMPLES; i++) {
        const Point ahead =
            aurora_point(aurora, ride->distance + i * TICKS_APART * aurora_figures(aurora)->speed);

        outlook.x += (ahead.x - here.x) / SAMPLES;
        outlook.y += (ahead.y - here.y) / SAMPLES;
    }
    /* Through a loop and at the end, it still leans the way that the whole line goes. */
    if (!aurora->path_closed)
        outlook.x += int_clamp((aurora->path[aurora->path_count - 1].x - aurora->path[0].x) / 4,
                               -MOST_BIAS, MOST_BIAS);
    return outlook;
}

static Point velocity_at(const Spawn *aurora, Fixed distance, Fixed speed)
{
    const Point from = aurora_point(aurora, distance - HEADING_SPAN);
    const Point to = aurora_point(aurora, distance + HEADING_SPAN);
    const Fixed length = int_max(fixed_length(to.x - from.x, to.y - from.y), 1);

    return (Point){fixed_scale(to.x - from.x, speed, length),
                   fixed_scale(to.y - from.y, speed, length)};
}

static bool is_within(const Spawn *aurora, Fixed distance, Point point, Fixed radius)
{
    const Point place = aurora_point(aurora, distance);

    return int_abs(place.x - point.x) <= radius && int_abs(place.y - point.y) <= radius &&
           fixed_length(place.x - point.x, place.y - point.y) <= radius;
}

/* The first aurora that is near enough, apart from `skipped`, and is at least that fast. Its very
 * end catches nothing. */
static Ride find_ride(const Sim *sim, Point point, uint16_t skipped, Fixed least_speed)
{
    for (int32_t i = 0; i < sim->level->zone_count; i++) {
        const Spawn *zone = sim->level->zones[i];
        if (zone->kind != KIND_AURORA || i + 1 == skipped ||
            aurora_figures(zone)->speed < least_speed ||
            !box_holds(zone->reach, point.x, point.y) ||
            !zone_is_there(sim->world, sim->level, zone))
            continue;

        const Fixed radius = aurora_figures(zone)->radius;
        const Fixed distance = track_nearest_within(zone, point, radius);
        if (distance >= 0 && (zone->path_closed || distance < aurora_length(zone) - radius))
            return (Ride){.distance = distance, .zone = (uint16_t)(i + 1)};
    }
    return (Ride){0};
}

/* Moves on along the line, and returns the velocity that keeps `point` with it. */
static Point advance(const Spawn *aurora, Ride *ride, Point point)
{
    const Point from = aurora_point(aurora, ride->distance);
    const Point to = aurora_point(aurora, ride->distance + ride->speed);

    ride->distance = kept_on(aurora, ride->distance + ride->speed);
    return (Point){to.x - from.x + (from.x - point.x) / PULL_TICKS,
                   to.y - from.y + (from.y - point.y) / PULL_TICKS};
}

static bool has_run_out(const Sim *sim, const Spawn *aurora, const Ride *ride)
{
    return (!aurora->path_closed && ride->distance + ride->speed > aurora_length(aurora)) ||
           !zone_is_there(sim->world, sim->level, aurora);
}

static void set_velocity(const Sim *sim, Robot *robot, Point velocity)
{
    const Fixed limit = robot_top_speed(sim->level);

    robot_set_speed(sim, int_clamp(velocity.x, -limit, limit));
    robot->body.vy = velocity.y;
    if (int_abs(velocity.x) > PX(2))
        robot->facing = (int8_t)int_sign(velocity.x);
}

/* A dash goes straight through. */
static bool holds_on(const Robot *robot)
{
    return robot->wants_glide && robot->rotor > 0 && robot->rotor_kind != ROTOR_DART &&
           !robot->body.grounded && !robot->clinging && robot->stun_ticks == 0;
}

/* It keeps what speed it has along the line, so a dive is the best way in. */
static void catch_robot(const Sim *sim, Robot *robot)
{
    const Point centre = robot_centre(robot);
    const Ride ride = find_ride(sim, centre, robot->ride.zone, 1);
    const Spawn *aurora = ride_aurora(sim->level, &ride);
    if (!aurora)
        return;

    const Point way = velocity_at(aurora, ride.distance, FIXED_ONE);
    const Fixed along = fixed_scale(robot->body.vx, way.x, FIXED_ONE) +
                        fixed_scale(robot->body.vy, way.y, FIXED_ONE);
    robot->ride = ride;
    robot->ride.speed =
        int_clamp(along, aurora_figures(aurora)->speed / 2, robot_top_speed(sim->level));
    sim_emit(sim, EVENT_AURORA, centre.x, centre.y, 0);
}

/* Only letting go flings it. Any other end leaves it the speed that it had. */
static void let_go(const Sim *sim, Robot *robot, const Spawn *aurora)
{
    const Point centre = robot_centre(robot);

    robot->ride.rest_ticks = REST_TICKS;
    robot->gliding = false;
    if (robot->wants_glide || robot->body.grounded || robot->stun_ticks > 0)
        return;
    set_velocity(sim, robot,
                 velocity_at(aurora, robot->ride.distance, aurora_figures(aurora)->fling_speed));
    sim_emit(sim, EVENT_FLING, centre.x, centre.y, 0);
}

bool aurora_carry_robot(const Sim *sim)
{
    Robot *robot = &sim->world->robot;
    Ride *ride = &robot->ride;

    if (ride->rest_ticks > 0 && --ride->rest_ticks == 0)
        *ride = (Ride){0};
    if (!ride_aurora(sim->level, ride) && holds_on(robot))
        catch_robot(sim, robot);

    const Spawn *aurora = ride_aurora(sim->level, ride);
    if (!aurora)
        return false;

    /* Terrain that holds the robot back takes it off. */
    const AuroraFigures *figures = aurora_figures(aurora);
    if (!holds_on(robot) || has_run_out(sim, aurora, ride) ||
        !is_within(aurora, ride->distance, robot_centre(robot), figures->radius + CELL / 2)) {
        let_go(sim, robot, aurora);
        return false;
    }
    ride->speed = int_approach(ride->speed, figures->speed,
                               ride->speed > figures->speed ? SLOWING : figures->acceleration);
    set_velocity(sim, robot, advance(aurora, ride, robot_centre(robot)));
    robot->rotor = (int16_t)int_min(robot->rotor + figures->recharge,
                                    rotor_full_charge(sim->level, (RotorKind)robot->rotor_kind));
    robot->gliding = true;
    robot->jumping = robot->tucked = false;
    robot_end_dive(robot);
    return true;
}

bool aurora_carry_rotor(const Sim *sim, ThrownRotor *thrown)
{
    Shot *shot = &thrown->shot;
    const Point point = {shot->x, shot->y};
    Ride *ride = &thrown->ride;

    /* One that the robot is on would else take every throw. */
    if (ride->zone == 0) {
        *ride = find_ride(sim, point, sim->world->robot.ride.zone, 0);
        if (ride->zone == 0)
            return false;
        sim_emit(sim, EVENT_AURORA, shot->x, shot->y, 0);
    }

    const Spawn *aurora = sim->level->zones[ride->zone - 1];
    ride->speed = aurora_figures(aurora)->throw_speed;

    const Point velocity = advance(aurora, ride, point);
    shot->vx = (int16_t)velocity.x;
    shot->vy = (int16_t)velocity.y;
    shot->x += shot->vx;
    shot->y += shot->vy;
    if (has_run_out(sim, aurora, ride) || thrown->ticks >= LONGEST_THROW_TICKS)
        *ride = (Ride){0};
    return true;
}
