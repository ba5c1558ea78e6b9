#include "sim/bosses/king_sky.h"

enum { STOREY = PX(VIEW_HEIGHT), CLOUD_DEPTH = PX(44) };

Fixed sky_half_width(const World *world)
{
    return (world->arena.right - world->arena.left) / 2;
}

Point sky_point(const World *world, Fixed across, Fixed down)
{
    return (Point){world->arena.left + sky_half_width(world) + across, world->arena.top + down};
}

Fixed sky_cloud_top(const World *world, const Level *level, const Actor *king)
{
    const BossFigures *figures = actor_figures(level, king);
    const Fixed top = world->arena.bottom - CLOUD_DEPTH;

    if (king->state == BOSS_ENTERING)
        return top + fixed_scale(2 * CLOUD_DEPTH, king->timer, figures->entrance_ticks);
    if (king->state == BOSS_DYING)
        return top + (figures->defeat_ticks - king->timer) * PX(1) / 2;
    return top;
}

void sky_climb(Sim *sim, const Actor *king, int32_t ticks)
{
    const Box shaft = boss_arena(sim->level, king);
    const Fixed spare = int_max(shaft.bottom - shaft.top - STOREY, 0);
    const Fixed bottom =
        shaft.bottom - fixed_scale(spare, boss_phase(sim->level, king), BOSS_PHASES - 1);
    Box *storey = &sim->world->arena;

    storey->bottom += (bottom - storey->bottom) / int_max(ticks, 1);
    storey->top = storey->bottom - STOREY;
}

void sky_carry_robot(Sim *sim)
{
    enum { HEIGHT = PX(280), EASE_TICKS = 10, TOP_SPEED = PX(12) };
    const Fixed below = sim->world->robot.body.y - sky_point(sim->world, 0, HEIGHT).y;

    robot_lift(sim, int_clamp(below / EASE_TICKS, 0, TOP_SPEED));
}

void sky_catch_robot(Sim *sim, const Actor *king)
{
    enum { WADING_DEPTH = PX(16), THROW = PX(210) };
    const Body *robot = &sim->world->robot.body;

    if (robot->y < sky_cloud_top(sim->world, sim->level, king) + WADING_DEPTH || robot->vy < 0 ||
        sim->world->status != STATUS_PLAYING)
        return;
    sim_emit(sim, EVENT_BOLT, robot->x, robot->y, 0);
    boss_hurt_within(sim, king, body_box(robot));
    if (sim->world->status != STATUS_PLAYING)
        return;
    robot_catch_rotor(sim, ROTOR_GLIDER, NO_SPAWN);
    robot_launch(sim, THROW);
}

void sky_post_escorts(Sim *sim, Fixed across, int32_t return_ticks)
{
    enum { ESCORTS = 4, NEAREST = PX(78), GAP = PX(170), HIGH = PX(360), LOW = PX(378) };
    /* They are numbered from the left, so that none has far to go when he changes ends. */
    const int32_t on_his_left = (int_sign(across) + 1) * ESCORTS / 2;
    Point posts[ESCORTS];

    for (int32_t i = 0; i < ESCORTS; i++) {
        const int32_t side = i < on_his_left ? -1 : 1;
        const int32_t rank = side < 0 ? on_his_left - 1 - i : i - on_his_left;

        posts[i] =
            sky_point(sim->world, across + side * (NEAREST + rank * GAP), rank % 2 ? HIGH : LOW);
    }
    boss_set_escorts(sim, posts, ESCORTS, return_ticks);
}
