/* The giant when it is not fighting: its entrance, its stagger and its defeat. */
#include "sim/bosses/giant.h"

enum { GRAVITY = PX(3) / 4 };

Point giant_station(const Sim *sim, const Actor *actor, int32_t facing, Fixed height)
{
    const Box arena = boss_arena(sim->level, actor);

    return (Point){facing > 0 ? arena.left + INSET : arena.right - INSET,
                   boss_floor(sim->level, actor) - height};
}

void giant_blow_dust(Sim *sim, const Actor *actor)
{
    enum { DUST_TICKS = 6 };

    if (actor->timer % DUST_TICKS != 0)
        return;
    for (int32_t side = -1; side <= 1; side += 2)
        sim_emit(sim, EVENT_DOWNWASH, actor->body.x + side * SKID_X, boss_floor(sim->level, actor),
                 0);
}

bool giant_plummet(Sim *sim, Actor *actor)
{
    const Fixed floor = boss_floor(sim->level, actor);
    Body *body = &actor->body;

    if (body->y == floor)
        return true;
    body->vx = 0;
    body->vy += GRAVITY;
    body->y = int_min(body->y + body->vy, floor);
    if (body->y < floor)
        return false;
    body->vy = 0;
    sim_emit(sim, EVENT_BOSS_SLAM, body->x, floor, 0);
    return true;
}

/* It comes from behind the robot, out of sight. */
void giant_appear(Sim *sim, Actor *actor)
{
    actor->facing = sim->world->robot.body.x < actor_post(sim->level, actor).x ? 1 : -1;

    const Point start = giant_station(sim, actor, actor->facing, HIGH);
    actor->body.x = start.x - actor->facing * 2 * INSET;
    actor->body.y = start.y;
    actor->stop_x = giant_station(sim, actor, -actor->facing, HIGH).x;
    actor_emit(sim, actor, EVENT_DIVE);
}

/* It sweeps overhead to `stop_x`, turns to face the robot, and lands with a crash. */
static void make_entrance(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const int32_t quarter = figures->boss.entrance_ticks / 4;

    if (actor->timer > quarter) {
        const Point end = {actor->stop_x, boss_floor(sim->level, actor) - HIGH};

        if (boss_fly_to(actor, end, figures->charge_speed * 3 / 2))
            actor->facing = end.x < actor_post(sim->level, actor).x ? 1 : -1;
        giant_blow_dust(sim, actor);
    } else if (giant_plummet(sim, actor)) {
        actor_enter(sim, actor, BOSS_ENTERING, PLAY_WARN_CHARGE, actor->timer);
    }
}

/* It spins up to the middle of the arena, and then its engine stops. */
static void go_down(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    enum { TURN_TICKS = 20 };
    const Point top = {actor_post(sim->level, actor).x, boss_floor(sim->level, actor) - HIGH};

    if (actor->timer <= figures->boss.defeat_ticks / 3) {
        giant_plummet(sim, actor);
        return;
    }
    boss_fly_to(actor, top, figures->speed / 2);
    if (actor->timer % TURN_TICKS == 0)
        actor->facing = (int8_t)-actor->facing;
}

static void reel(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    enum { SHUDDER = PX(30), SHUDDER_TICKS = 24 };
    const Fixed shudder = fixed_wave(sim->world->tick, SHUDDER_TICKS, SHUDDER);

    boss_fly_to(actor, (Point){actor->body.x + shudder, actor->body.y}, figures->speed);
    if (actor->timer == figures->boss.stagger_ticks / 2)
        boss_drop_battery(sim,
                          (Point){actor_post(sim->level, actor).x, boss_floor(sim->level, actor)});
}

void giant_perform(Sim *sim, Actor *actor)
{
    const GiantFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == BOSS_ENTERING)
        make_entrance(sim, actor, figures);
    else if (actor->state == BOSS_DYING)
        go_down(sim, actor, figures);
    else
        reel(sim, actor, figures);
}
