/* The screen on which a level is played, and the two that open over it. */
#ifndef APP_SCREENS_PLAY_H
#define APP_SCREENS_PLAY_H

#include "app/app.h"
#include "app/authoring/watch_mode.h"
#include "app/play/assists.h"
#include "app/play/ghost_race.h"

typedef struct PlayRequest {
    const char *level; /* A campaign id or a map's path. It must outlive the screen. */
    Rules rules;
    const char *record; /* Where to save the run. May be NULL. */
    bool watches;
    bool has_start;
    Point start;
} PlayRequest;

typedef struct PlayScreen {
    Screen screen;
    PlayRequest request;
    StageRequest stage_request;
    LoadedLevel *loaded;
    Run run;
    GhostRace race;
    JumpLatch latch;
    WatchMode *watch_mode; /* With --watch. */
    bool counts;           /* Toward the slot in use. */
    bool is_assisted;
    bool is_rewinding;
    bool is_away;           /* With --watch, the author is in another window. */
    LevelRecord old_record; /* From before this run was won. */
} PlayScreen;

/* NULL after a notice, if the level does not load. */
Screen *play_screen(App *app, const PlayRequest *request);
/* The same for a level that is loaded already. It takes the loaded level, even if it fails. */
Screen *play_screen_in(App *app, const PlayRequest *request, LoadedLevel *loaded);
void play_restart(PlayScreen *play, App *app);

Screen *pause_screen(PlayScreen *play);
Screen *results_screen(PlayScreen *play);

#endif
