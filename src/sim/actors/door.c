#include "sim/actors/door.h"

#include "sim/deck.h"

typedef struct DoorFigures {
    Fixed speed;
    int32_t inverted;
} DoorFigures;

static const Figure door_figures[] = {
    FIGURE(DoorFigures, speed, PIXELS, 1, 40, "How fast it slides"),
    FIGURE(DoorFigures, inverted, FLAG, 0, 1, "Whether it is there only while its switch is on"),
};

static bool is_level(Box doorway)
{
    return doorway.right - doorway.left > doorway.bottom - doorway.top;
}

Box door_leaf(const Level *level, const Actor *actor)
{
    Box leaf = spawn_whole_cells(actor_spawn(level, actor));

    if (is_level(leaf))
        leaf.right = leaf.left + actor->reach;
    else
        leaf.bottom = leaf.top + actor->reach;
    return leaf;
}

static Fixed wanted_reach(const Sim *sim, const Actor *actor)
{
    const DoorFigures *figures = actor_figures(sim->level, actor);
    const Spawn *spawn = actor_spawn(sim->level, actor);
    const Box doorway = spawn_whole_cells(spawn);
    const Fixed length = int_max(doorway.right - doorway.left, doorway.bottom - doorway.top);

    if (world_has_bit(sim->world, spawn->control->bit) != figures->inverted)
        return 0;
    /* It never closes on a body. */
    return actor->reach < length && body_any_within(sim->world, doorway) ? actor->reach : length;
}

static void door_wake(Sim *sim, Actor *actor)
{
    actor->reach = wanted_reach(sim, actor);

    const DoorState state = actor->reach == 0 ? DOOR_OPEN : DOOR_CLOSED;
    actor_enter(sim, actor, (int32_t)state, (int32_t)state, 0);
}

static void door_step(Sim *sim, Actor *actor)
{
    const DoorFigures *figures = actor_figures(sim->level, actor);
    const Fixed wanted = wanted_reach(sim, actor);
    const DoorState at_rest = wanted == 0 ? DOOR_OPEN : DOOR_CLOSED;
    const DoorState state = wanted == actor->reach ? at_rest : DOOR_MOVING;

    if (state == DOOR_MOVING && actor->state != DOOR_MOVING)
        actor_emit(sim, actor, EVENT_DOOR);
    actor_enter(sim, actor, (int32_t)state, (int32_t)state, 0);
    actor->reach = int_approach(actor->reach, wanted, figures->speed);
    if (actor->reach > 0)
        deck_add_block(sim, door_leaf(sim->level, actor), 0, 0);
}

static int32_t door_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const Box doorway = spawn_whole_cells(spawn);

    if (!((const DoorFigures *)spawn->figures)->inverted) {
        aids[0] = (Aid){AID_DOOR, doorway, 0, NO_ROTOR};
        return 1;
    }
    /* An inverted door is a bridge if it lies level. An upright one starts open. */
    aids[0] = (Aid){AID_LIFT, box_moved(doorway, 0, -CELL), JUMP_ROWS, NO_ROTOR};
    return is_level(doorway) ? 1 : 0;
}

const Kind kind_door = {
    .name = "door",
    .help = "Its rectangle is solid until its switch is on",
    .flags = IS_PLACED | IS_DECK | HAS_AREA | HAS_SWITCH | NEEDS_SWITCH,
    .priority = PRIORITY_VITAL,
    .figures = door_figures,
    .figure_count = COUNT_OF(door_figures),
    .animations = {"closed", "moving", "open"},
    .wake = door_wake,
    .step = door_step,
    .aids = door_aids,
};
