/* Replays store this hash, so the lists of HASH_FIELDS are frozen as release 1 had them. A later
 * field enters through HASH_LATER, under the name that it is written with there. */
#include "base/hash.h"
#include "sim/world.h"

/* Hashes a list of integers of any type. */
#define HASH_FIELDS(hash, ...)                          \
    hash_fields((hash), (const int64_t[]){__VA_ARGS__}, \
                sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

#define HASH_LATER(hash, field) hash_unless_neutral((hash), #field, (field), 0)

static uint64_t hash_fields(uint64_t hash, const int64_t *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash, fields[i]);
    return hash;
}

static uint64_t hash_body(uint64_t hash, const Body *body)
{
    return HASH_FIELDS(hash, body->x, body->y, body->vx, body->vy, body->sink, body->width,
                       body->height, body->grounded);
}

/* An animator matters only where time changes its shape, so retiming a blink breaks no replay. */
static uint64_t hash_animator(uint64_t hash, const KindData *data, int32_t role,
                              const Animator *animator)
{
    hash = hash_add(hash, role);
    return data->timed_roles >> role & 1 ? HASH_FIELDS(hash, animator->step, animator->time) : hash;
}

static uint64_t hash_robot(uint64_t hash, const Level *level, const Robot *robot)
{
    hash = hash_body(hash, &robot->body);
    hash = hash_animator(hash, &level->kind_data[KIND_ROBOT], robot->pose, &robot->animator);
    return HASH_FIELDS(hash, robot->floor_y, robot->updraft, robot->wind, robot->health,
                       robot->rotor, robot->air_ticks, robot->jump_press_ticks, robot->duck_ticks,
                       robot->retry_ticks, robot->dead_ticks, robot->turn_ticks, robot->stun_ticks,
                       robot->safe_ticks, robot->reload_ticks, robot->facing, robot->ducked,
                       robot->aiming_up, robot->gliding, robot->clinging, robot->jumping,
                       robot->wants_glide, robot->lifted);
}

static uint64_t hash_ride(uint64_t hash, const Ride *ride)
{
    hash = HASH_LATER(hash, ride->distance);
    hash = HASH_LATER(hash, ride->speed);
    hash = HASH_LATER(hash, ride->zone);
    return HASH_LATER(hash, ride->rest_ticks);
}

static uint64_t hash_moves(uint64_t hash, const Robot *robot)
{
    hash = HASH_LATER(hash, robot->sliding);
    hash = HASH_LATER(hash, robot->diving);
    hash = HASH_LATER(hash, robot->swooping);
    hash = HASH_LATER(hash, robot->hovering);
    hash = HASH_LATER(hash, robot->down_is_spent);
    hash = HASH_LATER(hash, robot->catch_is_spent);
    hash = HASH_LATER(hash, robot->coasting);
    hash = HASH_LATER(hash, robot->tucked);
    hash = HASH_LATER(hash, robot->rotor_kind);
    hash = HASH_LATER(hash, robot->holds_open);
    hash = HASH_LATER(hash, robot->climb);
    hash = HASH_LATER(hash, robot->momentum);
    hash = HASH_LATER(hash, robot->carried);
    hash = HASH_LATER(hash, robot->free_fall);
    hash = HASH_LATER(hash, robot->drift.x);
    hash = HASH_LATER(hash, robot->drift.y);
    hash = HASH_LATER(hash, robot->dash_ticks);
    hash = HASH_LATER(hash, robot->recharge_ticks);
    hash = hash_ride(hash, &robot->ride);
    return HASH_LATER(hash, robot->swoop_height);
}

static uint64_t hash_actor(uint64_t hash, const Level *level, const Actor *actor)
{
    hash = hash_body(hash, &actor->body);
    hash = hash_animator(hash, &level->kind_data[actor->variant], actor->role, &actor->animator);
    hash = hash_unless_neutral(hash, "variant", (int64_t)level->kind_data[actor->variant].name_hash,
                               0);
    hash = HASH_LATER(hash, actor->is_disarmed);
    hash = HASH_LATER(hash, actor->mark.x);
    hash = HASH_LATER(hash, actor->mark.y);
    hash = HASH_LATER(hash, actor->distance);
    hash = HASH_LATER(hash, actor->repeats);
    hash = HASH_LATER(hash, actor->maker);
    return HASH_FIELDS(hash, actor->lengths[0], actor->lengths[1], actor->id, actor->spawn,
                       actor->link, actor->health, actor->timer, actor->count, actor->kind,
                       actor->state, actor->move, actor->facing, actor->hidden);
}

