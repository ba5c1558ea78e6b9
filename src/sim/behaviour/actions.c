/* The table of actions, and those that are no movement. */
#include "sim/behaviour/figures.h"
#include "sim/behaviour/interpreter.h"
#include "sim/behaviour/movement.h"
#include "sim/behaviour/places.h"
#include "sim/ground.h"
#include "sim/shots.h"
#include "sim/wake.h"

const char *const harm_names[] = {"shot", "dive", "throw", "dart", "bomb", "slide", NULL};

static const char *const sides[] = {"front", "back", "top", "all", NULL};

enum { FACE_ROBOT, FACE_AWAY, FACE_BACK, FACE_MIDDLE, FACE_LEFT, FACE_RIGHT };
static const char *const facings[] = {"robot", "away", "back", "middle", "left", "right", NULL};

static const char *const effects[] = {"notice",  "dust",   "clank",     "slam", "roar",
                                      "thunder", "cannon", "splinters", NULL};
static const EventType effect_events[] = {EVENT_NOTICE,    EVENT_DOWNWASH,  EVENT_CLANK,
                                          EVENT_BOSS_SLAM, EVENT_BOSS_ROAR, EVENT_THUNDER,
                                          EVENT_CANNON,    EVENT_SPLINTERS};

static void face(const Context *context)
{
    Actor *actor = context->actor;
    const int32_t to_robot = context->sim->world->robot.body.x > actor->body.x ? 1 : -1;
    const int32_t to_middle = place_at(context, AT_MIDDLE).x > actor->body.x ? 1 : -1;
    const int32_t ways[] = {
        [FACE_ROBOT] = to_robot,   [FACE_AWAY] = -to_robot, [FACE_BACK] = -actor->facing,
        [FACE_MIDDLE] = to_middle, [FACE_LEFT] = -1,        [FACE_RIGHT] = 1};

    actor->facing = (int8_t)ways[argument(context, SLOT_MAIN)];
}

static void aim(const Context *context)
{
    const Body *robot = &context->sim->world->robot.body;

    enemy_face_robot(context->sim, context->actor);
    context->actor->mark = (Point){robot->x, robot->y};
}

static void warn(const Context *context)
{
    actor_emit(context->sim, context->actor, EVENT_WARN);
}

static void shoot(const Context *context)
{
    const Point middle = place_of_middle(context);
    const Point muzzle = {middle.x + context->actor->facing * argument(context, SLOT_X),
                          middle.y + argument(context, SLOT_Y)};
    const int32_t count = argument(context, SLOT_NUMBER);
    const Fixed spread = argument(context, SLOT_SPREAD);
    const int64_t volley = (context->age - 1) / int_max(argument(context, SLOT_EVERY), 1);
    const Fixed first = argument(context, SLOT_ANGLE) - spread * (count - 1) / 2 +
                        (Fixed)(volley * argument(context, SLOT_SPIN) % PX(360));

    for (int32_t i = 0; i < count; i++)
        shots_add(
            &context->sim->world->enemy_shots, muzzle,
            aimed_velocity(context, muzzle, argument(context, SLOT_MAIN), first + i * spread));
    sim_emit(context->sim, EVENT_ENEMY_SHOOT, muzzle.x, muzzle.y, 0);
}

/* What gives the robot a rotor or health has room past the rest, and comes unseen too. */
static bool may_make(const Context *context, const Kind *kind)
{
    const World *world = context->sim->world;
    const bool helps = kind->priority > PRIORITY_HAZARD || (kind->flags & IS_FIXTURE);
    int32_t made = 0;

    for (int32_t i = 0; i < world->actor_count; i++)
        made += world->actors[i].spawn == NO_SPAWN;
    return world->actor_count < WAKE_LIMIT && made < (helps ? MADE_LIMIT : MADE_HAZARD_LIMIT) &&
           (helps || enemy_is_in_view(context->sim, context->actor));
}

static void spawn_one(const Context *context)
{
    Sim *sim = context->sim;
    const Actor *maker = context->actor;
    const int32_t variant =
        sim->level->kind_data[maker->variant].made[argument(context, SLOT_MAIN)];
    const KindData *data = &sim->level->kind_data[variant];
    const Point place = place_at(context, (Anchor)argument(context, SLOT_AT));
    int32_t siblings = 0;

    for (const Actor *other = sim->world->actors;
         other < sim->world->actors + sim->world->actor_count; other++)
        siblings += other->maker == maker->id && other->variant == variant && !other->gone;
    if (siblings >= argument(context, SLOT_NUMBER) || !may_make(context, data->definition))
        return;

    Actor *made = actor_add(sim, variant, NO_SPAWN, place);
    if (!made)
        return;
    made->maker = maker->id;
    made->facing = (int8_t)(argument(context, SLOT_FLAG) ? -maker->facing : maker->facing);
    if (data->definition->behaviour) {
        made->mark = maker->mark;
        made->distance = siblings * ((const EnemyDataFigures *)data->figures)->spacing;
        behaviour_travel(sim, made, true);
    }
    actor_emit(sim, made, EVENT_RETURN);
}

