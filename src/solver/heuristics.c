#include "solver/heuristics.h"

#include "base/hash.h"
#include "sim/behaviour/vocabulary.h"
#include "sim/bosses/boss.h"

#define HASH_LIST(hash, ...)                            \
    hash_values((hash), (const int32_t[]){__VA_ARGS__}, \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

/* Actors further from the robot than this make no difference yet. */
enum { NEAR_X = PX(520), NEAR_Y = PX(400) };
/* Standing and waiting counts as new for this many periods. */
enum { PERIOD_TICKS = 24, WAITING_PERIODS = 48 };

static bool is_boss(const Actor *actor)
{
    return (kinds[actor->kind]->flags & IS_BOSS) != 0;
}

/* Those of all its states. */
static uint32_t traits_of(const Kind *kind)
{
    uint32_t traits = 0;

    for (int32_t i = 0; kind && kind->behaviour && i < kind->behaviour->state_count; i++)
        traits |= kind->behaviour->states[i].traits;
    return traits;
}

/* It goes off by itself, as a shell does. */
static bool signals(const Kind *kind)
{
    return (traits_of(kind) & SIGNALS) != 0;
}

/* It can be led to fall on something, as an icicle can. */
static bool can_be_lured(const Kind *kind)
{
    return (traits_of(kind) & (AIMS | CRUSHES | HANGS)) == (AIMS | CRUSHES) &&
           !(kind->flags & IS_BOSS);
}

static bool is_lured(const Level *level, const Actor *actor)
{
    return actor->state != 0 && !actor->hidden && can_be_lured(actor_definition(level, actor));
}

bool search_comes_unasked(const Spawn *spawn)
{
    return spawn->trigger && spawn->trigger->cleared &&
           signals(spawn->trigger->cleared->definition);
}

static bool needs_a_shell(const Level *level, const Spawn *spawn)
{
    const Behaviour *behaviour = spawn->definition->behaviour;
    bool has_shells = false;

    for (int32_t i = 0; i < level->kind_count; i++) {
        const Kind *kind = level->kind_data[i].definition;

        has_shells |= signals(kind) || can_be_lured(kind);
    }
    return has_shells && behaviour && behaviour->damage[HARM_BOMB] != 0 &&
           behaviour->damage[HARM_SHOT] == 0;
}

const Spawn *search_bait(const Level *level, int32_t bit)
{
    for (int32_t i = 0; i < level->trigger_count && bit != NO_BIT; i++) {
        const Trigger *trigger = &level->triggers[i];

        if (trigger->cleared && trigger->spawn->bit == bit &&
            needs_a_shell(level, trigger->cleared))
            return trigger->cleared;
    }
    return NULL;
}

static Box box_of_kind(const Kind *kind, Fixed x, Fixed y)
{
    return box_standing(x, y, PX(kind->behaviour->width), PX(kind->behaviour->height));
}

/* Those of its kind nearby count too, since one blast runs along a string of kegs. */
static bool covers_bait(const Level *level, Box ring, const Spawn *bait)
{
    enum { STRING_REACH = 720 };

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->definition == bait->definition &&
            int_abs(spawn->x - bait->x) <= PX(STRING_REACH) &&
            int_abs(spawn->y - bait->y) <= PX(STRING_REACH) &&
            box_overlaps(ring, box_of_kind(spawn->definition, spawn->x, spawn->y)))
            return true;
    }
    return false;
}

bool search_is_doomed(const World *world, const Level *level, const Spawn *bait)
{
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        const Kind *kind = actor_definition(level, actor);

        if (actor->maker && signals(kind) &&
            covers_bait(level, box_of_kind(kind, actor->body.x, actor->body.y), bait))
            return true;
        if (is_lured(level, actor) && actor->mark.y <= bait->y && actor->body.y <= bait->y &&
            int_abs(actor->mark.x - bait->x) < PX(bait->definition->behaviour->width) / 2)
            return true;
    }
    return world_has_bit(world, bait->bit);
}

bool search_is_milestone(const Spawn *spawn, bool with_cores)
{
    /* Each way of setting off some of a barrage would else be searched apart. */
    if (search_comes_unasked(spawn))
        return false;
    if (spawn->trigger)
        return spawn->trigger->affects_play;
    return (spawn->flags & IS_SWITCH) || (spawn->kind == KIND_CORE && with_cores) ||
           (spawn->counts_in_wave && spawn->wave->trigger->is_awaited);
}

