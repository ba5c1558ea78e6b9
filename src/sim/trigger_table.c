#include "sim/trigger_table.h"

#include "base/hash.h"

static Trigger *trigger_of(Level *level, const Spawn *spawn)
{
    return spawn && spawn->trigger ? &level->triggers[spawn->trigger - level->triggers] : NULL;
}

/* Whatever leads to something that affects play does so too. */
static void mark_as_play(Level *level, const Spawn *spawn)
{
    Trigger *trigger = trigger_of(level, spawn);

    if (!trigger || trigger->affects_play)
        return;
    trigger->affects_play = true;
    mark_as_play(level, spawn->control);
    mark_as_play(level, spawn->wave);
    mark_as_play(level, trigger->cleared);
    if (trigger_of(level, trigger->cleared))
        trigger_of(level, trigger->cleared)->is_awaited = true;
}

static bool list_members(Level *level, Arena *arena)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        Trigger *wave = trigger_of(level, spawn->wave);

        if (kinds[spawn->kind]->flags & IS_SCENERY)
            continue;
        mark_as_play(level, spawn->control);
        mark_as_play(level, spawn->wave);
        if (!wave)
            continue;
        wave->members = (const Spawn **)arena_grow(arena, (void *)wave->members,
                                                   (size_t)wave->member_count, sizeof(Spawn *));
        if (!wave->members)
            return false;
        wave->members[wave->member_count++] = spawn;
    }
    return true;
}

/* A wave is cleared when its enemies are down or, if it has none, when all else is taken. */
static void mark_what_counts(Level *level, const Trigger *wave)
{
    uint32_t needed = HAS_BIT;

    for (int32_t i = 0; i < wave->member_count; i++) {
        if (wave->members[i]->bit != NO_BIT)
            needed |= kinds[wave->members[i]->kind]->flags & IS_ENEMY;
    }
    for (int32_t i = 0; i < wave->member_count; i++) {
        Spawn *member = &level->spawns[wave->members[i] - level->spawns];

        member->counts_in_wave = (member->flags & needed) == needed;
    }
}

static bool map_collapses(Level *level, Arena *arena)
{
    uint8_t *cells = NULL;

    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Rect area = level->triggers[i].collapse;

        if (area.width > 0 && !cells &&
            !(cells = ARENA_NEW(arena, uint8_t, level->columns * level->rows)))
            return false;
        for (int32_t row = area.y; cells && row < area.y + area.height; row++)
            memset(&cells[row * level->columns + area.x], i + 1, (size_t)area.width);
    }
    level->collapses = cells;
    level->collapse_flags = cells ? UINT8_MAX : 0;
    return true;
}

bool trigger_table_link(Level *level, Arena *arena)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Trigger *trigger = &level->triggers[i];

        if (trigger->works || trigger->sets[CHANNEL_CAMERA] || trigger->collapse.width > 0 ||
            trigger->figures->release || trigger->figures->refill ||
            trigger->figures->look_y != 0 || trigger->figures->free_fall > 0)
            mark_as_play(level, trigger->spawn);
    }
    if (!list_members(level, arena))
        return false;
    for (int32_t i = 0; i < level->trigger_count; i++)
        mark_what_counts(level, &level->triggers[i]);
    return map_collapses(level, arena);
}

int32_t trigger_table_number_play(Level *level, int32_t first)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        Trigger *trigger = &level->triggers[i];

        if (trigger->affects_play) {
            trigger->spawn->bit = first++;
            trigger->busy_bit = first++;
        }
        trigger->channel_bits[CHANNEL_CAMERA] = trigger->sets[CHANNEL_CAMERA] ? first++ : NO_BIT;
    }
    return first;
}

int32_t trigger_table_number_looks(Level *level, int32_t first)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        Trigger *trigger = &level->triggers[i];

        if (!trigger->affects_play) {
            trigger->spawn->bit = first++;
            trigger->busy_bit = first++;
        }
        for (int32_t channel = CHANNEL_MUSIC; channel < CHANNEL_COUNT; channel++)
            trigger->channel_bits[channel] = trigger->sets[channel] ? first++ : NO_BIT;
    }
    return first;
}

/* Bits name what a trigger refers to, because scenery can shift a trigger's place in the spawns. */
static int32_t bit_of(const Spawn *spawn)
{
    return spawn ? spawn->bit : NO_BIT;
}

uint64_t trigger_table_hash(uint64_t hash, const Level *level)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Trigger *trigger = &level->triggers[i];
        const Spawn *spawn = trigger->spawn;
        const Rect cells = trigger->collapse;
        const int32_t places[] = {spawn->area.left,   spawn->area.top, spawn->area.right,
                                  spawn->area.bottom, cells.x,         cells.y,
                                  cells.width,        cells.height,    spawn->path_count,
                                  spawn->path_closed};
        const int32_t links[] = {bit_of(spawn->control), bit_of(spawn->wave),
                                 bit_of(trigger->cleared), bit_of(trigger->works)};

        if (!trigger->affects_play)
            continue;
        hash = hash_values(hash_values(hash, places, COUNT_OF(places)), links, COUNT_OF(links));
        hash = hash_values(hash, spawn->figures,
                           offsetof(TriggerFigures, boss_health) / sizeof(int32_t));
        if (trigger->figures->boss_health > 0)
            hash = hash_add(hash, trigger->figures->boss_health);
        if (trigger->figures->look_y != 0 || trigger->figures->free_fall > 0)
            hash = hash_add(hash_add(hash, trigger->figures->look_y), trigger->figures->free_fall);
        if (trigger->figures->collapse_step > 1)
            hash = hash_add(hash, -trigger->figures->collapse_step);
        if (trigger->figures->collapse_hurries)
            hash = hash_add(hash, INT32_MAX);
        for (int32_t corner = 0; corner < spawn->path_count; corner++)
            hash = hash_add(hash_add(hash, spawn->path[corner].x), spawn->path[corner].y);
    }
    return hash;
}
