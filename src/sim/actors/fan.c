/* A fan's area is a column of rising air. The air slows toward the height at which it can hold the
 * robot, so the robot settles there and does not bounce in and out of it. */
#include "sim/actors/fan.h"

#include "sim/actor.h"
#include "sim/track.h"

typedef struct FanFigures {
    Fixed speed;
    int32_t lift, calm_ticks, blow_ticks, phase;
} FanFigures;

static const Figure fan_figures[] = {
    FIGURE(FanFigures, speed, PIXELS, 1, 20, "How fast the air rises"),
    FIGURE(FanFigures, lift, WHOLE, 0, 100,
           "How far up it lifts a robot with no rotor, in percent"),
    OPTIONAL_FIGURE(FanFigures, calm_ticks, WHOLE, 0, 3600, 0,
                    "How long it rests between puffs. With 0, it never stops blowing"),
    OPTIONAL_FIGURE(FanFigures, blow_ticks, WHOLE, 1, 3600, 120, "How long a puff lasts"),
    OPTIONAL_FIGURE(FanFigures, phase, WHOLE, 0, 100, 0,
                    "How far through its cycle it starts, in percent"),
};

enum {
    SETTLING_TICKS = 10,
    CUSHION = CELL, /* Above where the robot settles, the air still slows its fall. */
    EDGE = PX(6),
    CLEARANCE = PX(12), /* A gliding robot clears a ledge that is level with the top. */
    BOB = PX(7),
    BOB_TICKS = 110,
    WHOOSH_TICKS = 24,
    WARN_TICKS = 24
};

/* Ticks since the puff began. Negative in the calm before it. */
static int32_t puff_tick(const FanFigures *figures, uint32_t tick)
{
    return track_cycle_tick(tick, figures->calm_ticks + figures->blow_ticks, figures->phase) -
           figures->calm_ticks;
}

Fixed fan_fullness(const World *world, const Level *level, const Actor *actor)
{
    const FanFigures *figures = actor_figures(level, actor);
    const int32_t now = puff_tick(figures, world_clock(world));

    if (figures->calm_ticks == 0)
        return FIXED_ONE;
    return int_clamp(int_min(now + WARN_TICKS, figures->blow_ticks - now), 0, WARN_TICKS) *
           FIXED_ONE / WARN_TICKS;
}

static void fan_step(Sim *sim, Actor *actor)
{
    const FanFigures *figures = actor_figures(sim->level, actor);
    const Box area = actor_spawn(sim->level, actor)->area;
    const Robot *robot = &sim->world->robot;
    const bool has_rotor_out = robot->wants_glide && robot->rotor > 0;

    if (puff_tick(figures, world_clock(sim->world)) < 0)
        return;
    if (robot->body.x < area.left - EDGE || robot->body.x > area.right + EDGE ||
        robot->body.y > area.bottom || (!has_rotor_out && figures->lift == 0))
        return;

    const Fixed height =
        fixed_scale(area.bottom - area.top, has_rotor_out ? 100 : figures->lift, 100) + CLEARANCE;
    const Fixed depth = robot->body.y - (area.bottom - height) +
                        fixed_wave(world_clock(sim->world), BOB_TICKS, BOB);
    if (depth <= -CUSHION)
        return;
    robot_lift(sim, int_min(depth / SETTLING_TICKS, figures->speed));
    if (world_clock(sim->world) % WHOOSH_TICKS == 0)
        sim_emit(sim, actor->kind == KIND_FAN ? EVENT_UPDRAFT : EVENT_HEAT, robot->body.x,
                 robot->body.y, 0);
}

static int32_t fan_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const FanFigures *figures = (const FanFigures *)spawn->figures;
    const Fixed height = fixed_scale(spawn->area.bottom - spawn->area.top, figures->lift, 100);

    aids[0] = (Aid){AID_ROTOR_LIFT, spawn->area, 1, NO_ROTOR};
    aids[1] = (Aid){AID_LIFT, aid_foot(spawn->area, height), 1, NO_ROTOR};
    return figures->lift > 0 ? 2 : 1;
}

const Kind kind_fan = {
    .name = "fan",
    .help = "Its rectangle is an updraft that lifts any robot part way, and a rotor to the top",
    .flags = IS_PLACED | HAS_AREA,
    .priority = PRIORITY_AID,
    .figures = fan_figures,
    .figure_count = COUNT_OF(fan_figures),
    .animations = {"blow"},
    .step = fan_step,
    .aids = fan_aids,
};

const Kind kind_vent = {
    .name = "vent",
    .help = "Its rectangle is rising heat, which lifts only a robot on a rotor",
    .flags = IS_PLACED | HAS_AREA,
    .priority = PRIORITY_AID,
    .figures = fan_figures,
    .figure_count = COUNT_OF(fan_figures),
    .animations = {"blow"},
    .step = fan_step,
    .aids = fan_aids,
};
