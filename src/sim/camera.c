#include "sim/camera.h"

#include "sim/air/aurora.h"
#include "sim/air/frost.h"
#include "sim/air/thin_air.h"
#include "sim/body.h"
#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/rooms.h"
#include "sim/scroll.h"
#include "sim/triggers.h"

typedef struct CameraFigures {
    Fixed dead_zone, jump_zone, look_ahead, look_ahead_speed;
    Fixed standing_y, flying_y, look_down;
    int32_t look_down_ticks, fall_ticks, ease_x, ease_y;
} CameraFigures;

#define CAMERA(...) FIGURE(CameraFigures, __VA_ARGS__)

static const Figure camera_figures[] = {
    CAMERA(dead_zone, PIXELS, 0, 200, "How far the robot moves sideways before it follows"),
    CAMERA(jump_zone, PIXELS, 0, 400, "How far the robot rises before it follows"),
    CAMERA(look_ahead, PIXELS, 0, 300, "How far it leads a running robot"),
    CAMERA(look_ahead_speed, PIXELS, 0, 100, "How fast that lead swings round"),
    CAMERA(standing_y, PIXELS, 100, 440, "Where in the view a standing robot's feet are"),
    CAMERA(flying_y, PIXELS, 100, 440, "The same while gliding or clinging"),
    CAMERA(look_down, PIXELS, 0, 300, "How far it looks down while the robot stays ducked"),
    CAMERA(look_down_ticks, WHOLE, 1, 600, "How long the robot ducks before that"),
    CAMERA(fall_ticks, WHOLE, 0, 60, "How many ticks it looks ahead of a fall"),
    CAMERA(ease_x, WHOLE, 1, 60, "It covers one part in this many of the way each tick"),
    CAMERA(ease_y, WHOLE, 1, 60, "The same vertically"),
};

const Kind kind_camera = {
    .name = "camera",
    .help = "How the view follows the robot",
    .figures = camera_figures,
    .figure_count = COUNT_OF(camera_figures),
};

/* However fast it moves, the robot's feet stay this far inside the view. */
enum { MARGIN_SIDE = PX(14), MARGIN_TOP = PX(90), MARGIN_BOTTOM = PX(40) };

static const CameraFigures *figures_of(const Sim *sim)
{
    return (const CameraFigures *)sim->level->kind_data[KIND_CAMERA].figures;
}

/* A room smaller than the view sits in its middle. */
static Point kept_in_room(const Sim *sim, Point corner)
{
    const Spawn *room = room_of_robot(sim->world, sim->level);

    if (!room)
        return corner;

    const Box area = room->area;
    return camera_within(corner,
                         box_grown(area, int_max(PX(VIEW_WIDTH) - (area.right - area.left), 0) / 2,
                                   int_max(PX(VIEW_HEIGHT) - (area.bottom - area.top), 0) / 2));
}

/* A boss's arena comes before a trigger's hold or scroll. */
static const Trigger *director(const Sim *sim)
{
    const Trigger *trigger = world_channel(sim->world, sim->level, CHANNEL_CAMERA);

    return trigger && sim->world->arena.left == sim->world->arena.right ? trigger : NULL;
}

/* The first part of a dive keeps in view what its swoop will reach. A longer one looks further
 * down. */
static Fixed flying_feet_y(const Sim *sim)
{
    enum { USUAL_SWOOP = PX(90) };
    const FlightFigures *flight = flight_figures(sim->level);
    const Robot *robot = &sim->world->robot;

    if (robot->swooping)
        return flight->swooping_y;
    return flight->diving_y - int_clamp(robot->swoop_height - USUAL_SWOOP, 0, flight->look_down);
}

/* On its way up from a catch in a chain, or from an aurora. The view follows that at once, as it
 * does not a jump. */
static bool is_bouncing(const World *world)
{
    return (world->chain.length > 0 || world->robot.ride.zone > 0) && world->robot.body.vy < 0 &&
           !world->robot.gliding;
}

static Fixed downhill_speed(const Sim *sim, const Body *body)
{
    const Fixed gradient = body_gradient(sim, body, int_sign(body->vx));

    return fixed_scale(int_abs(body->vx), int_max(gradient, 0), FIXED_ONE);
}

/* The robot is high in the view, with a little more over it while it stands or climbs. */
static Fixed free_fall_feet_y(const Robot *robot)
{
    enum { FALLING_Y = PX(140), STANDING_Y = PX(200) };

    return robot->body.grounded || robot_is_lifting(robot) ? STANDING_Y : FALLING_Y;
}

