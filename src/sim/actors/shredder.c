/* A shredder is a wall of blades as tall as its area, which chases the robot through that area from
 * left to right. Its position is its cutting edge. It starts behind wherever the robot first is, so
 * a checkpoint on the way needs nothing special. It waits for a hovering robot's first press. */
#include "sim/actor.h"

typedef struct ShredderFigures {
    Fixed speed, hurry_speed, hurry_range, head_start, throw_speed;
    int32_t warn_ticks;
} ShredderFigures;

#define SHREDDER(...) FIGURE(ShredderFigures, __VA_ARGS__)

static const Figure shredder_figures[] = {
    SHREDDER(speed, PIXELS, 0, 20, "Its speed"),
    SHREDDER(hurry_speed, PIXELS, 0, 20, "Its speed while it is far behind"),
    SHREDDER(hurry_range, PIXELS, 0, 4000, "How far behind that is"),
    SHREDDER(head_start, PIXELS, 40, 800, "How far behind the robot it starts"),
    SHREDDER(throw_speed, PIXELS, 0, 20, "How fast its blades throw the robot forward"),
    SHREDDER(warn_ticks, WHOLE, 1, 600, "How long it shows itself before it sets off"),
};

enum { WAITING, WARNING, CHASING };
enum { RUN_UP = PX(160), RUN_UP_PARTS = 16, SWALLOWING_DEPTH = PX(24), RUMBLE_TICKS = 55 };

static void shredder_wake(Sim *sim, Actor *actor)
{
    (void)sim;
    actor->hidden = true;
}

static bool is_in_its_path(Box area, const Body *robot)
{
    return (area.top <= 0 || robot->y > area.top) && body_box(robot).top < area.bottom;
}

/* It waits out the warning at `stop_x`. */
static void appear(const Sim *sim, Actor *actor, const ShredderFigures *figures)
{
    const Body *robot = &sim->world->robot.body;

    actor->hidden = false;
    actor->stop_x = robot->x - figures->head_start;
    actor->body.x = int_min(actor->stop_x - RUN_UP, world_view(sim->world).left);
    actor_enter(sim, actor, WARNING, 0, figures->warn_ticks);
    sim_emit(sim, EVENT_SHREDDER_WARN, robot->x, robot->y, 0);
}

static void advance(const Sim *sim, Actor *actor, const ShredderFigures *figures, Fixed end)
{
    const Fixed gap = sim->world->robot.body.x - actor->body.x;
    const Fixed slack = int_max(gap - figures->hurry_range, 0);
    const Fixed pace =
        actor->state == WARNING ? (actor->stop_x - actor->body.x) / RUN_UP_PARTS : figures->speed;

    actor->body.vx =
        int_min(int_max(pace, int_min(slack, figures->hurry_speed)), end - actor->body.x);
    actor->body.vx = int_max(actor->body.vx, 0);
    actor->body.x += actor->body.vx;
    if (actor->timer == 0)
        actor->state = CHASING;
}

/* It throws even an invulnerable robot forward, so it kills only one that is pinned to a wall. */
static void bite(Sim *sim, const Actor *actor, const ShredderFigures *figures)
{
    Body *robot = &sim->world->robot.body;

    if (body_box(robot).left >= actor->body.x || sim->world->status != STATUS_PLAYING)
        return;
    robot_hurt(sim, robot->x - CELL);
    robot->vx = figures->throw_speed;
    if (robot->x < actor->body.x - SWALLOWING_DEPTH)
        robot_kill(sim);
}

static void shredder_step(Sim *sim, Actor *actor)
{
    const ShredderFigures *figures = actor_figures(sim->level, actor);
    const Box area = actor_spawn(sim->level, actor)->area;
    const Body *robot = &sim->world->robot.body;
    const bool is_in_path = is_in_its_path(area, robot);

    if (actor->state == WAITING) {
        if (is_in_path && robot->x >= area.left && robot->x < area.right &&
            !sim->world->robot.hovering)
            appear(sim, actor, figures);
        return;
    }
    advance(sim, actor, figures, area.right);
    if (!is_in_path)
        return;
    bite(sim, actor, figures);
    if (actor->body.vx > 0 && sim->world->tick % RUMBLE_TICKS == 0)
        sim_emit(sim, EVENT_SHREDDER, int_max(actor->body.x, world_view(sim->world).left),
                 robot_centre(&sim->world->robot).y, 0);
}

const Kind kind_shredder = {
    .name = "shredder",
    .help = "A wall of blades that chases the robot rightward through its rectangle",
    .flags = IS_PLACED | HAS_AREA,
    .figures = shredder_figures,
    .figure_count = COUNT_OF(shredder_figures),
    .animations = {"spin"},
    .wake = shredder_wake,
    .step = shredder_step,
};
