#include "app/save/level_record.h"

#include <string.h>

bool record_has_best(LevelRecord record)
{
    return record.finished && !record.only_retired;
}

Medal record_medal(LevelRecord record)
{
    const Medal own =
        record_has_best(record) ? medal_for(record.times, record.best_ticks) : MEDAL_NONE;

    return own > record.kept_medal ? own : record.kept_medal;
}

bool record_has_medal(LevelRecord record)
{
    return record_medal(record) != MEDAL_NONE;
}

static Medal better_medal(LevelRecord a, LevelRecord b)
{
    return record_medal(a) > record_medal(b) ? record_medal(a) : record_medal(b);
}

static int32_t count_bits(const uint64_t *words, int32_t word_count)
{
    int32_t count = 0;

    for (int32_t word = 0; word < word_count; word++) {
        for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
            count++;
    }
    return count;
}

int32_t record_core_count(LevelRecord record)
{
    return count_bits(record.core_words, COUNT_OF(record.core_words));
}

int32_t record_nuts_found(LevelRecord record)
{
    /* An author may have taken nuts out of the map since. */
    return int_min(count_bits(record.nut_words, COUNT_OF(record.nut_words)), record.nut_count);
}

int32_t record_nuts_earned(LevelRecord record)
{
    return int_max(record_nuts_found(record), record.retired_nuts);
}

/* Numbers the map's objects of one kind, and sets the bit of each that is taken. Returns how many
 * there are. */
static int32_t note_taken(uint64_t *words, const Level *level, const World *world, KindId kind)
{
    int32_t number = 0;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->kind != kind)
            continue;
        if (world_has_bit(world, spawn->bit))
            words[number / 64] |= UINT64_C(1) << (number % 64);
        number++;
    }
    return number;
}

void record_note_world(LevelRecord *record, const Stage *stage, const World *world)
{
    record->core_count = note_taken(record->core_words, &stage->level, world, KIND_CORE);
    record->nut_count = note_taken(record->nut_words, &stage->level, world, KIND_NUT);
    record->times = stage->times;
}

static bool has_core(const LevelRecord *record, int32_t number)
{
    return record->core_words[number / 64] >> (number % 64) & 1;
}

void record_take_core(LevelRecord *record, int32_t number)
{
    record->core_words[number / 64] |= UINT64_C(1) << (number % 64);
}

static void add_cores(LevelRecord *record, const LevelRecord *other)
{
    for (int32_t word = 0; word < COUNT_OF(record->core_words); word++)
        record->core_words[word] |= other->core_words[word];
}

void record_merge(LevelRecord *record, LevelRecord later)
{
    record->kept_medal = better_medal(*record, later);
    if (later.finished && (!record->finished || later.best_ticks < record->best_ticks ||
                           (later.best_ticks == record->best_ticks && !later.best_assisted))) {
        record->best_ticks = later.best_ticks;
        record->best_assisted = later.best_assisted;
    }
    record->finished |= later.finished;
    record->best_score = int_max(record->best_score, later.best_score);
    add_cores(record, &later);
    record->core_count = later.core_count;
    for (int32_t word = 0; word < COUNT_OF(record->nut_words); word++)
        record->nut_words[word] |= later.nut_words[word];
    record->nut_count = later.nut_count;
    record->best_chain = int_max(record->best_chain, later.best_chain);
    record->times = later.times;
}

void record_add_retired(LevelRecord *record, LevelRecord retired)
{
    const int64_t deaths = (int64_t)record->deaths + retired.deaths;

    record->deaths = deaths < INT32_MAX ? (int32_t)deaths : INT32_MAX;
    add_cores(record, &retired);
    record->kept_medal = better_medal(*record, retired);
    record->retired_nuts = int_max(record->retired_nuts, record_nuts_found(retired));
    if (!retired.finished)
        return;
    record->only_retired = !record_has_best(*record);
    record->finished = true;
    record->retired_ticks = retired.best_ticks;
    record->retired_assisted = retired.best_assisted;
}

void record_fit_cores(LevelRecord *record)
{
    const int32_t taken = record_core_count(*record);

    if (record->core_count < taken)
        record->core_count = taken;

    const LevelRecord old = *record;
    int32_t left = taken;
    memset(record->core_words, 0, sizeof record->core_words);
    for (int32_t number = 0; number < record->core_count; number++) {
        if (has_core(&old, number)) {
            record_take_core(record, number);
            left--;
        }
    }
    for (int32_t number = 0; left > 0; number++) {
        left -= !has_core(record, number);
        record_take_core(record, number);
    }
}
