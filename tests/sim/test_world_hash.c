/* Every field of a World is in its hash, or is listed here with the reason why not. */
#include <string.h>

#include "support/scene.h"

typedef struct Sample {
    World world;
    Level level;
    Trigger triggers[TRIGGER_LIMIT];
    bool is_exempt[sizeof(World)]; /* For each byte of the world. */
} Sample;

#define EXEMPT(sample, field) exempt((sample), &(field), sizeof(field))

static void exempt(Sample *sample, const void *field, size_t size)
{
    memset(&sample->is_exempt[(const char *)field - (const char *)&sample->world], true, size);
}

static void exempt_animator(Sample *sample, const Animator *animator)
{
    EXEMPT(sample, animator->animation); /* A place in a sheet, which a pack may reorder. */
    EXEMPT(sample, animator->finished);  /* Follows from the step and the time. */
    EXEMPT(sample, animator->rate);      /* No kind changes it. */
    EXEMPT(sample, animator->remainder); /* 0 at the normal rate. */
}

#if __has_builtin(__builtin_clear_padding)
/* `bytes` is a copy of the part of the world at `part`, in which only the padding is 0. */
static void exempt_zeros(Sample *sample, const void *part, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (((const uint8_t *)bytes)[i] == 0)
            exempt(sample, (const uint8_t *)part + i, 1);
    }
}
#endif

/* The compiler knows which bytes belong to no field. gcc 12 is wrong about those in a long array,
 * so it is asked for the world's first part, and then for each struct that has padding. */
static void exempt_padding(Sample *sample)
{
#if __has_builtin(__builtin_clear_padding)
    const World *world = &sample->world;
    const Actor *end = world->actors + ACTOR_LIMIT;
    static struct {
        World world;
        Checkpoint checkpoint;
        Actor actor;
    } masks;

    memset(&masks, UINT8_MAX, sizeof masks);
    __builtin_clear_padding(&masks.world);
    __builtin_clear_padding(&masks.checkpoint);
    __builtin_clear_padding(&masks.actor);
    exempt_zeros(sample, world, &masks.world, offsetof(World, now));
    exempt_zeros(sample, &world->now, &masks.checkpoint, sizeof(Checkpoint));
    exempt_zeros(sample, &world->saved, &masks.checkpoint, sizeof(Checkpoint));
    for (const Actor *actor = world->actors; actor < end; actor++)
        exempt_zeros(sample, actor, &masks.actor, sizeof(Actor));
#else
    (void)sample;
    skip();
#endif
}

/* Every pool is full, every bit is in use, and every animation's time matters. */
static Sample *full_sample(void)
{
    Sample *sample = ARENA_NEW(test_arena(), Sample, 1);

    assert_non_null(sample);
    World *world = &sample->world;
    memset(world, 1, sizeof *world);
    world->shots.count = world->enemy_shots.count = SHOT_LIMIT;
    world->countdown_count = COUNTDOWN_LIMIT;
    world->crumble_count = CRUMBLE_LIMIT;
    world->actor_count = ACTOR_LIMIT;
    world->thrown.charge = 2;
    sample->level.bit_count = LEVEL_BIT_LIMIT;
    sample->level.trigger_count = TRIGGER_LIMIT;
    sample->level.triggers = sample->triggers;
    for (int32_t i = 0; i < TRIGGER_LIMIT; i++)
        sample->triggers[i].affects_play = true;
    for (int32_t kind = 0; kind < KIND_COUNT; kind++)
        sample->level.kind_data[kind] =
            (KindData){.timed_roles = UINT32_MAX, .name_hash = (uint64_t)kind};
    return sample;
}

/* A byte that is already 0 is the high part of a count, which must stay within its pool. */
static void assert_byte_is_hashed(Sample *sample, size_t offset, uint64_t hash)
{
    uint8_t *byte = (uint8_t *)&sample->world + offset;

    if (sample->is_exempt[offset] || *byte == 0)
        return;
    --*byte;
    if (world_hash(&sample->world, &sample->level) == hash)
        fail_msg("the field at byte %zu of World is in no hash; add it to sim/world_hash.c",
                 offset);
    ++*byte;
}

static void every_field_is_hashed(void **state)
{
    Sample *sample = full_sample();
    World *world = &sample->world;

    exempt_padding(sample);
    exempt_animator(sample, &world->robot.animator);
    EXEMPT(sample, world->channels); /* They follow from the bits. */
    EXEMPT(sample, world->looks);    /* Only the view reads them. */
    for (Actor *actor = world->actors; actor < world->actors + ACTOR_LIMIT; actor++) {
        exempt_animator(sample, &actor->animator);
        EXEMPT(sample, actor->flash_ticks); /* Only the view reads it. */
        EXEMPT(sample, actor->gone);        /* False between ticks. */
    }

    const uint64_t hash = world_hash(world, &sample->level);
    /* The actors come last, and only padding follows them. */
    const size_t size = offsetof(World, actors) + sizeof world->actors;
    assert_true(sizeof *world - size < _Alignof(World));
    for (size_t offset = 0; offset < size; offset++)
        assert_byte_is_hashed(sample, offset, hash);
}

int main(void)
{
    return RUN_TESTS(TEST(every_field_is_hashed));
}
