/* The table of conditions. A robot that is dead is nowhere. */
#include "sim/air/aurora.h"
#include "sim/behaviour/interpreter.h"
#include "sim/behaviour/places.h"
#include "sim/bosses/boss.h"

static bool always(const Context *context)
{
    return context->age > 0;
}

static bool after(const Context *context)
{
    return context->age >= argument(context, SLOT_MAIN);
}

static bool times(const Context *context)
{
    return actor_repeats(context->actor, context->state->counter) >= argument(context, SLOT_MAIN);
}

static bool seen(const Context *context)
{
    return context->sim->world->status == STATUS_PLAYING &&
           enemy_is_in_view(context->sim, context->actor);
}

/* From the middle of the actor to the middle of the robot. */
static Point to_robot(const Context *context)
{
    const Point robot = robot_centre(&context->sim->world->robot);
    const Point middle = place_of_middle(context);

    return (Point){robot.x - middle.x, robot.y - middle.y};
}

static bool near(const Context *context)
{
    const Point way = to_robot(context);

    return seen(context) && fixed_length(way.x, way.y) <= argument(context, SLOT_MAIN);
}

/* `side` is -1 for above, and 1 for below. */
static bool is_in_column(const Context *context, int32_t side)
{
    const Point way = to_robot(context);

    return seen(context) && int_abs(way.x) <= argument(context, SLOT_MAIN) &&
           way.y * side > PX(context->behaviour->height) / 2;
}

static bool above(const Context *context)
{
    return is_in_column(context, -1);
}

static bool below(const Context *context)
{
    return is_in_column(context, 1);
}

static bool level(const Context *context)
{
    return seen(context) && int_abs(to_robot(context).y) <= argument(context, SLOT_MAIN);
}

static bool ahead(const Context *context)
{
    return seen(context) && enemy_faces_robot(context->sim, context->actor);
}

static bool outrun(const Context *context)
{
    return context->actor->body.x < world_view(context->sim->world).left;
}

static bool airborne(const Context *context)
{
    return seen(context) && !context->sim->world->robot.body.grounded;
}

static bool aurora(const Context *context)
{
    const Sim *sim = context->sim;

    return ride_aurora(sim->level, &sim->world->robot.ride) ||
           ride_aurora(sim->level, &sim->world->thrown.ride);
}

static bool wall(const Context *context)
{
    return context->actor->move & FELT_WALL;
}

static bool ledge(const Context *context)
{
    return context->actor->move & FELT_LEDGE;
}

static bool landed(const Context *context)
{
    return context->actor->body.grounded && context->age > 0;
}

static bool arrived(const Context *context)
{
    return context->actor->move & FELT_ARRIVAL;
}

static bool hit(const Context *context)
{
    return context->actor->move & FELT_HIT;
}

static bool blocked(const Context *context)
{
    return context->actor->move & FELT_BLOCK;
}

static bool cut(const Context *context)
{
    return context->actor->move & FELT_CUT;
}

static bool health(const Context *context)
{
    return enemy_health_is_down_to(context->sim->level, context->actor,
                                   argument(context, SLOT_MAIN));
}

static bool phase(const Context *context)
{
    const Actor *boss = boss_in_fight(context->sim->world);

    return boss && boss_phase(context->sim->level, boss) + 1 >= argument(context, SLOT_MAIN);
}

/* One that is away does not count, and nor does a pickup. */
static bool alone(const Context *context)
{
    const World *world = context->sim->world;

    for (const Actor *other = world->actors; other < world->actors + world->actor_count; other++) {
        if (other->maker == context->actor->id && other->health > 0 && !other->gone)
            return false;
    }
    return true;
}

static bool orphaned(const Context *context)
{
    return !actor_find(context->sim->world, context->actor->maker);
}

static bool ordered(const Context *context)
{
    const Actor *maker = actor_find(context->sim->world, context->actor->maker);

    return (maker ? behaviour_order(context->sim->level, maker) : 0) ==
           argument(context, SLOT_MAIN);
}

static bool is_set(const Context *context)
{
    return argument(context, SLOT_MAIN);
}

#define DISTANCE .parameters = {PIXELS("distance", SLOT_MAIN, 0, 2000, 0)}

const Word condition_words[] = {
    {"always", .holds = always},
    {"after", .holds = after, .parameters = {WHOLE("ticks", SLOT_MAIN, 1, 3600, 0)}},
    {"times", COUNTS, .holds = times,
     .parameters = {WHOLE("count", SLOT_MAIN, 1, REPEAT_LIMIT, 0)}},
    {"seen", .holds = seen},
    {"near", .holds = near, DISTANCE},
    {"above", .holds = above, DISTANCE},
    {"below", .holds = below, DISTANCE},
    {"level", .holds = level, DISTANCE},
    {"ahead", .holds = ahead},
    {"airborne", .holds = airborne},
    {"aurora", .holds = aurora},
    {"outrun", .holds = outrun},
    {"wall", .holds = wall},
    {"ledge", .holds = ledge},
    {"landed", .holds = landed},
    {"arrived", .holds = arrived},
    {"hit", .holds = hit},
    {"blocked", .holds = blocked},
    {"cut", .holds = cut},
    {"health", .holds = health, .parameters = {WHOLE("percent", SLOT_MAIN, 0, 100, 0)}},
    {"phase", .holds = phase, .parameters = {WHOLE("number", SLOT_MAIN, 1, PHASE_LIMIT, 0)}},
    {"alone", .holds = alone},
    {"orphaned", .holds = orphaned},
    {"ordered", .holds = ordered, .parameters = {WHOLE("number", SLOT_MAIN, 0, ORDER_LIMIT, 0)}},
    {"if", .holds = is_set, .parameters = {FLAG("figure", SLOT_MAIN)}},
    {0}};
