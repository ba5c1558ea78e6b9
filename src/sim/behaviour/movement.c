#include "sim/behaviour/movement.h"

#include "sim/actors/heliboy.h"
#include "sim/behaviour/figures.h"
#include "sim/behaviour/places.h"
#include "sim/bosses/boss.h"
#include "sim/ground.h"
#include "sim/track.h"

enum { BOB = PX(3), BOB_TICKS = 100, NEAR_ENOUGH = PX(6), POUNCE_SPEED_LIMIT = PX(20) };

static bool is_boss(const Context *context)
{
    return context->actor->kind == KIND_DATA_BOSS;
}

static Hits move_in_arena(const Context *context, bool falls)
{
    const Level *level = context->sim->level;
    const RobotFigures *figures = robot_figures(level);
    const Box arena = boss_arena(level, context->actor);
    const Fixed floor = boss_floor(level, context->actor);
    const Fixed half = PX(context->behaviour->width) / 2;
    Body *body = &context->actor->body;

    if (falls)
        body->vy = int_min(body->vy + figures->gravity, figures->fall_speed);

    const Point wanted = {body->x + body->vx, body->y + body->vy};
    body->x = int_clamp(wanted.x, arena.left + half, arena.right - half);
    body->y = int_min(int_max(wanted.y, arena.top + PX(context->behaviour->height)), floor);
    body->grounded = body->y == floor;
    body->vx = body->x == wanted.x ? body->vx : 0;
    body->vy = body->y == wanted.y ? body->vy : 0;
    return (body->x != wanted.x ? HIT_WALL : 0) | (body->y > wanted.y ? HIT_CEILING : 0);
}

/* Moves by the body's velocity. */
static void move(const Context *context, bool falls)
{
    Actor *actor = context->actor;
    Hits hits = 0;

    actor->body.grounded &= falls && actor->body.vy >= 0;
    if (is_boss(context))
        hits = move_in_arena(context, falls);
    else
        hits = falls ? enemy_fall(context->sim, actor) : body_move(context->sim, &actor->body);
    if (hits & (falls ? HIT_WALL : HIT_WALL | HIT_CEILING))
        actor->move |= FELT_WALL;
}

static Fixed braked(Fixed velocity, Fixed wanted)
{
    return int_approach(velocity, wanted, int_abs(velocity) / 6 + FIXED_ONE / 8);
}

static Fixed bob_speed(const Context *context)
{
    const uint32_t tick = world_clock(context->sim->world);

    return fixed_wave(tick + 1, BOB_TICKS, BOB) - fixed_wave(tick, BOB_TICKS, BOB);
}

void move_fall(const Context *context)
{
    Body *body = &context->actor->body;

    body->vx = body->grounded ? 0 : body->vx;
    move(context, true);
}

void move_wait(const Context *context)
{
    Body *body = &context->actor->body;

    if (!context->behaviour->flies) {
        move_fall(context);
        return;
    }
    body->vx = braked(body->vx, 0);
    body->vy = braked(body->vy, bob_speed(context));
    move(context, false);
}

static void walk(const Context *context, bool minds_ledges, bool grips)
{
    Actor *actor = context->actor;
    const Fixed speed = argument(context, SLOT_MAIN);

    if (context->behaviour->flies) {
        actor->body.vx = actor->facing * speed;
        actor->body.vy = braked(actor->body.vy, bob_speed(context));
    } else if (actor->body.grounded) {
        const bool is_at_ledge = !is_boss(context) && !enemy_is_safe_ahead(context->sim, actor);

        actor->move |= is_at_ledge ? FELT_LEDGE : 0;
        actor->body.vx = is_at_ledge && minds_ledges ? 0 : actor->facing * speed;
        actor->body.vx -= grips ? ground_drift(context->sim, &actor->body) : 0;
    }
    move(context, !context->behaviour->flies);
}

void move_walk(const Context *context)
{
    walk(context, !argument(context, SLOT_FLAG), argument(context, SLOT_AT));
}

