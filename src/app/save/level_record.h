/* What a player has achieved in one level. */
#ifndef APP_SAVE_LEVEL_RECORD_H
#define APP_SAVE_LEVEL_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/level.h"

/* Each core takes one of its level's bits, so no level has more. */
enum { RECORD_CORE_LIMIT = LEVEL_BIT_LIMIT };

/* All zero for a level that has never been played. A file stores one for each map that the level
 * has had, and progress_level combines those. */
typedef struct LevelRecord {
    bool finished;
    uint32_t best_ticks; /* Valid if record_has_best. */
    bool best_assisted;  /* That time was set with an assist. */
    int32_t best_score;
    /* Bit n is set if the map's nth core has ever been taken. `cores` is the first word. */
    union {
        uint64_t core_words[RECORD_CORE_LIMIT / 64];
        uint64_t cores;
    };
    int32_t deaths;
    bool kept_medal; /* It was won against another par, or on a retired map. */
    /* As the level had them when it was last played, so that a menu need not load it. */
    int32_t core_count, par_ticks;

    /* These are set by record_add_retired, and are not stored. */
    bool only_retired;      /* It is finished, but not on this map. */
    uint32_t retired_ticks; /* The best time on the latest retired map, or 0. */
    bool retired_assisted;
} LevelRecord;

/* Whether this map has a best time and score. */
bool record_has_best(LevelRecord record);
/* Whether a best time has ever been par or better. */
bool record_has_medal(LevelRecord record);
int32_t record_core_count(LevelRecord record);
void record_take_core(LevelRecord *record, int32_t number);

/* Keeps the best of two records on one map, and the later one's par and number of cores. Leaves
 * the deaths as they are. */
void record_merge(LevelRecord *record, LevelRecord later);
/* Adds what stays won from a retired map of the level. Add the oldest first. */
void record_add_retired(LevelRecord *record, LevelRecord retired);
/* Renumbers taken cores that the map no longer has, so that all lie below core_count. It raises
 * core_count if more were taken than the map has. */
void record_fit_cores(LevelRecord *record);

#endif
