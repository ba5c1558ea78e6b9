/* A loose rotor floats until the robot comes near, then flies to it. One that the map placed comes
 * back after it is caught, so that spending it never leaves the player stuck. */
#include "sim/actors/rotor.h"

#include "sim/actor.h"
#include "sim/actors/heliboy.h"
#include "sim/moves/flight.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"

typedef struct RotorFigures {
    Fixed range, speed, acceleration;
    int32_t return_ticks, rotor_kind;
} RotorFigures;

static const Figure rotor_figures[] = {
    FIGURE(RotorFigures, range, PIXELS, 0, 2000, "It homes in on a robot this near"),
    FIGURE(RotorFigures, speed, PIXELS, 1, 40, "Its top speed"),
    FIGURE(RotorFigures, acceleration, PIXELS, 0, 40, "Speed gained each tick"),
    FIGURE(RotorFigures, return_ticks, WHOLE, 1, 30000, "How soon a placed one comes back"),
    OPTIONAL_FIGURE(RotorFigures, rotor_kind, ROTOR, ROTOR_GLIDER, ROTOR_KIND_COUNT - 1,
                    ROTOR_GLIDER, "Under `rotors`, what a placed one is"),
};

enum { FLOATING, HOMING, AWAY };
enum { BOB = PX(4), BOB_TICKS = 90 };

static void rotor_wake(Sim *sim, Actor *actor)
{
    const RotorFigures *figures = actor_figures(sim->level, actor);

    actor->post = (Point){actor->body.x, actor->body.y};
    actor->move = (uint8_t)rotor_in_level(sim->level, (RotorKind)figures->rotor_kind);
}

/* Under `flight`, a dropped rotor's `link` is one more than the spawn that it came from. */
uint16_t rotor_drop(Sim *sim, Point place, RotorKind kind, uint16_t source)
{
    Actor *rotor = actor_add(sim, KIND_ROTOR, NO_SPAWN, place);

    if (!rotor)
        return 0;
    rotor->move = (uint8_t)kind;
    rotor->link = (uint16_t)(has_flight(sim->level) ? source + 1 : 0);
    return rotor->id;
}

static uint16_t source_of(const Actor *actor)
{
    return actor->spawn != NO_SPAWN ? actor->spawn : (uint16_t)(actor->link - 1);
}

/* Homing would take from the player the choice of rotor. */
static bool is_another_kind(const World *world, const Actor *actor)
{
    if (world->robot.rotor > 0)
        return world->robot.rotor_kind != actor->move;
    return rotor_is_thrown(world) && world->thrown.kind != actor->move;
}

static Fixed homing_range(const Sim *sim, const Actor *actor, const RotorFigures *figures)
{
    return heliboy_is_generous(sim, source_of(actor))
               ? figures->range
               : int_min(figures->range, flight_figures(sim->level)->homing_range);
}

static void float_or_home(Sim *sim, Actor *actor, const RotorFigures *figures)
{
    const Point robot = robot_centre(&sim->world->robot);
    const Fixed dx = robot.x - actor->body.x;
    const Fixed dy = robot.y - actor->body.y;
    const Fixed range = homing_range(sim, actor, figures);

    if (is_another_kind(sim->world, actor))
        actor->state = FLOATING;
    else if (int_abs(dx) <= range && fixed_length(dx, dy) <= range)
        actor->state = HOMING;
    if (actor->state == FLOATING || sim->world->status != STATUS_PLAYING) {
        actor->body.y += fixed_wave(sim->world->tick, BOB_TICKS, BOB) -
                         fixed_wave(sim->world->tick - 1, BOB_TICKS, BOB);
        return;
    }

    const Fixed distance = int_max(fixed_length(dx, dy), 1);
    actor->count = (int16_t)int_min(actor->count + figures->acceleration, figures->speed);

    /* It keeps up with a robot that has momentum. */
    const Fixed speed = int_min(actor->count + 2 * int_abs(sim->world->robot.momentum), distance);
    actor->body.x += fixed_scale(dx, speed, distance);
    actor->body.y += fixed_scale(dy, speed, distance);
}

static void rotor_step(Sim *sim, Actor *actor)
{
    if (actor->state != AWAY) {
        float_or_home(sim, actor, actor_figures(sim->level, actor));
        return;
    }

    /* A robot that waits here with a full charge is not pestered with more. */
    const int32_t charge = int_max(sim->world->robot.rotor, sim->world->thrown.charge);
    const bool is_needed = is_another_kind(sim->world, actor) || sim->world->robot.catch_is_spent ||
                           charge < rotor_full_charge(sim->level, (RotorKind)actor->move);
    if (actor->timer == 0 && is_needed) {
        actor->state = FLOATING;
        actor->hidden = false;
        actor_emit(sim, actor, EVENT_RETURN);
    }
}

static void rotor_touch(Sim *sim, Actor *actor)
{
    const RotorFigures *figures = actor_figures(sim->level, actor);

    robot_catch_rotor(sim, (RotorKind)actor->move, source_of(actor));
    actor->gone = actor->spawn == NO_SPAWN;
    actor->hidden = true;
    actor->body.x = actor->post.x;
    actor->body.y = actor->post.y;
    actor->count = 0;
    actor_enter(sim, actor, AWAY, actor->role, figures->return_ticks);
}

int32_t single_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[0] =
        (Aid){AID_ROTOR, box_grown(spawn->area, 2 * CELL, 2 * CELL), 0, spawn->definition->rotor};
    return 1;
}

/* Each catch lifts the robot, so it can climb on a rotor that comes back. */
int32_t returning_rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[1] = (Aid){AID_CATCH_LIFT, box_moved(box_grown(spawn->area, 2 * CELL, CELL), 0, CELL),
                    JUMP_ROWS, NO_ROTOR};
    return single_rotor_aids(spawn, aids) + 1;
}

static int32_t rotor_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const int32_t count = returning_rotor_aids(spawn, aids);

    aids[0].rotor = (RotorKind)((const RotorFigures *)spawn->figures)->rotor_kind;
    return count;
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
    .aids = rotor_aids,
};
