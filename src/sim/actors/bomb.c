/* A bomb falls, lands, flashes while its fuse burns, and bursts. Only the blast hurts, so the fuse
 * is always a fair warning. */
#include "sim/enemy.h"
#include "sim/ground.h"

typedef struct BombFigures {
    Fixed gravity, fall_speed;
    int32_t fuse_ticks, blast_ticks;
} BombFigures;

static const Figure bomb_figures[] = {
    FIGURE(BombFigures, gravity, PIXELS, 0, 20, "Downward speed gained each tick"),
    FIGURE(BombFigures, fall_speed, PIXELS, 1, 40, "Its fastest fall"),
    FIGURE(BombFigures, fuse_ticks, WHOLE, 1, 600, "Ticks from landing to the blast"),
    FIGURE(BombFigures, blast_ticks, WHOLE, 1, 600, "How long the blast hurts"),
};

/* Its states are also its animations. */
enum { FALLING, BURNING, BLASTING };
enum { BOMB_SIZE = 16, CRATER_DEPTH = PX(8) };

static void bomb_wake(Sim *sim, Actor *actor)
{
    actor->body.width = actor->body.height = BOMB_SIZE;
    actor_emit(sim, actor, EVENT_BOMB_DROP);
}

static void burst(Sim *sim, Actor *actor, const BombFigures *figures)
{
    actor_enter(sim, actor, BLASTING, BLASTING, figures->blast_ticks);
    actor_emit(sim, actor, EVENT_BLAST);
    ground_tread(sim, body_box(&actor->body));
    ground_break_crates(sim, box_grown(actor_shape(sim->level, actor).bounds, 0, CRATER_DEPTH));
}

static void bomb_step(Sim *sim, Actor *actor)
{
    const BombFigures *figures = actor_figures(sim->level, actor);
    Body *body = &actor->body;

    if (actor->state == BLASTING) {
        actor->gone = actor->timer == 0;
        return;
    }
    body->vy = int_min(body->vy + figures->gravity, figures->fall_speed);
    body_move(sim, body);
    if (ground_hazards(sim, body_box(body)) & TERRAIN_KILLS) {
        sim_emit(sim, EVENT_SPLASH, body->x, body->y, 0);
        actor_remove(sim, actor);
    } else if (actor->state == FALLING && body->grounded) {
        body->vx = 0;
        actor_enter(sim, actor, BURNING, BURNING, figures->fuse_ticks);
        actor_emit(sim, actor, EVENT_FUSE);
    } else if (actor->state == BURNING && actor->timer == 0) {
        burst(sim, actor, figures);
    }
}

static void bomb_touch(Sim *sim, Actor *actor)
{
    if (actor->state == BLASTING)
        enemy_touch(sim, actor);
}

const Kind kind_bomb = {
    .name = "bomb",
    .help = "What a bomber drops. Its blast breaks crates",
    .figures = bomb_figures,
    .figure_count = COUNT_OF(bomb_figures),
    .animations = {"fall", "fuse", "blast"},
    .box = {PX(-38), PX(-52), PX(38), 0},
    .wake = bomb_wake,
    .step = bomb_step,
    .touch = bomb_touch,
};