Milestones search_milestones(const Level *level, bool with_cores)
{
    Milestones milestones = {0};

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (search_is_milestone(spawn, with_cores))
            milestones.bits[spawn->bit / 64] |= UINT64_C(1) << spawn->bit % 64;
    }
    return milestones;
}

uint64_t search_progress(const World *world, const Level *level, const Milestones *milestones)
{
    const Actor *boss = boss_in_fight(world);
    uint64_t progress = hash_add(HASH_START, boss ? boss->health : -1);

    for (int32_t word = 0; word * 64 < level->bit_count; word++)
        progress = hash_add(progress, (int64_t)(world->now.bits[word] & milestones->bits[word]));
    return progress;
}

static bool is_near(const World *world, const Actor *actor)
{
    /* A platform that is awake may be worth waiting for, however far off it is. */
    return is_boss(actor) || (kinds[actor->kind]->flags & (HAS_PATH | IS_ENEMY)) == HAS_PATH ||
           (int_abs(actor->body.x - world->robot.body.x) < NEAR_X &&
            int_abs(actor->body.y - world->robot.body.y) < NEAR_Y);
}

/* What it is and what it is doing, but not where. */
static uint64_t hash_doing(uint64_t hash, const Actor *actor)
{
    return HASH_LIST(hash, actor->variant, actor->spawn, actor->state, actor->health);
}

/* What a map's `moves` add to the key. */
static uint64_t hash_flying(uint64_t hash, const World *world, Fixed size)
{
    const Robot *robot = &world->robot;
    const ThrownRotor *thrown = &world->thrown;

    if (robot->ride.zone > 0)
        hash = HASH_LIST(hash, robot->ride.zone, robot->ride.rest_ticks > 0);
    if (thrown->frozen_ticks > 0)
        hash = HASH_LIST(hash, thrown->shot.x / size, thrown->shot.y / size);
    if (world->still_ticks > 0)
        hash = hash_add(hash, world_clock(world) / 8);
    if (robot->tucked)
        hash = hash_add(hash, BUTTON_DOWN);
    if (robot->recharge_ticks > 0)
        hash = hash_add(hash, robot->recharge_ticks / 16);
    return HASH_LIST(hash, robot->momentum / (size / 6), robot->swoop_height / (2 * size),
                     robot->diving, robot->sliding, robot->hovering, robot->rotor_kind,
                     robot->catch_is_spent, robot->down_is_spent, world->held & BUTTON_THROW,
                     thrown->charge / 16, thrown->kind, thrown->is_returning,
                     thrown->shot.x / (4 * size), thrown->shot.y / (4 * size));
}

/* Adds how the robot is flying, very roughly. A plain glide adds nothing. */
static uint64_t hash_manner(uint64_t hash, const World *world)
{
    const Robot *robot = &world->robot;
    const int32_t manner = robot->rotor_kind * 8 + (world->thrown.charge > 0) * 4 +
                           robot->catch_is_spent * 2 + (int_abs(robot->momentum) > PX(2));

    return manner != 0 ? hash_add(hash, manner) : hash;
}

int32_t search_triggers_phase(const World *world, const Level *level)
{
    int32_t phase = world->scroll.distance / (CELL / 2) + world->scroll.ticks / 16;

    for (int32_t i = 0; i < level->trigger_count; i++) {
        if (level->triggers[i].affects_play && world_has_bit(world, level->triggers[i].busy_bit))
            phase += 1 + world->trigger_clocks[i] / 16;
    }
    return phase + (world->channels[CHANNEL_CAMERA] > 0);
}

uint64_t search_key(const World *world, const Level *level, int32_t grain)
{
    const Robot *robot = &world->robot;
    const Body *body = &robot->body;
    const Fixed size = PX(grain);
    bool is_alone = world->crumble_count + world->countdown_count + world->enemy_shots.count +
                        search_triggers_phase(world, level) ==
                    0;
    uint64_t hash = HASH_LIST(HASH_START, body->x / size, body->y / size, body->vx / (size / 3),
                              body->vy / (size / 3), body->grounded, robot->facing, robot->ducked,
                              robot->wants_glide, robot->rotor / (2 * grain), robot->health,
                              world->held & BUTTON_JUMP, world->now.cores, world->now.gun);

    if (level->moves)
        hash = hash_flying(hash, world, size);
    if (world->up_is_spent)
        hash = hash_add(hash, BUTTON_UP);
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];

        if (!is_near(world, actor) || (kinds[actor->kind]->flags & IS_RESPAWN))
            continue;
        is_alone = false;
        hash = hash_doing(hash, actor);
        hash = HASH_LIST(hash, actor->body.x / (4 * size), actor->body.y / (4 * size));
    }
    for (int32_t word = level->kept_bit_count / 64; word * 64 < level->bit_count; word++)
        hash = hash_add(hash, (int64_t)(world->now.bits[word] & ~world->saved.bits[word]));
    /* Where nothing else moves, the time makes no difference. */
    return HASH_LIST(hash, world->shots.count, is_alone ? -1 : (int32_t)world->tick / grain);
}

