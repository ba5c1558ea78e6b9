#include "sim/moves/throw.h"

#include "sim/actor.h"
#include "sim/air/aurora.h"
#include "sim/air/frost.h"
#include "sim/behaviour/cable.h"
#include "sim/ground.h"
#include "sim/shots.h"

typedef struct ThrowFigures {
    Fixed speed;
    int32_t out_ticks;
    Fixed return_acceleration, radius;
    int32_t damage;
    Fixed gravity, spent_gravity, catch_lift;
} ThrowFigures;

#define THROW(...) FIGURE(ThrowFigures, __VA_ARGS__)

static const Figure throw_figures[] = {
    THROW(speed, PIXELS, 1, 30, "Its speed as it leaves, on top of the robot's"),
    THROW(out_ticks, WHOLE, 1, 120, "How long it flies out, slowing to half that speed"),
    THROW(return_acceleration, PIXELS, 1, 30, "Speed gained each tick on its way back"),
    THROW(radius, PIXELS, 1, 80, "How near it passes to cut, fetch or be caught"),
    THROW(damage, WHOLE, 1, 999, "How many shots it is worth"),
    THROW(gravity, PIXELS, 0, 20, "The robot's gravity as it falls, waiting for the rotor"),
    THROW(spent_gravity, PIXELS, 0, 20, "The same once a catch of that rotor has lifted it"),
    THROW(catch_lift, PIXELS, 0, 2000, "How high its first catch in the air lifts the robot"),
};

const Kind kind_throw = {
    .name = "throw",
    .help = "The thrown rotor, where a map's `moves` has `throw`",
    .figures = throw_figures,
    .figure_count = COUNT_OF(throw_figures),
};

enum {
    HUB_RADIUS = PX(8),          /* The part of it that a wall stops. */
    OUT_SPEED_LIMIT = PX(48),    /* Less than a cell and the hub, so that it skips no wall. */
    RETURN_SPEED_LIMIT = PX(120) /* Faster than the robot can ever move away. */
};

static const ThrowFigures *figures_of(const Level *level)
{
    return (const ThrowFigures *)level->kind_data[KIND_THROW].figures;
}

static Box box_round(const Shot *shot, Fixed radius)
{
    return box_grown((Box){shot->x, shot->y, shot->x, shot->y}, radius, radius);
}

Fixed throw_range(const Level *level)
{
    return figures_of(level)->speed * figures_of(level)->out_ticks * 3 / 4;
}

Fixed throw_gravity(const World *world, const Level *level)
{
    /* If every throw fell as gently as the first, throwing over and over would be a free glide. The
     * way to a floe must always be the same. */
    return world->robot.catch_is_spent && world->thrown.frost == 0
               ? figures_of(level)->spent_gravity
               : figures_of(level)->gravity;
}

/* A robot that ducks on solid ground throws ahead. */
static Point aim(const Sim *sim, const Robot *robot, Buttons held)
{
    const bool has_room_below =
        !robot->body.grounded || ground_is_clear(sim, box_moved(body_box(&robot->body), 0, PX(4)));

    if ((held & BUTTON_DOWN) && has_room_below)
        return (Point){0, 1};
    return robot->aiming_up ? (Point){0, -1} : (Point){robot->facing, 0};
}

static void turn_back(ThrownRotor *thrown)
{
    thrown->ticks = (int16_t)(thrown->is_returning ? thrown->ticks : 0);
    thrown->is_returning = true;
}

void throw_start(Sim *sim, Buttons held)
{
    Robot *robot = &sim->world->robot;
    const Fixed speed = figures_of(sim->level)->speed;
    const Point from = robot_centre(robot);
    const Point way = aim(sim, robot, held);

    if (rotor_is_frozen(sim->world)) {
        frost_thaw(sim);
        turn_back(&sim->world->thrown);
    }
    if (robot->rotor == 0 || rotor_is_thrown(sim->world))
        return;
    sim->world->thrown = (ThrownRotor){
        .shot = {.x = from.x,
                 .y = from.y,
                 .vx = (int16_t)int_clamp(way.x * speed + robot->body.vx, -OUT_SPEED_LIMIT,
                                          OUT_SPEED_LIMIT),
                 .vy = (int16_t)(way.y * speed)},
        .charge = robot->rotor,
        .kind = robot->rotor_kind,
    };
    robot->rotor = 0;
    robot->rotor_kind = ROTOR_GLIDER;
    robot->gliding = false;
    robot_end_dive(robot);
    sim_emit(sim, EVENT_THROW, from.x, from.y, 0);
}

/* Moves it back to the face of the wall that it has hit, so that it cuts nothing beyond. */
static void back_out(const Sim *sim, Shot *shot, Point from)
{
    enum { STEP = PX(4) };

    while ((shot->x != from.x || shot->y != from.y) &&
           !ground_is_clear(sim, box_round(shot, HUB_RADIUS))) {
        shot->x = int_approach(shot->x, from.x, STEP);
        shot->y = int_approach(shot->y, from.y, STEP);
    }
}

