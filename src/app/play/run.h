/* One run through a level: the world, the one before it, and the recording that makes rewinding
 * and ghosts possible. It needs no window. */
#ifndef APP_PLAY_RUN_H
#define APP_PLAY_RUN_H

#include "content/stage.h"
#include "replay/recorder.h"
#include "replay/timeline.h"

enum { REWIND_TICKS = 30 * TICKS_PER_SECOND };

/* A zeroed Run is ready for run_start. */
typedef struct Run {
    const Stage *stage;
    World before, now;
    Replay replay;
    Timeline *timeline;
    bool is_recording;      /* False from an edit of the level until the next respawn. */
    uint32_t furthest_tick; /* Rewinding stops REWIND_TICKS before this. */
    int32_t best_chain;     /* The longest in this sitting. */
} Run;

/* Begins afresh, as world_resume would. False when memory runs out. */
bool run_start(Run *run, const Stage *stage, const ReplayStart *start);
void run_free(Run *run);

void run_step(Run *run, Buttons held, Events *events);
/* Goes back a tick, through a death too, and marks the recording as assisted. False at the limit.
 */
bool run_rewind(Run *run);
/* Goes on in a reloaded stage. If only its looks changed, the run is the same in every way.
 * Otherwise it is a new world with the same robot, which respawns at `home` unless it has lit a
 * checkpoint. The old stage may be freed afterward. */
void run_move_to(Run *run, const Stage *stage, Point home);

#endif
