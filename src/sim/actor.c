#include "sim/actor.h"

#include "sim/wake.h"

Actor actor_make(const Level *level, int32_t kind, uint16_t spawn, Point place)
{
    const int32_t variant = spawn != NO_SPAWN ? level->spawns[spawn].variant : kind;
    const KindData *data = &level->kind_data[variant];

    return (Actor){
        .body = {.x = place.x, .y = place.y},
        .animator = animator_start(data->roles[0]),
        .spawn = spawn,
        .kind = (uint8_t)data->kind,
        .variant = (uint8_t)variant,
        .facing = (int8_t)(spawn != NO_SPAWN && level->spawns[spawn].facing < 0 ? -1 : 1),
    };
}

Actor *actor_add(Sim *sim, int32_t kind, uint16_t spawn, Point place)
{
    World *world = sim->world;
    const Kind *definition = sim->level->kind_data[kind].definition;

    if (world->actor_count >= (definition->priority > PRIORITY_HAZARD ? ACTOR_LIMIT : HAZARD_LIMIT))
        return NULL;

    Actor *actor = &world->actors[world->actor_count++];
    *actor = actor_make(sim->level, kind, spawn, place);
    /* Ids wrap round and skip 0, which is a link to nothing. */
    world->next_id = (uint16_t)(world->next_id % UINT16_MAX + 1);
    actor->id = world->next_id;
    if (definition->wake)
        definition->wake(sim, actor);
    if (spawn != NO_SPAWN && sim->level->spawns[spawn].facing != 0)
        actor->facing = (int8_t)sim->level->spawns[spawn].facing;
    return actor;
}

const Actor *actor_find(const World *world, uint16_t id)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (world->actors[i].id == id && !world->actors[i].gone)
            return &world->actors[i];
    }
    return NULL;
}

PlacedShape actor_shape(const Level *level, const Actor *actor)
{
    const AnimationStep *step =
        animator_step(&actor->animator, &level->kind_data[actor->variant].set);

    return shape_place(&step->shape, actor->body.x, actor->body.y + actor->body.sink,
                       actor->facing);
}

void actor_play(const Sim *sim, Actor *actor, int32_t role)
{
    actor->role = (uint8_t)role;
    actor->animator = sim_start_animation(sim, actor->variant, role, &actor->body);
}

void actor_enter(const Sim *sim, Actor *actor, int32_t state, int32_t role, int32_t ticks)
{
    actor->state = (uint8_t)state;
    actor->timer = (int16_t)ticks;
    if (role != actor->role)
        actor_play(sim, actor, role);
}

void actor_emit(const Sim *sim, const Actor *actor, EventType type)
{
    const Box box = actor_definition(sim->level, actor)->box;

    sim_emit(sim, type, actor->body.x, actor->body.y + (box.top + box.bottom) / 2, 0);
}

void actor_remove(Sim *sim, Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    if (spawn)
        sim_set_bit(sim, spawn->bit);
    actor->gone = true;
}
