#include "sim/bosses/press.h"
#include "sim/ground.h"

typedef struct SlagFigures {
    Fixed gravity;
    int32_t flight_ticks;
} SlagFigures;

typedef struct WaveFigures {
    /* cppcheck-suppress unusedStructMember ; waves_start reads it */
    Fixed speed;
} WaveFigures;

static const Figure slag_figures[] = {
    FIGURE(SlagFigures, gravity, PIXELS, 0, 2, "Speed gained downward each tick"),
    FIGURE(SlagFigures, flight_ticks, WHOLE, 10, 300, "How long it takes to reach its mark"),
};

static const Figure wave_figures[] = {
    FIGURE(WaveFigures, speed, PIXELS, 1, 20, "How fast it runs"),
};

static void burn(Sim *sim, Actor *actor)
{
    robot_hurt(sim, sim->world->robot.body.x - actor->body.vx);
}

void slag_throw(Sim *sim, Point from, Point target)
{
    Actor *slag = actor_add(sim, KIND_SLAG, NO_SPAWN, from);

    if (!slag)
        return;

    const SlagFigures *figures = actor_figures(sim->level, slag);
    const int32_t ticks = figures->flight_ticks;
    slag->body.vx = (target.x - from.x) / ticks;
    slag->body.vy = (target.y - from.y) / ticks - figures->gravity * (ticks + 1) / 2;
    slag->timer = (int16_t)(2 * ticks);
    actor_emit(sim, slag, EVENT_SPIT);
}

static void slag_step(Sim *sim, Actor *slag)
{
    const SlagFigures *figures = actor_figures(sim->level, slag);
    Body *body = &slag->body;

    body->vy += figures->gravity;
    body->x += body->vx;
    body->y += body->vy;

    const Box box = actor_shape(sim->level, slag).bounds;
    if (!ground_is_clear(sim, box) || ground_hurts(sim, box) || slag->timer == 0) {
        actor_emit(sim, slag, EVENT_MELT);
        actor_remove(sim, slag);
    }
}

/* `stop_x` is the end of the arena that a wave runs to. */
void waves_start(Sim *sim, Point from, Fixed gap, Box arena)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        Actor *wave = actor_add(sim, KIND_WAVE, NO_SPAWN, (Point){from.x + side * gap, from.y});

        if (!wave)
            return;

        const WaveFigures *figures = actor_figures(sim->level, wave);
        wave->facing = (int8_t)side;
        wave->body.vx = side * figures->speed;
        wave->stop_x = side < 0 ? arena.left : arena.right;
    }
}

static void wave_step(Sim *sim, Actor *wave)
{
    wave->body.x += wave->body.vx;
    if (slabs_overlap(sim->world, actor_shape(sim->level, wave).bounds) ||
        (wave->stop_x - wave->body.x) * wave->facing < 0) {
        actor_emit(sim, wave, EVENT_FIZZLE);
        actor_remove(sim, wave);
    }
}

const Kind kind_slag = {
    .name = "slag",
    .help = "A ball of molten metal that the press spits",
    .figures = slag_figures,
    .figure_count = COUNT_OF(slag_figures),
    .animations = {"fly"},
    .box = {PX(-8), PX(-8), PX(8), PX(8)},
    .step = slag_step,
    .touch = burn,
};

const Kind kind_wave = {
    .name = "wave",
    .help = "A flame that runs along the floor from the press",
    .figures = wave_figures,
    .figure_count = COUNT_OF(wave_figures),
    .animations = {"run"},
    .box = {PX(-10), PX(-20), PX(10), 0},
    .step = wave_step,
    .touch = burn,
};
