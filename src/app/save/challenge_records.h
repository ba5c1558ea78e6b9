/* What has been achieved in one timed challenge, such as the boss rush. app/save/challenge_file.h
 * keeps it on the disk. */
#ifndef APP_SAVE_CHALLENGE_RECORDS_H
#define APP_SAVE_CHALLENGE_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

enum { SEGMENT_LIMIT = 4096, SEGMENT_COUNT_LIMIT = 1000000000 };

/* One level of a run. */
typedef struct Segment {
    const char *level; /* Its id, in UTF-8. */
    int32_t edition;   /* Of its map. */
    int32_t ticks, hits, deaths;
    bool is_assisted;
} Segment;

typedef struct Segments {
    Segment *items;
    int32_t count;
} Segments;

/* Zeroed, it is empty. */
typedef struct ChallengeRecords {
    Segments *bests; /* The best run through each list of levels, with the newest list last. */
    int32_t best_count;
    Segments best_segments; /* The best of each map, from any run. */
    Segments under_way;     /* The levels that are won, and then the one that is not. */
    int32_t attempts;
} ChallengeRecords;

/* Adds the time, hits, deaths and mark of `more`. */
Segment segment_plus(Segment segment, Segment more);
/* The sum of the first `count`. */
Segment segments_total(Segments segments, int32_t count);
/* One without assists beats one with, and otherwise the faster wins. */
bool segment_beats(Segment segment, Segment other);
/* How many at the start of both lists are on the same maps. */
int32_t segments_shared(Segments one, Segments other);

/* The best run through exactly these maps. Empty if there is none. */
Segments records_best(const ChallengeRecords *records, Segments course);
/* The best on that segment's map, or NULL. */
const Segment *records_best_segment(const ChallengeRecords *records, Segment segment);
/* Keeps the better of each record, adds the attempts and takes the run under way from `news`, whose
 * lists it copies. Lists that `records` had stay as they were. False when memory runs out. */
bool records_merge(ChallengeRecords *records, Arena *arena, const ChallengeRecords *news);

#endif
