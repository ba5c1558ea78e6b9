#include "app/challenge/fight.h"

#include "sim/bosses/boss.h"
#include "sim/triggers.h"

static bool ends_level(const Spawn *boss)
{
    return ((const BossFigures *)boss->figures)->ends_level != 0;
}

const Spawn *fight_boss(const Level *level)
{
    const Spawn *boss = NULL;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if ((spawn->flags & IS_BOSS) && (!boss || ends_level(spawn) || !ends_level(boss)))
            boss = spawn;
    }
    return boss;
}

/* Across and then down, and 0 from inside. */
static int64_t distance_to(Box box, Point point)
{
    return (int64_t)int_abs(point.x - int_clamp(point.x, box.left, box.right)) +
           int_abs(point.y - int_clamp(point.y, box.top, box.bottom));
}

/* A level may go on after its boss, and have checkpoints there. */
static bool lies_beyond(const Level *level, const Spawn *boss, Point place)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->kind == KIND_EXIT && !spawn->next && !ends_level(boss) &&
            distance_to(spawn->area, place) < distance_to(boss->area, (Point){spawn->x, spawn->y}))
            return true;
    }
    return false;
}

static void set_bit(Checkpoint *checkpoint, int32_t bit)
{
    if (bit != NO_BIT)
        checkpoint->bits[bit / 64] |= UINT64_C(1) << (bit % 64);
}

/* The last that the robot would have passed is taken to be the nearest on the start's side. */
static void restore_channel(Checkpoint *start, const Level *level, Channel channel)
{
    const int64_t way =
        distance_to(box_standing(start->place.x, start->place.y, 0, 0), level->start);
    const Trigger *last = NULL;

    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Trigger *trigger = &level->triggers[i];
        const Box area = trigger->spawn->area;

        if (trigger->sets[channel] && trigger_is_touched(trigger) && !trigger->figures->repeat &&
            distance_to(area, level->start) < way &&
            (!last ||
             distance_to(area, start->place) < distance_to(last->spawn->area, start->place)))
            last = trigger;
    }
    if (last)
        set_bit(start, last->channel_bits[channel]);
}

Checkpoint fight_start(const Level *level, const Spawn *boss)
{
    Checkpoint start = {.place = level->start};
    const Spawn *nearest = NULL;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        const Point place = {spawn->x, spawn->y};

        if (spawn->kind == KIND_CHECKPOINT && !lies_beyond(level, boss, place) &&
            (!nearest || distance_to(boss->area, place) < distance_to(boss->area, start.place))) {
            nearest = spawn;
            start.place = place;
        }
    }
    if (nearest) {
        set_bit(&start, nearest->bit);
        start.lit = 1;
        restore_channel(&start, level, CHANNEL_MUSIC);
        restore_channel(&start, level, CHANNEL_LIGHT);
    }
    return start;
}

bool fight_is_won(const World *world, const Level *level, const Spawn *boss)
{
    const Actor *actor = boss_in_fight(world);

    return actor && actor->state == BOSS_DYING && actor_spawn(level, actor) == boss;
}
