/* What an enemy with `states` is built on. One that drops a rotor is a flyer, which a dive
 * snatches.
 *
 * With `return_ticks` it is away once downed, and comes back that long after its rotor is caught.
 * Meanwhile `link` is that rotor, and it keeps its place in its formation. */
#include "sim/actors/rotor.h"
#include "sim/behaviour/figures.h"
#include "sim/behaviour/interpreter.h"
#include "sim/behaviour/movement.h"

#define DATA(...) OPTIONAL_FIGURE(EnemyDataFigures, __VA_ARGS__)

static const Figure data_figures[] = {
    OPTIONAL_FIGURE(EnemyFigures, health, WHOLE, 1, 999, 3, "Hits that it takes"),
    OPTIONAL_FIGURE(EnemyFigures, points, WHOLE, 0, 10000, 5, "Score for downing it"),
    DATA(count, WHOLE, 1, FORMATION_LIMIT, 1, "How many of it one object places"),
    DATA(spacing, PIXELS, 0, 2000, PX(80), "How far apart those are, along their path or in a row"),
    DATA(return_ticks, WHOLE, 0, 3600, 0, "How soon it comes back. With 0, it does not"),
    DATA(generous, FLAG, 0, 1, 0,
         "Under `flight`, it still drifts into the aim, and its rotor still homes from afar"),
    DATA(chain_drift, PIXELS, 0, 400, PX(30),
         "How far up or down one that comes back drifts into the robot's aim"),
};

enum { FLYER_FIGURE_COUNT = 2 };

static bool has_scored(const Sim *sim, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    return spawn && world_has_bit(sim->world, spawn->bit);
}

static void data_wake(Sim *sim, Actor *actor)
{
    const Behaviour *behaviour = actor_definition(sim->level, actor)->behaviour;
    const EnemyDataFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Body *robot = &sim->world->robot.body;

    enemy_wake(sim, actor, behaviour->width, behaviour->height);
    actor->post = (Point){actor->body.x, actor->body.y};
    actor->mark = (Point){robot->x, robot->y};
    actor->distance = spawn ? spawn->lead : 0;
    actor->gone = figures->return_ticks == 0 && has_scored(sim, actor);
    behaviour_enter(sim, actor, 0);
    behaviour_travel(sim, actor, true);
}

static void stay_away(Sim *sim, Actor *actor)
{
    const EnemyDataFigures *figures = actor_figures(sim->level, actor);

    if (!behaviour_travel(sim, actor, false)) {
        actor->body.x = actor->post.x;
        actor->body.y = actor->post.y;
    }
    if (actor_find(sim->world, actor->link))
        actor->timer = (int16_t)figures->return_ticks;
    if (actor->timer > 0)
        return;
    actor->health = (int16_t)figures->enemy.health;
    actor->link = 0;
    actor->repeats = 0;
    actor->move = 0;
    actor->count = GRACE_TICKS;
    actor->body.grounded = false;
    behaviour_travel(sim, actor, true);
    behaviour_enter(sim, actor, 0);
    actor_emit(sim, actor, EVENT_RETURN);
}

static void data_step(Sim *sim, Actor *actor)
{
    if (actor->state == STATE_AWAY)
        stay_away(sim, actor);
    else
        behaviour_step(sim, actor);
}

static void data_touch(Sim *sim, Actor *actor)
{
    if (behaviour_hurts(sim, actor))
        enemy_touch(sim, actor);
}

/* Only one that the map placed scores, and only once. */
static void go_down(Sim *sim, Actor *actor)
{
    behaviour_go_down(sim, actor);
    if (actor->spawn == NO_SPAWN || has_scored(sim, actor))
        actor_emit(sim, actor, EVENT_EXPLODE);
    else
        enemy_destroy(sim, actor);
    if (actor->kind == KIND_DATA_FLYER)
        actor->link = enemy_drop_rotor(sim, actor);
    behaviour_leave(sim, actor);
}

static bool data_shot(Sim *sim, Actor *actor, Box shot)
{
    const PlacedShape shape = actor_shape(sim->level, actor);

    if (actor->state == STATE_AWAY || !shape_touches_box(&shape, shot))
        return false;

    const int32_t damage = behaviour_damage(sim, actor, shot);
    if (damage == BLOW_MISSES)
        return false;
    behaviour_feel(sim, actor, damage > 0);
    if (damage == BLOW_IS_BLOCKED)
        sim_emit_at(sim, EVENT_CLANK, shot);
    else
        enemy_wound(sim, actor, shot, damage);
    if (actor->health == 0)
        go_down(sim, actor);
    return true;
}

static int32_t flyer_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const int32_t *damage = spawn->definition->behaviour->damage;
    Spawn anywhere = *spawn;
    bool can_be_downed = false;

    for (int32_t harm = 0; harm < HARM_COUNT; harm++)
        can_be_downed |= damage[harm] != 0;
    if (!can_be_downed)
        return 0;
    anywhere.area = movement_extent(spawn);

    const int32_t count = ((const EnemyDataFigures *)spawn->figures)->return_ticks > 0
                              ? returning_rotor_aids(&anywhere, aids)
                              : single_rotor_aids(&anywhere, aids);
    if (damage[HARM_SHOT] == 0 && damage[HARM_THROW] == 0)
        aids[0].type = AID_SNATCH;
    return count;
}

/* One that whirls, and that a dive bounces off, is a stepping stone. */
static int32_t enemy_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const Behaviour *behaviour = spawn->definition->behaviour;
    Box swing = movement_extent(spawn);

    if ((behaviour->states->traits & (WHIRLS | SPIKED)) != WHIRLS ||
        behaviour->damage[HARM_DIVE] != 0)
        return 0;
    swing.bottom = spawn->y - PX(behaviour->height);
    swing.top = swing.bottom - 2 * CELL;
    aids[0] = (Aid){AID_LIFT, swing, JUMP_ROWS, NO_ROTOR};
    return 1;
}

enum { DATA_FLAGS = IS_ENEMY | IS_SMALL | TAKES_DIVE | HAS_BIT | OUTLIVES_BIT | HAS_PATH };

const Kind kind_data_enemy = {
    .name = "data_enemy",
    .help = "What a [kind with states](kinds.md) is built on",
    .flags = DATA_FLAGS,
    .figures = data_figures,
    .figure_count = COUNT_OF(data_figures) - FLYER_FIGURE_COUNT,
    .reach = movement_extent,
    .wake = data_wake,
    .step = data_step,
    .touch = data_touch,
    .shot = data_shot,
    .aids = enemy_aids,
};

const Kind kind_data_flyer = {
    .name = "data_flyer",
    .help = "What a [kind with states](kinds.md) and a `rotor` is built on",
    .flags = DATA_FLAGS | IS_FLYER,
    .priority = PRIORITY_FLYER,
    .figures = data_figures,
    .figure_count = COUNT_OF(data_figures),
    .brings = KIND_BIT(KIND_ROTOR),
    .reach = movement_extent,
    .wake = data_wake,
    .step = data_step,
    .touch = data_touch,
    .shot = data_shot,
    .aids = flyer_aids,
};
