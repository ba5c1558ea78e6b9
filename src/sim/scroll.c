#include "sim/scroll.h"

#include "sim/body.h"
#include "sim/camera.h"
#include "sim/moves/great.h"
#include "sim/robot.h"
#include "sim/robot_move.h"
#include "sim/track.h"

enum {
    RAMP_TICKS = 40,
    EASE_PARTS = 14,
    EASE_LIMIT = PX(9),
    EDGE = PX(4),            /* The least room between the robot and the view's edge. */
    HEADROOM = PX(24),       /* The same over its head, and under its feet in a rising view. */
    FOOTROOM = PX(60),       /* The same under a robot that a falling view holds up. */
    CLIMBING_LEAD = PX(130), /* A rising view hurries when the robot is this near its top. */
    HURRY_PARTS = 10
};

static Point corner_at(const Sim *sim, const Trigger *trigger, Fixed distance)
{
    const Point centre = track_point(trigger->spawn, (Point){0}, distance);

    return camera_within((Point){centre.x - PX(VIEW_WIDTH / 2), centre.y - PX(VIEW_HEIGHT / 2)},
                         level_bounds(sim->level));
}

/* The corners of the views that show the robot. */
static Box corners_showing(const Body *body)
{
    const Box box = body_box(body);

    return (Box){box.right + EDGE - PX(VIEW_WIDTH), box.bottom + EDGE - PX(VIEW_HEIGHT),
                 box.left - EDGE, box.top - HEADROOM};
}

static void set_corner(const Sim *sim, Point corner)
{
    corner = camera_within(corner, level_bounds(sim->level));
    sim->world->camera.x = corner.x;
    sim->world->camera.y = corner.y;
}

void scroll_resume(Sim *sim, const Trigger *trigger)
{
    const Robot *robot = &sim->world->robot;
    const Fixed distance =
        trigger->figures->camera_speed > 0 ? track_nearest(trigger->spawn, robot_centre(robot)) : 0;
    const Point corner = corner_at(sim, trigger, distance);
    const Box showing = corners_showing(&robot->body);

    sim->world->scroll.distance = distance;
    set_corner(sim, (Point){int_clamp(corner.x, showing.left, showing.right),
                            int_clamp(corner.y, showing.top, showing.bottom)});
}

/* It waits out its warning, and for a hovering robot's first press, and then gathers speed. */
static Fixed next_distance(const Sim *sim, const Trigger *trigger)
{
    const TriggerFigures *figures = trigger->figures;
    Scroll *scroll = &sim->world->scroll;

    if (!sim->world->robot.hovering)
        scroll->ticks = (int16_t)int_min(scroll->ticks + 1, figures->warn_ticks + RAMP_TICKS);
    return int_min(scroll->distance + fixed_scale(figures->camera_speed,
                                                  int_max(scroll->ticks - figures->warn_ticks, 0),
                                                  RAMP_TICKS),
                   track_length(trigger->spawn, (Point){0}));
}

/* Each of these moves the robot into the view at `corner`, and returns false if it is pinned. */

static bool push_across(const Sim *sim, Robot *robot, Fixed corner, Fixed drive)
{
    const Box showing = corners_showing(&robot->body);
    const Fixed push = corner - int_clamp(corner, showing.left, showing.right);
    Body pushed = robot->body;

    if (push == 0)
        return true;
    pushed.vx = push;

    const bool is_stopped = body_move_x(sim, &pushed) != 0;
    robot->body.x = pushed.x;
    robot->body.y = pushed.y;
    if (int_sign(push) == -int_sign(robot->momentum))
        robot->momentum = 0;
    return !is_stopped || int_sign(push) != int_sign(drive);
}

static bool push_down(const Sim *sim, Body *body, Fixed corner, Fixed drive)
{
    const Box showing = corners_showing(body);
    const Fixed push = corner - int_clamp(corner, showing.top + FOOTROOM, showing.bottom);
    Body pushed = *body;

    if (push == 0 || body->grounded)
        return push <= 0;
    pushed.vy = int_max(push, -int_max(body->vy, 0) - EDGE);
    body_move_y(sim, &pushed);
    body->y = pushed.y;
    body->vy = push < 0 ? int_min(body->vy, drive) : int_max(body->vy, 0);
    return true;
}

