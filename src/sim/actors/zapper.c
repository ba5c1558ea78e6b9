#include "sim/actors/zapper.h"

#include "sim/actor.h"

typedef struct ZapperFigures {
    int32_t across, down;
    Fixed range, speed, thickness;
    int32_t track_ticks, warn_ticks, fire_ticks;
} ZapperFigures;

#define ZAPPER(...) FIGURE(ZapperFigures, __VA_ARGS__)

static const Figure zapper_figures[] = {
    ZAPPER(across, FLAG, 0, 1, "Whether it fires along the x axis"),
    ZAPPER(down, FLAG, 0, 1, "Whether it fires along the y axis"),
    ZAPPER(range, PIXELS, 0, 8000, "It works while the robot is this near to its area"),
    ZAPPER(speed, PIXELS, 1, 40, "How fast it tracks"),
    ZAPPER(thickness, PIXELS, 1, 80, "The thickness of the beam"),
    ZAPPER(track_ticks, WHOLE, 1, 3600, "How long it tracks"),
    ZAPPER(warn_ticks, WHOLE, 1, 600, "How long it warns"),
    ZAPPER(fire_ticks, WHOLE, 1, 600, "How long it fires"),
};

enum { PLAY_TRACK, PLAY_WARN, PLAY_FIRE, PLAY_DOWNWARD };
enum { EDGE_INSET = PX(28), TRAVEL_SPEED = PX(16) };

static Box zapper_reach(const Spawn *spawn)
{
    const ZapperFigures *figures = (const ZapperFigures *)spawn->figures;

    return box_grown(spawn->area, figures->range, figures->range);
}

static ZapperHead head_on_edge(const World *world, const Actor *actor, const ZapperFigures *figures,
                               bool points_down)
{
    const Box view = world_view(world);
    const Fixed half = figures->thickness / 2;
    const Point aim = actor->target;

    if (points_down)
        return (ZapperHead){{aim.x, view.top + EDGE_INSET},
                            {aim.x - half, view.top + EDGE_INSET, aim.x + half, view.bottom},
                            actor->role % PLAY_DOWNWARD + PLAY_DOWNWARD,
                            true};
    return (ZapperHead){{view.right - EDGE_INSET, aim.y},
                        {view.left, aim.y - half, view.right - EDGE_INSET, aim.y + half},
                        actor->role % PLAY_DOWNWARD,
                        false};
}

int32_t zapper_heads(const World *world, const Level *level, const Actor *actor,
                     ZapperHead heads[2])
{
    const ZapperFigures *figures = actor_figures(level, actor);

    heads[0] = head_on_edge(world, actor, figures, !figures->across);
    heads[1] = head_on_edge(world, actor, figures, true);
    return figures->across && figures->down && actor->state != ZAPPER_RESTING ? 2 : 1;
}

static void enter(const Sim *sim, Actor *actor, ZapperState state, int32_t role, int32_t ticks)
{
    const ZapperFigures *figures = actor_figures(sim->level, actor);

    actor_enter(sim, actor, (int32_t)state, role + (figures->across ? 0 : PLAY_DOWNWARD), ticks);
}

static void zapper_wake(Sim *sim, Actor *actor)
{
    actor->facing = -1;
    actor->body.y -= CELL / 2;
    enter(sim, actor, ZAPPER_RESTING, PLAY_TRACK, 0);
}

static void track(Sim *sim, Actor *actor, const ZapperFigures *figures, bool is_wanted)
{
    const Point robot = robot_centre(&sim->world->robot);

    actor->target.x = int_approach(actor->target.x, robot.x, figures->speed);
    actor->target.y = int_approach(actor->target.y, robot.y, figures->speed);
    if (!is_wanted) {
        enter(sim, actor, ZAPPER_RESTING, PLAY_TRACK, 0);
    } else if (actor->timer == 0) {
        enter(sim, actor, ZAPPER_WARNING, PLAY_WARN, figures->warn_ticks);
        actor_emit(sim, actor, EVENT_ZAP_WARN);
    }
}

static void burn(Sim *sim, const Actor *actor)
{
    const PlacedShape robot = robot_shape(sim->world, sim->level);
    ZapperHead heads[2];
    const int32_t count = zapper_heads(sim->world, sim->level, actor, heads);

    for (int32_t i = 0; i < count; i++) {
        if (shape_touches_box(&robot, heads[i].beam))
            robot_hurt(sim, heads[i].place.x);
    }
}

static void zapper_step(Sim *sim, Actor *actor)
{
    const ZapperFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Point robot = robot_centre(&sim->world->robot);
    const bool is_wanted =
        (figures->across || figures->down) && box_holds(spawn->reach, robot.x, robot.y);

    if (actor->state == ZAPPER_RESTING && is_wanted) {
        actor->target = (Point){actor->body.x, actor->body.y};
        enter(sim, actor, ZAPPER_TRACKING, PLAY_TRACK, figures->track_ticks);
    } else if (actor->state == ZAPPER_TRACKING) {
        track(sim, actor, figures, is_wanted);
    } else if (actor->state == ZAPPER_WARNING && actor->timer == 0) {
        enter(sim, actor, ZAPPER_FIRING, PLAY_FIRE, figures->fire_ticks);
        actor_emit(sim, actor, EVENT_ZAP);
    } else if (actor->state == ZAPPER_FIRING && actor->timer == 0) {
        enter(sim, actor, ZAPPER_TRACKING, PLAY_TRACK, figures->track_ticks);
    }
    if (actor->state == ZAPPER_FIRING)
        burn(sim, actor);

    const Point station = actor->state == ZAPPER_RESTING
                              ? (Point){spawn->x, spawn->y - CELL / 2}
                              : head_on_edge(sim->world, actor, figures, !figures->across).place;
    actor->body.x = int_approach(actor->body.x, station.x, TRAVEL_SPEED);
    actor->body.y = int_approach(actor->body.y, station.y, TRAVEL_SPEED);
}

const Kind kind_zapper = {
    .name = "zapper",
    .help = "Tracks the robot from the view's edge and fires a beam. It cannot be shot",
    .flags = IS_PLACED | HAS_AREA,
    .figures = zapper_figures,
    .figure_count = COUNT_OF(zapper_figures),
    .animations = {"track", "warn", "fire", "track_down", "warn_down", "fire_down"},
    .reach = zapper_reach,
    .wake = zapper_wake,
    .step = zapper_step,
};