/* The view looks the way that the great rotor climbs or sinks, but a dash does not jerk it. */
static Fixed roaming_sink(const Robot *robot)
{
    enum { MOST = PX(4) };

    return int_clamp(robot->body.vy, -MOST, MOST);
}

static Point rider_outlook(const Sim *sim)
{
    const Ride *ride = &sim->world->robot.ride;

    return aurora_outlook(ride_aurora(sim->level, ride), ride);
}

/* The lead follows the aurora and not the robot, so that a loop or a wheel does not rock it. */
static Fixed riding_lead(const Sim *sim, Fixed focus_x)
{
    enum { SWING = PX(16) };
    const Fixed limit = flight_figures(sim->level)->lead_limit;

    return int_approach(sim->world->camera.lead,
                        int_clamp(rider_outlook(sim).x - focus_x, -limit, limit), SWING);
}

/* Off a ski jump, what matters is the hill below. */
static bool is_in_long_arc(const Sim *sim)
{
    enum { LEAST_SPEED = PX(10) };
    const Robot *robot = &sim->world->robot;

    return !robot->body.grounded && !robot->gliding && int_abs(robot->body.vx) >= LEAST_SPEED &&
           thin_air_at_robot(sim->world, sim->level);
}

/* That fall is short, and looking down it would rock the view at every bounce. */
static bool is_bound_for_floe(const Sim *sim)
{
    const World *world = sim->world;

    return world->thrown.frost > 0 && world->robot.body.y <= frost_floe(world, sim->level).top;
}

/* Where in the view the robot's feet should be. */
static Fixed wanted_feet_y(const Sim *sim, bool in_arena)
{
    enum { LONG_ARC_Y = PX(170) };
    const World *world = sim->world;
    const CameraFigures *figures = figures_of(sim);
    const Robot *robot = &world->robot;
    Fixed feet_y = robot->gliding || robot->clinging ? figures->flying_y : figures->standing_y;

    if (is_in_long_arc(sim))
        return LONG_ARC_Y - thin_air_at_robot(world, sim->level)->look_y -
               robot->body.vy * (figures->ease_y + 1);
    if (robot->duck_ticks >= figures->look_down_ticks && !in_arena)
        feet_y -= figures->look_down;
    if (robot->free_fall > 0)
        feet_y = free_fall_feet_y(robot);
    else if (great_is_roaming(sim))
        feet_y = figures->flying_y - roaming_sink(robot) * figures->fall_ticks;
    else if (ride_aurora(sim->level, &robot->ride))
        feet_y = PX(VIEW_HEIGHT / 2) + robot->body.y - rider_outlook(sim).y;
    else if (robot->diving || robot->swooping)
        feet_y = flying_feet_y(sim);
    else if (robot->body.grounded && has_flight(sim->level))
        feet_y -= downhill_speed(sim, &robot->body) * figures->fall_ticks;
    else if (robot->body.vy < 0 &&
             (robot_is_lifting(robot) || (robot->lifted && has_flight(sim->level))))
        feet_y = figures->standing_y; /* It looks up at where it is climbing to. */
    else if (is_bouncing(world))
        feet_y = figures->flying_y;
    else if (robot->body.y >= world->camera.focus.y && robot->body.vy > 0 &&
             !is_bound_for_floe(sim))
        feet_y -= robot->body.vy * figures->fall_ticks;
    return int_clamp(feet_y - world->camera.look_y, int_min(feet_y, MARGIN_TOP),
                     int_max(feet_y, PX(VIEW_HEIGHT) - MARGIN_BOTTOM));
}

static Point wanted_corner(const Sim *sim)
{
    const World *world = sim->world;
    const bool in_arena = world->arena.left < world->arena.right;
    const Fixed lead = world->robot.free_fall > 0 ? 0 : world->camera.lead;
    const Point corner = {world->camera.focus.x + lead - PX(VIEW_WIDTH / 2),
                          world->camera.focus.y - wanted_feet_y(sim, in_arena)};

    if (in_arena)
        return camera_within(corner, world->arena);
    return camera_within(sim->level->room_count > 0 ? kept_in_room(sim, corner) : corner,
                         level_bounds(sim->level));
}

void camera_start(Sim *sim)
{
    Camera *camera = &sim->world->camera;

    camera->focus = (Point){sim->world->robot.body.x, sim->world->robot.body.y};
    camera->lead = sim->world->robot.facing * figures_of(sim)->look_ahead;

    const Point corner = wanted_corner(sim);
    camera->x = corner.x;
    camera->y = corner.y;
    if (director(sim))
        scroll_resume(sim, director(sim));
}

