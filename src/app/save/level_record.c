#include "app/save/level_record.h"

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

    for (uint32_t cores = record.cores; cores != 0; cores &= cores - 1)
        count++;
    return count;
}

void record_add_retired(LevelRecord *record, LevelRecord retired)
{
    const int64_t deaths = (int64_t)record->deaths + retired.deaths;

    record->deaths = deaths < INT32_MAX ? (int32_t)deaths : INT32_MAX;
    record->cores |= retired.cores;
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
    if (record->core_count >= RECORD_CORE_LIMIT)
        return;
    record->cores &= (UINT32_C(1) << record->core_count) - 1;
    while (record_core_count(*record) < taken)
        record->cores |= record->cores + 1; /* Sets the lowest bit that is clear. */
}
