/* Things that wait in one place to be collected. */
#include "sim/actor.h"

#define PICKUP_LOOKS .animations = {"idle"}, .box = {PX(-16), PX(-36), PX(16), PX(-4)}

typedef struct PrizeFigures {
    int32_t points;
} PrizeFigures;

static const Figure prize_figures[] = {
    FIGURE(PrizeFigures, points, WHOLE, 0, 10000, "Score for taking it"),
};

static void take(Sim *sim, Actor *actor, EventType event)
{
    actor_emit(sim, actor, event);
    actor_remove(sim, actor);
}

static void take_prize(Sim *sim, Actor *actor, EventType event)
{
    const PrizeFigures *figures = actor_figures(sim->level, actor);

    sim_score_for_good(sim, figures->points, actor->body.x, actor->body.y - CELL);
    take(sim, actor, event);
}

static void nut_touch(Sim *sim, Actor *actor)
{
    sim->world->saved.nuts = ++sim->world->now.nuts;
    take_prize(sim, actor, EVENT_NUT);
}

const Kind kind_nut = {
    .name = "nut",
    .help = "Scores. It stays taken after a death",
    .flags = IS_PLACED | IS_FIXTURE | HAS_BIT | KEEPS_BIT,
    .figures = prize_figures,
    .figure_count = COUNT_OF(prize_figures),
    PICKUP_LOOKS,
    .touch = nut_touch,
};

static void core_touch(Sim *sim, Actor *actor)
{
    sim->world->saved.cores = ++sim->world->now.cores;
    take_prize(sim, actor, EVENT_CORE);
}

const Kind kind_core = {
    .name = "core",
    .help = "The rare prize: hide three in a level. It stays taken after a death",
    .flags = IS_PLACED | IS_FIXTURE | HAS_BIT | KEEPS_BIT,
    .figures = prize_figures,
    .figure_count = COUNT_OF(prize_figures),
    PICKUP_LOOKS,
    .touch = core_touch,
};

typedef struct BatteryFigures {
    int32_t cells;
} BatteryFigures;

static const Figure battery_figures[] = {
    FIGURE(BatteryFigures, cells, WHOLE, 1, 12, "Health cells that it restores"),
};

static void battery_touch(Sim *sim, Actor *actor)
{
    const BatteryFigures *figures = actor_figures(sim->level, actor);
    const int32_t full = robot_figures(sim->level)->health;
    Robot *robot = &sim->world->robot;

    robot->health = (int16_t)int_min(robot->health + figures->cells, full);
    take(sim, actor, EVENT_BATTERY);
}

const Kind kind_battery = {
    .name = "battery",
    .help = "Restores health",
    .flags = IS_PLACED | IS_FIXTURE | HAS_BIT,
    .figures = battery_figures,
    .figure_count = COUNT_OF(battery_figures),
    PICKUP_LOOKS,
    .touch = battery_touch,
};

static void spread_touch(Sim *sim, Actor *actor)
{
    sim->world->now.gun = GUN_SPREAD;
    take(sim, actor, EVENT_GUN);
}

const Kind kind_spread = {
    .name = "spread",
    .help = "A gun that fires three shots in a fan",
    .flags = IS_PLACED | IS_FIXTURE | HAS_BIT,
    PICKUP_LOOKS,
    .touch = spread_touch,
};

static void piercing_touch(Sim *sim, Actor *actor)
{
    sim->world->now.gun = GUN_PIERCING;
    take(sim, actor, EVENT_GUN);
}

const Kind kind_piercing = {
    .name = "piercing",
    .help = "A gun whose shots pass through enemies and shields",
    .flags = IS_PLACED | IS_FIXTURE | HAS_BIT,
    PICKUP_LOOKS,
    .touch = piercing_touch,
};