void move_patrol(const Context *context)
{
    Actor *actor = context->actor;

    walk(context, true, false);
    if ((actor->move & (FELT_WALL | FELT_LEDGE)) ||
        (actor->body.x - actor->post.x) * actor->facing >= argument(context, SLOT_SIZE))
        actor->facing = (int8_t)-actor->facing;
}

static Fixed gravity_of(const Context *context)
{
    return int_max(robot_figures(context->sim->level)->gravity, 1);
}

/* The upward speed that reaches the phrase's height. */
static Fixed takeoff_speed(const Context *context)
{
    return fixed_root(2 * (int64_t)gravity_of(context) * argument(context, SLOT_MAIN));
}

static void jump(const Context *context, Fixed across)
{
    Actor *actor = context->actor;

    if (context->age == 1) {
        actor->body.vx = across;
        actor->body.vy = -takeoff_speed(context);
        actor->body.grounded = false;
        actor_emit(context->sim, actor, EVENT_HOP);
    }
    move_fall(context);
}

void move_hop(const Context *context)
{
    jump(context, context->actor->facing * argument(context, SLOT_SPEED));
}

void move_pounce(const Context *context)
{
    const int32_t ticks = int_max(2 * takeoff_speed(context) / gravity_of(context), 1);

    jump(context, int_clamp((context->actor->mark.x - context->actor->body.x) / ticks,
                            -POUNCE_SPEED_LIMIT, POUNCE_SPEED_LIMIT));
}

void move_dash(const Context *context)
{
    Actor *actor = context->actor;

    if (context->age == 0) {
        move_wait(context);
        return;
    }
    if (context->age == 1) {
        const Point velocity =
            aimed_velocity(context, place_of_middle(context), argument(context, SLOT_MAIN),
                           argument(context, SLOT_ANGLE));

        actor->body.vx = velocity.x;
        actor->body.vy = velocity.y;
        actor_emit(context->sim, actor, EVENT_DIVE);
    }
    move(context, !context->behaviour->flies);
}

/* A flyer that comes back is there to be hit, so it drifts into the aim as a chain heliboy does. */
static Point with_drift(const Context *context, Point target)
{
    const EnemyDataFigures *figures = (const EnemyDataFigures *)context->figures;
    const Actor *actor = context->actor;

    if (actor->kind == KIND_DATA_FLYER && figures->return_ticks > 0 && !context->is_placing &&
        heliboy_is_generous(context->sim, actor->spawn) && enemy_is_in_view(context->sim, actor))
        target.y += int_clamp(context->sim->world->robot.body.y - target.y, -figures->chain_drift,
                              figures->chain_drift);
    return target;
}

void move_fly(const Context *context)
{
    Actor *actor = context->actor;
    const Point target = with_drift(context, place_at(context, (Anchor)argument(context, SLOT_AT)));

    enemy_steer(&actor->body, (Point){target.x, target.y + enemy_bob(context->sim, actor, BOB)},
                argument(context, SLOT_MAIN));
    move(context, false);

    /* Where something is in the way, it has come as near as it can. */
    const bool is_stopped = (actor->move & FELT_WALL) || actor->body.grounded;
    if ((int_abs(target.x - actor->body.x) <= NEAR_ENOUGH || (is_stopped && actor->body.vx == 0)) &&
        (int_abs(target.y - actor->body.y) <= NEAR_ENOUGH || (is_stopped && actor->body.vy == 0)))
        actor->move |= FELT_ARRIVAL;
}

/* Goes through terrain, at up to `speed` on each axis. */
static void pass_to(const Context *context, Point target, Fixed speed)
{
    Body *body = &context->actor->body;

    if (context->is_placing) {
        body->x = target.x;
        body->y = target.y;
    }
    body->vx = int_clamp(target.x - body->x, -speed, speed);
    body->vy = int_clamp(target.y - body->y, -speed, speed);
    body->x += body->vx;
    body->y += body->vy;
    body->grounded = false;
    body->sink = 0;
}