static bool leave_behind(Sim *sim, const Body *body, Fixed corner)
{
    if (body_box(body).top > corner + PX(VIEW_HEIGHT))
        robot_kill(sim);
    return !body->grounded || corner >= corners_showing(body).top + HEADROOM;
}

/* Moves a robot that a view at `corner` has gone up or down past. Returns false if it cannot. */
static bool carry_along(const Sim *sim, Body *body, Fixed corner, Fixed drive)
{
    const Box showing = corners_showing(body);
    Body pushed = *body;

    if (drive < 0 ? corner >= showing.top : drive == 0 || corner <= showing.bottom)
        return true;
    pushed.vy = drive;

    const bool is_stopped = body_move_y(sim, &pushed) != 0;
    body->y = pushed.y;
    return !is_stopped;
}

static void pin(Sim *sim, Point drive)
{
    const Body *body = &sim->world->robot.body;
    Scroll *scroll = &sim->world->scroll;

    if (scroll->pinned_ticks++ == 0)
        sim_emit(sim, EVENT_PINNED, body->x, body->y, 0);
    if (scroll->pinned_ticks < PINNED_TICKS)
        return;
    scroll->pinned_ticks = 0;
    robot_hurt(sim, body->x - drive.x);
}

/* Toward `target`, but never so as to push the robot. */
static Fixed eased(Fixed value, Fixed target, Fixed low, Fixed high)
{
    const Fixed step = int_clamp(int_abs(target - value) / EASE_PARTS, FIXED_ONE / 4, EASE_LIMIT);

    return int_clamp(int_approach(value, target, step), low, high);
}

void scroll_step(Sim *sim, const Trigger *trigger)
{
    World *world = sim->world;
    Robot *robot = &world->robot;
    Scroll *scroll = &world->scroll;
    const Fixed distance = next_distance(sim, trigger);
    const Point from = corner_at(sim, trigger, scroll->distance);
    const Point to = corner_at(sim, trigger, distance);
    const Point drive = {to.x - from.x, to.y - from.y};
    const bool is_carried = robot_is_on_great(robot);
    const bool is_rising = !is_carried && drive.y < 0 && -drive.y >= int_abs(drive.x);
    Point corner = {world->camera.x + drive.x, world->camera.y + drive.y};
    bool is_free = push_across(sim, robot, corner.x, drive.x);

    if (is_rising)
        is_free &= leave_behind(sim, &robot->body, corner.y);
    else if (!is_carried && drive.y > int_abs(drive.x))
        is_free &= push_down(sim, &robot->body, corner.y, drive.y);

    if (is_carried && !carry_along(sim, &robot->body, corner.y, drive.y)) {
        corner = (Point){world->camera.x, world->camera.y};
    } else if (is_free) {
        const Fixed lead = corner.y + CLIMBING_LEAD - body_box(&robot->body).top;

        scroll->distance = distance;
        robot->drift = is_carried ? drive : (Point){0};
        if (is_rising && lead > 0 && to.y >= corner.y - CELL)
            scroll->distance += lead / HURRY_PARTS;
        scroll->distance = int_min(scroll->distance, track_length(trigger->spawn, (Point){0}));
        scroll->pinned_ticks = count_down(scroll->pinned_ticks);
    } else {
        corner = (Point){world->camera.x, world->camera.y};
        pin(sim, drive);
    }

    const Point target = corner_at(sim, trigger, scroll->distance);
    const Box showing = corners_showing(&robot->body);
    set_corner(sim, (Point){eased(corner.x, target.x, showing.left, showing.right),
                            eased(corner.y, target.y,
                                  is_rising ? int_min(showing.top, corner.y) : showing.top,
                                  showing.bottom)});
}
