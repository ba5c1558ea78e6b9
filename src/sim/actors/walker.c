/* A walker patrols its ledge, and turns at walls, drops and hazards. */
#include "sim/enemy.h"

typedef struct WalkerFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    Fixed speed, leash;
} WalkerFigures;

static const Figure walker_figures[] = {
    ENEMY_FIGURES,
    FIGURE(WalkerFigures, speed, PIXELS, 0, 8, "Its speed"),
    FIGURE(WalkerFigures, leash, PIXELS, 0, 4000, "How far it strays from its post"),
};

/* Its states are also its animations. */
enum { WALKING, TURNING };
enum { TURN_TICKS = 12 };

static void walker_wake(Sim *sim, Actor *actor)
{
    enemy_wake(sim, actor, 28, 34);
}

static void walker_step(Sim *sim, Actor *actor)
{
    const WalkerFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == TURNING && actor->timer == 0)
        actor_enter(sim, actor, WALKING, WALKING, 0);
    if (!enemy_walk(sim, actor, actor->state == WALKING ? figures->speed : 0, figures->leash)) {
        actor->facing = (int8_t)-actor->facing;
        actor_enter(sim, actor, TURNING, TURNING, TURN_TICKS);
    }
}

const Kind kind_walker = {
    .name = "walker",
    .help = "Patrols a ledge",
    .flags = IS_PLACED | IS_ENEMY | IS_SMALL | HAS_BIT,
    .figures = walker_figures,
    .figure_count = COUNT_OF(walker_figures),
    .animations = {"walk", "turn"},
    .box = {PX(-16), PX(-36), PX(16), 0},
    .wake = walker_wake,
    .step = walker_step,
    .touch = enemy_touch,
    .shot = enemy_shot,
};
