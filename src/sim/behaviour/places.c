#include "sim/behaviour/places.h"

#include "sim/bosses/boss.h"

const char *const anchor_names[] = {"here",   "post",  "robot",  "mark",  "maker", "left",
                                    "middle", "right", "behind", "ahead", "over",  NULL};
const char *const aim_names[] = {"ahead", "robot", "mark", "up", "down", NULL};

static Box frame_of(const Sim *sim)
{
    const Actor *boss = boss_in_fight(sim->world);
    Box arena = sim->world->arena;

    if (!boss)
        return world_view(sim->world);
    arena.bottom = int_min(arena.bottom, boss_floor(sim->level, boss));
    return arena;
}

/* From an end, `x` runs inward. */
static Point place_in_frame(const Context *context, Anchor anchor, Fixed x, Fixed y)
{
    const Box frame = frame_of(context->sim);
    const bool faces_right = context->actor->facing > 0;

    y += frame.bottom;
    if (anchor == AT_OVER)
        return (Point){context->sim->world->robot.body.x + x, y};
    if (anchor == AT_MIDDLE)
        return (Point){frame.left + (frame.right - frame.left) / 2 + x, y};
    if (anchor == AT_LEFT || anchor == (faces_right ? AT_BEHIND : AT_AHEAD))
        return (Point){frame.left + x, y};
    return (Point){frame.right - x, y};
}

Point place_at(const Context *context, Anchor anchor)
{
    const Actor *actor = context->actor;
    const Body *robot = &context->sim->world->robot.body;
    const Actor *maker = anchor == AT_MAKER ? actor_find(context->sim->world, actor->maker) : NULL;
    const Fixed x = argument(context, SLOT_X);
    const Fixed y = argument(context, SLOT_Y);

    if (anchor >= AT_LEFT)
        return place_in_frame(context, anchor, x, y);
    if (maker)
        return (Point){maker->body.x + maker->facing * x, maker->body.y + y};
    if (anchor == AT_HERE)
        return (Point){actor->body.x + actor->facing * x, actor->body.y + y};
    if (anchor == AT_ROBOT)
        return (Point){robot->x + actor->facing * x, robot->y + y};
    if (anchor == AT_MARK)
        return (Point){actor->mark.x + actor->facing * x, actor->mark.y + y};
    return (Point){actor->post.x + x, actor->post.y + y};
}

Point place_of_middle(const Context *context)
{
    const Body *body = &context->actor->body;

    return (Point){body->x, body->y + body->sink - PX(context->behaviour->height) / 2};
}

/* `length` times the sine, by Bhaskara's formula, which is within 0.002. */
static Fixed times_sine(Fixed length, Fixed degrees)
{
    enum { HALF_TURN = PX(180), FINE = 1 << 16 };
    const Fixed turned = degrees - floor_div(degrees, 2 * HALF_TURN) * 2 * HALF_TURN;
    const int64_t part = turned % HALF_TURN;
    const int64_t arch = part * (HALF_TURN - part);
    const int64_t sine = 16 * arch * FINE / (5 * (int64_t)HALF_TURN * HALF_TURN - 4 * arch);

    return fixed_scale(length, (int32_t)(turned < HALF_TURN ? sine : -sine), FINE);
}

Point point_rotated(Point vector, Fixed degrees)
{
    const Fixed ahead = degrees + PX(90);

    return (Point){times_sine(vector.x, ahead) + times_sine(vector.y, degrees),
                   times_sine(vector.y, ahead) - times_sine(vector.x, degrees)};
}

Point aimed_velocity(const Context *context, Point from, Fixed speed, Fixed degrees)
{
    const Actor *actor = context->actor;
    const Robot *robot = &context->sim->world->robot;
    const Aim aim = (Aim)argument(context, SLOT_AT);
    const Fixed chest = PX(robot_figures(context->sim->level)->height) / 2;
    const Point target =
        aim == AIM_MARK ? (Point){actor->mark.x, actor->mark.y - chest} : robot_centre(robot);
    const Point way = {target.x - from.x, target.y - from.y};
    const Fixed distance = fixed_length(way.x, way.y);
    Point velocity = {actor->facing * speed, 0};

    if (aim == AIM_UP || aim == AIM_DOWN)
        velocity = (Point){0, aim == AIM_UP ? -speed : speed};
    else if (aim != AIM_AHEAD && distance > 0)
        velocity =
            (Point){fixed_scale(speed, way.x, distance), fixed_scale(speed, way.y, distance)};
    return point_rotated(velocity, actor->facing * degrees);
}
