#include "sim/moves/rotors.h"

#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"

/* The first member of both kinds' figures. */
typedef struct RotorTimes {
    int32_t charge_ticks, glide_ticks;
} RotorTimes;

typedef struct DartFigures {
    RotorTimes times; /* cppcheck-suppress unusedStructMember */
    Fixed speed, momentum;
} DartFigures;

typedef struct LifterFigures {
    RotorTimes times; /* cppcheck-suppress unusedStructMember */
    Fixed speed, climb, acceleration;
    int32_t reload_ticks;
} LifterFigures;

#define ROTOR_TIMES                                                                  \
    FIGURE(RotorTimes, charge_ticks, WHOLE, 1, 30000, "How long a fresh one flies"), \
        FIGURE(RotorTimes, glide_ticks, WHOLE, 1, 30000,                             \
               "The glide that it leaves when it is spent")

static const Figure dart_figure_list[] = {
    ROTOR_TIMES,
    FIGURE(DartFigures, speed, PIXELS, 0, 30, "The speed of its dash"),
    FIGURE(DartFigures, momentum, PIXELS, 0, 20, "The momentum that it leaves, under `flight`"),
};

static const Figure lifter_figure_list[] = {
    ROTOR_TIMES,
    FIGURE(LifterFigures, speed, PIXELS, 0, 30, "Its speed across"),
    FIGURE(LifterFigures, climb, PIXELS, 0, 20, "Its upward speed"),
    FIGURE(LifterFigures, acceleration, PIXELS, 0, 20, "Upward speed gained each tick"),
    FIGURE(LifterFigures, reload_ticks, WHOLE, 1, 600, "Ticks between bombs"),
};

const Kind kind_dart = {
    .name = "dart",
    .help = "A diver's rotor, where a map's `moves` has `rotors`: a level dash through crates and "
            "small enemies",
    .figures = dart_figure_list,
    .figure_count = COUNT_OF(dart_figure_list),
    .animations = {"float", "worn", "spin"},
};

const Kind kind_lifter = {
    .name = "lifter",
    .help = "A bomber's rotor, where a map's `moves` has `rotors`: it climbs, and drops bombs",
    .figures = lifter_figure_list,
    .figure_count = COUNT_OF(lifter_figure_list),
    .animations = {"float", "worn", "spin"},
    .brings = KIND_BIT(KIND_BOMBLET),
};

static const DartFigures *dart_figures(const Level *level)
{
    return (const DartFigures *)level->kind_data[KIND_DART].figures;
}

static const LifterFigures *lifter_figures(const Level *level)
{
    return (const LifterFigures *)level->kind_data[KIND_LIFTER].figures;
}

static const RotorTimes *times_of(const Level *level, RotorKind kind)
{
    return (const RotorTimes *)level->kind_data[kind == ROTOR_DART ? KIND_DART : KIND_LIFTER]
        .figures;
}

RotorKind rotor_in_level(const Level *level, RotorKind kind)
{
    if (kind == ROTOR_GREAT)
        return has_flight(level) ? kind : ROTOR_GLIDER;
    return level->moves & MOVES_ROTORS ? kind : ROTOR_GLIDER;
}

int32_t rotor_full_charge(const Level *level, RotorKind kind)
{
    return kind == ROTOR_GLIDER || kind == ROTOR_GREAT ? robot_figures(level)->rotor_ticks
                                                       : times_of(level, kind)->charge_ticks;
}

bool dart_is_committed(const Level *level, const Robot *robot)
{
    enum { TURNING_TICKS = 4 };

    return robot_is_darting(robot) &&
           robot->rotor <= rotor_full_charge(level, ROTOR_DART) - TURNING_TICKS;
}

Fixed dart_speed(const Level *level)
{
    return dart_figures(level)->speed;
}

Fixed lifter_speed(const Level *level)
{
    return lifter_figures(level)->speed;
}

Fixed lifter_climb(const Level *level)
{
    return lifter_figures(level)->climb;
}

static void dash(Sim *sim, Robot *robot)
{
    Body *body = &robot->body;

    body->vx = robot->facing * dart_speed(sim->level);
    body->vy = 0;
    if (has_flight(sim->level))
        robot->momentum = robot->facing * dart_figures(sim->level)->momentum;
    ground_break_crates(sim, box_union(body_box(body), box_moved(body_box(body), body->vx, 0)));
}

/* Down holds it level, for bombing. */
static void climb(const Sim *sim, Robot *robot, Buttons held)
{
    const LifterFigures *figures = lifter_figures(sim->level);
    Body *body = &robot->body;

    if (body->vy > 0)
        body->vy = int_max(body->vy - robot_figures(sim->level)->glide_brake, 0);
    /* Opening it during a faster rise must not stretch that rise. */
    body->vy = int_approach(body->vy, held & BUTTON_DOWN ? 0 : -figures->climb,
                            body->vy < -figures->climb ? robot_figures(sim->level)->gravity
                                                       : figures->acceleration);
}

void rotors_fly(Sim *sim, Robot *robot, Buttons held, bool was_open)
{
    const bool is_dart = robot->rotor_kind == ROTOR_DART;

    if (!was_open)
        sim_emit(sim, is_dart ? EVENT_DART : EVENT_LIFTER, robot->body.x, robot_centre(robot).y, 0);
    if (is_dart)
        dash(sim, robot);
    else
        climb(sim, robot, held);
}

void rotors_spend(const Sim *sim, Robot *robot)
{
    sim_emit(sim, EVENT_ROTOR_SPENT, robot->body.x, body_box(&robot->body).top, robot->rotor_kind);
    robot->rotor = (int16_t)times_of(sim->level, (RotorKind)robot->rotor_kind)->glide_ticks;
    robot->rotor_kind = ROTOR_GLIDER;
}

void lifter_drop_bomb(Sim *sim, Robot *robot)
{
    if (robot->reload_ticks > 0)
        return;

    Actor *bomb = actor_add(sim, KIND_BOMBLET, NO_SPAWN, (Point){robot->body.x, robot->body.y});
    if (bomb)
        bomb->body.vx = robot->body.vx / 2;
    robot->reload_ticks = (int16_t)lifter_figures(sim->level)->reload_ticks;
}