/* One that has left its line hurries back to its place on it. */
static void travel_to(const Context *context, Point target, Fixed speed)
{
    enum { CATCH_UP = PX(3) };
    Actor *actor = context->actor;

    pass_to(context, with_drift(context, target), speed + CATCH_UP);
    if (actor->body.vx != 0 && !(context->state->traits & AIMS))
        actor->facing = (int8_t)int_sign(actor->body.vx);
}

/* Goes on round a lap of `length`. It has arrived at the end of each `leg`. */
static Fixed advance(const Context *context, int64_t length, int64_t leg)
{
    Actor *actor = context->actor;
    const int64_t next =
        (int64_t)actor->distance + (context->is_placing ? 0 : argument(context, SLOT_MAIN));

    actor->move |= next / leg != actor->distance / leg ? FELT_ARRIVAL : 0;
    actor->distance = (Fixed)(next % length);
    return actor->distance;
}

static Fixed advance_once(const Context *context, Fixed length)
{
    Actor *actor = context->actor;

    if (!context->is_placing)
        actor->distance =
            int_min(int_min(actor->distance, length) + argument(context, SLOT_MAIN), length);
    else if (actor->distance >= length)
        actor->distance = 0;
    actor->move |= actor->distance == length ? FELT_ARRIVAL : 0;
    return actor->distance;
}

void move_follow(const Context *context)
{
    const Actor *actor = context->actor;
    const Spawn *placed = actor_spawn(context->sim->level, actor);
    const Spawn unplaced = {.x = actor->post.x, .y = actor->post.y};
    const Spawn *spawn = placed && placed->path ? placed : &unplaced;
    const Point offset = {argument(context, SLOT_X), argument(context, SLOT_Y)};
    const Fixed length = int_max(track_length(spawn, offset), 1);
    const Fixed along =
        argument(context, SLOT_FLAG)
            ? advance_once(context, length)
            : advance(context, (spawn->path_closed ? 1 : 2) * (int64_t)length, length);

    travel_to(context,
              track_point(spawn, offset, along <= length ? along : length - (along - length)),
              argument(context, SLOT_MAIN));
}

/* Where a path first gets down to `y`, or else its end. */
static Point path_at_height(const Spawn *spawn, Fixed y)
{
    const Point *path = spawn->path;

    for (int32_t i = 0; i < spawn->path_count; i++) {
        if (path[i].y < y)
            continue;
        if (i == 0)
            return path[0];
        return (Point){path[i - 1].x + fixed_scale(path[i].x - path[i - 1].x, y - path[i - 1].y,
                                                   path[i].y - path[i - 1].y),
                       y};
    }
    return path[spawn->path_count - 1];
}

void move_descend(const Context *context)
{
    const Spawn *placed = actor_spawn(context->sim->level, context->actor);
    const Body *body = &context->actor->body;
    const Fixed speed = argument(context, SLOT_MAIN);
    const Fixed ahead = context->sim->world->robot.body.y + argument(context, SLOT_SIZE);
    const Fixed y = context->is_placing ? ahead : int_clamp(ahead, body->y, body->y + speed);
    const bool has_path = placed && placed->path;
    const Point target = has_path ? path_at_height(placed, y) : (Point){body->x, y};

    pass_to(context, target, speed);
    if (has_path && body->y == placed->path[placed->path_count - 1].y)
        context->actor->move |= FELT_ARRIVAL;
}

