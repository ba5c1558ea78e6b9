/* The times that win a level's medals, as its map gives them. */
#ifndef CONTENT_MEDALS_H
#define CONTENT_MEDALS_H

#include "content/level/blueprint.h"

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

/* In ticks, and 0 for none. Par is the time for bronze. A map that has only that has one medal,
 * which is shown as of no metal. */
typedef struct MedalTimes {
    int32_t par, silver, gold;
} MedalTimes;

/* A bad `par` is an error. Bad times for the others are left out, with a warning. */
MedalTimes medal_times_read(Diagnostics *diag, Properties properties);
/* 0 if the level has no such medal. */
int32_t medal_time(MedalTimes times, Medal medal);
Medal medal_for(MedalTimes times, uint32_t ticks);

#endif
