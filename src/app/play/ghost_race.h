/* Racing the ghost of the best run through a level. */
#ifndef APP_PLAY_GHOST_RACE_H
#define APP_PLAY_GHOST_RACE_H

#include "app/save/store.h"
#include "replay/replay.h"
#include "view/view.h"

/* A zeroed Race has no ghost. */
typedef struct Race {
    Replay best;
    bool has_best;
    int32_t lead;         /* Ticks ahead of the ghost at the last checkpoint. */
    uint32_t shown_until; /* The tick at which that leaves the screen. */
} Race;

void race_load(Race *race, Store *store, const Stage *stage);
void race_free(Race *race);

/* The robot has just lit a checkpoint. */
void race_split(Race *race, const World *world);
/* Keeps a won run from the level's start if it is the new best. One without assists always beats
 * one with, and any beats a run through an earlier version of the level. */
void race_finish(const Race *race, Store *store, const Stage *stage, const Replay *run);

/* The first expects the canvas to be looking at the level, and the second at the screen. */
void race_draw_ghost(const Race *race, const View *view, const Moment *moment);
void race_draw_split(const Race *race, const Ui *ui, const World *world);

#endif
