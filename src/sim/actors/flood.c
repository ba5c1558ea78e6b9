/* A flood is molten metal that rises through its area. Its position is its surface. It starts below
 * wherever the robot first is, so a checkpoint on the way needs nothing special. */
#include "sim/actor.h"

typedef struct FloodFigures {
    Fixed speed, hurry_speed, head_start;
    int32_t warn_ticks;
} FloodFigures;

#define FLOOD(...) FIGURE(FloodFigures, __VA_ARGS__)

static const Figure flood_figures[] = {
    FLOOD(speed, PIXELS, 0, 20, "How fast it rises"),
    FLOOD(hurry_speed, PIXELS, 0, 20, "The same while it is further below than `head_start`"),
    FLOOD(head_start, PIXELS, 40, 4000, "How far below the robot it starts, at most"),
    FLOOD(warn_ticks, WHOLE, 1, 600, "How long it rumbles before it rises"),
};

enum { WAITING, WARNING, RISING };
enum { FORGIVEN_DEPTH = PX(10) };

static void start(const Sim *sim, Actor *actor, const FloodFigures *figures, Box area)
{
    const Body *robot = &sim->world->robot.body;

    actor->body.y = int_clamp(robot->y + figures->head_start, area.top, area.bottom);
    actor_enter(sim, actor, WARNING, 0, figures->warn_ticks);
    sim_emit(sim, EVENT_FLOOD_WARN, robot->x, robot->y, 0);
}

static void flood_step(Sim *sim, Actor *actor)
{
    const FloodFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Robot *robot = &sim->world->robot;
    const Box feet = body_box(&robot->body);
    const bool is_far = actor->body.y - feet.bottom > figures->head_start;
    Box metal = spawn->area;

    if (actor->state == WAITING) {
        if (spawn->control ? world_has_bit(sim->world, spawn->control->bit)
                           : box_overlaps(feet, spawn->area))
            start(sim, actor, figures, spawn->area);
        return;
    }
    if (actor->timer == 0 && !robot->hovering)
        actor->state = RISING;
    if (actor->state == RISING)
        actor->body.y = int_approach(actor->body.y, spawn->area.top,
                                     int_max(figures->speed, is_far ? figures->hurry_speed : 0));
    metal.top = actor->body.y + FORGIVEN_DEPTH;
    if (metal.top < metal.bottom && box_overlaps(feet, metal) &&
        sim->world->status == STATUS_PLAYING) {
        sim_emit(sim, EVENT_SPLASH, robot->body.x, robot->body.y, 0);
        robot_kill(sim);
    }
}

const Kind kind_flood = {
    .name = "flood",
    .help = "Molten metal that rises through its rectangle, once the robot is inside or, if it has "
            "a switch, once that is on",
    .flags = IS_PLACED | HAS_AREA | HAS_SWITCH,
    .priority = PRIORITY_VITAL,
    .figures = flood_figures,
    .figure_count = COUNT_OF(flood_figures),
    .animations = {"surface", "deep"},
    .step = flood_step,
};
