#include "app/save/level_record.h"

#include <string.h>

bool record_has_best(LevelRecord record)
{
    return record.finished && !record.only_retired;
}

bool record_has_medal(LevelRecord record)
{
    return record.kept_medal || (record_has_best(record) && record.par_ticks > 0 &&
                                 record.best_ticks <= (uint32_t)record.par_ticks);
}

int32_t record_core_count(LevelRecord record)
{
    int32_t count = 0;

    for (int32_t word = 0; word < COUNT_OF(record.core_words); word++) {
        for (uint64_t cores = record.core_words[word]; cores != 0; cores &= cores - 1)
            count++;
    }
    return count;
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
    record->kept_medal = record_has_medal(*record) || record_has_medal(later);
    if (later.finished && (!record->finished || later.best_ticks < record->best_ticks ||
                           (later.best_ticks == record->best_ticks && !later.best_assisted))) {
        record->best_ticks = later.best_ticks;
        record->best_assisted = later.best_assisted;
    }
    record->finished |= later.finished;
    record->best_score = int_max(record->best_score, later.best_score);
    add_cores(record, &later);
    record->core_count = later.core_count;
    record->par_ticks = later.par_ticks;
}

void record_add_retired(LevelRecord *record, LevelRecord retired)
{
    const int64_t deaths = (int64_t)record->deaths + retired.deaths;

    record->deaths = deaths < INT32_MAX ? (int32_t)deaths : INT32_MAX;
    add_cores(record, &retired);
    record->kept_medal |= record_has_medal(retired);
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