uint64_t search_place(const World *world)
{
    const Robot *robot = &world->robot;
    const Body *body = &robot->body;
    const int32_t climb = body->grounded ? 2 : int_clamp(body->vy / PX(4), -2, 1);

    return HASH_LIST(hash_manner(HASH_START, world), cell_of(body->x), cell_of(body->y - 1), climb,
                     (robot->rotor + 44) / 45);
}

int32_t search_traits(const World *world, const Level *level, uint64_t traits[SEARCH_TRAIT_LIMIT])
{
    const Robot *robot = &world->robot;
    const uint64_t where =
        HASH_LIST(hash_manner(HASH_START, world), robot->body.x / PX(60), robot->body.y / PX(60),
                  robot->body.grounded, (robot->rotor + 89) / 90);
    const bool is_fighting = boss_in_fight(world) != NULL;
    bool has_timetable = false;
    int32_t count = 0;

    /* The score stands for crates broken and enemies downed. */
    traits[count++] = HASH_LIST(where, world->now.score - world->saved.score, world->crumble_count);
    if (search_triggers_phase(world, level) > 0)
        traits[count++] = HASH_LIST(where + 1, search_triggers_phase(world, level));
    /* On ice, a longer run-up is a new way to be in the same place. */
    if (level->has_ice)
        traits[count++] = HASH_LIST(where + 2, robot->body.vx / PX(1));
    if (world->thrown.frozen_ticks > 0)
        traits[count++] =
            HASH_LIST(where + 4, cell_of(world->thrown.shot.x), cell_of(world->thrown.shot.y));
    /* In a standstill, each spell of flight leaves the machines somewhere new. */
    if (world->is_still && robot->body.grounded)
        traits[count++] =
            HASH_LIST(where + 5, (int32_t)(world_clock(world) / PERIOD_TICKS % WAITING_PERIODS));
    /* A rotor on an aurora is away for long enough that waiting for it must count. */
    if (world->thrown.ride.zone > 0)
        traits[count++] = HASH_LIST(where + 3, world->thrown.ride.distance / CELL);
    if (world->countdown_count > 0)
        traits[count++] =
            HASH_LIST(where, world->countdowns[world->countdown_count - 1].ticks / 20);
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const bool is_minor_enemy = (kinds[actor->kind]->flags & (IS_ENEMY | IS_BOSS)) == IS_ENEMY;

        /* In a fight, all that flies about follows from what the boss is doing. */
        if (!is_near(world, actor) || (is_fighting && !is_minor_enemy && !is_boss(actor)))
            continue;
        has_timetable |= (kinds[actor->kind]->flags & IS_DECK) != 0;
        traits[count] = hash_doing(where, actor);
        /* A flyer on a path may be worth waiting for. */
        if (actor->kind == KIND_DATA_FLYER && !is_fighting)
            traits[count] = HASH_LIST(traits[count], actor->distance / (3 * CELL));
        /* Where a shell has been drawn to is what baiting it is about. */
        if (actor->maker && signals(actor_definition(level, actor)))
            traits[count] = HASH_LIST(traits[count], actor->body.x / (2 * CELL),
                                      actor->body.y / (2 * CELL), actor->timer / 20);
        if (is_lured(level, actor))
            traits[count] = HASH_LIST(traits[count], cell_of(actor->mark.x), actor->timer / 12);
        if (!is_minor_enemy)
            traits[count] =
                HASH_LIST(traits[count], cell_of(actor->body.x), cell_of(actor->body.y),
                          actor->timer / 20, is_boss(actor) ? actor->count : 0, actor->move);
        count++;
    }
    /* A machine may rest a long while, and show no sign of when it will move. */
    if (has_timetable && !is_fighting && robot->body.grounded)
        traits[count++] =
            HASH_LIST(~where, (int32_t)(world->tick / PERIOD_TICKS % WAITING_PERIODS));
    return count;
}