/* It closes on its place by a share each tick, so a corner or a catch does not jerk it. */
void move_lead(const Context *context)
{
    enum { EASING = 5 };
    Actor *actor = context->actor;
    const Spawn *spawn = actor_spawn(context->sim->level, actor);

    if (!spawn || !spawn->path) {
        move_wait(context);
        return;
    }

    const Body *robot = &context->sim->world->robot.body;
    const Fixed length = track_length(spawn, (Point){0});
    const Point feet = {robot->x, robot->y};
    /* The narrow search is much the quicker on a long path. */
    const Fixed close = track_nearest_within(spawn, feet, PX(VIEW_HEIGHT));
    const Fixed behind = close >= 0 ? close : track_nearest(spawn, feet);
    const Fixed gap = argument(context, SLOT_SIZE);
    const Fixed wanted = int_max(behind + gap, 0);
    const bool is_pressed =
        gap < 0 ? actor->distance < behind : enemy_is_in_view(context->sim, actor);
    const Fixed least = is_pressed ? argument(context, SLOT_SPEED) : 0;
    const Fixed speed = argument(context, SLOT_MAIN);
    const Fixed step = int_min(int_max((wanted - actor->distance) / EASING, least), speed);
    const Fixed start = behind > 0 ? wanted : 0;

    actor->distance = int_min(context->is_placing ? start : actor->distance + step, length);
    actor->move |= actor->distance == length ? FELT_ARRIVAL : 0;
    travel_to(context, track_point(spawn, (Point){0}, actor->distance), speed);
}

void move_orbit(const Context *context)
{
    const Anchor anchor = (Anchor)argument(context, SLOT_AT);
    const Fixed radius = argument(context, SLOT_SIZE);
    const Fixed lap = fixed_scale(radius, 710, 113);
    const Fixed degrees = fixed_scale(PX(360), advance(context, lap, lap), lap);
    const Point arm =
        point_rotated((Point){radius, 0}, argument(context, SLOT_FLAG) ? -degrees : degrees);
    const Point centre = place_at(context, anchor);

    /* A centre that moves must not leave it behind. */
    travel_to(context, (Point){centre.x + arm.x, centre.y + arm.y},
              argument(context, SLOT_MAIN) + (anchor == AT_POST ? 0 : CELL / 4));
}

/* Its `distance` is in degrees, so a pair stays opposite as the circle changes. */
void move_whirl(const Context *context)
{
    enum { EASING = PX(3), HALF_TURN = PX(180), RADIAN = PX(57) };
    const Anchor anchor = (Anchor)argument(context, SLOT_AT);
    const Fixed radius = argument(context, SLOT_SIZE);
    const Point arm = point_rotated((Point){radius, 0}, advance(context, 2 * HALF_TURN, HALF_TURN));
    const Point centre = place_at(context, anchor);
    const Fixed y = context->actor->body.y;

    pass_to(context,
            (Point){centre.x + arm.x,
                    context->is_placing ? centre.y : int_approach(y, centre.y, EASING)},
            fixed_scale(radius, argument(context, SLOT_MAIN), RADIAN) + 2 * EASING);
}

void move_ride(const Context *context)
{
    const Actor *maker = actor_find(context->sim->world, context->actor->maker);

    if (!maker) {
        move_wait(context);
        return;
    }
    pass_to(context, place_at(context, AT_MAKER), 2 * CELL);
    if (!(context->state->traits & AIMS))
        context->actor->facing = maker->facing;
}

Box movement_extent(const Spawn *spawn)
{
    const Phrase *phrase = state_movement(spawn->definition->behaviour->states);
    const Operand *operands = phrase->operands;
    const Box moved = box_moved(spawn->area, operand_value(operands[SLOT_X], spawn->figures),
                                operand_value(operands[SLOT_Y], spawn->figures));
    const Fixed radius = operand_value(operands[SLOT_SIZE], spawn->figures);

    if ((phrase->word->act == move_orbit || phrase->word->act == move_whirl) &&
        operands[SLOT_AT].value == AT_POST)
        return box_grown(moved, radius, radius);
    if (phrase->word->act != move_follow && phrase->word->act != move_descend &&
        phrase->word->act != move_lead)
        return spawn->area;
    if (!spawn->path)
        return box_union(spawn->area, moved);

    Box extent = box_standing(spawn->path[0].x, spawn->path[0].y, CELL, CELL);
    for (int32_t i = 1; i < spawn->path_count; i++)
        extent = box_union(extent, box_standing(spawn->path[i].x, spawn->path[i].y, CELL, CELL));
    return extent;
}
