/* A diver hovers, warns, swoops through where the robot was and up the far side, then flies back to
 * its post. */
#include "sim/actors/rotor.h"
#include "sim/enemy.h"

typedef struct DiverFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    Fixed notice_range, speed, dive_speed;
    int32_t warn_ticks, rest_ticks;
} DiverFigures;

#define DIVER(...) FIGURE(DiverFigures, __VA_ARGS__)

static const Figure diver_figures[] = {
    ENEMY_FIGURES,
    DIVER(notice_range, PIXELS, 0, 800, "How near the robot comes before it dives"),
    DIVER(speed, PIXELS, 0, 20, "Its speed on the way back"),
    DIVER(dive_speed, PIXELS, 1, 20, "Its average speed in a dive"),
    DIVER(warn_ticks, WHOLE, 1, 600, "How long it warns"),
    DIVER(rest_ticks, WHOLE, 0, 3600, "Ticks from the end of a dive to the next warning"),
};

/* Its states are also its animations. */
enum { FLYING, WARNING, DIVING };
enum { NOTICE_RISE = PX(320), SKIM_HEIGHT = PX(10), LEAST_DIVE_TICKS = 30, BOB = PX(4) };

static void diver_wake(Sim *sim, Actor *actor)
{
    enemy_wake(sim, actor, 32, 36);
}

/* `count` is the ticks that it takes to reach the bottom of the dive. */
static void begin_dive(Sim *sim, Actor *actor, const DiverFigures *figures)
{
    const Body *robot = &sim->world->robot.body;

    enemy_face_robot(sim, actor);
    actor->dive = (Point){robot->x - actor->body.x, robot->y - SKIM_HEIGHT - actor->body.y};
    actor->count = (int16_t)int_max(
        fixed_length(actor->dive.x, actor->dive.y) / figures->dive_speed, LEAST_DIVE_TICKS);
    actor_enter(sim, actor, DIVING, DIVING, 2 * actor->count);
    actor_emit(sim, actor, EVENT_DIVE);
}

/* A parabola: the downward speed falls evenly through zero at the bottom. */
static void dive(const Sim *sim, Actor *actor, const DiverFigures *figures)
{
    const int32_t to_bottom = actor->timer - actor->count;
    Body *body = &actor->body;

    body->vx = actor->dive.x / actor->count;
    body->vy = fixed_scale(actor->dive.y, 2 * to_bottom + 1, actor->count * actor->count);
    body->grounded = false;
    body_move(sim, body);
    if (to_bottom < -actor->count / 3)
        actor_enter(sim, actor, DIVING, FLYING, actor->timer);
    if (actor->timer == 0)
        actor_enter(sim, actor, FLYING, FLYING, figures->rest_ticks);
}

static void diver_step(Sim *sim, Actor *actor)
{
    const DiverFigures *figures = actor_figures(sim->level, actor);
    const Point post = actor_post(sim->level, actor);

    if (actor->state == DIVING) {
        dive(sim, actor, figures);
        return;
    }
    enemy_face_robot(sim, actor);
    enemy_fly_to(sim, actor, (Point){post.x, post.y + enemy_bob(sim, actor, BOB)},
                 actor->state == FLYING ? figures->speed : 0);
    if (actor->timer > 0)
        return;
    if (actor->state == FLYING && enemy_sees_robot(sim, actor, figures->notice_range, NOTICE_RISE))
        enemy_warn(sim, actor, WARNING, WARNING, figures->warn_ticks);
    else if (actor->state == WARNING && enemy_is_in_view(sim, actor))
        begin_dive(sim, actor, figures);
    else
        actor_enter(sim, actor, FLYING, FLYING, 0);
}

const Kind kind_diver = {
    .name = "diver",
    .help = "Swoops through where the robot was. Drops its rotor",
    .flags = IS_PLACED | IS_ENEMY | IS_FLYER | IS_SMALL | HAS_BIT,
    .priority = PRIORITY_FLYER,
    .figures = diver_figures,
    .figure_count = COUNT_OF(diver_figures),
    .animations = {"fly", "warn", "dive"},
    .box = {PX(-22), PX(-48), PX(22), PX(2)},
    .brings = KIND_BIT(KIND_ROTOR),
    .rotor = ROTOR_DART,
    .wake = diver_wake,
    .step = diver_step,
    .touch = enemy_touch,
    .shot = flyer_shot,
    .aids = single_rotor_aids,
};
