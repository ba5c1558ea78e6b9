/* What every kind of actor needs: the toolbox for the files in sim/actors/. */
#ifndef SIM_ACTOR_H
#define SIM_ACTOR_H

#include "sim/body.h"
#include "sim/robot.h"

/* An actor as it starts, before its kind's `wake`. `kind` is a KindId, or another place in
 * Level.kind_data. One that has a spawn is of that spawn's variant. */
Actor actor_make(const Level *level, int32_t kind, uint16_t spawn, Point place);
/* Puts a new actor into the world and wakes it. NULL if the pool is full. */
Actor *actor_add(Sim *sim, int32_t kind, uint16_t spawn, Point place);
/* The living actor with this id, or NULL. */
const Actor *actor_find(const World *world, uint16_t id);

/* NULL for an actor that another one made. */
static inline const Spawn *actor_spawn(const Level *level, const Actor *actor)
{
    return actor->spawn == NO_SPAWN ? NULL : &level->spawns[actor->spawn];
}

static inline const Kind *actor_definition(const Level *level, const Actor *actor)
{
    return level->kind_data[actor->variant].definition;
}

/* Its kind's struct of figures, with its own properties applied. */
static inline const void *actor_figures(const Level *level, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(level, actor);

    return spawn ? spawn->figures : level->kind_data[actor->variant].figures;
}

/* Where the map put it, or where it is if it has no spawn. */
static inline Point actor_post(const Level *level, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(level, actor);

    return spawn ? (Point){spawn->x, spawn->y} : (Point){actor->body.x, actor->body.y};
}

static inline int32_t actor_repeats(const Actor *actor, int32_t counter)
{
    return (int32_t)(actor->repeats >> 4 * counter & 15);
}

PlacedShape actor_shape(const Level *level, const Actor *actor);

/* Holds every shape that its kind can take. It is cheaper than actor_shape, so ask it first. */
static inline Box actor_bounds(const Level *level, const Actor *actor)
{
    return box_moved(level->kind_data[actor->variant].bounds, actor->body.x,
                     actor->body.y + actor->body.sink);
}

/* Starts one of its kind's animations from the beginning. */
void actor_play(const Sim *sim, Actor *actor, int32_t role);
/* Changes state and sets the timer. The animation restarts only if it is another one. */
void actor_enter(const Sim *sim, Actor *actor, int32_t state, int32_t role, int32_t ticks);
/* An event at the middle of its kind's box. */
void actor_emit(const Sim *sim, const Actor *actor, EventType type);
/* Takes it out of the level until a respawn, or for good if its kind KEEPS_BIT. */
void actor_remove(Sim *sim, Actor *actor);

#endif
