/* Racing the ghost of the player's best run through a level, or the level's gold one. */
#ifndef APP_PLAY_GHOST_RACE_H
#define APP_PLAY_GHOST_RACE_H

#include "app/save/store.h"
#include "replay/replay.h"
#include "view/view.h"

/* Where a level has no gold ghost, the player's own stands in for it. */
typedef enum Rival { RIVAL_NONE, RIVAL_BEST, RIVAL_GOLD } Rival;

/* A zeroed GhostRace has no ghost. */
typedef struct GhostRace {
    Replay best, gold;
    bool has_best, has_gold;
    int32_t lead;         /* Ticks ahead of the ghost at the last checkpoint. */
    uint32_t shown_until; /* The tick at which that leaves the screen. */
} GhostRace;

void ghost_race_load(GhostRace *race, Store *store, const Stage *stage);
void ghost_race_free(GhostRace *race);

/* The robot has just lit a checkpoint. */
void ghost_race_split(GhostRace *race, Rival rival, const World *world);
/* Keeps a won run from the level's start if it is the new best. One without assists always beats
 * one with, and any beats a run through an earlier version of the level. A run on a retired map
 * is never kept. */
void ghost_race_finish(const GhostRace *race, Store *store, const Stage *stage, const Replay *run);

/* The first expects the canvas to be looking at the level, and the second at the screen. */
void ghost_race_draw_ghost(const GhostRace *race, Rival rival, const View *view,
                           const Frame *frame);
void ghost_race_draw_split(const GhostRace *race, const Ui *ui, const World *world);

#endif
