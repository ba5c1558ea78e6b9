/* A lift takes its rider to the other end of its track. Empty, it goes to whichever end is nearer
 * the robot, and it plies to and fro for a robot that got off half way. So it needs no memory, and
 * neither sleep nor a respawn can strand anyone. One with a switch stays home until that is on. */
#include "sim/deck.h"
#include "sim/track.h"

typedef struct LiftFigures {
    TrackFigures track;
    Fixed speed;
    int32_t start_ticks, pause_ticks;
} LiftFigures;

#define LIFT(...) FIGURE(LiftFigures, __VA_ARGS__)

static const Figure lift_figures[] = {
    TRACK_FIGURES,
    LIFT(speed, PIXELS, 1, 12, "Its top speed"),
    LIFT(start_ticks, WHOLE, 1, 600, "How long it is stood on before it sets off"),
    LIFT(pause_ticks, WHOLE, 1, 3600, "How long it lets a rider get off before it goes back"),
};

/* Its state is the end that it is at, or bound for. `count` is its speed. */
enum { HOME, FAR_END };
enum { LANDING_RANGE = 2 * CELL, ACCELERATION = PX(1) / 8, BRAKING_TICKS = 12, CREEP = PX(1) / 2 };

static Fixed distance_to(const Actor *actor, int32_t end)
{
    return end == HOME ? 0 : actor->track.length;
}

static Point place_at(const Sim *sim, const Actor *actor, Fixed distance)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    return track_point(spawn, deck_offset(spawn), distance);
}

/* How far the robot is from where an end's surface would be. */
static Fixed gap_to(const Sim *sim, const Actor *actor, int32_t end)
{
    const Body *robot = &sim->world->robot.body;
    const Point place = place_at(sim, actor, distance_to(actor, end));
    const Fixed across = int_abs(robot->x - place.x) - deck_width(sim->level, actor) * CELL / 2;

    return int_max(across, 0) / 2 + int_abs(robot->y - place.y);
}

static uint8_t nearer_end(const Sim *sim, const Actor *actor)
{
    return gap_to(sim, actor, FAR_END) < gap_to(sim, actor, HOME) ? FAR_END : HOME;
}

static bool has_power(const Sim *sim, const Actor *actor)
{
    const Spawn *control = actor_spawn(sim->level, actor)->control;

    return !control || world_has_bit(sim->world, control->bit);
}

static bool is_robot_half_way(const Sim *sim, const Actor *actor)
{
    const Box shaft = box_grown(actor_spawn(sim->level, actor)->reach, 2 * LANDING_RANGE, -CELL);
    const Body *robot = &sim->world->robot.body;

    return box_holds(shaft, robot->x, robot->y) &&
           gap_to(sim, actor, nearer_end(sim, actor)) > LANDING_RANGE;
}

static void choose_end(const Sim *sim, Actor *actor, const LiftFigures *figures)
{
    const Body *robot = &sim->world->robot.body;
    const Fixed overhang = int_abs(robot->x - actor->body.x) - figures->track.deck.width * CELL / 2;
    const bool is_ridden = robot->y == actor->body.y && overhang < PX(robot->width) / 2;
    const bool is_wanted_elsewhere =
        robot->grounded && (is_ridden ? overhang < 0 : is_robot_half_way(sim, actor));

    if (!is_wanted_elsewhere)
        actor->timer = (int16_t)int_max(actor->timer, figures->start_ticks);
    if (!has_power(sim, actor))
        actor->state = HOME;
    else if (is_wanted_elsewhere && actor->timer == 0)
        actor->state = actor->state == HOME ? FAR_END : HOME;
    else if (robot->grounded && !is_ridden && !is_wanted_elsewhere)
        actor->state = nearer_end(sim, actor);
}

static void travel(const Sim *sim, Actor *actor, const LiftFigures *figures)
{
    const Fixed left = distance_to(actor, actor->state) - actor->track.distance;
    const Fixed speed = int_clamp(int_abs(left) / BRAKING_TICKS, CREEP, figures->speed);

    if (left == 0)
        return;
    if (actor->count == 0 &&
        (actor->track.distance == 0 || actor->track.distance == actor->track.length))
        actor_emit(sim, actor, EVENT_LIFT_START);
    actor->count = (int16_t)int_approach(actor->count, int_sign(left) * speed, ACCELERATION);
    actor->track.distance = int_clamp(actor->track.distance + actor->count, 0, actor->track.length);
    actor->timer = (int16_t)(figures->pause_ticks + 1);
    if (actor->track.distance == distance_to(actor, actor->state)) {
        actor->count = 0;
        actor_emit(sim, actor, EVENT_LIFT_STOP);
    }
}

static void lift_wake(Sim *sim, Actor *actor)
{
    const LiftFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);

    actor->track.length = track_length(spawn, deck_offset(spawn));
    actor->state = has_power(sim, actor) ? nearer_end(sim, actor) : HOME;
    actor->track.distance = distance_to(actor, actor->state);
    actor->timer = (int16_t)figures->start_ticks;
    deck_place(actor, place_at(sim, actor, actor->track.distance));
}

static void lift_step(Sim *sim, Actor *actor)
{
    const LiftFigures *figures = actor_figures(sim->level, actor);

    choose_end(sim, actor, figures);
    travel(sim, actor, figures);
    deck_move(sim, actor, place_at(sim, actor, actor->track.distance));
}

const Kind kind_lift = {
    .name = "lift",
    .help = "A one-way platform that comes to the robot, and carries it to its other end",
    .flags = IS_PLACED | IS_DECK | HAS_PATH | HAS_SWITCH,
    .priority = PRIORITY_AID,
    .figures = lift_figures,
    .figure_count = COUNT_OF(lift_figures),
    DECK_ANIMATIONS,
    .reach = deck_track_reach,
    .wake = lift_wake,
    .step = lift_step,
    .aids = deck_aids,
};
