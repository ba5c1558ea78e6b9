/* How the press moves, and the scenes before, between and after its phases. */
#include "sim/bosses/press.h"

enum {
    RAISED = PX(200), /* Its teeth above the floor: just over a jumping robot. */
    SLAM_ACCELERATION = PX(2)
};

bool press_slide_to(Actor *actor, Fixed x, Fixed speed)
{
    enum { BRAKING_TICKS = 6 };
    const Fixed eased = int_clamp(int_abs(x - actor->body.x) / BRAKING_TICKS, PX(1), speed);

    actor->body.x = int_approach(actor->body.x, x, eased);
    return actor->body.x == x;
}

bool press_wind_up(const Sim *sim, Actor *actor, Fixed speed)
{
    const Fixed y = press_floor(sim->level, actor) - RAISED;

    actor->body.y = int_approach(actor->body.y, y, speed);
    actor->body.vy = 0;
    return actor->body.y == y;
}

bool press_drop(const Sim *sim, Actor *actor, const PressFigures *figures)
{
    const Fixed bed = press_bed(sim->world, sim->level, actor);

    actor->body.vy = int_min(actor->body.vy + SLAM_ACCELERATION, figures->slam_speed);
    actor->body.y = int_min(actor->body.y + actor->body.vy, bed);
    return actor->body.y == bed;
}

Fixed press_bed(const World *world, const Level *level, const Actor *press)
{
    return slabs_top(world, press->body.x - PRESS_WIDTH / 2, press->body.x + PRESS_WIDTH / 2,
                     press_floor(level, press));
}

void press_strike(Sim *sim, const Actor *actor)
{
    sim_emit(sim, EVENT_BOSS_SLAM, actor->body.x, actor->body.y, 0);
    slabs_commit(sim);
}

void press_appear(Sim *sim, Actor *actor)
{
    actor->body.y = boss_arena(sim->level, actor).top;
    slabs_plan(sim, actor, LAYOUT_LID);
}

/* It lowers itself into view, glares, stamps a lid onto the pit and rises again. */
static void make_entrance(Sim *sim, Actor *actor, const PressFigures *figures)
{
    enum { GLARE_AT = 130, DROP_AT = 90, RISE_AT = 50 };

    if (actor->timer > DROP_AT || actor->timer <= RISE_AT) {
        press_wind_up(sim, actor, figures->rise_speed);
    } else if (actor->body.y < press_floor(sim->level, actor) && press_drop(sim, actor, figures)) {
        press_strike(sim, actor);
    }
    if (actor->timer == GLARE_AT)
        actor_emit(sim, actor, EVENT_CRUSHER_WARN);
    if (actor->timer == GLARE_AT || actor->timer == DROP_AT)
        actor_play(sim, actor, actor->timer == GLARE_AT ? PRESS_PLAY_WARN : PRESS_PLAY_SLAM);
    else if (actor->timer == RISE_AT)
        actor_play(sim, actor, PRESS_PLAY_IDLE);
}

/* It reels back to the middle while all that it built melts. */
static void stagger(Sim *sim, Actor *actor, const PressFigures *figures)
{
    const int32_t side = sim->world->robot.body.x < press_middle(sim->level, actor) ? -1 : 1;

    press_wind_up(sim, actor, figures->rise_speed);
    press_slide_to(actor, press_middle(sim->level, actor), figures->speed);
    slabs_plan(sim, actor, LAYOUT_BARE);
    if (actor->timer == figures->boss.stagger_ticks / 2)
        boss_drop_battery(sim, (Point){press_middle(sim->level, actor) + side * 6 * CELL,
                                       press_floor(sim->level, actor)});
    if (actor->timer == 0)
        slabs_commit(sim);
}

/* It shudders on its rods until they snap, then drops into its own pit and sinks. */
static void founder(Sim *sim, Actor *actor, const PressFigures *figures)
{
    enum { SHUDDER = PX(8), SHUDDER_TICKS = 8, SINKING_SPEED = PX(1), SPLASH_TICKS = 7 };
    const Fixed surface = press_floor(sim->level, actor) + CELL;
    Body *body = &actor->body;

    if (!press_has_snapped(sim->level, actor)) {
        press_slide_to(actor,
                       press_middle(sim->level, actor) +
                           fixed_wave(sim->world->tick, SHUDDER_TICKS, SHUDDER),
                       figures->speed);
        body->x += fixed_wave(sim->world->tick, SHUDDER_TICKS, SHUDDER) / 2;
    } else if (body->y < surface) {
        body->vy = int_min(body->vy + SLAM_ACCELERATION / 4, figures->slam_speed);
        body->y += body->vy;
        if (body->y >= surface)
            sim_emit(sim, EVENT_BOSS_SLAM, body->x, surface, 0);
    } else if (!actor->hidden) {
        body->y += SINKING_SPEED;
        if (actor->timer % SPLASH_TICKS == 0)
            sim_emit(sim, EVENT_SPLASH,
                     body->x + sim_random(sim, -PRESS_WIDTH / 2, PRESS_WIDTH / 2), surface, 0);
    }
}

bool press_has_snapped(const Level *level, const Actor *press)
{
    const BossFigures *figures = actor_figures(level, press);

    return press->state == BOSS_DYING && press->timer < figures->defeat_ticks * 3 / 5;
}

void press_perform(Sim *sim, Actor *actor)
{
    const PressFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == BOSS_ENTERING)
        make_entrance(sim, actor, figures);
    else if (actor->state == BOSS_STAGGERED)
        stagger(sim, actor, figures);
    else
        founder(sim, actor, figures);
}
