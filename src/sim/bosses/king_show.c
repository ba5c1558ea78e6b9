/* The king when he is not fighting: his entrance, his flight to the next storey and his defeat. */
#include "sim/bosses/king_show.h"

#include "sim/bosses/king_sky.h"

enum { INSET = PX(90), BOB = PX(6) };

Fixed king_end(const Sim *sim, const Actor *actor)
{
    const World *world = sim->world;
    const int32_t far_side = world->robot.body.x < sky_point(world, 0, 0).x ? 1 : -1;

    return (actor->station.x != 0 ? int_sign(actor->station.x) : far_side) *
           (sky_half_width(world) - INSET);
}

bool king_hold_station(const Sim *sim, Actor *actor, const KingFigures *figures)
{
    const Fixed down = actor->station.y + enemy_bob(sim, actor, BOB);

    return boss_fly_to(actor, sky_point(sim->world, actor->station.x, down), figures->speed);
}

/* He rises out of the cloud, wrapped in his cape, at the end that is further from the robot. */
void king_appear(Sim *sim, Actor *actor)
{
    sky_climb(sim, actor, 0);
    actor->station = (Point){king_end(sim, actor), LEVEL};
    actor->body.x = sky_point(sim->world, actor->station.x, 0).x;
    actor->body.y = sim->world->arena.bottom + 5 * CELL;
    enemy_face_robot(sim, actor);
    sim_emit(sim, EVENT_THUNDER, actor->body.x, sim->world->arena.bottom, 0);
}

static void enter(Sim *sim, Actor *actor, const KingFigures *figures)
{
    boss_fly_to(actor, sky_point(sim->world, actor->station.x, LEVEL), figures->speed * 2 / 3);
    if (actor->timer == figures->boss.entrance_ticks / 3) {
        actor_play(sim, actor, PLAY_FLY);
        actor_emit(sim, actor, EVENT_THUNDER);
    }
    sky_catch_robot(sim, actor);
}

/* He reels, and then flees a storey higher, and the storm carries the robot up after him. */
static void flee(Sim *sim, Actor *actor, const KingFigures *figures)
{
    const int32_t quarter = figures->boss.stagger_ticks / 4;
    const Fixed was_at = sim->world->arena.top;

    boss_set_escorts(sim, NULL, 0, 0);
    if (actor->timer == 3 * quarter) {
        actor_play(sim, actor, PLAY_FLY);
        actor_emit(sim, actor, EVENT_THUNDER);
    }
    if (actor->timer <= 3 * quarter)
        sky_climb(sim, actor, actor->timer - quarter / 2);
    actor->station = (Point){king_end(sim, actor), LEVEL};
    actor->body.y += sim->world->arena.top - was_at;
    king_hold_station(sim, actor, figures);
    sky_carry_robot(sim);
    if (actor->timer == 0) {
        actor_add(sim, KIND_BATTERY, NO_SPAWN, sky_point(sim->world, 0, HIGH));
        robot_catch_rotor(sim, ROTOR_GLIDER, NO_SPAWN);
    }
}

/* He lurches to the middle of the sky, shedding the rotors that he stole. */
static void fall_apart(Sim *sim, Actor *actor, const KingFigures *figures)
{
    enum { LURCH = PX(60), LURCH_TICKS = 50, SHED_TICKS = 24 };
    const Fixed lurch = fixed_wave(sim->world->tick, LURCH_TICKS, LURCH);

    boss_fly_to(actor, sky_point(sim->world, lurch, LEVEL), figures->speed / 2);
    if (!actor->hidden && actor->timer % SHED_TICKS == 0)
        actor_emit(sim, actor, EVENT_KING_SHED);
    sky_carry_robot(sim);
}

void king_perform(Sim *sim, Actor *actor)
{
    const KingFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == BOSS_ENTERING)
        enter(sim, actor, figures);
    else if (actor->state == BOSS_STAGGERED)
        flee(sim, actor, figures);
    else
        fall_apart(sim, actor, figures);
}