static void dismiss(const Context *context)
{
    World *world = context->sim->world;

    for (Actor *other = world->actors; other < world->actors + world->actor_count; other++) {
        if (other->maker == context->actor->id && !other->gone && other->spawn == NO_SPAWN) {
            actor_emit(context->sim, other, EVENT_FIZZLE);
            actor_remove(context->sim, other);
        }
    }
}

static void blow(const Context *context)
{
    Robot *robot = &context->sim->world->robot;

    if (enemy_faces_robot(context->sim, context->actor) &&
        enemy_sees_robot(context->sim, context->actor, argument(context, SLOT_SIZE),
                         PX(VIEW_HEIGHT)))
        robot->wind += context->actor->facing * argument(context, SLOT_MAIN);
}

static bool has_robot_within(const Context *context)
{
    const Body *body = &context->actor->body;

    return box_overlaps(body_box(&context->sim->world->robot.body),
                        box_standing(body->x, body->y, PX(context->behaviour->width),
                                     PX(context->behaviour->height)));
}

static void lift(const Context *context)
{
    if (has_robot_within(context))
        robot_lift(context->sim, argument(context, SLOT_MAIN));
}

static void launch(const Context *context)
{
    const Fixed peak = context->actor->body.y - argument(context, SLOT_MAIN);

    if (has_robot_within(context))
        robot_launch(context->sim, int_max(context->sim->world->robot.body.y - peak, 0));
}

static void blast(const Context *context)
{
    Sim *sim = context->sim;
    const Point middle = place_of_middle(context);
    const Fixed radius = argument(context, SLOT_MAIN);
    const Box box = box_grown((Box){middle.x, middle.y, middle.x, middle.y}, radius, radius);
    const PlacedShape robot = robot_shape(sim->world, sim->level);

    sim_emit_at(sim, EVENT_BLAST, box);
    ground_break_crates(sim, box);
    if (shape_touches_box(&robot, box))
        robot_hurt(sim, middle.x);
}

/* It reaches as far as the next tick's fall, so that a crate never stops it. */
static void crush(const Context *context)
{
    enum { DAMAGE = 12 };
    Sim *sim = context->sim;
    const Body *body = &context->actor->body;
    Box box = box_standing(body->x, body->y, PX(context->behaviour->width),
                           PX(context->behaviour->height));

    box.bottom += int_max(body->vy, 0) + PX(2);
    ground_break_crates(sim, box);
    for (Actor *other = sim->world->actors; other < sim->world->actors + sim->world->actor_count;
         other++) {
        if (other != context->actor && (kinds[other->kind]->flags & IS_ENEMY))
            shots_strike(sim, other, box, (Blow){WEAPON_BOMB, DAMAGE - 1});
    }
}

static void vanish(const Context *context)
{
    actor_emit(context->sim, context->actor, EVENT_FIZZLE);
    behaviour_leave(context->sim, context->actor);
}

static void count_as_down(const Context *context)
{
    const Spawn *spawn = actor_spawn(context->sim->level, context->actor);

    if (spawn)
        sim_set_bit(context->sim, spawn->bit);
}

static void effect(const Context *context)
{
    const EventType type = effect_events[argument(context, SLOT_MAIN)];
    const Body *body = &context->actor->body;
    const Fixed above_head = body->y - PX(context->behaviour->height) - CELL / 2;

    if (type == EVENT_THUNDER || type == EVENT_SPLINTERS ||
        enemy_is_in_view(context->sim, context->actor))
        sim_emit(context->sim, type, body->x, type == EVENT_NOTICE ? above_head : body->y, 0);
}

/* clang-format off */
#define SPEED(high) PIXELS("speed", SLOT_MAIN, 0, high, 0)
#define HEIGHT PIXELS("height", SLOT_MAIN, 1, 800, 0)
#define OFFSET PIXELS("x", SLOT_X, -8000, 8000, 0), PIXELS("y", SLOT_Y, -8000, 8000, 0)
#define DIRECTION CHOICE("at", SLOT_AT, aim_names, AIM_AHEAD), PIXELS("angle", SLOT_ANGLE, -360, 360, 0)
#define EVERY WHOLE("every", SLOT_EVERY, 0, 3600, 0)

