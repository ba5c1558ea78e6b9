/* A rope hangs down the middle of its rectangle. Shots and the robot pass it, and a thrown rotor
 * cuts it. It is a switch, which is on once it is cut. */
#include "sim/actor.h"
#include "sim/switches.h"

/* Its states are also its animations. */
enum { TAUT, CUT };
enum { HALF_WIDTH = PX(4) };

static void rope_wake(Sim *sim, Actor *actor)
{
    if (world_has_bit(sim->world, actor_spawn(sim->level, actor)->bit))
        actor_enter(sim, actor, CUT, CUT, 0);
}

static bool rope_shot(Sim *sim, Actor *actor, Box shot)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Box rope = {spawn->x - HALF_WIDTH, spawn->area.top, spawn->x + HALF_WIDTH, spawn->y};

    if (sim->blow.weapon == WEAPON_ROTOR && actor->state == TAUT && box_overlaps(shot, rope)) {
        switch_press(sim, actor->spawn);
        actor_enter(sim, actor, CUT, CUT, ROPE_FALL_TICKS);
        sim_emit(sim, EVENT_ROPE_CUT, spawn->x,
                 int_clamp(shot.top + (shot.bottom - shot.top) / 2, rope.top, rope.bottom), 0);
    }
    return false;
}

static int32_t rope_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[0] = (Aid){AID_THROW_AT, {spawn->x, spawn->area.top, spawn->x + 1, spawn->y}, 0, NO_ROTOR};
    return 1;
}

const Kind kind_rope = {
    .name = "rope",
    .help = "A switch that only a thrown rotor works, by cutting it",
    .flags = IS_PLACED | IS_SWITCH | HAS_AREA | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_MARKER,
    .animations = {"taut", "cut"},
    .wake = rope_wake,
    .shot = rope_shot,
    .aids = rope_aids,
};
