/* The post that the robot touches or shoots, and the crank that only a thrown rotor spins. What
 * they control asks sim/switches.h. */
#include "sim/actor.h"
#include "sim/switches.h"

static const Figure switch_figures[] = {
    FIGURE(SwitchFigures, on_ticks, WHOLE, 0, 30000, "How long it stays on. With 0, for good"),
};

/* Its states are also its animations. */
enum { OFF, ON, TIMED, TICKING, HURRY };
/* A robot that stays by a timed switch keeps it wound up, without a click on every tick. */
enum { QUIET_TICKS = 20 };

static int32_t state_now(const Sim *sim, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const bool is_on = world_has_bit(sim->world, spawn->bit);

    if (switch_on_ticks(spawn) == 0)
        return is_on ? ON : OFF;
    if (!is_on)
        return TIMED;
    return switch_ticks_left(sim->world, actor->spawn) < HURRY_TICKS ? HURRY : TICKING;
}

static void switch_step(Sim *sim, Actor *actor)
{
    const int32_t state = state_now(sim, actor);

    actor_enter(sim, actor, state, state, actor->timer);
}

static void switch_touch(Sim *sim, Actor *actor)
{
    if (actor->state == ON)
        return;
    switch_press(sim, actor->spawn);
    if (actor->timer == 0)
        actor_emit(sim, actor, actor->kind == KIND_CRANK ? EVENT_CRANK : EVENT_SWITCH);
    actor->timer = QUIET_TICKS;
    switch_step(sim, actor);
}

static bool switch_shot(Sim *sim, Actor *actor, Box shot)
{
    const PlacedShape shape = actor_shape(sim->level, actor);

    if (actor->state == ON || !shape_touches_box(&shape, shot))
        return false;
    if (actor->kind == KIND_CRANK && sim->blow.weapon != WEAPON_ROTOR)
        sim_emit_at(sim, EVENT_CLANK, shot);
    else
        switch_touch(sim, actor);
    return true;
}

static int32_t crank_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[0] = (Aid){AID_THROW_AT, box_standing(spawn->x, spawn->y, CELL, CELL), 0, NO_ROTOR};
    return 1;
}

const Kind kind_switch = {
    .name = "switch",
    .help = "Touched or shot, it works the doors and lifts that refer to it",
    .flags = IS_PLACED | IS_SWITCH | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_MARKER,
    .figures = switch_figures,
    .figure_count = COUNT_OF(switch_figures),
    .animations = {"off", "on", "timed", "ticking", "hurry"},
    .box = {PX(-16), PX(-52), PX(16), 0},
    .wake = switch_step,
    .step = switch_step,
    .touch = switch_touch,
    .shot = switch_shot,
};

const Kind kind_crank = {
    .name = "crank",
    .help = "A switch that only a thrown rotor works, by spinning it",
    .flags = IS_PLACED | IS_SWITCH | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_MARKER,
    .figures = switch_figures,
    .figure_count = COUNT_OF(switch_figures),
    .animations = {"off", "on", "timed", "ticking", "hurry"},
    .box = {PX(-28), PX(-60), PX(28), PX(-4)},
    .wake = switch_step,
    .step = switch_step,
    .shot = switch_shot,
    .aids = crank_aids,
};