static uint64_t hash_checkpoint(uint64_t hash, const Level *level, const Checkpoint *checkpoint)
{
    for (int32_t word = 0; word * 64 < level->bit_count; word++)
        hash = hash_add(hash, (int64_t)checkpoint->bits[word]);
    return HASH_FIELDS(hash, checkpoint->place.x, checkpoint->place.y, checkpoint->score,
                       checkpoint->nuts, checkpoint->cores, checkpoint->lit, checkpoint->gun);
}

static uint64_t hash_shot(uint64_t hash, const Shot *shot)
{
    hash = HASH_FIELDS(hash, shot->x, shot->y, shot->vx, shot->vy);
    for (int32_t i = 0; i < PIERCE_LIMIT && shot->pierced[i] != 0; i++)
        hash = hash_add(hash, shot->pierced[i]);
    return hash;
}

static uint64_t hash_shots(uint64_t hash, const Shots *shots)
{
    for (const Shot *shot = shots->items; shot < shots->items + shots->count; shot++)
        hash = hash_shot(hash, shot);
    return hash_add(hash, shots->count);
}

static uint64_t hash_thrown(uint64_t hash, const ThrownRotor *thrown)
{
    if (thrown->charge == 0)
        return hash;
    hash = hash_shot(HASH_LATER(hash, thrown->charge), &thrown->shot);
    hash = hash_ride(hash, &thrown->ride);
    hash = HASH_LATER(hash, thrown->is_trodden);
    hash = HASH_LATER(hash, thrown->is_skidding);
    hash = HASH_LATER(hash, thrown->frost);
    hash = HASH_LATER(hash, thrown->chill_ticks);
    hash = HASH_LATER(hash, thrown->frozen_ticks);
    return HASH_FIELDS(hash, thrown->ticks, thrown->kind, thrown->is_returning);
}

static uint64_t hash_chain(uint64_t hash, const Chain *chain)
{
    hash = HASH_LATER(hash, chain->length);
    for (int32_t i = 0; i < int_min(chain->length, CHAIN_MEMORY); i++)
        hash = hash_add(hash, chain->sources[i]);
    return hash;
}

static uint64_t hash_triggers(uint64_t hash, const Level *level, const World *world)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        if (level->triggers[i].affects_play)
            hash = hash_add(hash, world->trigger_clocks[i]);
    }
    hash = HASH_LATER(hash, world->scroll.distance);
    hash = HASH_LATER(hash, world->scroll.ticks);
    hash = HASH_LATER(hash, world->scroll.pinned_ticks);
    hash = HASH_LATER(hash, world->up_is_spent);
    return HASH_LATER(hash, world->branch);
}

uint64_t world_hash(const World *world, const Level *level)
{
    const Camera *camera = &world->camera;
    uint64_t hash = HASH_FIELDS(HASH_START, world->tick, world->random, world->deaths, world->hits,
                                world->status, world->wake_again, world->is_victorious, world->held,
                                world->next_id, world->countdown_count, world->crumble_count,
                                world->actor_count);

    hash =
        HASH_FIELDS(hash, world->awake.x, world->awake.y, world->awake.width, world->awake.height,
                    world->arena.left, world->arena.top, world->arena.right, world->arena.bottom);
    hash = HASH_FIELDS(hash, camera->x, camera->y, camera->focus.x, camera->focus.y, camera->lead);
    hash = hash_triggers(hash, level, world);
    hash = hash_robot(hash, level, &world->robot);
    hash = hash_moves(hash, &world->robot);
    hash = hash_thrown(hash, &world->thrown);
    hash = hash_chain(hash, &world->chain);
    hash = HASH_LATER(hash, camera->look_y);
    hash = HASH_LATER(hash, world->still_ticks);
    hash = HASH_LATER(hash, world->is_still);
    hash = HASH_LATER(hash, world->resumed_boss);
    hash = HASH_LATER(hash, world->resumed_health);
    hash = hash_checkpoint(hash, level, &world->now);
    hash = hash_checkpoint(hash, level, &world->saved);
    hash = hash_shots(hash, &world->shots);
    hash = hash_shots(hash, &world->enemy_shots);
    for (int32_t i = 0; i < world->countdown_count; i++)
        hash = HASH_FIELDS(hash, world->countdowns[i].spawn, world->countdowns[i].ticks);
    for (int32_t i = 0; i < world->crumble_count; i++)
        hash = HASH_FIELDS(hash, world->crumbles[i].cell, world->crumbles[i].age);
    for (int32_t i = 0; i < world->actor_count; i++)
        hash = hash_actor(hash, level, &world->actors[i]);
    return hash;
}
