/* The state of the play screen, which the results screen also reads. */
#ifndef APP_SCREENS_PLAY_STATE_H
#define APP_SCREENS_PLAY_STATE_H

#include "app/app.h"
#include "app/authoring/watch_mode.h"
#include "app/challenge/leg.h"
#include "app/endless/sky_run.h"
#include "app/play/ghost_race.h"
#include "app/play/jump_latch.h"

typedef struct PlayRequest {
    const char *level; /* A campaign id or a map's path. It must outlive the screen. */
    Rules rules;
    const char *record; /* Where to save the run. May be NULL. */
    bool watches;
    bool has_start;
    Point start;
    Challenge *challenge; /* If this is its next level. Otherwise NULL. */
} PlayRequest;

typedef struct PlayScreen {
    Screen screen;
    PlayRequest request;
    StageRequest stage_request;
    LoadedLevel *loaded;
    Run run;
    GhostRace race;
    Leg leg;
    SkyRun sky;
    JumpLatch latch;
    Buttons held_since_start;
    WatchMode *watch_mode; /* With --watch. */
    bool counts;           /* The run is saved to the slot in use. */
    bool is_assisted;
    bool is_rewinding;
    bool is_away;           /* With --watch, the author is in another window. */
    bool races_gold;        /* The player has asked to, whatever the settings say. */
    LevelRecord old_record; /* From when this run began, or was resumed. */
} PlayScreen;

#endif
