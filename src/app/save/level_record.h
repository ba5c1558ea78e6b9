/* What a player has achieved in one level. */
#ifndef APP_SAVE_LEVEL_RECORD_H
#define APP_SAVE_LEVEL_RECORD_H

#include <stdbool.h>
#include <stdint.h>

#include "content/stage.h"

/* Each core and nut takes one of its level's bits, so no level has more. */
enum { RECORD_CORE_LIMIT = LEVEL_BIT_LIMIT, RECORD_NUT_LIMIT = LEVEL_BIT_LIMIT };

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
    uint64_t nut_words[RECORD_NUT_LIMIT / 64]; /* Likewise. */
    int32_t best_chain;
    int32_t deaths;
    Medal kept_medal; /* It was won against other times, or on a retired map. */
    /* As the level had them when it was last played, so that a menu need not load it. */
    int32_t core_count, nut_count;
    union {
        MedalTimes times;
        int32_t par_ticks; /* The first of them. */
    };

    /* These are set by record_add_retired, and are not stored. */
    bool only_retired;      /* It is finished, but not on this map. */
    uint32_t retired_ticks; /* The best time on the latest retired map, or 0. */
    bool retired_assisted;
    int32_t retired_nuts; /* The most that were found on any retired map. */
} LevelRecord;

/* Whether this map has a best time and score. */
bool record_has_best(LevelRecord record);
/* The best that it has ever won. */
Medal record_medal(LevelRecord record);
bool record_has_medal(LevelRecord record);
int32_t record_core_count(LevelRecord record);
void record_take_core(LevelRecord *record, int32_t number);
/* The different nuts that have been taken on this map, in all runs. */
int32_t record_nuts_found(LevelRecord record);
/* What the level has earned for the workshop. A map that replaces another pays only for more. */
int32_t record_nuts_earned(LevelRecord record);
/* Sets what the record holds of the map itself, and takes the cores and nuts that the world has. */
void record_note_world(LevelRecord *record, const Stage *stage, const World *world);

/* Keeps the best of two records on one map, and the later one's times and counts. Leaves
 * the deaths as they are. */
void record_merge(LevelRecord *record, LevelRecord later);
/* Adds what stays won from a retired map of the level. Add the oldest first. */
void record_add_retired(LevelRecord *record, LevelRecord retired);
/* Renumbers taken cores that the map no longer has, so that all lie below core_count. It raises
 * core_count if more were taken than the map has. */
void record_fit_cores(LevelRecord *record);

#endif
