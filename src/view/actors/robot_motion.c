#include "view/actors/robot_motion.h"

#include <math.h>

#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"

enum { FULL_TILT_SPEED = 11 };

float pitch_of_path(const Level *level, Pose pose, RotorKind rotor, Point velocity)
{
    if (pose == POSE_GLIDE && rotor == ROTOR_DART && velocity.x != 0)
        return 1;
    /* It leans into its speed across. A ghost's includes the view's, so that leans further. */
    if (rotor == ROTOR_GREAT && (pose == POSE_GLIDE || pose == POSE_DIVE))
        return fmaxf(-1, fminf((float)velocity.x / (float)PX(FULL_TILT_SPEED), 1));
    if ((pose != POSE_DIVE && pose != POSE_SWOOP) || !has_flight(level))
        return 0;

    /* Most of a swoop is slower than its fastest climb. */
    const FlightFigures *figures = flight_figures(level);
    const Fixed steepest = velocity.y > 0 ? figures->dive_sink : figures->swoop_climb * 2 / 3;
    return fmaxf(-1, fminf((float)velocity.y / (float)int_max(steepest, 1), 1));
}

float slope_of_path(Pose pose, Point velocity)
{
    const float degrees_in_radian = 57.29578F;

    if (pose != POSE_SLIDE || velocity.x == 0)
        return 0;
    return degrees_in_radian * atanf(fmaxf(-1, fminf((float)velocity.y / (float)velocity.x, 1)));
}

static float eased(float value, float target, float share, float near_enough)
{
    return fabsf(target - value) < near_enough ? target : value + (target - value) * share;
}

static bool has_event(const Events *events, EventType type)
{
    for (int32_t i = 0; events && i < events->count; i++) {
        if (events->items[i].type == type)
            return true;
    }
    return false;
}

void robot_motion_tick(RobotMotion *motion, const Level *level, const World *world,
                       const Events *events)
{
    const Robot *robot = &world->robot;
    const Point feet = {robot->body.x, robot->body.y + robot->body.sink};
    const Pose pose = (Pose)robot->pose;
    const float pitch = pitch_of_path(level, pose, (RotorKind)robot->rotor_kind,
                                      (Point){robot->facing * robot->body.vx, robot->body.vy});
    /* Shots fly level, so the cannon comes level to fire them. */
    const float slope =
        robot->reload_ticks > 0
            ? 0
            : slope_of_path(pose, (Point){feet.x - motion->feet.x, feet.y - motion->feet.y});
    const bool has_caught = level->moves && (has_event(events, EVENT_THROW_CATCH) ||
                                             has_event(events, EVENT_ROTOR_CATCH));
    const bool has_shot = has_event(events, EVENT_SHOOT) || has_event(events, EVENT_SHOOT_SPREAD) ||
                          has_event(events, EVENT_SHOOT_PIERCING);

    const bool is_head_first = robot_is_in_free_fall(robot) && robot->diving;

    motion->plunge =
        robot->body.grounded ? 0 : eased(motion->plunge, is_head_first ? 1 : 0, 0.3F, 0.03F);
    motion->pitch =
        robot->body.grounded || is_head_first ? 0 : eased(motion->pitch, pitch, 0.4F, 0.05F);
    motion->slope = eased(motion->slope, slope, 0.5F, 2);
    motion->catch_ticks = has_caught ? CATCH_TICKS : int_max(motion->catch_ticks - 1, 0);
    motion->is_bombing = has_event(events, EVENT_BOMBLET_DROP) || (motion->is_bombing && !has_shot);
    motion->feet = feet;
}
