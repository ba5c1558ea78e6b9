#include "sim/wake.h"

#include <string.h>

#include "sim/actor.h"
#include "sim/triggers.h"

Box world_awake_box(const World *world)
{
    return box_grown(world_view(world), WAKE_MARGIN, WAKE_MARGIN);
}

static bool is_far(const Level *level, const Actor *actor, Box near)
{
    if (box_holds(near, actor->body.x, actor->body.y))
        return false;

    /* While its post is near, it stays, or it would appear there in plain sight. */
    const Spawn *spawn = actor_spawn(level, actor);
    return !spawn || !box_overlaps(near, spawn->reach);
}

static void drop_actors(const Sim *sim)
{
    World *world = sim->world;
    const Box near = box_grown(world_awake_box(world), SLEEP_MARGIN, SLEEP_MARGIN);
    const Actor *end = world->actors + world->actor_count;
    Actor *kept = world->actors;

    for (const Actor *actor = world->actors; actor < end; actor++) {
        if (actor->gone || is_far(sim->level, actor, near))
            continue;
        if (kept != actor)
            *kept = *actor;
        kept++;
    }
    world->actor_count = (int32_t)(kept - world->actors);
}

static bool is_awake(const World *world, uint16_t spawn)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (world->actors[i].spawn == spawn)
            return true;
    }
    return false;
}

static int32_t count_flyers(const World *world)
{
    int32_t count = 0;

    for (int32_t i = 0; i < world->actor_count; i++)
        count +=
            kinds[world->actors[i].kind]->priority == PRIORITY_FLYER && !world->actors[i].maker;
    return count;
}

/* Sends the placed actor of the lowest priority to sleep, if that is below `priority`. */
static bool evict(World *world, Priority priority)
{
    Actor *end = world->actors + world->actor_count;
    Actor *lowest = NULL;

    for (Actor *actor = world->actors; actor < end; actor++) {
        if (actor->spawn != NO_SPAWN && kinds[actor->kind]->priority < priority) {
            lowest = actor;
            priority = kinds[actor->kind]->priority;
        }
    }
    if (!lowest)
        return false;
    memmove(lowest, lowest + 1, (size_t)(end - lowest - 1) * sizeof *lowest);
    world->actor_count--;
    world->wake_again = true;
    return true;
}

static bool make_room(World *world, Priority priority)
{
    if (world->actor_count < CROWD_LIMIT)
        return true;
    if (priority == PRIORITY_HAZARD ||
        (priority == PRIORITY_FLYER && count_flyers(world) >= FLYER_RESERVE))
        return false;
    return world->actor_count < WAKE_LIMIT || evict(world, priority);
}

/* `refused` has a bit for each Priority that has found no room on this tick. */
static void wake_bucket(Sim *sim, int32_t bucket, uint32_t *refused)
{
    const SpawnIndex *index = &sim->level->actors;

    for (uint32_t entry = index->starts[bucket]; entry < index->starts[bucket + 1]; entry++) {
        const uint16_t number = index->spawns[entry];
        const Spawn *spawn = &sim->level->spawns[number];
        const Kind *kind = kinds[spawn->kind];
        const bool is_spent =
            world_has_bit(sim->world, spawn->bit) && !(kind->flags & OUTLIVES_BIT);

        if (is_spent || (*refused >> kind->priority & 1) || is_awake(sim->world, number) ||
            spawn_is_waiting(sim->world, sim->level, spawn))
            continue;
        if (!make_room(sim->world, kind->priority)) {
            *refused |= 1U << kind->priority;
            sim->world->wake_again = true;
            continue;
        }

        Actor *actor = actor_add(sim, spawn->variant, number, (Point){spawn->x, spawn->y});
        if (actor && actor->gone)
            sim->world->actor_count--;
    }
}

void wake_step(Sim *sim)
{
    World *world = sim->world;
    const Rect buckets = level_buckets(sim->level, world_awake_box(world));
    const bool has_moved = buckets.x != world->awake.x || buckets.y != world->awake.y ||
                           buckets.width != world->awake.width ||
                           buckets.height != world->awake.height;

    drop_actors(sim);
    if (!has_moved && !world->wake_again)
        return;
    world->awake = buckets;
    world->wake_again = false;

    uint32_t refused = 0;
    for (int32_t n = 0; n < buckets.width * buckets.height; n++)
        wake_bucket(sim, level_bucket(sim->level, buckets, n), &refused);
}

/* A spawn that spans several buckets counts in the first of them that `buckets` includes. */
static bool counts_in(const Level *level, const Spawn *spawn, Rect buckets, int32_t bucket)
{
    const Rect own = level_buckets(level, spawn->reach);

    return bucket == int_max(own.y, buckets.y) * level->bucket_columns + int_max(own.x, buckets.x);
}

void world_visit_fixtures(const World *world, const Level *level, Box box,
                          void (*visit)(void *context, const Actor *fixture), void *context)
{
    /* Fixtures run a little apart, so that a row of nuts ripples. */
    enum { PHASE_WIDTH = PX(10) };
    const Rect buckets = level_buckets(level, box);
    const SpawnIndex *index = &level->fixtures;

    for (int32_t n = 0; n < buckets.width * buckets.height; n++) {
        const int32_t bucket = level_bucket(level, buckets, n);

        for (uint32_t entry = index->starts[bucket]; entry < index->starts[bucket + 1]; entry++) {
            const Spawn *spawn = &level->spawns[index->spawns[entry]];
            if (!box_overlaps(box, spawn->reach) || world_has_bit(world, spawn->bit) ||
                !counts_in(level, spawn, buckets, bucket) || spawn_is_waiting(world, level, spawn))
                continue;

            Actor fixture = actor_make(level, spawn->variant, index->spawns[entry],
                                       (Point){spawn->x, spawn->y});
            animator_seek(&fixture.animator, &level->kind_data[spawn->variant].set,
                          ((int64_t)world->tick + spawn->x / PHASE_WIDTH) * TIME_PER_TICK);
            visit(context, &fixture);
        }
    }
}
