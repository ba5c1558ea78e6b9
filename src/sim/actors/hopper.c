/* A hopper crouches, then leaps at the robot. It looks before it leaps, and shortens a leap that
 * would end in a pit or on a hazard. */
#include "sim/enemy.h"
#include "sim/ground.h"

typedef struct HopperFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    Fixed notice_range, speed, leap_speed;
    int32_t warn_ticks, rest_ticks;
} HopperFigures;

#define HOPPER(...) FIGURE(HopperFigures, __VA_ARGS__)

static const Figure hopper_figures[] = {
    ENEMY_FIGURES,
    HOPPER(notice_range, PIXELS, 0, 800, "How near the robot comes before it leaps"),
    HOPPER(speed, PIXELS, 0, 12, "Its greatest sideways speed"),
    HOPPER(leap_speed, PIXELS, 1, 30, "Its upward speed at take-off"),
    HOPPER(warn_ticks, WHOLE, 1, 600, "How long it crouches"),
    HOPPER(rest_ticks, WHOLE, 0, 3600, "How long it rests after landing"),
};

/* Its states are also its animations. */
enum { RESTING, WARNING, LEAPING };
enum { NOTICE_RISE = PX(140), LONGEST_LEAP_TICKS = 60, LEAP_LENGTHS = 4 };

static void hopper_wake(Sim *sim, Actor *actor)
{
    enemy_wake(sim, actor, 28, 32);
}

/* Tries a leap on a copy of its body. A deck would have moved on by then, so none counts. */
static bool lands_safely(const Sim *sim, Body body)
{
    const Sim still = {.world = sim->world, .level = sim->level};

    for (int32_t tick = 0; tick < LONGEST_LEAP_TICKS && !body.grounded; tick++)
        body_fall(&still, &body);
    return body.grounded && !ground_hurts(sim, body_box(&body));
}

static void leap(Sim *sim, Actor *actor, const HopperFigures *figures)
{
    const Fixed gravity = int_max(robot_figures(sim->level)->gravity, 1);
    const int32_t flight_ticks = int_max(2 * figures->leap_speed / gravity, 1);
    const Fixed gap = (sim->world->robot.body.x - actor->body.x) * actor->facing;
    const Fixed speed = actor->facing * int_clamp(gap / flight_ticks, 0, figures->speed);
    Body *body = &actor->body;

    body->vy = -figures->leap_speed;
    body->grounded = false;
    for (int32_t parts = LEAP_LENGTHS; parts >= 0; parts--) {
        body->vx = speed * parts / LEAP_LENGTHS;
        if (body->vx == 0 || lands_safely(sim, *body))
            break;
    }
    actor_enter(sim, actor, LEAPING, LEAPING, 0);
    actor_emit(sim, actor, EVENT_HOP);
}

static void hopper_step(Sim *sim, Actor *actor)
{
    const HopperFigures *figures = actor_figures(sim->level, actor);

    enemy_fall(sim, actor);
    if (!actor->body.grounded || actor->timer > 0)
        return;
    if (actor->state == WARNING && enemy_is_in_view(sim, actor)) {
        leap(sim, actor, figures);
    } else if (actor->state != RESTING) {
        actor->body.vx = 0;
        actor_enter(sim, actor, RESTING, RESTING, figures->rest_ticks);
    } else if (enemy_sees_robot(sim, actor, figures->notice_range, NOTICE_RISE)) {
        enemy_face_robot(sim, actor);
        enemy_warn(sim, actor, WARNING, WARNING, figures->warn_ticks);
    }
}

const Kind kind_hopper = {
    .name = "hopper",
    .help = "Crouches, then leaps at the robot",
    .flags = IS_PLACED | IS_ENEMY | IS_SMALL | HAS_BIT,
    .figures = hopper_figures,
    .figure_count = COUNT_OF(hopper_figures),
    .animations = {"idle", "warn", "leap"},
    .box = {PX(-16), PX(-34), PX(16), 0},
    .wake = hopper_wake,
    .step = hopper_step,
    .touch = enemy_touch,
    .shot = enemy_shot,
};