const Word action_words[] = {
    {"wait", MOVES, .act = move_wait},
    {"walk", MOVES, move_walk, .parameters = {SPEED(20), FLAG("drop", SLOT_FLAG), FLAG("grip", SLOT_AT)}},
    {"patrol", MOVES, move_patrol, .parameters = {SPEED(20), PIXELS("leash", SLOT_SIZE, 0, 8000, 8000)}},
    {"hop", MOVES, move_hop, .parameters = {HEIGHT, PIXELS("speed", SLOT_SPEED, -20, 20, 0)}},
    {"pounce", MOVES | ATTACKS, move_pounce, .parameters = {HEIGHT}},
    {"dash", MOVES | ATTACKS, move_dash, .parameters = {SPEED(30), DIRECTION}},
    {"fall", MOVES, .act = move_fall},
    {"fly", MOVES, move_fly, .parameters = {SPEED(30), CHOICE("to", SLOT_AT, anchor_names, AT_POST), OFFSET}},
    {"follow", MOVES | TRAVELS, move_follow, .parameters = {SPEED(20), OFFSET, FLAG("once", SLOT_FLAG)}},
    {"descend", MOVES | TRAVELS, move_descend, .parameters = {SPEED(20), PIXELS("gap", SLOT_SIZE, 0, 2000, 200)}},
    {"lead", MOVES | TRAVELS, move_lead,
     .parameters = {SPEED(20), PIXELS("gap", SLOT_SIZE, -2000, 2000, 300), PIXELS("least", SLOT_SPEED, 0, 20, 0)}},
    {"orbit", MOVES | TRAVELS, move_orbit,
     .parameters = {SPEED(20), PIXELS("radius", SLOT_SIZE, 1, 2000, 80),
                    CHOICE("round", SLOT_AT, anchor_names, AT_POST), OFFSET, FLAG("clockwise", SLOT_FLAG)}},
    {"whirl", MOVES | TRAVELS | WHIRLS, move_whirl,
     .parameters = {PIXELS("degrees", SLOT_MAIN, 0, 20, 0), PIXELS("radius", SLOT_SIZE, 1, 400, 80),
                    CHOICE("round", SLOT_AT, anchor_names, AT_POST), OFFSET}},
    {"ride", MOVES, move_ride, .parameters = {OFFSET}},

    {"face", ONCE, face, .parameters = {CHOICE("way", SLOT_MAIN, facings, 0), EVERY}},
    {"aim", AIMS, .act = aim},
    {"warn", ONCE | WARNS, .act = warn},
    {"shoot", ONCE | ATTACKS, shoot,
     .parameters = {PIXELS("speed", SLOT_MAIN, 1, 30, 0), DIRECTION, WHOLE("count", SLOT_NUMBER, 1, 16, 1),
                    PIXELS("spread", SLOT_SPREAD, 0, 360, 15), PIXELS("spin", SLOT_SPIN, -360, 360, 0),
                    OFFSET, EVERY}},
    {"blast", ONCE | ATTACKS, blast, .parameters = {PIXELS("radius", SLOT_MAIN, 1, 200, 0)}},
    {"blow", 0, blow, .parameters = {PIXELS("speed", SLOT_MAIN, -10, 10, 0), PIXELS("range", SLOT_SIZE, 0, 2000, 800)}},
    {"lift", 0, lift, .parameters = {SPEED(20)}},
    {"spawn", ONCE | POSTHUMOUS, spawn_one,
     .parameters = {{"kind", SLOT_MAIN, PARAMETER_KIND, 0, 0, 0, NULL}, CHOICE("at", SLOT_AT, anchor_names, AT_HERE),
                    OFFSET, WHOLE("most", SLOT_NUMBER, 1, MADE_HAZARD_LIMIT, 4), FLAG("back", SLOT_FLAG), EVERY}},
    {"dismiss", ONCE | POSTHUMOUS, .act = dismiss},
    {"vanish", ONCE | REMOVES, .act = vanish},
    {"signal", ONCE | SIGNALS, .act = count_as_down},
    {"effect", ONCE | POSTHUMOUS, effect, .parameters = {CHOICE("name", SLOT_MAIN, effects, 0), EVERY}},

    {"guard", GUARDS,
     .parameters = {CHOICE("side", SLOT_MAIN, sides, 0),
                    {"from", SLOT_AT, PARAMETER_SET, 0, 0, (1 << HARM_COUNT) - 1, harm_names}}},
    {"spiked", SPIKED, .act = NULL},
    {"harmless", HARMLESS, .act = NULL},
    {"hide", HIDES, .act = NULL},
    {"crush", CRUSHES, .act = crush},
    {"cable", HANGS, .act = NULL},
    {"badge", WEARS_BADGE, .parameters = {OFFSET}},
    {"glow", GLOWS, .parameters = {PIXELS("radius", SLOT_MAIN, 10, 800, 0)}},
    {"order", ORDERS, .parameters = {WHOLE("number", SLOT_MAIN, 1, ORDER_LIMIT, 0)}},
    {"strut", HAS_STRUT, .parameters = {OFFSET}},
    {"loom", LOOMS, .act = NULL},
    {"launch", 0, launch, .parameters = {HEIGHT}},
    {0}};
/* clang-format on */
