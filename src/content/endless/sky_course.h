/* Endless sky's courses, as levels. An id is one of:
 *
 *     endless:SEED       a whole course. SEED is a number, or `today`
 *     endless:SEED:SET   the same, and the hash of the pieces that it was joined from
 *     piece:NAME+NAME    just those pieces, for proving them
 */
#ifndef CONTENT_ENDLESS_SKY_COURSE_H
#define CONTENT_ENDLESS_SKY_COURSE_H

#include "content/backdrop.h"
#include "content/level/blueprint.h"
#include "sim/level.h"

#define COURSE_PREFIX "endless:"
#define PIECE_PREFIX "piece:"

enum { SEED_DIGITS = 8, SEED_LIMIT = 100000000, COURSE_ID_SIZE = 32 };

/* Zeroed for any other level. */
typedef struct SkyCourse {
    const char *id; /* As replays name it. */
    bool is_whole;  /* It is from a seed. */
    int32_t seed;
    uint32_t set; /* PieceSet.hash */
} SkyCourse;

bool sky_course_is_named(const char *id);
/* Blueprint.is_whole says whether it is worth building. Faults go to the loader. */
SkyCourse sky_course_load(Loader *loader, const char *id, Blueprint *blueprint, Backdrop *backdrop);
/* The id of a seed's course. Returns `id`. */
const char *sky_course_id(char id[COURSE_ID_SIZE], int32_t seed);

/* How far a place is from the start. A cell is a metre. */
static inline int32_t sky_metres(const Level *level, Fixed x)
{
    return int_max(x - level->start.x, 0) / CELL;
}

#endif