/* Never slower than a quarter of a pixel, so that it comes to rest. */
static Fixed eased(Fixed value, Fixed target, int32_t parts)
{
    return int_approach(value, target, int_max(int_abs(target - value) / parts, FIXED_ONE / 4));
}

/* It leads further as speed grows, and gives that up slowly, so that a rhythm of dives does not
 * rock the view. */
static Fixed swung_lead(const Sim *sim, int32_t way)
{
    const CameraFigures *figures = figures_of(sim);
    const Robot *robot = &sim->world->robot;
    const Fixed lead = sim->world->camera.lead;

    if (!has_flight(sim->level))
        return int_approach(lead, way * figures->look_ahead, figures->look_ahead_speed);

    const FlightFigures *flight = flight_figures(sim->level);
    const Fixed vx = robot->body.vx + (great_is_roaming(sim) ? robot->wind : 0);
    const Fixed extra = int_max(way * vx - robot_figures(sim->level)->run_speed, 0);
    const Fixed wanted = int_clamp(figures->look_ahead + extra * flight->lead_ticks,
                                   figures->look_ahead, flight->lead_limit);
    Fixed speed = figures->look_ahead_speed + extra;

    if (way * lead > wanted)
        speed = figures->look_ahead_speed / 3;
    else if (way * lead < figures->look_ahead && (robot->gliding || extra > 0))
        speed += 2 * int_abs(robot->body.vx); /* After a turn in flight, it cannot wait. */
    return int_approach(lead, way * wanted, speed);
}

/* A jump in thin air is high, and the view stays as near as it can to the ground that it left. */
static Fixed focus_y(const Sim *sim)
{
    enum { ARC_ZONE = PX(180) };
    const Robot *robot = &sim->world->robot;
    const Fixed y = robot->body.y;

    if (robot->floor_y == y || is_bouncing(sim->world) || ride_aurora(sim->level, &robot->ride) ||
        is_in_long_arc(sim))
        return y;
    if (thin_air_at_robot(sim->world, sim->level))
        return int_clamp(robot->floor_y, y, y + ARC_ZONE);
    return int_clamp(sim->world->camera.focus.y, y, y + figures_of(sim)->jump_zone);
}

/* Zones of air throw the robot up faster than the view eases. In a fight, that would hide it under
 * the HUD just as it must aim. */
static Fixed top_margin(const Sim *sim)
{
    enum { CLEAR_OF_HUD = PX(124) };
    const Box arena = sim->world->arena;

    return arena.left < arena.right && sim->level->zone_count > 0 ? CLEAR_OF_HUD : MARGIN_TOP;
}

void camera_step(Sim *sim)
{
    const CameraFigures *figures = figures_of(sim);
    const Robot *robot = &sim->world->robot;
    const Body *body = &robot->body;
    Camera *camera = &sim->world->camera;
    const Fixed focus_x =
        int_clamp(camera->focus.x, body->x - figures->dead_zone, body->x + figures->dead_zone);

    /* The lead swings only outside the dead zone, so turning to shoot moves nothing. */
    if (ride_aurora(sim->level, &robot->ride))
        camera->lead = riding_lead(sim, focus_x);
    else if (focus_x != camera->focus.x)
        camera->lead = swung_lead(sim, int_sign(focus_x - camera->focus.x));
    camera->focus.x = focus_x;
    camera->focus.y = focus_y(sim);
    sim->world->robot.drift = (Point){0};
    if (director(sim)) {
        scroll_step(sim, director(sim));
        return;
    }
    /* Easing alone would lag behind a long fall. */
    if (robot_is_in_free_fall(robot) && !robot->hovering)
        camera->y += int_max(body->vy, 0);

    const Point wanted = wanted_corner(sim);
    const Point corner = camera_within(
        (Point){int_clamp(eased(camera->x, wanted.x, figures->ease_x),
                          body->x + MARGIN_SIDE - PX(VIEW_WIDTH), body->x - MARGIN_SIDE),
                int_clamp(eased(camera->y, wanted.y, figures->ease_y),
                          body->y + MARGIN_BOTTOM - PX(VIEW_HEIGHT), body->y - top_margin(sim))},
        level_bounds(sim->level));
    camera->x = corner.x;
    camera->y = corner.y;
}
