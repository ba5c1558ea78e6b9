/* A loose rotor floats until the robot comes near, then flies to it. One that the map placed comes
 * back after it is caught, so that spending it never leaves the player stuck. */
#include "sim/actors/rotor.h"

#include "sim/actor.h"

typedef struct RotorFigures {
    Fixed range, speed, acceleration;
    int32_t return_ticks;
} RotorFigures;

static const Figure rotor_figures[] = {
    FIGURE(RotorFigures, range, PIXELS, 0, 2000, "It homes in on a robot this near"),
    FIGURE(RotorFigures, speed, PIXELS, 1, 40, "Its top speed"),
    FIGURE(RotorFigures, acceleration, PIXELS, 0, 40, "Speed gained each tick"),
    FIGURE(RotorFigures, return_ticks, WHOLE, 1, 30000, "How soon a placed one comes back"),
};

enum { FLOATING, HOMING, AWAY };
enum { BOB = PX(4), BOB_TICKS = 90 };

static void rotor_wake(Sim *sim, Actor *actor)
{
    (void)sim;
    actor->post = (Point){actor->body.x, actor->body.y};
}

static void float_or_home(Sim *sim, Actor *actor, const RotorFigures *figures)
{
    const Point robot = robot_centre(&sim->world->robot);
    const Fixed dx = robot.x - actor->body.x;
    const Fixed dy = robot.y - actor->body.y;
    const bool is_near = int_abs(dx) <= figures->range && fixed_length(dx, dy) <= figures->range;

    if (is_near)
        actor->state = HOMING;
    if (actor->state == FLOATING || sim->world->status != STATUS_PLAYING) {
        actor->body.y += fixed_wave(sim->world->tick, BOB_TICKS, BOB) -
                         fixed_wave(sim->world->tick - 1, BOB_TICKS, BOB);
        return;
    }

    const Fixed distance = int_max(fixed_length(dx, dy), 1);
    actor->count = (int16_t)int_min(actor->count + figures->acceleration, figures->speed);
    actor->body.x += fixed_scale(dx, int_min(actor->count, distance), distance);
    actor->body.y += fixed_scale(dy, int_min(actor->count, distance), distance);
}

static void rotor_step(Sim *sim, Actor *actor)
{
    if (actor->state != AWAY) {
        float_or_home(sim, actor, actor_figures(sim->level, actor));
        return;
    }

    /* A robot that waits here with a full charge is not pestered with more. */
    const bool is_needed = sim->world->robot.rotor < robot_figures(sim->level)->rotor_ticks;
    if (actor->timer == 0 && is_needed) {
        actor->state = FLOATING;
        actor->hidden = false;
        actor_emit(sim, actor, EVENT_RETURN);
    }
}

static void rotor_touch(Sim *sim, Actor *actor)
{
    const RotorFigures *figures = actor_figures(sim->level, actor);

    robot_catch_rotor(sim);
    actor->gone = actor->spawn == NO_SPAWN;
    actor->hidden = true;
    actor->body.x = actor->post.x;
    actor->body.y = actor->post.y;
    actor->count = 0;
    actor_enter(sim, actor, AWAY, actor->role, figures->return_ticks);
}

int32_t single_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[0] = (Aid){AID_ROTOR, box_grown(spawn->area, 2 * CELL, 2 * CELL), 0};
    return 1;
}

/* Each catch lifts the robot, so it can climb on a rotor that comes back. */
int32_t returning_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[1] =
        (Aid){AID_LIFT, box_moved(box_grown(spawn->area, 2 * CELL, CELL), 0, CELL), JUMP_ROWS};
    return single_rotor_aids(spawn, aids) + 1;
}

const Kind kind_rotor = {
    .name = "rotor",
    .help = "Lets the robot glide",
    .flags = IS_PLACED,
    .priority = PRIORITY_AID,
    .figures = rotor_figures,
    .figure_count = COUNT_OF(rotor_figures),
    .animations = {"float"},
    .box = {PX(-24), PX(-34), PX(24), PX(6)},
    .wake = rotor_wake,
    .step = rotor_step,
    .touch = rotor_touch,
    .aids = returning_rotor_aids,
};
