#include "sim/search.h"

#include <string.h>

#include "base/hash.h"
#include "sim/enemy.h"

#define HASH_LIST(hash, ...)                            \
    hash_values((hash), (const int32_t[]){__VA_ARGS__}, \
                sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

/* Actors further from the robot than this make no difference yet. */
enum { NEAR_X = PX(520), NEAR_Y = PX(400) };

bool search_is_switch(const Spawn *spawn)
{
    return (kinds[spawn->kind]->flags & (HAS_BIT | IS_FIXTURE | IS_ENEMY | IS_RESPAWN)) == HAS_BIT;
}

static bool is_boss(const Actor *actor)
{
    return (kinds[actor->kind]->flags & IS_BOSS) != 0;
}

Progress search_progress(const World *world, const Level *level)
{
    Progress progress = {.story = HASH_START, .boss_health = BOSS_UNHARMED};

    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];

        if (is_boss(actor)) {
            const EnemyFigures *figures = actor_figures(level, actor);

            progress.boss = actor;
            progress.is_fighting = world->arena.left < world->arena.right;
            progress.boss_health =
                int_clamp(actor->health * BOSS_UNHARMED / figures->health, 0, BOSS_UNHARMED);
        }
    }
    progress.story = hash_add(progress.story, progress.boss_health);
    return progress;
}

static bool is_near(const World *world, const Actor *actor)
{
    return is_boss(actor) || (int_abs(actor->body.x - world->robot.body.x) < NEAR_X &&
                              int_abs(actor->body.y - world->robot.body.y) < NEAR_Y);
}

/* What it is and what it is doing, but not where. */
static uint64_t hash_doing(uint64_t hash, const Actor *actor)
{
    return HASH_LIST(hash, actor->kind, actor->spawn, actor->state, actor->health);
}

uint64_t search_key(const World *world, const Level *level, int32_t grain)
{
    const Robot *robot = &world->robot;
    const Body *body = &robot->body;
    const Fixed size = PX(grain);
    bool is_alone = world->crumble_count == 0 && world->enemy_shots.count == 0;
    uint64_t hash = HASH_LIST(HASH_START, body->x / size, body->y / size, body->vx / (size / 3),
                              body->vy / (size / 3), body->grounded, robot->facing, robot->ducked,
                              robot->wants_glide, robot->rotor / (2 * grain), robot->health,
                              world->held & BUTTON_JUMP, world->now.cores, world->now.gun);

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

    return HASH_LIST(HASH_START, cell_of(body->x), cell_of(body->y - 1), climb,
                     (robot->rotor + 44) / 45);
}

int32_t search_traits(const World *world, uint64_t traits[SEARCH_TRAIT_LIMIT])
{
    const Robot *robot = &world->robot;
    const uint64_t where = HASH_LIST(HASH_START, robot->body.x / PX(60), robot->body.y / PX(60),
                                     robot->body.grounded, (robot->rotor + 89) / 90);
    int32_t count = 0;

    /* The score stands for crates broken and enemies downed. */
    traits[count++] = HASH_LIST(where, world->now.score - world->saved.score, world->crumble_count);
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const bool is_small_fry = (kinds[actor->kind]->flags & (IS_ENEMY | IS_BOSS)) == IS_ENEMY;

        if (!is_near(world, actor))
            continue;
        traits[count] = hash_doing(where, actor);
        if (!is_small_fry)
            traits[count] = HASH_LIST(traits[count], cell_of(actor->body.x), cell_of(actor->body.y),
                                      actor->timer / 20, is_boss(actor) ? actor->count : 0);
        count++;
    }
    return count;
}

static int32_t figure_named(const Spawn *spawn, const char *name)
{
    const Kind *kind = kinds[spawn->kind];

    for (int32_t i = 0; i < kind->figure_count; i++) {
        if (strcmp(kind->figures[i].name, name) == 0)
            return spawn->figures[kind->figures[i].index];
    }
    return 0;
}

Box search_lift(const Spawn *spawn)
{
    const Kind *kind = kinds[spawn->kind];

    if (spawn->kind == KIND_ROTOR || (kind->brings & KIND_BIT(KIND_ROTOR)))
        return box_grown(spawn->area, 2 * CELL, CELL);
    if (spawn->kind == KIND_SPRING)
        return (Box){spawn->area.left, spawn->y - figure_named(spawn, "height") + 2 * CELL,
                     spawn->area.right, spawn->y};
    if (kind->flags & IS_DECK)
        return box_moved(spawn->reach, 0, -CELL / 2);
    return spawn->kind == KIND_FAN ? spawn->area : (Box){0};
}
