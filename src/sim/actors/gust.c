#include "sim/actors/gust.h"

#include "sim/actor.h"
#include "sim/track.h"

typedef struct GustFigures {
    Fixed speed;
    int32_t calm_ticks, warn_ticks, blow_ticks, phase;
} GustFigures;

#define GUST(...) FIGURE(GustFigures, __VA_ARGS__)

static const Figure gust_figures[] = {
    GUST(speed, PIXELS, -12, 12, "How fast it blows a robot in the air. Negative is to the left"),
    GUST(calm_ticks, WHOLE, 0, 3600, "How long it is calm. With 0, it never stops blowing"),
    GUST(warn_ticks, WHOLE, 1, 600, "How long it warns"),
    GUST(blow_ticks, WHOLE, 1, 3600, "How long it blows"),
    GUST(phase, WHOLE, 0, 100, "How far through its cycle it starts, in percent"),
};

enum { RAMP_TICKS = 20 };

/* Ticks since the blow began. Negative before it. */
static int32_t blow_tick(const GustFigures *figures, uint32_t tick)
{
    const int32_t before = figures->calm_ticks + figures->warn_ticks;

    return track_cycle_tick(tick, before + figures->blow_ticks, figures->phase) - before;
}

/* From 0 to FIXED_ONE. It rises and dies away smoothly. */
static Fixed force(const GustFigures *figures, int32_t now)
{
    if (figures->calm_ticks == 0)
        return FIXED_ONE;
    return int_clamp(int_min(now, figures->blow_ticks - now), 0, RAMP_TICKS) * FIXED_ONE /
           RAMP_TICKS;
}

Fixed gust_speed(const World *world, const Level *level, const Actor *actor)
{
    const GustFigures *figures = actor_figures(level, actor);
    const Spawn *control = actor_spawn(level, actor)->control;

    return control && world_has_bit(world, control->bit) ? -figures->speed : figures->speed;
}

Fixed gust_strength(const World *world, const Level *level, const Actor *actor)
{
    const GustFigures *figures = actor_figures(level, actor);
    const int32_t now = blow_tick(figures, world_clock(world));
    const int32_t warned = int_clamp(now + figures->warn_ticks, 0, RAMP_TICKS);
    const Fixed warning = now < figures->blow_ticks / 2 ? warned * FIXED_ONE / 2 / RAMP_TICKS : 0;

    return int_sign(gust_speed(world, level, actor)) * int_max(warning, force(figures, now));
}

static bool is_in_view(const World *world, const Level *level, const Actor *actor)
{
    return box_overlaps(actor_spawn(level, actor)->area, world_view(world));
}

Fixed gust_strength_in_view(const World *world, const Level *level)
{
    Fixed strongest = 0;

    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        if (actor->kind != KIND_GUST || !is_in_view(world, level, actor))
            continue;

        const Fixed strength = gust_strength(world, level, actor);
        strongest = int_abs(strength) > int_abs(strongest) ? strength : strongest;
    }
    return strongest;
}

static void gust_step(Sim *sim, Actor *actor)
{
    const GustFigures *figures = actor_figures(sim->level, actor);
    Robot *robot = &sim->world->robot;
    const Point centre = robot_centre(robot);
    const int32_t now = blow_tick(figures, world_clock(sim->world));
    const bool is_heard = figures->calm_ticks > 0 && is_in_view(sim->world, sim->level, actor);
    Box area = actor_spawn(sim->level, actor)->area;

    if (is_heard && now == -figures->warn_ticks)
        sim_emit(sim, EVENT_GUST_WARN, centre.x, centre.y, 0);
    /* One that reaches the top of the level fills the open sky too. */
    area.top = area.top <= 0 ? INT32_MIN : area.top;
    if (box_holds(area, centre.x, centre.y) && sim->world->status == STATUS_PLAYING)
        robot->wind +=
            fixed_scale(gust_speed(sim->world, sim->level, actor), force(figures, now), FIXED_ONE);
}

const Kind kind_gust = {
    .name = "gust",
    .help = "Its rectangle is a crosswind that warns, blows and drops. While its `switch` is "
            "on, it blows the other way",
    .flags = IS_PLACED | HAS_AREA | HAS_SWITCH,
    .priority = PRIORITY_AID,
    .figures = gust_figures,
    .figure_count = COUNT_OF(gust_figures),
    .step = gust_step,
};
