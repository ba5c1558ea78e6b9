/* Warns of a start or a checkpoint where a robot that appears and stands still soon dies.
 *
 * Machines run on the tick, and a respawn can come on any tick. So each spot is tried at many, in
 * rounds, until it has been fatal or the level's budget is spent. */
#include "base/hash.h"
#include "content/check/checker.h"
#include "sim/world.h"

enum {
    SAFE_SECONDS = 3,
    ROUND_LIMIT = 200,
    /* The tries are scattered, because an even stride would miss parts of some machine's cycle. */
    LATEST_TICK = 10 * 60 * TICKS_PER_SECOND,
    /* Work is counted in steps of one actor. */
    ROBOT_WORK = 8,
    SPAWNS_PER_WORK = 8, /* A respawn looks at every spawn. */
    WORK_LIMIT = 20000000
};

typedef struct Spot {
    KindId kind;
    Point place;
    int32_t bit;
    bool is_settled; /* It has been reported, or nothing near it depends on the tick. */
} Spot;

typedef struct Trial {
    int32_t death_tick; /* 0 if the robot lives. */
    bool had_company;   /* Something other than a checkpoint was awake. */
    int64_t work;
} Trial;

static bool has_company(const World *world)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (world->actors[i].kind != KIND_CHECKPOINT)
            return true;
    }
    return false;
}

static Trial stand_still(const Level *level, const Spot *spot, uint32_t tick)
{
    Checkpoint checkpoint = {.place = spot->place};
    Trial trial = {.work = level->spawn_count / SPAWNS_PER_WORK};
    World world;

    if (spot->bit != NO_BIT)
        checkpoint.bits[spot->bit / 64] = UINT64_C(1) << (spot->bit % 64);
    world_resume(&world, level, &checkpoint, tick, 0);
    for (int32_t n = 1; n <= SAFE_SECONDS * TICKS_PER_SECOND && world.status == STATUS_PLAYING;
         n++) {
        world_step(&world, level, 0, NULL);
        trial.work += ROBOT_WORK + world.actor_count;
        trial.had_company = trial.had_company || has_company(&world);
        trial.death_tick = world.status == STATUS_DEAD ? n : 0;
    }
    return trial;
}

/* Returns the work that it took. */
static int64_t try_spot(Diagnostics *diag, const Stage *stage, Spot *spot, int32_t round)
{
    const uint32_t tick =
        round == 0 ? 0 : (uint32_t)(hash_add(HASH_START, round) >> 32) % LATEST_TICK;
    const Trial trial = stand_still(&stage->level, spot, tick);

    spot->is_settled = trial.death_tick > 0 || !trial.had_company;
    if (trial.death_tick > 0)
        diag_warning(diag, (Place){stage->path, 0},
                     "a robot that respawns at the %s at %d,%d and stands still dies within %d s "
                     "(after %d ticks%s); move it to where a player has time to react",
                     kinds[spot->kind]->name, fixed_floor(spot->place.x),
                     fixed_floor(spot->place.y), SAFE_SECONDS, trial.death_tick,
                     round == 0 ? "" : ", at some moments of a machine's cycle");
    return trial.work;
}

void check_respawns(Diagnostics *diag, const Stage *stage)
{
    const Level *level = &stage->level;
    Arena scratch = {0};
    Spot *spots = ARENA_NEW(&scratch, Spot, level->spawn_count + 1);
    int32_t count = 0;
    int64_t work = 0;

    if (!spots) {
        diag_out_of_memory(diag, (Place){stage->path, 0});
        return;
    }
    spots[count++] = (Spot){KIND_START, level->start, NO_BIT, false};
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->flags & IS_RESPAWN)
            spots[count++] = (Spot){spawn->kind, {spawn->x, spawn->y}, spawn->bit, false};
    }
    /* The first round is outside the budget, so that it cannot starve the spots that need more. */
    for (int32_t i = 0; i < count; i++)
        try_spot(diag, stage, &spots[i], 0);
    for (int32_t round = 1; round < ROUND_LIMIT; round++) {
        for (int32_t i = 0; i < count && work < WORK_LIMIT; i++)
            work += spots[i].is_settled ? 0 : try_spot(diag, stage, &spots[i], round);
    }
    arena_free(&scratch);
}