static void fly_out(Sim *sim, ThrownRotor *thrown, const ThrowFigures *figures)
{
    const Fixed slowing = figures->speed / (2 * figures->out_ticks);
    Shot *shot = &thrown->shot;
    const Point from = {shot->x, shot->y};

    if (aurora_carry_rotor(sim, thrown)) {
        if (thrown->ride.zone == 0)
            turn_back(thrown);
        return;
    }
    shot->x += shot->vx;
    shot->y += shot->vy;
    if (shot->vy != 0)
        shot->vy = (int16_t)int_approach(shot->vy, 0, slowing);
    else
        shot->vx = (int16_t)int_approach(shot->vx, 0, slowing);
    if (!ground_is_clear(sim, box_round(shot, HUB_RADIUS))) {
        ground_break_crates(sim, box_round(shot, HUB_RADIUS));
        back_out(sim, shot, from);
        sim_emit(sim, EVENT_THROW_TURN, shot->x, shot->y, 0);
        turn_back(thrown);
    } else if (thrown->ticks >= figures->out_ticks) {
        turn_back(thrown);
    }
}

/* Returns whether it has arrived. */
static bool fly_back(const Sim *sim, ThrownRotor *thrown, const ThrowFigures *figures)
{
    const Point robot = robot_centre(&sim->world->robot);
    Shot *shot = &thrown->shot;
    const Fixed distance = int_max(fixed_length(robot.x - shot->x, robot.y - shot->y), 1);
    const Fixed speed = int_min(
        int_min(thrown->ticks * figures->return_acceleration, RETURN_SPEED_LIMIT), distance);

    shot->vx = (int16_t)fixed_scale(robot.x - shot->x, speed, distance);
    shot->vy = (int16_t)fixed_scale(robot.y - shot->y, speed, distance);
    shot->x += shot->vx;
    shot->y += shot->vy;
    return distance - speed <= figures->radius;
}

/* A robot that has caught another kind meanwhile keeps that. */
static void be_caught(Sim *sim, ThrownRotor *thrown, const ThrowFigures *figures, bool is_in_air)
{
    Robot *robot = &sim->world->robot;
    const bool lifts = robot->rotor == 0 && is_in_air && !robot->catch_is_spent;

    if (robot->rotor == 0)
        robot->rotor_kind = thrown->kind;
    if (robot->rotor_kind == thrown->kind)
        robot->rotor = (int16_t)int_max(robot->rotor, thrown->charge);
    if (lifts) {
        robot_launch(sim, figures->catch_lift);
        robot->catch_is_spent = true;
    }
    robot->wants_glide |= is_in_air;
    *thrown = (ThrownRotor){0};
    sim_emit(sim, EVENT_THROW_CATCH, robot->body.x, body_box(&robot->body).top, lifts);
}

static void fetch_nut(void *context, const Actor *fixture)
{
    Actor nut = *fixture;

    if (nut.kind == KIND_NUT)
        kinds[KIND_NUT]->touch(context, &nut);
}

/* It hits each actor once in a throw. */
static void cut(Sim *sim, ThrownRotor *thrown, const ThrowFigures *figures, Box swept)
{
    const Blow blow = {WEAPON_ROTOR, figures->damage - 1};

    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];
        const int32_t place = shot_find_pierced(&thrown->shot, actor);

        if (place == PIERCE_LIMIT || thrown->shot.pierced[place] != 0)
            continue;
        if (cable_cut(sim, actor, swept, blow)) {
            thrown->shot.pierced[place] = actor->id;
        } else if (shots_strike(sim, actor, swept, blow)) {
            thrown->shot.pierced[place] = actor->id;
            if (thrown->ride.zone == 0)
                turn_back(thrown);
        }
    }
}

/* Reaching the floe earns the rotor another lift. */
static void stay_frozen(Sim *sim, ThrownRotor *thrown, const ThrowFigures *figures)
{
    const FloeFate fate = frost_hold(sim);

    if (fate == FLOE_HOLDS)
        return;
    frost_thaw(sim);
    turn_back(thrown);
    if (fate == FLOE_IS_TAKEN) {
        be_caught(sim, thrown, figures, false);
        sim->world->robot.catch_is_spent = false;
    }
}

void throw_step(Sim *sim)
{
    const ThrowFigures *figures = figures_of(sim->level);
    ThrownRotor *thrown = &sim->world->thrown;
    const Box before = box_round(&thrown->shot, figures->radius);
    const Robot *robot = &sim->world->robot;
    const bool was_on_its_way_out = !thrown->is_returning;
    bool has_arrived = false;

    thrown->ticks = (int16_t)int_min(thrown->ticks + 1, RETURN_SPEED_LIMIT / FIXED_ONE);
    if (rotor_is_frozen(sim->world)) {
        stay_frozen(sim, thrown, figures);
        return;
    }
    if (thrown->is_returning)
        has_arrived = fly_back(sim, thrown, figures);
    else
        fly_out(sim, thrown, figures);

    const Box swept = box_union(before, box_round(&thrown->shot, figures->radius));
    cut(sim, thrown, figures, swept);
    world_visit_fixtures(sim->world, sim->level, swept, fetch_nut, sim);
    if (has_arrived)
        be_caught(sim, thrown, figures, !robot->body.grounded && !robot->clinging);
    else if (was_on_its_way_out && thrown->ride.zone == 0 && sim->level->zone_count > 0)
        frost_chill(sim);
}
