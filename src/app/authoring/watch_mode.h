/* The author's tools of `play --watch`: live reload, solving from here, and running the last
 * attempt again. */
#ifndef APP_AUTHORING_WATCH_MODE_H
#define APP_AUTHORING_WATCH_MODE_H

#include "app/authoring/attempt.h"
#include "app/authoring/route_preview.h"
#include "app/authoring/solver_thread.h"
#include "app/play/loaded_level.h"
#include "app/play/run.h"
#include "app/screen.h"

/* A zeroed WatchMode is ready. */
typedef struct WatchMode {
    LoadedLevel *broken; /* The latest load, if it failed. It is watched instead of the good one. */
    int64_t next_poll;
    bool has_sounds; /* Whether the sound files are being watched yet. */
    SolverThread solver;
    RoutePreview preview;
    Attempts attempts;
} WatchMode;

void watch_mode_close(WatchMode *watch_mode);

/* If a file has changed, loads the level again. Returns the new level with its art baked, for the
 * caller to swap in, or NULL. Sets *must_draw after any load, even a failed one. */
LoadedLevel *watch_mode_reload(WatchMode *watch_mode, App *app, const StageRequest *request,
                               LoadedLevel *current, bool *must_draw);
void watch_mode_key(WatchMode *watch_mode, App *app, const Run *run, SDL_Scancode code);
void watch_mode_tick(WatchMode *watch_mode, App *app);
/* The status line, and the messages of the latest load. */
void watch_mode_draw(const WatchMode *watch_mode, const LoadedLevel *current);

#endif
