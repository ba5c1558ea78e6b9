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

/* A zeroed Workshop is ready. */
typedef struct Workshop {
    Venue *broken; /* The latest load, if it failed. It is watched instead of the good one. */
    int64_t next_look;
    bool has_sounds; /* Whether the venue depends on the sound files yet. */
    Scout scout;
    Trail trail;
    Attempts attempts;
} Workshop;

void workshop_close(Workshop *workshop);

/* If a file has changed, loads the level again. Returns a good new venue, dressed, for the caller
 * to swap in, or NULL. *is_news is set if there is anything new to show. */
Venue *workshop_reload(Workshop *workshop, App *app, const StageRequest *request, Venue *current,
                       bool *is_news);
void workshop_key(Workshop *workshop, App *app, const Run *run, SDL_Scancode code);
void workshop_tick(Workshop *workshop, App *app);
/* The status line, and the messages of the latest load. */
void workshop_draw(const Workshop *workshop, const Venue *current);

#endif
