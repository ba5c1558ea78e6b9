/* What the robot drops from a lifter. It bursts on whatever it meets, and never hurts the robot. */
#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/shots.h"

typedef struct BombletFigures {
    Fixed gravity, fall_speed, radius;
    int32_t damage;
} BombletFigures;

static const Figure bomblet_figures[] = {
    FIGURE(BombletFigures, gravity, PIXELS, 0, 20, "Downward speed gained each tick"),
    FIGURE(BombletFigures, fall_speed, PIXELS, 1, 30, "Its fastest fall"),
    FIGURE(BombletFigures, radius, PIXELS, 1, 200, "How far its blast reaches"),
    FIGURE(BombletFigures, damage, WHOLE, 1, 999, "How many shots it is worth"),
};

enum { BOMBLET_SIZE = 14 };

static void bomblet_wake(Sim *sim, Actor *actor)
{
    actor->body.width = actor->body.height = BOMBLET_SIZE;
    actor_emit(sim, actor, EVENT_BOMBLET_DROP);
}

static bool meets_enemy(const Sim *sim, Box box)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        const Actor *other = &sim->world->actors[i];

        if (!(kinds[other->kind]->flags & IS_ENEMY) || other->health <= 0 || other->hidden)
            continue;

        const PlacedShape shape = actor_shape(sim->level, other);
        if (shape_touches_box(&shape, box))
            return true;
    }
    return false;
}

static void burst(Sim *sim, Actor *actor, const BombletFigures *figures)
{
    const Point place = {actor->body.x, actor->body.y};
    const Box blast =
        box_grown((Box){place.x, place.y, place.x, place.y}, figures->radius, figures->radius);

    actor->gone = true;
    sim_emit(sim, EVENT_BOMBLET_BLAST, place.x, place.y, 0);
    ground_break_crates(sim, blast);
    for (int32_t i = 0; i < sim->world->actor_count; i++)
        shots_strike(sim, &sim->world->actors[i], blast, (Blow){WEAPON_BOMB, figures->damage - 1});
}

static void bomblet_step(Sim *sim, Actor *actor)
{
    const BombletFigures *figures = actor_figures(sim->level, actor);
    Body *body = &actor->body;

    body->vy = int_min(body->vy + figures->gravity, figures->fall_speed);
    if (body_move(sim, body) || ground_hurts(sim, body_box(body)) ||
        meets_enemy(sim, body_box(body)))
        burst(sim, actor, figures);
}

const Kind kind_bomblet = {
    .name = "bomblet",
    .help = "What the robot drops from a lifter. Its blast breaks crates",
    .priority = PRIORITY_AID,
    .figures = bomblet_figures,
    .figure_count = COUNT_OF(bomblet_figures),
    .animations = {"fall"},
    .box = {PX(-7), PX(-14), PX(7), 0},
    .wake = bomblet_wake,
    .step = bomblet_step,
};
