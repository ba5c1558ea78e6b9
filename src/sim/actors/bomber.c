/* A bomber patrols, or follows overhead, and opens its bay when the robot is below. */
#include "sim/actors/rotor.h"
#include "sim/enemy.h"

typedef struct BomberFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    int32_t follow;
    Fixed leash, speed, follow_speed, altitude, drop_range;
    int32_t warn_ticks, reload_ticks;
} BomberFigures;

#define BOMBER(...) FIGURE(BomberFigures, __VA_ARGS__)

static const Figure bomber_figures[] = {
    ENEMY_FIGURES,
    BOMBER(follow, FLAG, 0, 1, "Whether it follows the robot, and does not just patrol"),
    BOMBER(leash, PIXELS, 0, 8000, "How far it strays from its post"),
    BOMBER(speed, PIXELS, 0, 20, "Its speed on patrol"),
    BOMBER(follow_speed, PIXELS, 0, 20, "Its top speed while following"),
    BOMBER(altitude, PIXELS, 80, 400, "How far above the robot's ground it follows"),
    BOMBER(drop_range, PIXELS, 0, 800, "It bombs a robot that is this near to being under it"),
    BOMBER(warn_ticks, WHOLE, 1, 600, "How long its bay is open before a bomb drops"),
    BOMBER(reload_ticks, WHOLE, 1, 3600, "Ticks from a bomb to the next warning"),
};

/* Its states are also its animations. */
enum { FLYING, WARNING };
enum { LEAD_TICKS = 60, TURNING_ROOM = PX(8), BOB = PX(4) };

static void bomber_wake(Sim *sim, Actor *actor)
{
    enemy_wake(sim, actor, 40, 36);
}

static void patrol(const Sim *sim, Actor *actor, const BomberFigures *figures)
{
    const Point post = actor_post(sim->level, actor);
    const Point end = {post.x + actor->facing * figures->leash,
                       post.y + enemy_bob(sim, actor, BOB)};
    const bool has_arrived = (end.x - actor->body.x) * actor->facing < TURNING_ROOM;
    const bool is_blocked = enemy_fly_to(sim, actor, end, figures->speed) & HIT_WALL;

    if (figures->leash < TURNING_ROOM)
        enemy_face_robot(sim, actor);
    else if (has_arrived || is_blocked)
        actor->facing = (int8_t)-actor->facing;
}

/* It keeps ahead of a running robot, so its bombs land where the player is looking. */
static void follow(const Sim *sim, Actor *actor, const BomberFigures *figures)
{
    const Robot *robot = &sim->world->robot;
    const Point post = actor_post(sim->level, actor);
    const Point target = {int_clamp(robot->body.x + robot->body.vx * LEAD_TICKS,
                                    post.x - figures->leash, post.x + figures->leash),
                          int_clamp(robot->floor_y - figures->altitude, post.y - figures->leash,
                                    post.y + figures->leash) +
                              enemy_bob(sim, actor, BOB)};

    enemy_fly_to(sim, actor, target, figures->follow_speed);
    if (int_abs(actor->body.vx) > PX(1))
        actor->facing = (int8_t)int_sign(actor->body.vx);
}

static void bomber_step(Sim *sim, Actor *actor)
{
    const BomberFigures *figures = actor_figures(sim->level, actor);

    if (figures->follow && enemy_sees_robot(sim, actor, PX(VIEW_WIDTH), PX(VIEW_HEIGHT)))
        follow(sim, actor, figures);
    else
        patrol(sim, actor, figures);
    if (actor->timer > 0)
        return;
    if (actor->state == WARNING) {
        if (enemy_is_in_view(sim, actor))
            actor_add(sim, KIND_BOMB, NO_SPAWN, (Point){actor->body.x, actor->body.y});
        actor_enter(sim, actor, FLYING, FLYING, figures->reload_ticks);
    } else if (sim->world->robot.body.y > actor->body.y &&
               enemy_sees_robot(sim, actor, figures->drop_range, PX(VIEW_HEIGHT))) {
        enemy_warn(sim, actor, WARNING, WARNING, figures->warn_ticks);
    }
}

const Kind kind_bomber = {
    .name = "bomber",
    .help = "Drops bombs from above. Drops its rotor",
    .flags = IS_PLACED | IS_ENEMY | IS_FLYER | HAS_BIT,
    .priority = PRIORITY_FLYER,
    .figures = bomber_figures,
    .figure_count = COUNT_OF(bomber_figures),
    .animations = {"fly", "warn"},
    .box = {PX(-30), PX(-54), PX(30), PX(2)},
    .brings = KIND_BIT(KIND_ROTOR) | KIND_BIT(KIND_BOMB),
    .rotor = ROTOR_LIFTER,
    .wake = bomber_wake,
    .step = bomber_step,
    .touch = enemy_touch,
    .shot = flyer_shot,
    .aids = single_rotor_aids,
};
